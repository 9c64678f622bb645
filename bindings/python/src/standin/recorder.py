"""Writing recordings."""

from . import _header as c
from ._library import Handle, call, read_bytes, read_sized


class Recorder(Handle):
    """Collects the steps of any number of agents. `Context.record` makes one."""

    _noun = "recorder"

    def flush(self) -> None:
        """Compresses and writes what has been recorded. Call it about once a second."""
        call("recorder_flush", self)

    def close(self) -> None:
        """Ends the recording. Stop recording each agent first, or its last decision is left out."""
        call("recorder_close", self)

    def drain(self) -> bytes:
        """Takes the finished bytes of a recorder without a file. Joined in order, they are a `.rec` file."""
        return read_bytes("recorder_drain", self)

    @property
    def steps(self) -> int:
        return int(self._stats().steps)

    @property
    def dropped_steps(self) -> int:
        return int(self._stats().dropped_steps)

    @property
    def dropped_events(self) -> int:
        return int(self._stats().dropped_events)

    def _stats(self) -> c.RecorderStats:
        return read_sized(c.RecorderStats, "recorder_stats", self)

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()
