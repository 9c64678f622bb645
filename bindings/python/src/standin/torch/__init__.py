"""Standin's network and trainer in PyTorch, for a GPU or many machines. See `docs/pytorch.md`."""

from importlib.util import find_spec

if find_spec("torch") is None:
    raise ModuleNotFoundError("standin.torch needs PyTorch; install the package's `torch` extra", name="torch")

from .cluster import Cluster
from .data import Batch, Batches
from .model import Model, flatten
from .rounds import Objective, learn_round
from .training import Epoch, Training

__all__ = ["Batch", "Batches", "Cluster", "Epoch", "Model", "Objective", "Training", "flatten", "learn_round"]
