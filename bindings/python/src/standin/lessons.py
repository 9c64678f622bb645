"""Teaching by take-over."""

from collections.abc import Sequence
from dataclasses import dataclass

from . import _calls
from . import _header as c
from ._library import PathLike, call, handles, read_sized
from ._named import read_lines
from ._types import Fallback as Fallback
from .policy import Policy
from .recording import Recording


@dataclass(frozen=True)
class Lesson:
    id: int
    name: str
    steps: int
    muted: bool


@dataclass(frozen=True)
class Explanation:
    """Why a bot made its latest decision: a `lesson`, or else a `fallback`."""

    lesson: int | None
    resolution: int
    history: int
    fallback: Fallback | None
    decisions: int
    covered: int
    covered_closely: int

    @property
    def competence(self) -> float:
        """The share of its decisions so far that a lesson answered."""
        return self.covered / max(self.decisions, 1)


@dataclass(frozen=True)
class LessonsReview:
    """What lessons would do to a policy's play, in decisions.

    Of the `steps`, a lesson `answered` some. Of those, some `overruled` the policy with another action, which was
    `nearer` to what was recorded or `farther` from it. `worst_lesson` most often goes farther than nearer.
    """

    steps: int
    answered: int
    overruled: int
    nearer: int
    farther: int
    worst_lesson: int | None


class Lessons(_calls.Lessons):
    """Take-overs that bots repeat at once, the newest first. `settings` is TOML that names cues and bins."""

    def save(self, path: PathLike) -> None:
        file = self.to_bytes()
        call("write_file", path, file, len(file))

    def list(self) -> list[Lesson]:
        """Oldest first."""
        count = read_sized(c.LessonsInfo, "lessons_info", self).count
        found = (read_sized(c.Lesson, "lessons_get", self, index) for index in range(count))
        return [Lesson(each.id, each.name.decode(), each.steps, bool(each.muted)) for each in found]

    @property
    def chosen_cues(self) -> tuple[str, ...]:
        """Those that corrections of a policy go by, the weightiest first. There are none where cues are named."""
        return read_lines("lessons_chosen_cues", self)

    def review(self, policy: Policy, recordings: Sequence[Recording]) -> LessonsReview:
        """How far they would overrule `policy` on `recordings`, which should be its training data."""
        found = read_sized(c.LessonsReview, "lessons_review", self, policy, *handles(recordings))
        counts = (found.steps, found.answered, found.overruled, found.nearer, found.farther)
        return LessonsReview(*counts, found.worst_lesson or None)


class LessonImport(_calls.LessonImport):
    """Does in slices what `Lessons.add_recording` does."""
