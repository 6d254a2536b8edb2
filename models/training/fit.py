"""The loss, and a training loop that goes on from its last checkpoint."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from network import DEVICE, Network, on_device
from packing import Batch, pooled

WARM_UP = 0.04
HEAD_RATE = 5e-4
CHECKPOINT_SECONDS = 300
# The level, the exam mark, and the six traits together.
SCORE_WEIGHTS = torch.tensor([2, 1] + [1 / 6] * 6, device=DEVICE)


@dataclass(frozen=True)
class Tasks:
    """The weight of each head in the loss."""

    error: float = 1
    kind: float = 0.3
    edit: float = 0.5
    level: float = 0.03
    has_error: float = 0.3
    acceptable: float = 2
    score: float = 4


@dataclass(frozen=True)
class Phase:
    rate: float
    # It ends at whichever of these comes first, and the rate falls to nothing by then.
    seconds: float = float("inf")
    steps: float = float("inf")
    tasks: Tasks = Tasks()


def _binary(logits: Tensor, wanted: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), reduction="none")
    return (losses * (wanted >= 0)).sum(0)


def _classes(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.cross_entropy(logits, wanted, ignore_index=-1, reduction="sum")


def loss_of(network: Network, batch: Batch, tasks: Tasks) -> Tensor:
    read = network(batch)
    error, kind, edit = batch["labels"]
    has_error, acceptable = _binary(read["sentence"], batch["verdicts"])
    misses = (pooled(read["score"], batch) - batch["scores"].nan_to_num()).square() * ~batch["scores"].isnan()
    total: Tensor = (
        tasks.error * _binary(read["error"], error.float())
        + tasks.kind * _classes(read["kind"], kind)
        + tasks.edit * _classes(read["edit"], edit[edit >= 0])
        + tasks.level * _classes(read["level"], batch["levels"])
        + tasks.has_error * has_error
        + tasks.acceptable * acceptable
        + tasks.score * (misses * SCORE_WEIGHTS).sum()
    )
    return total / len(error)


def _optimiser(network: Network, rate: float) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for key, parameter in network.named_parameters():
        is_body = key.startswith(("layers", "pieces", "positions", "norm"))
        decay = 0.02 if key.startswith("layers") and parameter.dim() > 1 else 0
        groups.setdefault((rate if is_body else max(rate, HEAD_RATE), decay), []).append(parameter)
    settings = [{"params": some, "peak": peak, "weight_decay": decay} for (peak, decay), some in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), eps=1e-7, fused=True)


def fit(network: Network, batches_from: Callable[[int], Iterator[Batch]], phase: Phase, checkpoint: Path) -> None:
    """`batches_from` is given the steps already taken, so that a resumed run meets new text."""
    optimiser, step, spent = _optimiser(network, phase.rate), 0, 0.0
    if checkpoint.exists():
        state = torch.load(checkpoint, DEVICE)
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        step, spent = state["step"], state["spent"]

    def save() -> None:
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step, "spent": spent}
        torch.save(state, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        print(f"{checkpoint.stem}: {step} steps in {spent:.0f} s", flush=True)

    started, saved, batches = time.monotonic() - spent, spent, batches_from(step)
    network.train()
    while (share := max((step + 0.5) / phase.steps, spent / phase.seconds)) < 1:
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(share / WARM_UP, (1 - share) / (1 - WARM_UP))
        loss_of(network, on_device(next(batches)), phase.tasks).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        step, spent = step + 1, time.monotonic() - started
        if spent > saved + CHECKPOINT_SECONDS:
            saved = spent
            save()
    save()


@torch.no_grad()
def move_toward(network: nn.Module, other: nn.Module, share: float) -> None:
    for own, others in zip(network.parameters(), other.parameters(), strict=True):
        own.lerp_(others, share)
