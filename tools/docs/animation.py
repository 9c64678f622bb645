"""animation.py REPORT.html OUT.gif: draws the first replay of each side in a report of `compare`, for the README."""

import json
import math
import re
import sys
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

SECONDS = 8
WIDTH, HEIGHT = 360, 260
# Drawn this much larger and then shrunk, for smooth lines.
OVERSAMPLING = 2
PIXELS_PER_DECIMETRE = 0.8 * OVERSAMPLING
TRAIL_FRAMES = 32
COLOURS = "ffffff f3f4f6 cfdff2 969ba2 39424e 6fa3dc 1565c0 c62828"


def panel(title: str, walls: list[list[list[float]]], frames: list[Any], index: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING), "#f3f4f6")
    pen, (x, y, yaw, foes) = ImageDraw.Draw(image), frames[index]

    def place(point: list[float]) -> tuple[float, float]:
        return (
            image.width / 2 + (point[0] - x) * PIXELS_PER_DECIMETRE,
            image.height / 2 + (point[1] - y) * PIXELS_PER_DECIMETRE,
        )

    def ahead(bearing: float, distance: float) -> tuple[float, float]:
        angle = math.radians(yaw + bearing)
        return place([x + distance * math.cos(angle), y + distance * math.sin(angle)])

    pen.polygon([ahead(0, 0), *(ahead(bearing, 60) for bearing in range(-45, 46, 5))], "#cfdff2")
    for wall in walls:
        pen.line([place(end) for end in wall], "#39424e", OVERSAMPLING)
    pen.line([place(frame) for frame in frames[max(0, index - TRAIL_FRAMES) : index + 1]], "#6fa3dc", 2 * OVERSAMPLING)
    pen.line([ahead(0, 0), ahead(0, 24)], "#1565c0", 2 * OVERSAMPLING)
    for centre, colour in [(ahead(0, 0), "#1565c0"), *((ahead(*foe), "#c62828") for foe in foes)]:
        pen.circle(centre, 5 * OVERSAMPLING, colour)
    pen.rectangle((0, 0, image.width, 26 * OVERSAMPLING), "#39424e")
    pen.text((8 * OVERSAMPLING, 4 * OVERSAMPLING), title, "white", ImageFont.load_default(15 * OVERSAMPLING))
    return image.reduce(OVERSAMPLING)


def main(report: Path, output: Path) -> None:
    data = json.loads(re.split(r'id="data"[^>]*>|</script>', report.read_text(encoding="utf-8"))[1])
    clips = [side["clips"][0] for side in data["replays"][:2]]
    step, pictures = clips[0]["frameSeconds"], []
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes.fromhex(COLOURS))
    for index in range(round(SECONDS / step)):
        picture = Image.new("RGB", (2 * WIDTH + 8, HEIGHT), "white")
        for side, (title, clip) in enumerate(zip(["A person", "The clone"], clips, strict=True)):
            picture.paste(panel(title, data["walls"], clip["frames"], index), (side * (WIDTH + 8), 0))
        pictures.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    pictures[0].save(output, save_all=True, append_images=pictures[1:], duration=round(1000 * step), loop=0)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
