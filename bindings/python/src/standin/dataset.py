"""A trainer's batches, network and schedule as NumPy arrays, for training in another framework."""

import ctypes
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _calls
from . import _header as c
from ._library import StandinError, call, plain, read, read_bytes, read_sized
from ._types import HeadKind as HeadKind
from ._types import LayerKind as LayerKind
from .practice import Practice
from .training import Trainer

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Layer:
    """The fields of `StandinLayer`, where the header describes them."""

    name: str
    kind: LayerKind
    inputs: int
    outputs: int
    first_input: int
    dropout: bool
    twin: bool


@dataclass(frozen=True)
class Head:
    """The fields of `StandinHead`."""

    name: str
    kind: HeadKind
    classes: int
    outputs: int


@dataclass(frozen=True)
class Plan:
    """The fields of `StandinDatasetInfo`."""

    steps: int
    windows: int
    validation_windows: int
    fingerprint: int
    parameters: int
    twin_parameters: int
    epochs: int
    patience: int
    lanes: int
    window: int
    weight_decay: float
    dropout: float
    seed: int
    sight_rows: int
    sight_columns: int
    sight_layers: int
    inputs: int
    slack: float = 0.0
    recurrent_decay: float = 0.0
    max_kl: float = 0.0


@dataclass(frozen=True)
class Window:
    """Some lanes of one batch. Each array runs by time and then lane."""

    #: Then by row, column and layer.
    sight: Floats
    inputs: Floats
    #: Whether the memory is cleared before the step.
    fresh: NDArray[np.bool_]
    #: Whether the step is one to imitate.
    counts: NDArray[np.bool_]
    #: Then by head.
    classes: NDArray[np.int64]
    #: Then by head: where an axis lies within its bin.
    offsets: Floats
    #: Then by head: whether it is one to imitate. Without this, all are where the step counts.
    shown: NDArray[np.bool_] | None = None


class Dataset(_calls.Dataset):
    """What `trainer` learns from, and its weights as they stand. Any number of threads may read it.

    A practice gives the round that it has under way.
    """

    def __init__(self, trainer: Trainer | Practice) -> None:
        if isinstance(trainer, Practice):
            self._open("dataset_from_practice", trainer)
        else:
            self._open("dataset_create", trainer)
        self._info = read_sized(c.DatasetInfo, "dataset_info", self)
        self.plan = plain(Plan, self._info)

    @cached_property
    def layers(self) -> list[Layer]:
        """The policy's and then the twin's."""
        layers = (c.Layer * self._info.layers)()
        call("dataset_layers", self, layers, len(layers))
        return [
            replace(
                plain(Layer, x), name=x.name.decode(), kind=LayerKind(x.kind), dropout=x.dropout > 0, twin=x.twin > 0
            )
            for x in layers
        ]

    @cached_property
    def heads(self) -> list[Head]:
        heads = (c.Head * self._info.heads)()
        call("dataset_heads", self, heads, len(heads))
        return [Head(head.name.decode(), HeadKind(head.kind), head.classes, head.outputs) for head in heads]

    def weights(self) -> Floats:
        """Each layer's weights, by input and then output, and then its biases."""
        weights = np.empty(self.plan.parameters + self.plan.twin_parameters, np.float32)
        call("dataset_weights", self, weights, weights.size)
        return weights

    def read(self, epoch: int | None, window: int, lanes: range | None = None) -> Window:
        """Epochs count from 1, and None reads the held-out episodes."""
        plan, lanes = self.plan, range(self.plan.lanes) if lanes is None else lanes
        if lanes.step != 1:
            raise StandinError(f"the lanes are {lanes}; they must lie side by side")
        rows = (plan.window, len(lanes))
        sight = np.empty((*rows, plan.sight_rows, plan.sight_columns, plan.sight_layers), np.float32)
        inputs = np.empty((*rows, plan.inputs), np.float32)
        targets = np.empty((*rows, 1 + len(self.heads), 2), np.float32)
        arrays = (sight, sight.size, inputs, inputs.size, targets, targets.size)
        call("dataset_read", self, epoch or 0, window, lanes.start, len(lanes), *arrays)
        shown = np.empty((*rows, len(self.heads)), np.float32)
        call("dataset_read_shown", self, epoch or 0, window, lanes.start, len(lanes), shown, shown.size)
        flags, classes, offsets = targets[:, :, 0] > 0, targets[:, :, 1:, 0], targets[:, :, 1:, 1]
        return Window(sight, inputs, flags[..., 0], flags[..., 1], classes.astype(np.int64), offsets, shown > 0)

    def read_practice(self, window: int, lanes: range) -> Floats:
        """The terms of practice's loss by time and lane, as `standin_dataset_read_practice` lays them out."""
        terms = np.empty((self.plan.window, len(lanes), 4 + len(self.heads) + 3 * self.layers[-1].outputs), np.float32)
        call("dataset_read_practice", self, window, lanes.start, len(lanes), terms, terms.size)
        return terms

    def schedule(self, update: int) -> tuple[float, float]:
        """The learning rate, and the twin's share of the blend."""
        rate = c.F32()
        share = read(c.F32, "dataset_schedule", self, update, ctypes.byref(rate))
        return rate.value, share

    def policy_file(self, weights: ArrayLike, epochs: int = 0, val_nll: float | None = None) -> bytes:
        """The bytes of a `.standin` file with these weights, which are the policy's without the twin's."""
        flat = np.ascontiguousarray(weights, np.float32)
        return read_bytes("dataset_policy", self, flat, flat.size, epochs, -1.0 if val_nll is None else val_nll)

    def gradient_of(self, trainer: Trainer) -> tuple[float, Floats]:
        """The loss and gradient of the batch that `trainer` last learned from, to check one's own against."""
        gradient = np.empty(self.plan.parameters + self.plan.twin_parameters, np.float32)
        return read(c.F64, "trainer_gradient", trainer, gradient, gradient.size), gradient
