"""A round of practice, learned in PyTorch. Any number of processes share each batch's lanes."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .._library import StandinError
from ..dataset import Dataset, HeadKind
from ..practice import Practice, PracticeRound
from ..recording import Recording
from .cluster import Cluster
from .data import Batch
from .model import Model, flatten
from .training import BETAS, MAX_NORM

#: A step's chance may change by this share before it stops pulling.
CLIP = 0.2


class Objective:
    """Proximal policy optimisation's loss, and the divergence from the clone."""

    def __init__(self, dataset: Dataset, device: torch.device | str = "cpu") -> None:
        self.dataset, self.device, self.model = dataset, device, Model(dataset).to(device)

    def __call__(self, window: int, lanes: range, memory: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the summed loss, how far the steps have moved with their number, and the next memory."""
        batch = Batch.of(self.dataset.read(1, window, lanes), self.device)
        outputs, memory = self.model.policy(batch, memory)
        terms = torch.from_numpy(self.dataset.read_practice(window, lanes)).to(self.device)
        sizes = [1, 1, 1, 1, len(self.dataset.heads), *[outputs.shape[2]] * 3]
        began, gain, temperature, likeness, picked, cloned, offsets, holds = terms.split_with_sizes(sizes, dim=2)

        own, theirs = (self._log_chances((it + offsets) / temperature, batch) for it in (outputs, cloned))
        chosen, divergence = [], []
        for index, (mine, clones) in enumerate(zip(own, theirs, strict=True)):
            chosen.append(mine.gather(2, batch.classes[..., index, None]))
            divergence.append((clones.exp() * (clones - mine)).sum(2, keepdim=True))
        log_chance, distance = ((torch.cat(it, 2) * picked).sum(2, keepdim=True) for it in (chosen, divergence))
        change = (log_chance - began).clamp(-10, 10)
        surrogate = torch.minimum(change.exp() * gain, change.exp().clamp(1 - CLIP, 1 + CLIP) * gain)
        loss = (likeness * distance - surrogate).sum() + (holds * (outputs - cloned) ** 2).sum()
        return loss, torch.stack([(change.detach() ** 2).sum() / 2, picked.amax(2).sum()]), memory

    def _log_chances(self, outputs: Tensor, batch: Batch) -> Iterator[Tensor]:
        """For each head, those of all its classes."""
        loss, start = self.model.loss, 0
        buttons = iter(loss.button_logits(outputs, batch.classes[..., loss.button_heads].float()).unbind(2))
        for head in self.dataset.heads:
            if head.kind == HeadKind.BUTTON:
                logit = next(buttons)
                yield functional.logsigmoid(torch.stack([-logit, logit], dim=2))
            else:
                yield outputs[..., start : start + head.classes].log_softmax(2)
            start += head.outputs


def learn_round(practice: Practice, recordings: Sequence[Recording], cluster: Cluster | None = None) -> PracticeRound:
    """Like `practice.learn`. Every process of a cluster must make the same call."""
    cluster = cluster or Cluster()
    practice.begin_round(recordings)
    dataset = Dataset(practice)
    if len(set(cluster.gather(dataset.plan.fingerprint))) > 1:
        raise StandinError("the processes have different recordings or settings")
    plan, objective, lanes = dataset.plan, Objective(dataset, cluster.device), cluster.share(dataset.plan.lanes)
    weights = list(objective.model.parameters())
    optimiser = torch.optim.Adam(weights, betas=BETAS)
    memory, sums = objective.model.empty_memory(len(lanes)), torch.zeros(2)
    for update in range(plan.epochs * plan.windows):
        loss, moves, memory = objective(update % plan.windows, lanes, memory)
        optimiser.zero_grad()
        torch.autograd.backward(loss / (plan.lanes * plan.window))
        for gradient in (weight.grad for weight in weights if weight.grad is not None):
            cluster.total(gradient)
        nn.utils.clip_grad_norm_(weights, MAX_NORM)
        optimiser.param_groups[0]["lr"] = dataset.schedule(update)[0]
        optimiser.step()
        sums = cluster.total(moves).cpu() + (sums if update % plan.windows else 0)
        if sums[0] > 2 * plan.max_kl * sums[1]:
            break
    practice.end_round(flatten(weights))
    return practice.rounds()[-1]
