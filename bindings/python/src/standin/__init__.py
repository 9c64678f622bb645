"""Game characters that play like the people who taught them.

A thin layer over Standin's C library, whose header documents each call, its units and its limits.
"""

from ._library import StandinError
from .about import capabilities, library_version
from .agent import Agent, AgentStatus, Handicap, OrderStatus
from .context import Context, Coordinates, Counters
from .dataset import Dataset
from .duel import Duel, DuelInfo, DuelPose
from .lessons import Explanation, Lesson, LessonImport, Lessons, LessonsReview
from .nav import LINE, Link, NavInfo, NavMap, Region, RegionCosts
from .norms import ActorStatus, Norms, PhaseChange, Society
from .onnx import OnnxImport, import_onnx, load_onnx_runtime
from .policy import Diagnosis, Policy, Score
from .practice import Practice, PracticeRound
from .recorder import Recorder
from .recording import Episode, Event, Recording
from .resensing import Resensed, resense
from .route import WAYPOINT, PathQuery, PathRule, Route, RouteInfo, Steering
from .schema import Action, Schema
from .style import Style
from .training import Progress, Trainer
from .tryout import Tryout, TryoutProgress, TryoutRound, TryoutStanding
from .weapons import WeaponChoice, WeaponChooser
from .world import HIT, RAY, Box, Capsule, Entity, Scene, Sound, Sphere

# Generated from include/standin.h by tools/bindings/generate.py, down to the end mark. Do not edit.
# isort: off
from ._calls import (
    Resensing,
)
from ._types import (
    Capability,
    Contact,
    DebugLayer,
    Difficulty,
    Fallback,
    HeadKind,
    LayerKind,
    Movement,
    Order,
    OrderState,
    PathShape,
    Phase,
    ResensingProgress,
    RouteStatus,
    Search,
    SightLevel,
    Situation,
    Source,
    WaitingStyle,
)

__all__ = [
    "Action",
    "ActorStatus",
    "Agent",
    "AgentStatus",
    "Box",
    "Capability",
    "Capsule",
    "Contact",
    "Context",
    "Coordinates",
    "Counters",
    "Dataset",
    "DebugLayer",
    "Diagnosis",
    "Difficulty",
    "Duel",
    "DuelInfo",
    "DuelPose",
    "Entity",
    "Episode",
    "Event",
    "Explanation",
    "Fallback",
    "HIT",
    "Handicap",
    "HeadKind",
    "LINE",
    "LayerKind",
    "Lesson",
    "LessonImport",
    "Lessons",
    "LessonsReview",
    "Link",
    "Movement",
    "NavInfo",
    "NavMap",
    "Norms",
    "OnnxImport",
    "Order",
    "OrderState",
    "OrderStatus",
    "PathQuery",
    "PathRule",
    "PathShape",
    "Phase",
    "PhaseChange",
    "Policy",
    "Practice",
    "PracticeRound",
    "Progress",
    "RAY",
    "Recorder",
    "Recording",
    "Region",
    "RegionCosts",
    "Resensed",
    "Resensing",
    "ResensingProgress",
    "Route",
    "RouteInfo",
    "RouteStatus",
    "Scene",
    "Schema",
    "Score",
    "Search",
    "SightLevel",
    "Situation",
    "Society",
    "Sound",
    "Source",
    "Sphere",
    "StandinError",
    "Steering",
    "Style",
    "Trainer",
    "Tryout",
    "TryoutProgress",
    "TryoutRound",
    "TryoutStanding",
    "WAYPOINT",
    "WaitingStyle",
    "WeaponChoice",
    "WeaponChooser",
    "capabilities",
    "import_onnx",
    "library_version",
    "load_onnx_runtime",
    "resense",
]
# End of what is generated.
