"""Runs the command, and brings about what can go wrong around it."""

import json
import os
import resource
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

COMMAND = Path(__file__).resolve().parents[2] / "target/release/standin"
NOBODY = 65534
# `play` needs a display to be named. This name is malformed, so it reaches none.
ENVIRONMENT = {**os.environ, "DISPLAY": "none", "PYTHONDONTWRITEBYTECODE": "1"}


def run(folder, words, environment=None, command=COMMAND, **options):
    # The child goes on ignoring SIGXFSZ, as Python does, so that a write past the limit fails and does not kill.
    return subprocess.run(
        [command, *words],
        cwd=folder,
        env=ENVIRONMENT | (environment or {}),
        capture_output=True,
        encoding="utf-8",
        restore_signals=False,
        **options,
    )


def succeed(folder, words, environment=None):
    """The command's figures, and its messages."""
    done = run(folder, [*words, "--json"], environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def kill_once_stopped(folder, program, environment):
    """Kills a child with SIGKILL when it has stopped itself, and returns its output; or None if it ran to its end."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(program, cwd=folder, env=ENVIRONMENT | environment, **pipes) as child:
        stopped = os.waitid(os.P_PID, child.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT).si_code == os.CLD_STOPPED
        if stopped:
            child.kill()
        output, messages = child.communicate()
    assert child.returncode == (-signal.SIGKILL if stopped else 0), messages
    return output if stopped else None


@contextmanager
def disk_full_at(size):
    """No file of this process or its children can grow past `size` bytes."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def contents(folder):
    """Every file under a folder."""
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
