"""Trains size A on 48 hours of generated play, and prints its peak memory and its speed beside a tenth of the data.

Needs `cargo build --release`, `pip install ./bindings/python`, Linux, and 1.2 GB for the recordings, which it keeps.
"""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

import racing

from standin import Recording, Trainer


def generate(binary: Path, folder: Path, steps: int) -> dict[Path, int]:
    """Rounds of the arena's teacher, each file with a seed of its own, and their steps."""
    files: dict[Path, int] = {}
    while sum(files.values()) < steps:
        path = folder / f"teacher-{len(files)}.rec"
        if not (path.exists() and Recording.load(path).was_closed):
            flags = ["--rounds", "100", "--seed", str(len(files)), "-o", str(path)]
            subprocess.run([binary, "arena", "teacher", *flags], check=True, stdout=subprocess.DEVNULL)
        files[path] = Recording.load(path).steps
    return files


def peak_bytes(binary: Path, files: list[Path], output: Path) -> int:
    """Of a whole run of the command: loading, an epoch with its checkpoints, validating and scoring."""
    flags = ["--epochs", "1", "--threads", "1", "-o", str(output), "--json"]
    run = subprocess.Popen([binary, "train", *files, *flags], stdout=sys.stderr)
    _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("standin train failed")
    return usage.ru_maxrss * 1024


def main() -> None:
    parser = racing.parser(__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the recordings")
    parser.add_argument("--steps", type=int, default=2_800_000)
    arguments = parser.parse_args()
    files = generate(arguments.standin, arguments.folder, arguments.steps)
    peak = peak_bytes(arguments.standin, list(files), arguments.folder / "bot.standin")

    whole = [Recording.load(path) for path in files]
    tenth = whole[: max(1, round(len(whole) / 10))]
    trainers = [Trainer(recordings, settings={"threads": 1, "validation_share": 0}) for recordings in (whole, tenth)]
    speeds, tenth_speeds = racing.race([racing.built_in(trainer) for trainer in trainers], arguments)
    figures = {
        "steps": sum(files.values()),
        "recording_bytes": sum(path.stat().st_size for path in files),
        "peak_bytes": peak,
        "steps_per_second": statistics.median(speeds),
        "tenth_steps": sum(recording.steps for recording in tenth),
        "tenth_steps_per_second": statistics.median(tenth_speeds),
        "speed_ratio": racing.ratio(speeds, tenth_speeds),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
