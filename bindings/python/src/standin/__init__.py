"""Game characters that play like the people who taught them.

A thin layer over Standin's C library, whose header documents each call, its units and its limits.
"""

from ._library import StandinError
from .agent import Agent, Difficulty, Handicap
from .context import Context, Coordinates, Counters
from .dataset import Dataset
from .lessons import Explanation, Fallback, Lesson, Lessons
from .onnx import OnnxImport, import_onnx, load_onnx_runtime
from .policy import Policy, Score
from .recorder import Recorder
from .recording import Episode, Event, Recording, Source
from .schema import Action, Schema
from .training import Progress, Trainer
from .world import HIT, RAY, Box, Capsule, Entity, Scene, Sound, Sphere

__all__ = [
    "HIT",
    "RAY",
    "Action",
    "Agent",
    "Box",
    "Capsule",
    "Context",
    "Coordinates",
    "Counters",
    "Dataset",
    "Difficulty",
    "Entity",
    "Episode",
    "Event",
    "Explanation",
    "Fallback",
    "Handicap",
    "Lesson",
    "Lessons",
    "OnnxImport",
    "Policy",
    "Progress",
    "Recorder",
    "Recording",
    "Scene",
    "Schema",
    "Score",
    "Sound",
    "Source",
    "Sphere",
    "StandinError",
    "Trainer",
    "import_onnx",
    "load_onnx_runtime",
]
