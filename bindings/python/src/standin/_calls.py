# Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
# fmt: off
# ruff: noqa: F401, I001
from __future__ import annotations

import ctypes
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

# The hand-written classes extend these, so they are looked up late, through the package.
import standin

from . import _header as c
from . import _types as types
from ._library import (
    Handle, Owner, PathLike, call, defaults, filled, handles, plain, read, read_array, read_bytes, read_sized,
    read_struct,
)
from ._named import read_lines
from ._values import Vector, counted, dtype_of, point, points, read_point, whole


class Agent:
    """Names an agent, which its context owns."""

    context: standin.Context
    id: int

    def onnx_output(self, name: str) -> NDArray[np.float32]:
        """Copies one of the outputs that an agent's imported graph gave for its latest decision, before any sampling.
        It may be any that the policy's mapping reads, recurrent state included."""
        return read_array(dtype_of(c.F32), "agent_onnx_output", self.context, self.id, name)

    def follow(self, entity: int, radius: float = 0.0) -> None:
        """Has a bot keep within `radius` of the reported entity with this id. A radius of 0 is a metre and a half."""
        call("agent_follow", self.context, self.id, entity, radius)

    def roam(self) -> None:
        """Ends a bot's order, so that it goes wherever its policy likes."""
        call("agent_roam", self.context, self.id)

    def stop(self) -> None:
        """Has a bot do nothing until its next order. It goes on sensing."""
        call("agent_stop", self.context, self.id)

    def destroy(self) -> None:
        """Removes an agent, ending its episode."""
        call("agent_destroy", self.context, self.id)

    def reset(self) -> None:
        """Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and planned. Call it
        before reporting the new episode's first input or buffers."""
        call("agent_reset", self.context, self.id)

    def cut_episode(self) -> None:
        """Resets an agent whose game could have gone on, as when a practice level is changed on a timer. Practice then
        counts on the rewards that were still to come, which it does not after any other reset."""
        call("agent_cut_episode", self.context, self.id)

    def set_active(self, active: bool) -> None:
        """Takes an agent out of play with false, as when it dies, or puts it back. A change resets it."""
        call("agent_set_active", self.context, self.id, bool(active))

    def set_identity(self, entity: int, team: int) -> None:
        """Gives an agent another body or team. A change of team starts a new episode in its recording."""
        call("agent_set_identity", self.context, self.id, entity, team)

    def set_decision_interval(self, periods: int) -> None:
        """Has a distant bot decide only every `periods` periods, from 1 to 64. A recorded agent decides in every period
        all the same."""
        call("agent_set_decision_interval", self.context, self.id, periods)

    def set_features(self, values: ArrayLike) -> None:
        """Sets every feature, in the schema's order."""
        call("agent_set_features", self.context, self.id, *counted(np.ascontiguousarray(values, np.float32)))

    def feed_sight(self, distances: ArrayLike) -> None:
        """Hands over a finished sight buffer for an agent created with `feeds_sight`: distances in the host's units by
        layer, pitch and yaw, and negative for nothing. It serves one decision."""
        call("agent_feed_sight", self.context, self.id, *counted(np.ascontiguousarray(distances, np.float32)))

    def feed_hearing(self, distances: ArrayLike) -> None:
        """Adds a finished audio buffer to what an agent has heard since its last decision: distances in the host's
        units by sound and direction, clockwise from ahead, and negative for silence."""
        call("agent_feed_hearing", self.context, self.id, *counted(np.ascontiguousarray(distances, np.float32)))

    def set_policy(self, policy: standin.Policy | None) -> None:
        """Gives an agent a policy, or takes it away with None. A change clears the agent's memory. The policy also runs
        while a person or a script is in control, so that it can stand in with its memory warm."""
        call("agent_set_policy", self.context, self.id, policy)

    def replace_policy(self, next: standin.Policy) -> None:
        """Has an agent go on with a policy that has the schema and the widths of its own, as practice gives. Its memory
        and its style stay as they are."""
        call("agent_replace_policy", self.context, self.id, next)

    def set_control(self, control: types.Source) -> None:
        """Hands an agent to one of `STANDIN_SOURCE_*`. A policy that takes over holds the last input until its first
        decision."""
        call("agent_set_control", self.context, self.id, control)

    def set_handicap(self, handicap: standin.Handicap) -> None:
        """Weakens a bot from its next decision on."""
        call("agent_set_handicap", self.context, self.id, defaults(c.Handicap, "handicap", **vars(handicap)))

    def set_recorder(self, recorder: standin.Recorder | None) -> None:
        """Starts recording an agent, or stops with None."""
        call("agent_set_recorder", self.context, self.id, recorder)

    def set_tag(self, key: str, value: str) -> None:
        """Labels an agent's recorded episodes from now on, as with "side" and "attack". A change starts a new episode
        in the recording, and an empty value removes the tag."""
        call("agent_set_tag", self.context, self.id, key, value)

    def record_event(self, name: str, value: float = 1.0) -> None:
        """Adds a named event, such as "kill", to an agent's recording if it has one."""
        call("agent_record_event", self.context, self.id, name, value)

    def set_sight_level(self, level: types.SightLevel) -> None:
        """Sets how many rays an agent's sight costs, as one of `STANDIN_SIGHT_LEVEL_*`. Below full, the world is filled
        in from a few rays, and foes are still seen exactly. A person or a script that is being recorded, or is giving a
        lesson, gets every ray all the same."""
        call("agent_set_sight_level", self.context, self.id, level)

    @property
    def sight_level(self) -> types.SightLevel:
        """Reads an agent's sight level as it was last set, which is one of `STANDIN_SIGHT_LEVEL_*`."""
        return types.SightLevel(read(c.U32, "agent_sight_level", self.context, self.id))

    def save(self) -> bytes:
        """Saves one agent: its memory, its random stream and all that it has sensed and planned."""
        return read_bytes("agent_save", self.context, self.id)

    def restore(self, snapshot: bytes) -> None:
        """Puts a saved agent's state into `agent`, in any context of the same schema. That agent must already have the
        saved one's policy, and keeps its own entity, team and recorder."""
        call("agent_restore", self.context, self.id, snapshot, len(snapshot))

    def set_style(self, style: standin.Style | None) -> None:
        """Has a bot play in a style from its next decision on, or in none with None. Set its policy first: another
        policy starts in no style."""
        call("agent_set_style", self.context, self.id, style)

    def set_lessons(self, lessons: standin.Lessons | None, fallback: types.Fallback = types.Fallback.NETWORK) -> None:
        """Has a bot follow `lessons` before anything else, or stops that with None. They must have the context's
        schema. `fallback` is one of `STANDIN_FALLBACK_*`. Its policy's memory keeps running under a lesson. With no
        cues named and a policy to fall back on, lessons answer only where they overrule that policy."""
        call("agent_set_lessons", self.context, self.id, lessons, fallback)

    def begin_lesson(self, teacher: types.Source = types.Source.HUMAN) -> None:
        """Hands an agent that has lessons to `STANDIN_SOURCE_HUMAN` or `STANDIN_SOURCE_SCRIPT`. Their input becomes its
        newest lesson, however the take-over ends."""
        call("agent_begin_lesson", self.context, self.id, teacher)


