"""How well a network's outputs predict a batch's actions."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..dataset import Head, HeadKind
from .data import Batch


class Loss(nn.Module):
    is_logit: Tensor
    button_heads: Tensor
    button_outputs: Tensor
    owners: Tensor
    sources: Tensor

    def __init__(self, heads: Sequence[Head]) -> None:
        super().__init__()
        self.heads = heads
        outputs = [(index, head, place) for index, head in enumerate(heads) for place in range(head.outputs)]
        buttons = [index for index, head in enumerate(heads) if head.kind == HeadKind.BUTTON]
        # Each output of a button: its column, its button, and how far back the button that it waits for lies.
        terms = [(at, buttons.index(index), back) for at, (index, _, back) in enumerate(outputs) if index in buttons]
        columns, owners, backs = torch.tensor(terms, dtype=torch.int64).reshape(-1, 3).T.contiguous()
        tables = {
            "is_logit": torch.tensor(
                [float(head.kind != HeadKind.AXIS or at < head.classes) for _, head, at in outputs]
            ),
            "button_heads": torch.tensor(buttons, dtype=torch.int64),
            "button_outputs": columns.clone(),
            "owners": owners.clone(),
            "sources": torch.where(backs > 0, owners - backs, len(buttons)),
        }
        for name, table in tables.items():
            self.register_buffer(name, table, persistent=False)

    def blend(self, outputs: Tensor, habits: Tensor, share: float) -> Tensor:
        """Moves the logits towards the twin's, which learns nothing from it. An axis's offsets stay."""
        return outputs + share * self.is_logit * (habits.detach() - outputs)

    def forward(self, outputs: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Sums over the heads that are shown: the negative log-likelihood, and the Huber loss of axes' offsets."""
        shown = torch.ones_like(batch.classes) if batch.shown is None else batch.shown
        nll = (self._buttons(outputs, batch) * shown[..., self.button_heads]).sum(2)
        offsets = torch.zeros_like(nll)
        parts = outputs.split_with_sizes([head.outputs for head in self.heads], dim=2)
        for index, (head, part) in enumerate(zip(self.heads, parts, strict=True)):
            picked = batch.classes[..., index, None]
            if head.kind != HeadKind.BUTTON:
                nll = nll - part[..., : head.classes].log_softmax(2).gather(2, picked)[..., 0] * shown[..., index]
            if head.kind == HeadKind.AXIS:
                guessed = part.gather(2, picked + head.classes)[..., 0]
                missed = functional.huber_loss(guessed, batch.offsets[..., index], reduction="none")
                offsets = offsets + missed * shown[..., index]
        return (nll * batch.counts).sum(), (offsets * batch.counts).sum()

    def _buttons(self, outputs: Tensor, batch: Batch) -> Tensor:
        down = batch.classes[..., self.button_heads].to(outputs.dtype)
        return functional.binary_cross_entropy_with_logits(self.button_logits(outputs, down), down, reduction="none")

    def button_logits(self, outputs: Tensor, down: Tensor) -> Tensor:
        """Of each button being down, given which of those before it are."""
        # A button's first output waits for none, so it reads an extra one that is always down.
        terms = outputs.index_select(2, self.button_outputs) * functional.pad(down, (0, 1), value=1)[..., self.sources]
        return torch.zeros_like(down).index_add(2, self.owners, terms)
