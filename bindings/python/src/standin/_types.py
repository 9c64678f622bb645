# Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
# fmt: off
# ruff: noqa: F401, I001
from dataclasses import dataclass
from enum import IntEnum, IntFlag

from . import _header as c
from ._library import defaults, filled
from ._values import Vector, vector


class Situation(IntFlag):
    """The header's `STANDIN_SITUATION_*`."""

    #: A bit of a route's situation. The game may give the bits above 2 meanings of its own.
    UNDER_FIRE = c.SITUATION_UNDER_FIRE
    #: A bit of a route's situation: fleeing, or racing for something.
    HURRYING = c.SITUATION_HURRYING


class DebugLayer(IntEnum):
    """The header's `STANDIN_DRAW_*`."""

    #: The ground's edges in white, and jumps in yellow.
    EDGES = c.DRAW_EDGES
    #: Each region's outline: grey, orange with costs, red with no way, and blue where it is crouched through.
    REGIONS = c.DRAW_REGIONS
    #: Outlines from green for hidden ground to red for the most visible.
    VISIBILITY = c.DRAW_VISIBILITY
    #: The same for what the known enemies see.
    EXPOSURE = c.DRAW_EXPOSURE
    #: The same for the frag map.
    FRAGS = c.DRAW_FRAGS


class Capability(IntFlag):
    """The parts that a build of the library may leave out."""

    #: The build can train and score policies.
    TRAIN = c.CAPABILITY_TRAIN
    #: The build has the ray caster, `StandinScene`.
    SCENE = c.CAPABILITY_SCENE
    #: The build takes a host's allocator.
    ALLOCATOR = c.CAPABILITY_ALLOCATOR
    #: The build imports ONNX models, and runs them on a runtime that the host supplies.
    ONNX = c.CAPABILITY_ONNX
    #: The build has maps and routes.
    NAV = c.CAPABILITY_NAV
    #: The build has weapon choice.
    WEAPONS = c.CAPABILITY_WEAPONS
    #: The build has the duel.
    DUEL = c.CAPABILITY_DUEL
    #: The build has social norms.
    NORMS = c.CAPABILITY_NORMS


class Difficulty(IntEnum):
    """A ready-made handicap."""

    #: Slow, and often misses.
    EASY = c.DIFFICULTY_EASY
    #: A little slower and less exact than it was taught.
    NORMAL = c.DIFFICULTY_NORMAL
    #: As it was taught: no handicap.
    HARD = c.DIFFICULTY_HARD


class Source(IntEnum):
    """Who acts for an agent."""

    #: A person acts, and the host reports the input.
    HUMAN = c.SOURCE_HUMAN
    #: The host's own code acts, and the host reports the input.
    SCRIPT = c.SOURCE_SCRIPT
    #: The agent's policy acts.
    POLICY = c.SOURCE_POLICY
    #: One of the agent's lessons acted. Only recorded steps have this source.
    LESSON = c.SOURCE_LESSON


class SightLevel(IntEnum):
    """How many of the sight grid's rays are cast."""

    #: Every ray of the sight grid is cast.
    FULL = c.SIGHT_LEVEL_FULL
    #: At most 41 rays are cast for the world, and those at entities.
    MEDIUM = c.SIGHT_LEVEL_MEDIUM
    #: At most 16 rays are cast for the world, and those at entities.
    LOW = c.SIGHT_LEVEL_LOW


class Fallback(IntEnum):
    """What a bot does where no lesson applies."""

    #: Where no lesson applies, the agent's policy decides, and without one it is idle. A policy is a better guess than
    #: a lesson's rough resolutions, so with one they are skipped.
    NETWORK = c.FALLBACK_NETWORK
    #: It does nothing.
    IDLE = c.FALLBACK_IDLE
    #: It draws an action evenly from all that it could take.
    RANDOM = c.FALLBACK_RANDOM
    #: It does nothing, and its explanation asks the host to decide.
    HOST = c.FALLBACK_HOST


class Search(IntEnum):
    """The header's `STANDIN_SEARCH_*`."""

    #: A* where every metre costs a metre, since that is quick on a mesh, and otherwise I-ARA*.
    AUTOMATIC = c.SEARCH_AUTOMATIC
    #: A*: the best path, and nothing before it.
    BEST = c.SEARCH_BEST
    #: Weighted A*: one quick path, within `epsilon` times the best.
    WEIGHTED = c.SEARCH_WEIGHTED
    #: ARA*: that path first, then better ones, down to the best.
    ANYTIME = c.SEARCH_ANYTIME
    #: I-ARA*: the same, and in a chase each search starts from what the last one found.
    INCREMENTAL = c.SEARCH_INCREMENTAL


class PathShape(IntEnum):
    """The header's `STANDIN_PATH_*`."""

    #: From node to node, as searched: on a grid, from cell to cell.
    RAW = c.PATH_RAW
    #: Straight lines, cut short wherever that costs no more.
    STRAIGHT = c.PATH_STRAIGHT
    #: Curves that start along the heading, and differ with the seed.
    SMOOTH = c.PATH_SMOOTH
    #: As the route's rules say for its situation.
    BY_RULES = c.PATH_BY_RULES