class Context(Handle):
    """The agents of one schema in one world. One thread at a time may use it, and any thread."""

    _noun = "context"

    def step(self, elapsed_us: int) -> None:
        """Ends the frame, which lasts `elapsed_us` microseconds: agents whose senses are ready decide, and every bot
        gets its action for the frame. 0 is a pause. It allocates nothing and touches no file."""
        call("context_step", self, elapsed_us)

    def set_caps(self, max_decisions_per_frame: int = 0, max_rays_per_frame: int = 0) -> None:
        """Changes the two caps of `StandinContextDef`. 0 is no cap."""
        call("context_set_caps", self, max_decisions_per_frame, max_rays_per_frame)

    @property
    def counters(self) -> standin.Counters:
        """Reads the counters."""
        return plain(standin.Counters, read_sized(c.Counters, "context_counters", self))

    def submit_hits(self, ticket: int, hits: NDArray[np.void]) -> None:
        """Answers rays of the list with this ticket, in any order and any number of calls. A ray that has no answer
        when its agent decides shows no entities, and an answer after that is ignored."""
        call("context_submit_hits", self, ticket, *counted(np.ascontiguousarray(hits, dtype_of(c.Hit))))

    def save(self) -> bytes:
        """Saves every agent, the schedule and the reported world. Call it between frames. The snapshot names policies
        but does not hold them."""
        return read_bytes("context_save", self)

    def restore(self, snapshot: bytes, policies: Sequence[standin.Policy] = ()) -> None:
        """Goes back to a saved state, with the same agent ids, and from there repeats it bit for bit. The agents'
        policies are found among `policies` and those that the context has now. An agent that exists both now and then
        keeps its recorder and tags, in a new episode."""
        call("context_restore", self, snapshot, len(snapshot), *handles(policies, "policy"))


