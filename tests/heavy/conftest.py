"""Checks against outside tools. Under `.ci/full`, which installs them, a skip is a failure."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("STANDIN_REQUIRE_TOOLS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def command():
    def run(*arguments):
        return json.loads(subprocess.check_output([ROOT / "target/release/standin", *map(str, arguments), "--json"]))

    return run


@pytest.fixture
def display():
    """The environment of a program on a display of its own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb or xdotool is missing")
    flags = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(["Xvfb", *flags], stdout=subprocess.PIPE, text=True) as server:
        yield {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip()}
        server.terminate()


@pytest.fixture
def press(display):
    def run(script):
        subprocess.run(["xdotool", *script.split()], env=display, check=True, timeout=60, stdout=subprocess.DEVNULL)

    return run


def outside_data(name):
    data = ROOT.parent / "shared/data" / name
    return data if data.is_dir() else pytest.skip(f"the {name} data is missing")


@pytest.fixture(scope="session")
def wander():
    """Writes a recording of scripted random walks, at 10 decisions a second."""
    import numpy as np

    import standin

    def record(path, seed, pace=1.0, episodes=6, steps=200, names=("side", "event")):
        random = np.random.default_rng(seed)
        toml = "decisions_per_second = 10\nvelocity = { range = 9 }\nbuttons = [{ name = 'forward' }]"
        context = standin.Context(standin.Schema(toml))
        agent = context.create_agent(standin.Source.SCRIPT, phase=0)
        with context.record(path) as recorder:
            agent.set_recorder(recorder)
            for episode in range(episodes):
                agent.reset()
                agent.set_tag("side", f"{names[0]} {episode % 2}")
                yaws = random.normal(0, 10 * pace, steps).cumsum()
                for place, yaw in zip(random.normal(0, pace, (steps, 3)).cumsum(axis=0), yaws, strict=True):
                    agent.set_pose(place, yaw)
                    agent.set_input(standin.Action(buttons={"forward"} if random.random() < 0.5 else set()))
                    context.step(100_000)
                    if random.random() < 0.02 * pace:
                        agent.record_event(names[1])
            agent.destroy()
        return path

    return record