class RouteStatus(IntEnum):
    """The header's `STANDIN_ROUTE_*`."""

    #: The route has no goal.
    IDLE = c.ROUTE_IDLE
    #: The path only leads towards the goal so far.
    SEARCHING = c.ROUTE_SEARCHING
    #: The path arrives, and a better one may follow.
    IMPROVING = c.ROUTE_IMPROVING
    #: The path arrives, and the search is over.
    FOUND = c.ROUTE_FOUND
    #: No path arrives. This one leads to the nearest place that can be reached.
    UNREACHABLE = c.ROUTE_UNREACHABLE
    #: There is no ground within the map's reach of the start, and no path.
    START_OFF_MAP = c.ROUTE_START_OFF_MAP
    #: There is no ground within the map's reach of the goal, and no path.
    GOAL_OFF_MAP = c.ROUTE_GOAL_OFF_MAP


class Movement(IntEnum):
    """The header's `STANDIN_MOVEMENT_*`."""

    #: On foot.
    WALK = c.MOVEMENT_WALK
    #: On foot, through ground that is marked for crouching.
    CROUCH = c.MOVEMENT_CROUCH
    #: Along a link.
    JUMP = c.MOVEMENT_JUMP


class WaitingStyle(IntEnum):
    """Where an actor stands while it waits."""

    #: One behind another.
    IN_LINE = c.WAITING_IN_LINE
    #: In half circles around the resource.
    CROWDING = c.WAITING_CROWDING
    #: Wherever it was when it began to wait.
    IN_PLACE = c.WAITING_IN_PLACE


class Phase(IntEnum):
    """How far an actor has come with the resource that it wants."""

    #: It wants nothing.
    IDLE = c.PHASE_IDLE
    #: It is on its way to a resource.
    APPROACHING = c.PHASE_APPROACHING
    #: It is there, and it is not its turn.
    WAITING = c.PHASE_WAITING
    #: It is its turn, and it is going in.
    ENGAGING = c.PHASE_ENGAGING
    #: It is using the resource, until `standin_society_leave`.
    ENGAGED = c.PHASE_ENGAGED


class Order(IntEnum):
    """What a bot has been told to do."""

    #: The bot goes wherever its policy likes.
    ROAM = c.ORDER_ROAM
    #: It goes to a point.
    GO_TO = c.ORDER_GO_TO
    #: It keeps near an entity.
    FOLLOW = c.ORDER_FOLLOW
    #: It keeps near a point.
    HOLD = c.ORDER_HOLD
    #: It does nothing.
    STOP = c.ORDER_STOP


class OrderState(IntEnum):
    """How a bot's order stands."""

    #: The bot roams, or is stopped.
    IDLE = c.ORDER_STATE_IDLE
    #: It is getting nearer.
    UNDER_WAY = c.ORDER_STATE_UNDER_WAY
    #: It is within the radius, or has been since it was told to go there.
    ARRIVED = c.ORDER_STATE_ARRIVED
    #: It has come no nearer for five seconds. It keeps trying, with detours.
    STUCK = c.ORDER_STATE_STUCK
    #: No path arrives, or the entity to follow is not reported. It goes as near as it can, or roams.
    NO_WAY = c.ORDER_STATE_NO_WAY


class Contact(IntEnum):
    """Who touched what in a frame. It is only a report: the host decides what scores."""

    #: Nobody touched anything.
    NONE = c.CONTACT_NONE
    #: The duellist's paddle met the hand.
    BLOCKED = c.CONTACT_BLOCKED
    #: The hand reached the target.
    TOUCHED = c.CONTACT_TOUCHED


class LayerKind(IntEnum):
    """The header's `STANDIN_LAYER_*`."""

    #: Slides a window of up to 3 x 3 over sight, without padding, and then a ReLU. Its inputs run by layer, row and
    #: column, and its outputs by place and then filter.
    CONVOLUTION = c.LAYER_CONVOLUTION
    #: Linear, over some of a step's other inputs. The layer after the last one reads the convolution and every encoder.
    ENCODER = c.LAYER_ENCODER
    #: Dense, with a ReLU.
    RELU = c.LAYER_RELU
    #: Its inputs end with its own last output. Its outputs are the input, forget, cell and output gates.
    LSTM = c.LAYER_LSTM
    #: Linear, and gives the outputs of every head.
    HEADS = c.LAYER_HEADS


class HeadKind(IntEnum):
    """The header's `STANDIN_HEAD_*`."""

    #: The aim or a choice: one logit for each class.
    CHOICE = c.HEAD_CHOICE
    #: The logit of down, then what each of the buttons before it adds while down, nearest first.
    BUTTON = c.HEAD_BUTTON
    #: One logit for each bin, then for each bin an offset from its centre, in bins.
    AXIS = c.HEAD_AXIS


@dataclass(frozen=True)
class ResensingProgress:
    """How far sensing again has come."""

    #: The recorded steps of its level.
    recorded_steps: int
    #: Those that it has sensed again. In the end, the rest lacked their world, as after a crash.
    found_steps: int
    #: The steps of the new recording.
    steps: int
    #: The share of the rays in both schemas that end where they did in the recording. Well under 1, the level is
    #: another, or has other axes or units. Negative if no ray could be compared.
    agreement: float
    #: 1 if the rate is new, and the game seems to have reported its entities, features and targets only when an agent
    #: was due. They are then up to one recorded decision old.
    stale: bool

    def _pack(self) -> c.ResensingProgress:
        return filled(c.ResensingProgress(), **{"recorded_steps": self.recorded_steps, "found_steps": self.found_steps,
                "steps": self.steps, "agreement": self.agreement, "stale": bool(self.stale)})

    @classmethod
    def _unpack(cls, struct: c.ResensingProgress) -> "ResensingProgress":
        return cls(struct.recorded_steps, struct.found_steps, struct.steps, struct.agreement, bool(struct.stale))