class Dataset(Handle):
    """A trainer's batches, network and schedule, for training elsewhere. Immutable, and shared by any number of
    threads."""

    _noun = "dataset"


class Duel(Handle):
    """Guards a target against a player's hand, and learns the player's habits. One thread at a time may use it, and any
    thread."""

    _noun = "duel"

    def save(self) -> bytes:
        """Its whole state, with its settings, for a saved game."""
        return read_bytes("duel_save", self)

    def reset(self) -> None:
        """Puts the paddle back on guard at the next step, as for a new round or after a teleport. It keeps what it has
        learned."""
        call("duel_reset", self)

    @property
    def info(self) -> standin.DuelInfo:
        """Says how it is doing."""
        return plain(standin.DuelInfo, read_sized(c.DuelInfo, "duel_info", self))


class LessonImport(Handle):
    """A recording on its way to becoming lessons. One thread at a time may use it, and any thread."""

    _noun = "lesson_import"

    def __init__(self, lessons: standin.Lessons, recording: standin.Recording) -> None:
        """Begins to do in slices what `standin_lessons_add_recording` does. It keeps the set and the recording."""
        self._open("lesson_import_create", lessons, recording)

    def advance(self, budget_steps: int) -> bool:
        """Does about as much work as reading `budget_steps` steps, and at least some. The last slice adds all the
        lessons as one change, and from then on the result is true."""
        return bool(read(c.U32, "lesson_import_advance", self, budget_steps))


