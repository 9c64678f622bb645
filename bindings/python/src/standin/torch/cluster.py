"""This process's place among those that `torchrun` started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed

from .._library import StandinError

T = TypeVar("T")


@dataclass(frozen=True)
class Cluster:
    """By default, one process on the processor."""

    device: torch.device = torch.device("cpu")
    rank: int = 0
    size: int = 1

    @classmethod
    @contextmanager
    def join(cls, gpu: bool | None = None) -> Iterator["Cluster"]:
        """Meets the other processes, if there are any. It takes a GPU if there is one, unless told."""
        device = torch.device("cpu")
        if torch.cuda.is_available() if gpu is None else gpu:
            index, count = int(os.environ.get("LOCAL_RANK", 0)), torch.cuda.device_count()
            if index >= count:
                raise StandinError(f"PyTorch finds {count} GPUs, and each process here needs one; or use --device cpu")
            device = torch.device("cuda", index)
            torch.cuda.set_device(device)
        if int(os.environ.get("WORLD_SIZE", 1)) == 1:
            yield cls(device)
            return
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
        try:
            yield cls(device, distributed.get_rank(), distributed.get_world_size())
        finally:
            distributed.destroy_process_group()

    @property
    def leads(self) -> bool:
        """Whether this is the one process that writes files."""
        return self.rank == 0

    def share(self, lanes: int) -> range:
        if lanes < self.size:
            raise StandinError(f"batch is {lanes}, which leaves nothing for some of the {self.size} processes")
        return range(self.rank * lanes // self.size, (self.rank + 1) * lanes // self.size)

    def total(self, values: Tensor) -> Tensor:
        """Sums over all processes, in place."""
        if self.size > 1:
            distributed.all_reduce(values)
        return values

    def gather(self, value: T) -> list[T]:
        values = [value] * self.size
        if self.size > 1:
            distributed.all_gather_object(values, value)
        return values

    def from_leader(self, value: T) -> T:
        values: list[Any] = [value]
        if self.size > 1:
            distributed.broadcast_object_list(values)
        leaders: T = values[0]
        return leaders
