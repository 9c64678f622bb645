"""An LSTM whose memory can be cleared before any step, in one call of PyTorch's fused kernel.

That kernel has no way to clear a memory. So a step is put in wherever one is cleared, with two extra
inputs that shut the input and forget gates, which leaves exact zeros. Lanes that end up shorter are
padded with steps that only hold their cells.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

#: A sum this large makes a gate exactly 0 or 1.
SATURATED = 1e4


@dataclass(frozen=True)
class Timeline:
    """A window with those steps put in."""

    #: For each real step, by time and lane, its row among all steps.
    rows: Tensor
    #: By time and lane: what is added to the input gate, and to the forget gate.
    controls: Tensor

    @classmethod
    def of(cls, fresh: Tensor, device: torch.device | str) -> "Timeline":
        lanes = torch.arange(fresh.shape[1])
        times = torch.arange(len(fresh))[:, None] + fresh.cumsum(0)
        every = torch.arange(int(times.max()) + 1)[:, None]
        forget = torch.where(every > times[-1], SATURATED, -SATURATED)
        controls = torch.stack([torch.full_like(forget, -SATURATED), forget], dim=2)
        controls[times, lanes] = 0
        return cls((times * len(lanes) + lanes).flatten().to(device), controls.to(device))


class Lstm(nn.Module):
    """`weight` has a row for each gate, and columns for the inputs and then the layer's own last output."""

    wiring: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.width = outputs // 4
        self.weight, self.bias = nn.Parameter(torch.empty(outputs, inputs)), nn.Parameter(torch.empty(outputs))
        self.register_buffer("wiring", torch.eye(4, 2).repeat_interleave(self.width, dim=0), persistent=False)

    def forward(self, inputs: Tensor, memory: Tensor, timeline: Timeline) -> tuple[Tensor, Tensor]:
        """Returns the outputs and the memory after them, which is each lane's output and then its cells."""
        (steps, lanes, count), length = inputs.shape, len(timeline.controls)
        spread = inputs.new_zeros(length * lanes, count).index_copy(0, timeline.rows, inputs.flatten(0, 1))
        spread = torch.cat([spread.view(length, lanes, count), timeline.controls], dim=2)
        own, recurrent = self.weight.split_with_sizes([count, self.width], dim=1)
        weights = [torch.cat([own, self.wiring], dim=1), recurrent.contiguous(), self.bias, torch.zeros_like(self.bias)]
        state = [part.contiguous() for part in memory[None].chunk(2, dim=2)]
        outputs, _, cells = torch.lstm(spread, state, weights, True, 1, 0.0, torch.is_grad_enabled(), False, False)
        outputs = outputs.flatten(0, 1).index_select(0, timeline.rows).view(steps, lanes, -1)
        return outputs, torch.cat([outputs[-1], cells[0]], dim=1)