class Lessons(Handle):
    """Demonstrations that a bot repeats at once, the newest first. Any number of agents and threads may share them, and
    a change reaches each agent at its next decision."""

    _noun = "lessons"

    def __init__(self, schema: standin.Schema, settings: str = "") -> None:
        """Creates an empty set. `settings` is TOML text that names the cues and their bins, or None to have them
        chosen."""
        self._open("lessons_create", schema, settings)

    @classmethod
    def from_bytes(cls: type[Owner], file: bytes, schema: standin.Schema | None = None,
            settings: str | None = None) -> Owner:
        """Reads the bytes of a `.lessons` file. `schema` and `settings` may be None, for the file's own. A schema
        carries the lessons over to a later version of theirs, and other settings bin them afresh."""
        return cls._create("lessons_from_memory", file, len(file), schema, settings)

    @classmethod
    def load(cls: type[Owner], path: PathLike, schema: standin.Schema | None = None,
            settings: str | None = None) -> Owner:
        """Reads a `.lessons` file, as `standin_lessons_from_memory` does."""
        return cls._create("lessons_load", path, schema, settings)

    def to_bytes(self) -> bytes:
        """The bytes of a `.lessons` file."""
        return read_bytes("lessons_save", self)

    @cached_property
    def schema(self) -> standin.Schema:
        """Creates the schema that agents must have to follow them."""
        return standin.Schema._create("lessons_schema", self)

    def add_recording(self, recording: standin.Recording) -> None:
        """Makes a lesson of each unbroken run of a person's or a script's steps in a recording. Agents on other threads
        do not wait for it. `standin_lesson_import_create` spreads the same work over frames."""
        call("lessons_add_recording", self, recording)

    def set_name(self, id: int, name: str) -> None:
        """Renames a lesson, with at most 64 bytes."""
        call("lessons_set_name", self, id, name)

    def set_muted(self, id: int, muted: bool) -> None:
        """True has bots ignore a lesson."""
        call("lessons_set_muted", self, id, bool(muted))

    def remove(self, id: int) -> None:
        """Removes a lesson."""
        call("lessons_remove", self, id)

    def undo(self) -> bool:
        """Takes back the latest change: a new lesson, a name, a mute or a removal. It goes back 64 changes, but not
        past loading. The result is false if there was none."""
        return bool(read(c.U32, "lessons_undo", self))


class NavMap(Handle):
    """Where characters can walk, and what each place costs. One thread at a time may use it and its routes."""

    _noun = "nav"

    def add_saved(self, file: bytes) -> None:
        """Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with."""
        call("nav_add_saved", self, file, len(file))

    def add_file(self, path: PathLike) -> None:
        """Adds the parts in a `.navmap` file."""
        call("nav_add_file", self, path)

    def remove_part(self, part: int) -> None:
        """Takes a part away, with its costs and its frags."""
        call("nav_remove_part", self, part)

    def prepare(self, budget: int = 2**32 - 1) -> bool:
        """Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round from
        `budget` corners. The result is true when nothing is left. Call it after parts change, and once there are
        costs."""
        return bool(read(c.U32, "nav_prepare", self, budget))

    @property
    def info(self) -> standin.NavInfo:
        """Describes a map."""
        return plain(standin.NavInfo, read_sized(c.NavInfo, "nav_info", self))

    def regions_near(self, position: Vector, radius: float = 0.0) -> NDArray[np.uint64]:
        """Copies the ids of the region under a point, and of every one whose centre is within `radius`. An id names its
        region for as long as the part is loaded."""
        return read_array(dtype_of(c.U64), "nav_regions_near", self, point(position), radius)

    def set_enemies(self, feet: ArrayLike) -> None:
        """Says where the known enemies stand, with a point for each. What they see comes from the baked visibility."""
        call("nav_set_enemies", self, *counted(points("feet", feet), 3))

    def record_kill(self, killer: Vector | None, victim: Vector | None) -> None:
        """Adds to the frag map where a killer stood and where the victim died. Each is a point, or None."""
        call("nav_record_kill", self, None if killer is None else point(killer),
                None if victim is None else point(victim))

    def fade_frags(self, kept: float) -> None:
        """Keeps this share of every count in the frag map. 0 clears it."""
        call("nav_fade_frags", self, kept)

    def list_bake_rays(self, budget: int) -> NDArray[np.void]:
        """Copies the next rays to cast against the level, to bake visibility: about `budget`. The count is 0 once all
        is baked."""
        return read_array(dtype_of(c.Ray), "nav_list_bake_rays", self, budget)

    def submit_bake_hits(self, hits: NDArray[np.void]) -> None:
        """Takes one answer for each ray that was last listed, in any order."""
        call("nav_submit_bake_hits", self, *counted(np.ascontiguousarray(hits, dtype_of(c.Hit))))

    def debug_lines(self, layer: types.DebugLayer = types.DebugLayer.EDGES) -> NDArray[np.void]:
        """Copies the lines of one of `STANDIN_DRAW_*`."""
        return read_array(dtype_of(c.DebugLine), "nav_debug_lines", self, layer)


