"""The training loop that the recipes share."""

from collections.abc import Callable

import numpy as np
import torch

_REPORT_EVERY = 250


def descend(network: torch.nn.Module, next_loss: Callable[[], torch.Tensor], steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        loss = next_loss()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0:
            print(f"step {step}: loss {np.mean(losses[-_REPORT_EVERY:]):.3f}", flush=True)
