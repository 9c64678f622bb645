"""Which library was loaded."""

from enum import IntFlag

from . import _header as c
from ._library import library


class Capability(IntFlag):
    """The parts that a build may leave out."""

    TRAIN = c.CAPABILITY_TRAIN
    SCENE = c.CAPABILITY_SCENE
    ALLOCATOR = c.CAPABILITY_ALLOCATOR
    ONNX = c.CAPABILITY_ONNX
    NAV = c.CAPABILITY_NAV
    WEAPONS = c.CAPABILITY_WEAPONS
    DUEL = c.CAPABILITY_DUEL
    NORMS = c.CAPABILITY_NORMS


def capabilities() -> Capability:
    return Capability(library().standin_capabilities())


def library_version() -> tuple[int, int, int]:
    """Major, minor and patch."""
    packed = library().standin_version()
    return packed >> 16, packed >> 8 & 0xFF, packed & 0xFF