class Norms(Handle):
    """How someone thinks that queues should form. Immutable, so any number of threads and actors may share it."""

    _noun = "norms"

    def __init__(self, toml: str) -> None:
        """Parses TOML text. An error gives the line and the cause."""
        self._open("norms_parse", toml)

    @classmethod
    def preset(cls: type[Owner], names: str) -> Owner:
        """Any of "arrival", "elders-first", "shortest-queue", "exits-first", "nearest-free-task" and "panic", with
        commas between them."""
        return cls._create("norms_preset", names)


class Policy(Handle):
    """A trained network, ready to run. Immutable, and shared by any number of contexts and threads."""

    _noun = "policy"

    def __init__(self, file: bytes) -> None:
        """Reads the bytes of a `.standin` file."""
        self._open("policy_from_memory", file, len(file))

    @classmethod
    def load(cls: type[Owner], path: PathLike) -> Owner:
        """Reads a `.standin` file."""
        return cls._create("policy_load", path)

    @cached_property
    def schema(self) -> standin.Schema:
        """Creates the schema that it was trained with."""
        return standin.Schema._create("policy_schema", self)

    @staticmethod
    def strip(file: bytes) -> bytes:
        """Copies the bytes of a `.standin` file without its float weights: a fifth of the size and the same play, but
        no further training."""
        return read_bytes("policy_strip", file, len(file))

    @property
    def temperature(self) -> float:
        """Reads the temperature that it plays at, which an agent's handicap multiplies."""
        return float(read(c.F32, "policy_temperature", self))

    @staticmethod
    def with_temperature(file: bytes, temperature: float) -> bytes:
        """Copies the bytes of a `.standin` file, to play at `temperature`, from 0 to 100. At 1 a bot acts as variously
        as its teacher did. Below 1 it keeps more to its likeliest actions, and so slips less."""
        return read_bytes("policy_with_temperature", file, len(file), temperature)

    def mismatches(self, recordings: Sequence[standin.Recording]) -> list[str]:
        """Names each setting that differs between a policy and some recordings, and that changes what their steps mean
        to it, such as the sensing delay or a layer's team."""
        return list(read_lines("policy_mismatches", self, *handles(recordings, "recording")))

    def score(self, recordings: Sequence[standin.Recording]) -> standin.Score:
        """Scores a policy on every step of some recordings, with memory kept through each episode."""
        return plain(standin.Score, read_sized(c.Score, "policy_score", self, *handles(recordings, "recording")))


class Practice(Handle):
    """Improves a clone from the rewards in its own play, a round at a time. It belongs to no context. One thread at a
    time may use it, and any thread."""

    _noun = "practice"

    def resume(self, saved: bytes) -> None:
        """Goes on from the bytes that `standin_practice_save` gave for the same clone. Other rewards start a new list
        of rounds."""
        call("practice_resume", self, saved, len(saved))

    def policy(self) -> standin.Policy:
        """The policy to play, as the last whole round left it. Hand it to `standin_agent_replace_policy`."""
        return standin.Policy._create("practice_policy", self)

    def save(self) -> bytes:
        """Gives the bytes of a `.standin` file with that policy, and with all that `standin_practice_resume` needs."""
        return read_bytes("practice_save", self)

    @property
    def round_count(self) -> int:
        """The number of rounds that are done."""
        return int(read(c.U32, "practice_round_count", self))


class Recorder(Handle):
    """Collects the steps of any number of agents. Any thread may use it, also while its contexts step."""

    _noun = "recorder"

    def flush(self) -> None:
        """Compresses what has been recorded and writes it out, but for each agent's last two seconds. Call it about
        once a second. After a failed write nothing is lost, and a later flush tries again."""
        call("recorder_flush", self)

    def close(self) -> None:
        """Flushes everything and ends the recording. Stop recording each agent first, or its last decision is left out.
        Closing twice is harmless."""
        call("recorder_close", self)

    def drain(self) -> bytes:
        """Takes the bytes that flushes have finished, from a recorder without a file. Joined in order, they are a
        `.rec` file."""
        return read_bytes("recorder_drain", self)


