"""Times the norms' solver against clingo, on random scenes of 7 actors and the same weak constraints.

Needs `cargo build --release` and `pip install clingo`. clingo runs in this process, with whichever of its two
strategies is quicker on each scene.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import clingo

QUEUES = """
1 { at(A,R) : wanted(A,R) } 1 :- actor(A).
together(A,B) :- at(A,R), at(B,R), A < B.
1 { ahead(A,B); ahead(B,A) } 1 :- together(A,B).
:- ahead(A,B), ahead(B,C), ahead(C,A), A < B, A < C.
length(R,N) :- capacity(R,_), N = #count { A : at(A,R) }.
"""

# Each norm as Standin writes it, then as a weak constraint: its body, its amount, and what it is counted for.
NORMS = [
    ("rank = 'actor.arrived'", "ahead(A,B), arrived(A,X), arrived(B,Y), X > Y", "1", "A,B"),
    ("rank = '-actor.arrived'", "ahead(A,B), arrived(A,X), arrived(B,Y), X < Y", "1", "A,B"),
    ("rank = 'not actor.elderly'", "ahead(A,B), not elderly(A), elderly(B)", "1", "A,B"),
    ("rank = 'actor.distance'", "ahead(A,B), at(A,R), distance(A,R,X), distance(B,R,Y), X > Y", "1", "A,B"),
    ("pair = '1'", "ahead(A,B)", "1", "A,B"),
    ("pair = 'ahead.items'", "ahead(A,B), items(A,N)", "N", "A,B"),
    ("pair = 'ahead.elderly and not behind.elderly'", "ahead(A,B), elderly(A), not elderly(B)", "1", "A,B"),
    ("pair = 'pair.owes'", "ahead(A,B), owes(A,B)", "1", "A,B"),
    ("actor = 'actor.distance'", "at(A,R), distance(A,R,D)", "D", "A"),
    ("actor = 'resource.express and actor.items > 2'", "at(A,R), express(R), items(A,N), N > 2", "1", "A"),
    ("queue = 'queue.length * queue.length'", "length(R,N)", "N*N", "R"),
    ("queue = 'queue.length > resource.capacity'", "length(R,N), capacity(R,C), N > C", "1", "R"),
]


@dataclass
class Case:
    actors: list[dict[str, Any]]
    resources: list[dict[str, Any]]
    norms: list[tuple[int, int, int]]
    """Each one's index in NORMS, its weight and its level."""

    @classmethod
    def draw(cls, random: Random, actors: int, resources: int) -> "Case":
        def actor(own: int) -> dict[str, Any]:
            others = [other for other in range(actors) if other != own and random.random() < 0.3]
            choosy = random.random() < 0.15
            return {
                "id": own,
                "arrived": random.randint(0, 9),
                "position": [random.randint(0, 9), 0],
                "traits": ["elderly"] * (random.random() < 0.3),
                "facts": {"items": random.randint(0, 5)},
                "ahead_of": {str(other): {"owes": 1} for other in others},
                "wanted": random.sample(range(resources), random.randint(1, resources) if choosy else resources),
            }

        def resource(own: int) -> dict[str, Any]:
            traits = ["express"] * (random.random() < 0.4)
            return {"id": own, "capacity": random.randint(1, 3), "position": [4 * own, 0], "traits": traits}

        kinds = random.sample(range(len(NORMS)), random.randint(2, 6))
        norms = [(kind, random.randint(1, 9), random.randint(1, 3)) for kind in kinds]
        return cls([actor(own) for own in range(actors)], [resource(own) for own in range(resources)], norms)

    def write(self, folder: Path) -> list[str]:
        """Returns the arguments that name its files."""
        scene, norms = folder / "scene.json", folder / "norms.toml"
        scene.write_text(json.dumps({"actors": self.actors, "resources": self.resources}))
        tables = (f"[[norms]]\n{NORMS[kind][0]}\nweight = {weight}\nlevel = {at}\n" for kind, weight, at in self.norms)
        norms.write_text("facts = ['elderly', 'items', 'owes', 'express']\n" + "".join(tables))
        return [str(scene), "--norms", str(norms)]

    def program(self) -> str:
        lines = [QUEUES]
        for each in self.resources:
            lines += [
                f"capacity({each['id']},{each['capacity']}).",
                *(f"{name}({each['id']})." for name in each["traits"]),
            ]
        for each in self.actors:
            own = each["id"]
            lines.append(f"actor({own}). arrived({own},{each['arrived']}). items({own},{each['facts']['items']}).")
            lines += [f"{name}({own})." for name in each["traits"]]
            lines += [f"owes({own},{other})." for other in each["ahead_of"]]
            for at in each["wanted"]:
                distance = abs(each["position"][0] - self.resources[at]["position"][0])
                lines.append(f"wanted({own},{at}). distance({own},{at},{distance}).")
        for kind, weight, level in self.norms:
            _, body, amount, counted = NORMS[kind]
            lines.append(f":~ {body}. [{weight}*{amount}@{level},{kind},{counted}] :~ . [0@{level}]")
        return "\n".join(lines)

    def optimum(self, queues: dict[str, list[int]] | None = None, strategy: str = "usc") -> dict[int, int]:
        """The least penalty at each level, or that of the given queues."""
        program = self.program()
        for resource, queue in (queues or {}).items():
            program += "".join(f":- not at({actor},{resource})." for actor in queue)
            program += "".join(f":- not ahead({one},{next_}). " for one, next_ in zip(queue, queue[1:], strict=False))
        control = clingo.Control(["--warn=none", f"--opt-strategy={strategy}"])
        control.add(program)
        control.ground()
        found: list[dict[int, int]] = []
        control.solve(on_model=lambda model: found.append(dict(zip(model.priority, model.cost, strict=True))))
        return found[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--standin", type=Path, default=Path("target/release/standin"))
    parser.add_argument("--scenes", type=int, default=30)
    arguments = parser.parse_args()

    def clingo_us(case: Case, strategy: str) -> float:
        began = time.perf_counter()
        case.optimum(strategy=strategy)
        return 1e6 * (time.perf_counter() - began)

    print("| Resources | Standin, µs | clingo, µs | Median ratio | Least ratio |\n|---|---|---|---|---|")
    for resources in (1, 2, 3):
        ours, theirs = [], []
        for seed in range(arguments.scenes):
            case = Case.draw(Random(seed), 7, resources)
            with tempfile.TemporaryDirectory() as folder:
                command = [arguments.standin, "bench", "norms", *case.write(Path(folder)), "--json"]
                ours.append(json.loads(subprocess.check_output(command))["median_us"])
            theirs.append(min(clingo_us(case, strategy) for strategy in ("bb", "usc")))
        ratios = [slow / fast for slow, fast in zip(theirs, ours, strict=True)]
        medians = " | ".join(f"{statistics.median(each):.0f}" for each in (ours, theirs, ratios))
        print(f"| {resources} | {medians} | {min(ratios):.0f} |")


if __name__ == "__main__":
    main()
