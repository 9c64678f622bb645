"""Sensing a recording again against the built-in scene."""

import warnings
from dataclasses import dataclass

from ._calls import Resensing
from ._library import StandinError
from ._types import ResensingProgress
from .recording import Recording
from .schema import Schema
from .world import Scene


@dataclass(frozen=True)
class Resensed:
    #: The bytes of the new `.rec` file, which does not hold the world.
    file: bytes
    recording: Recording
    progress: ResensingProgress


def resense(
    recording: Recording, schema: Schema, scene: Scene, level: str | None = None, *, least_agreement: float = 0.8
) -> Resensed:
    """Makes a recording for `schema`, from one whose recorder kept the world. `scene` holds its level, in the game's
    axes and units, and `level` picks one of several by the tag "level". It fails if a smaller share of the rays than
    `least_agreement` end where they did. For a caster of your own, use `Resensing`."""
    resensing = Resensing(recording, schema, level)
    while len(rays := resensing.list_rays()):
        resensing.submit_hits(scene.cast(rays))
    progress = resensing.progress
    if 0 <= progress.agreement < least_agreement:
        raise StandinError(
            f"only {progress.agreement:.0%} of the rays end where they did; check that the scene is the level that "
            "was played, in the game's axes and units, or lower `least_agreement`"
        )
    if progress.stale:
        warnings.warn(
            "entities and features change only when an agent decides, so at another rate they are sensed up to one "
            "decision late; have the game report them in every frame",
            stacklevel=2,
        )
    file = resensing.finish()
    return Resensed(file, Recording(file), progress)