class Recording(Handle):
    """Demonstrations, read into memory. Immutable, and safe on any number of threads."""

    _noun = "recording"

    def __init__(self, file: bytes) -> None:
        """Reads the bytes of a `.rec` file. Damage after its header is no error: see `damaged_bytes`."""
        self._open("recording_from_memory", file, len(file))

    @classmethod
    def load(cls: type[Owner], path: PathLike) -> Owner:
        """Reads a `.rec` file."""
        return cls._create("recording_load", path)

    @cached_property
    def schema(self) -> standin.Schema:
        """Creates the schema that it was recorded with."""
        return standin.Schema._create("recording_schema", self)


class Resensing(Handle):
    """Makes a recording for another schema, from one whose recorder kept the world. One thread may use it at a time."""

    _noun = "resensing"

    def __init__(self, recording: standin.Recording, schema: standin.Schema, level: str | None = None) -> None:
        """Starts sensing a recording again with `schema`. It takes the episodes whose tag "level" has the value
        `level`. For a recording of one level, `level` may be None."""
        self._open("resensing_create", recording, schema, level)

    def list_rays(self) -> NDArray[np.void]:
        """Lists the rays of the next observation, in the recorded game's axes and units, and around its first origin.
        They are lent until the next call on `resensing`. At the end there are none."""
        return read_array(dtype_of(c.Ray), "resensing_list_rays", self)

    def submit_hits(self, hits: NDArray[np.void]) -> None:
        """Answers every listed ray, in any order. Cast them against the level alone: entities come from the
        recording."""
        call("resensing_submit_hits", self, *counted(np.ascontiguousarray(hits, dtype_of(c.Hit))))

    @property
    def progress(self) -> standin.ResensingProgress:
        """Reads how far it has come."""
        return standin.ResensingProgress._unpack(read_sized(c.ResensingProgress, "resensing_progress", self))

    def finish(self) -> bytes:
        """Takes the bytes of the new `.rec` file, once no rays are left. That file does not hold the world."""
        return read_bytes("resensing_finish", self)


class Route(Handle):
    """One character's way to a goal: a search, and the path that comes of it."""

    _noun = "route"

    def start(self, feet: Vector, goal: Vector) -> None:
        """Sets out for a goal. Each end is a point. Nothing is searched until the route advances."""
        call("route_start", self, point(feet), point(goal))

    def stop(self) -> None:
        """Forgets the goal and the path."""
        call("route_stop", self)

    def waypoints(self) -> NDArray[np.void]:
        """Copies the best path so far, from its start."""
        return read_array(dtype_of(c.Waypoint), "route_waypoints", self)

    @property
    def clearance(self) -> float:
        """How near the path comes to the ground's edge, in metres, or the clearance asked for if that is less. It falls
        short only where the search found no wider way."""
        return float(read(c.F32, "route_clearance", self))


class Scene(Handle):
    """Triangles to cast rays against, in place of an engine's ray caster. Safe on any number of threads, also while
    parts are added and removed: a cast sees the parts that were there when it began."""

    _noun = "scene"

    @classmethod
    def create_empty(cls: type[Owner]) -> Owner:
        """Creates a scene that blocks nothing until parts are added."""
        return cls._create("scene_create_empty")

    def remove_part(self, part: int) -> None:
        """Removes a mesh that `standin_scene_add_part` added. To move one, add it anew and remove the old."""
        call("scene_remove_part", self, part)


