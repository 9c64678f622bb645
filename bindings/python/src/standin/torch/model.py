"""A policy, the twin that guides it, and their loss."""

from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..dataset import Dataset, Floats
from .data import Batch
from .loss import Loss
from .network import Dropout, Network


def flatten(tensors: Iterable[Tensor]) -> Floats:
    """Parameters, or their gradients, as one array in the library's order."""
    return torch.cat([tensor.detach().reshape(len(tensor), -1).T.flatten() for tensor in tensors]).cpu().numpy()


class Outcome(NamedTuple):
    """The losses are sums over the steps that count."""

    #: What to differentiate: `loss`, and the twin's own.
    objective: Tensor
    #: The policy's `nll`, and the error of its axes' offsets.
    loss: Tensor
    nll: Tensor
    #: For the next batch.
    memory: Tensor


class Model(nn.Module):
    """It starts with the data set's weights."""

    def __init__(self, dataset: Dataset) -> None:
        super().__init__()
        own, twins = ([layer for layer in dataset.layers if layer.twin == twin] for twin in (False, True))
        self.policy = Network(own, dataset.plan)
        self.twin = Network(twins, dataset.plan) if twins else None
        self.networks = [self.policy, self.twin] if self.twin else [self.policy]
        self.loss = Loss(dataset.heads)
        self.load_weights(dataset.weights())

    @torch.no_grad()
    def load_weights(self, weights: Floats) -> None:
        """The opposite of `flatten(model.parameters())`."""
        parts = torch.from_numpy(weights).split_with_sizes([parameter.numel() for parameter in self.parameters()])
        for parameter, part in zip(self.parameters(), parts, strict=True):
            parameter.copy_(part.view(-1, len(parameter)).T.reshape(parameter.shape))

    def empty_memory(self, lanes: int) -> Tensor:
        return self.loss.is_logit.new_zeros(lanes, sum(network.memory_width for network in self.networks))

    def forward(self, batch: Batch, memory: Tensor, twin_share: float = 0.0, dropout: Dropout | None = None) -> Outcome:
        memories = list(memory.split_with_sizes([network.memory_width for network in self.networks], dim=1))
        outputs, memories[0] = self.policy(batch, memories[0], dropout)
        twin_loss = 0.0
        if self.twin:
            habits, memories[1] = self.twin(batch, memories[1], dropout)
            twin_loss = sum(self.loss(habits, batch))
            outputs = self.loss.blend(outputs, habits, twin_share)
        nll, offsets = self.loss(outputs, batch)
        return Outcome(nll + offsets + twin_loss, (nll + offsets).detach(), nll.detach(), torch.cat(memories, dim=1))
