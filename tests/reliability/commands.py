"""Every command of `standin`, by what it reads and writes."""

import re
from dataclasses import dataclass

TINY = "--before 8 --lstm 4 --after 0 --filters 1 --window 4 --batch 4 --threads 1"
LEVEL = "--level level.obj --mapping mapping.toml"
SIDES = "--human a.rec --bots b.rec"
# A file name, alone or after `NAME=`.
INPUT = re.compile(r"(?<![^ =])(?!out\b)(?:\w+/)?[a-z]\w*\.[a-z]+\b")


@dataclass(frozen=True)
class Use:
    """A command line that works among the samples. Its outputs are called `out...`, and its other files are inputs."""

    command: str
    arguments: str
    #: Outputs whose names the command makes up from `out...`.
    implied_outputs: tuple[str, ...] = ()
    #: Inputs that the line does not name.
    implied_inputs: tuple[str, ...] = ()
    #: A sample that may stand where its output goes.
    older: str = "b.rec"

    def __str__(self):
        return f"{self.command} {self.arguments}".replace(TINY, "").strip()

    @property
    def inputs(self):
        return INPUT.findall(self.arguments)

    @property
    def outputs(self):
        return [word for word in self.arguments.split() if word.startswith("out.")]

    def words(self, renamed=None):
        def rename(word):
            label, equals, name = word.rpartition("=")
            return label + equals + (renamed or {}).get(name, name)

        return [*self.command.split(), *map(rename, self.arguments.split())]


WRITERS = [
    Use("import telemetry", f"ticks.csv {LEVEL} -o out.rec --svg out.svg", implied_inputs=("schema.toml",)),
    Use("import mlagents", "in.demo --schema schema.toml -o out.rec"),
    Use("import godot", "godot.json --schema schema.toml --actions discrete:2 -o out.rec"),
    Use("import onnx", "bot.onnx --mapping empty.toml --schema schema.toml -o out.standin"),
    Use("export csv", "a.rec -o out.csv"),
    Use("export onnx", "bot.standin -o out.onnx"),
    Use("trim", "a.rec b.rec --from 1 --to 5 -o out.rec"),
    Use("filter", "a.rec b.rec --min-seconds 1 -o out.rec"),
    Use("merge", "a.rec takes -o out.rec", implied_inputs=("takes/c.rec",)),
    Use(
        "train", f"a.rec --val b.rec --schema schema.toml --epochs 1 {TINY} -o out.standin", ("out.standin.checkpoint",)
    ),
    Use("train", "a.rec --from bot.standin --epochs 1 --threads 1 -o out.standin", ("out.standin.checkpoint",)),
    Use("lessons", "in.lessons --add b.rec --settings empty.toml --schema schema.toml -o out.lessons"),
    Use("lessons", "in.lessons --review bot.standin --on a.rec -o out.lessons"),
    Use("distil", "in.lessons a.rec --from bot.standin --epochs 1 --threads 1 -o out.standin"),
    Use("resense", "round.rec --level arena.obj --schema arena.toml -o out.rec"),
    Use("style", "arena.standin round.rec -o out.style"),
    Use(
        "practise",
        "arena.standin bout.rec --reward win=1 --human round.rec --ladder out --threads 1 -o out.standin",
        older="arena.standin",
    ),
    Use("playtest", f"--played a.rec {LEVEL} -o out.html"),
    Use("playtest", "arena.standin round.rec --level arena.obj --errands 1 --seconds 1 -o out.html --keep out.rec"),
    Use("compare", f"{SIDES} named=takes/c.rec {LEVEL} -o out.html"),
    Use("diagnose", f"bot.standin a.rec --played b.rec {LEVEL} -o out.html"),
    Use("survey build", f"{SIDES} {LEVEL} --seconds 2 --clips 2 -o out", ("out.key.json", "out/index.html")),
    Use("path", "grid.map --scenarios trips.csv --mapping mapping.toml --svg out.svg -o out.navmap"),
    Use(
        "arena", "arena.standin --against rival.standin --schema arena.toml --rounds 1 -o out.rec --save-level out.obj"
    ),
    Use("strip", "bot.standin -o out.standin"),
    Use("temperature", "bot.standin 0.5 -o out.standin"),
    Use("bench policy", "--policy arena.standin --versus rival.standin --rounds 1 --save out.standin"),
]
#: It writes only once its window is open, so only its refusals are tested.
PLAY = Use("play", "--policy arena.standin --settings empty.toml --out out", ("out/bot.lessons", "out/clone.standin"))
#: It reads a policy or writes a folder, and refuses to do both.
EITHER = ["bench games"]
WITHOUT_INPUTS = ["demo", "norms demo"]
WITHOUT_OUTPUTS = [
    "inspect",
    "score",
    "schema",
    "survey score",
    "norms solve",
    *(f"bench {name}" for name in ["frame", "teach", "chase", "tactics", "weapons", "duel", "norms", "lessons"]),
    "bench practice",
    "bench budgets",
]