class Schema(Handle):
    """What a character senses and does. Immutable, and safe on any number of threads."""

    _noun = "schema"

    def with_goals(self) -> standin.Schema:
        """Creates the same schema with `goals = true`. A policy that is trained with it gains a bearing named "goal",
        which is labelled from where each player really went next, and so takes orders."""
        return standin.Schema._create("schema_with_goals", self)

    @classmethod
    def preset(cls: type[Owner], name: str) -> Owner:
        """Creates one of the schemas that come with the library: "tactical-shooter" or "deathmatch"."""
        return cls._create("schema_preset", name)

    @classmethod
    def load(cls: type[Owner], path: PathLike) -> Owner:
        """Creates a schema from a TOML file."""
        return cls._create("schema_load", path)

    @property
    def text(self) -> str:
        """The schema's TOML, valid as long as the schema."""
        return str(read(c.TEXT, "schema_text", self), "utf-8")

    def with_styles(self, key: str, recordings: Sequence[standin.Recording]) -> standin.Schema:
        """Creates the same schema with a style for each value that the tag `key` has in the recordings. A policy that
        is trained with it can play in each, in a blend, or in none."""
        return standin.Schema._create("schema_with_styles", self, key, *handles(recordings, "recording"))


class Society(Handle):
    """Actors who queue for resources, under ids of the host's choosing that are not 0. It only passes on what each can
    see: every actor decides alone. One thread at a time may use it, and any thread."""

    _noun = "society"

    def remove_actor(self, actor: int) -> None:
        """Takes an actor away. Others forget it once they have not seen it for a while."""
        call("society_remove_actor", self, actor)

    def set_actor_fact(self, actor: int, name: str, value: float) -> None:
        """Sets a fact that norms may name as `actor.NAME`. A trait is a fact of 1, and one that was never set is 0."""
        call("society_set_actor_fact", self, actor, name, value)

    def set_pair_fact(self, ahead: int, behind: int, name: str, value: float) -> None:
        """Sets a fact that norms may name as `pair.NAME`, for when the first actor stands ahead of the second."""
        call("society_set_pair_fact", self, ahead, behind, name, value)

    def set_position(self, actor: int, feet: Vector) -> None:
        """Says where an actor's feet are, as a point."""
        call("society_set_position", self, actor, point(feet))

    def leave(self, actor: int) -> None:
        """An actor is done with its resource, or no longer wants one."""
        call("society_leave", self, actor)

    def perceive(self, viewer: int, seen: int) -> None:
        """Shows `viewer` another actor's tags as they are now, for a host with senses of its own."""
        call("society_perceive", self, viewer, seen)

    def remove_resource(self, resource: int) -> None:
        """Takes a resource away. Those who wanted it choose another, or become idle."""
        call("society_remove_resource", self, resource)

    def set_resource_fact(self, resource: int, name: str, value: float) -> None:
        """Sets a fact that norms may name as `resource.NAME`. One that was never set is 0."""
        call("society_set_resource_fact", self, resource, name, value)

    def step(self, elapsed_us: int) -> None:
        """Moves on by a frame; 0 is a pause. Those who are due all decide on the tags as they were before it."""
        call("society_step", self, elapsed_us)


class Style(Handle):
    """A way for a policy to play. Immutable, and safe on any number of threads."""

    _noun = "style"

    @classmethod
    def named(cls: type[Owner], name: str) -> Owner:
        """Creates one of the styles that a policy's schema lists."""
        return cls._create("style_named", name)

    def blend(self, other: standin.Style | None, share: float) -> standin.Style:
        """Creates the style that lies `share` of the way from this one to `other`, from 0 to 1. To weaken a style,
        `other` may be None."""
        return standin.Style._create("style_blend", self, other, share)

    @classmethod
    def fit(cls: type[Owner], policy: standin.Policy, recordings: Sequence[standin.Recording]) -> Owner:
        """Creates the style in which a policy best predicts the person or the script in the recordings. Two minutes of
        play are enough, and take about a second, so call it on a worker. The policy may be stripped, and stays as it
        is."""
        return cls._create("style_fit", policy, *handles(recordings, "recording"))

    @classmethod
    def load(cls: type[Owner], path: PathLike) -> Owner:
        """Reads a `.style` file."""
        return cls._create("style_load", path)

    @classmethod
    def from_bytes(cls: type[Owner], data: bytes) -> Owner:
        """Reads the bytes of a `.style` file."""
        return cls._create("style_from_memory", data, len(data))

    def save(self) -> bytes:
        """Gives the bytes of a `.style` file, which are a few hundred."""
        return read_bytes("style_save", self)


