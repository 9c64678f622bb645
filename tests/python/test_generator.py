"""A call that is added to a copy of the header reaches every wrapper, with no other edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from standin._library import find_library

ROOT, SAMPLES = Path(__file__).parents[2], Path(__file__).with_name("samples")
AGENT = "const struct StandinContext *context, StandinAgent agent"
PYTHON = """
import pytest, standin
context = standin.Context(standin.Schema.preset("deathmatch"))
agent = context.create_agent()
agent.set_jaunt(standin.Jaunt(place=(1, 2, 3), sly=True))
assert agent.jaunt == standin.Jaunt(standin.Gait.WALK, (1, 2, 3), 2, True)
assert list(agent.jaunt_goal) == [1, 2, 3]
context.set_gait(standin.Gait.RUN, sly=False)
assert context.gait is standin.Gait.RUN and agent.jaunt.sly is False
assert standin.Tally([1, 2.5]).sum == 3.5
assert agent.set_jaunt.__doc__ == "Sends an agent off, or stops it with None."
agent.destroy()
with pytest.raises(standin.StandinError):
    agent.set_jaunt(None)
"""
CPP = """
#include <cassert>
#include "standin.hpp"
int main() {
    standin::Context context = *standin::Context::create(*standin::Schema::preset("deathmatch"));
    const standin::Agent agent = *context.create_agent();
    auto jaunt = standin::defaults<StandinJaunt>();
    jaunt.place[2] = 3;
    assert(agent.set_jaunt(jaunt) && agent.jaunt()->reach == 2 && (*agent.jaunt_goal())[2] == 3);
    assert(context.set_gait(STANDIN_GAIT_RUN, true) && *context.gait() == STANDIN_GAIT_RUN && agent.jaunt()->sly);
    const float values[] = {1, 2.5};
    assert(*standin::Tally::create(values)->sum() == 3.5);
    assert(agent.destroy() && agent.set_jaunt(std::nullopt).code() == STANDIN_ERROR_STALE_ID);
}
"""


def copy_with(declarations: str, tree: Path) -> Path:
    for folder in ("include", "tools/bindings", "bindings", "unity-package", "unreal-plugin", "godot-addon", "docs"):
        shutil.copytree(ROOT / folder, tree / folder)
    header = tree / "include/standin.h"
    before, end, after = header.read_text().rpartition("#ifdef __cplusplus")
    header.write_text(f"{before}{declarations}\n{end}{after}")
    return tree


def generate(tree: Path, *options: str) -> str:
    """What it complains of."""
    done = subprocess.run(
        [sys.executable, tree / "tools/bindings/generate.py", *options], capture_output=True, text=True
    )
    assert bool(done.returncode) == bool(done.stderr)
    return done.stderr


@pytest.fixture(scope="module")
def tree(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """With the sample calls, and a library that has them beside the real ones."""
    tree = copy_with((SAMPLES / "calls.h").read_text(), tmp_path_factory.mktemp("tree"))
    assert "StandinAgentComponent.h is out of date" in generate(tree, "--check")
    assert generate(tree) == generate(tree, "--check") == ""
    real = find_library()
    line = ["cc", "-shared", "-fPIC", "-Iinclude", SAMPLES / "calls.c", real, f"-Wl,-rpath,{real.parent}"]
    subprocess.run([*line, "-o", "libsamples.so"], cwd=tree, check=True)
    return tree


def test_new_calls_work_in_python(tree: Path) -> None:
    paths = {"PYTHONPATH": str(tree / "bindings/python/src"), "STANDIN_LIBRARY": str(tree / "libsamples.so")}
    done = subprocess.run([sys.executable, "-c", PYTHON], env=os.environ | paths, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_new_calls_work_in_cpp(tree: Path) -> None:
    (tree / "main.cpp").write_text(CPP)
    flags = "-std=c++17 -Wall -Wextra -Wshadow -Wconversion -Werror -Iinclude -Ibindings/cpp/include".split()
    libraries = [tree / "libsamples.so", find_library(), f"-Wl,-rpath,{find_library().parent}"]
    subprocess.run(["c++", *flags, "main.cpp", *libraries, "-o", "main"], cwd=tree, check=True)
    assert subprocess.run([tree / "main"]).returncode == 0


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("unity-package/Runtime/Core/Calls.g.cs", "public void SetGait(Gait gait, bool sly)"),
        ("unity-package/Runtime/Core/Calls.g.cs", "public Tally(ReadOnlySpan<float> values)"),
        ("unreal-plugin/Source/Standin/Public/StandinSubsystem.h", "bool SetGait(EStandinGait Gait, bool bSly);"),
        ("unreal-plugin/Source/Standin/Public/StandinAgentComponent.h", "FStandinJaunt GetJaunt() const;"),
        ("docs/capabilities.md", "| `context_gait` | `gait` | `GetGait` | `GetGait` | `gait` |"),
    ],
)
def test_new_calls_reach_the_engines_and_the_table(tree: Path, file: str, line: str) -> None:
    assert line in (tree / file).read_text()


@pytest.mark.parametrize(
    ("parameters", "why"),
    [
        ("float *out_low, float *out_high", "more than one output"),
        ("const float *weights", "`const float * weights` fits no pattern"),
        ("const struct StandinRay *rays, size_t count, struct StandinHit *out_hits", "has no count of its own"),
        ("const struct StandinPolicy *policy", "Blueprints have no type for `policy`"),
        ("const struct StandinAction *action", "is not plain"),
    ],
)
def test_a_call_that_is_not_routine_is_refused(tmp_path: Path, parameters: str, why: str) -> None:
    call = f"/** Odd. */ StandinResult standin_agent_odd({AGENT}, {parameters}, struct StandinError *error);"
    complaint = generate(copy_with(call, tmp_path))
    assert why in complaint and "standin_agent_odd" in complaint and "by_hand" in complaint


def test_rewording_a_comment_cannot_change_a_signature(tmp_path: Path) -> None:
    header = copy_with("", tmp_path) / "include/standin.h"
    header.write_text(header.read_text().replace("Reads the counters.", "Counts."))
    assert "unity context_counters: public StandinCounters GetCounters()" in generate(tmp_path)
