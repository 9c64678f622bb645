"""Says how training goes, on standard error and to TensorBoard."""

import sys
import time
from pathlib import Path

from .._library import StandinError
from .training import Training


class Report:
    def __init__(self, training: Training, logs: Path | None) -> None:
        self._training, self._began = training, time.monotonic()
        self._steps_before, self._epochs_shown = training.steps_trained, len(training.history)
        self._writer = None
        if logs and training.cluster.leads:
            try:
                from torch.utils.tensorboard import SummaryWriter
            except ImportError:
                raise StandinError("--tensorboard needs TensorBoard; install the package's `torch` extra") from None
            # What was logged after the checkpoint is about to be done again.
            self._writer = SummaryWriter(str(logs), purge_step=training.updates + 1)

    @property
    def steps_per_second(self) -> float:
        return (self._training.steps_trained - self._steps_before) / (time.monotonic() - self._began)

    def batch(self, nll: float | None) -> None:
        training = self._training
        if not training.cluster.leads:
            return
        figures = {"batch/nll": nll, "batch/learning_rate": training.dataset.schedule(training.updates - 1)[0]}
        for number, train_nll, val_nll in training.history[self._epochs_shown :]:
            held_out = "" if val_nll is None else f", held out {val_nll:.3f}"
            print(f"epoch {number}: nll {train_nll:.3f}{held_out}", file=sys.stderr)
            figures |= {"epoch/train_nll": train_nll, "epoch/val_nll": val_nll}
            figures["epoch/steps_per_second"] = self.steps_per_second
        self._epochs_shown = len(training.history)
        for name, value in figures.items():
            if self._writer and value is not None:
                self._writer.add_scalar(name, value, training.updates)

    def close(self) -> None:
        if self._writer:
            self._writer.close()