class Trainer(Handle):
    """Learns a policy from recordings. It belongs to no context. One thread at a time may use it, and any thread."""

    _noun = "trainer"

    def policy_file(self) -> bytes:
        """The bytes of a `.standin` file: the best epoch so far, or the weights as they stand if none has been
        validated."""
        return read_bytes("trainer_policy", self)

    def checkpoint(self) -> bytes:
        """The trainer's whole state, for `standin_trainer_resume`."""
        return read_bytes("trainer_checkpoint", self)

    def score(self) -> standin.Score:
        """Scores the trainer's policy as a game would run it: on the held-out episodes, or on the training ones if none
        are held out."""
        return plain(standin.Score, read_sized(c.Score, "trainer_score", self))

    def advice(self) -> list[str]:
        """Says what is wrong with the policy, its recordings or its training, each with the change to make. It has a
        line for each finding, and is empty if all is well. It takes seconds."""
        return list(read_lines("trainer_advice", self))


class Tryout(Handle):
    """Finds the policy and the temperature that score best in the host's game. All candidates meet the same rounds, and
    the worse half is dropped after each heat. One thread at a time may use it, and any thread."""

    _noun = "tryout"

    def add_trainer(self, name: str, trainer: standin.Trainer) -> None:
        """Adds a trainer's policy, and then its other checkpoints. `name` comes before their own names, and may be
        empty."""
        call("tryout_add_trainer", self, name, trainer)

    def policy(self, candidate: int) -> standin.Policy:
        """A candidate, ready to play at its temperature."""
        return standin.Policy._create("tryout_policy", self, candidate)

    def abandon(self, ticket: int) -> None:
        """Gives back a round that could not be played, to be handed out again."""
        call("tryout_abandon", self, ticket)

    @property
    def progress(self) -> standin.TryoutProgress:
        """Says how far it has come, and which candidate is best."""
        return plain(standin.TryoutProgress, read_sized(c.TryoutProgress, "tryout_progress", self))

    def file(self, candidate: int) -> bytes:
        """The bytes of a candidate's `.standin` file, with its temperature stored."""
        return read_bytes("tryout_file", self, candidate)


class WeaponChooser(Handle):
    """Learns which of some options earns most in which state. One thread at a time may use it, and any thread."""

    _noun = "weapons"

    @classmethod
    def from_bytes(cls: type[Owner], saved: bytes) -> Owner:
        """Creates a chooser that goes on exactly as a saved one would have."""
        return cls._create("weapons_from_memory", saved, len(saved))

    def save(self) -> bytes:
        """Its whole state, with its settings, for a saved game."""
        return read_bytes("weapons_save", self)

    def reward(self, ticket: int, reward: float) -> None:
        """Says how a choice turned out, from 0 to 1. It may come late and in any order, or never: the latest 256
        choices wait for theirs."""
        call("weapons_reward", self, ticket, reward)

    def rules(self) -> list[str]:
        """What it has learned, with the most rewarding first. It has a line for each rule."""
        return list(read_lines("weapons_rules", self))

    @staticmethod
    def shot_reward(distance: float, damage: float) -> float:
        """The preset's reward, (1 + 9 distance) x damage / 10. Each argument is a share of its greatest value, and is
        clamped."""
        return float(read(c.F32, "weapons_shot_reward", distance, damage))
