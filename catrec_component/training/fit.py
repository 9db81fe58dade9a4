"""The training loop: progress bars, early stopping, and a checkpoint that a broken run goes on from."""

import math
import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from tqdm import tqdm

from catrec_component.training.settings import Settings

_SAVE_SECONDS = 60
_WARM_UP = 0.08


@dataclass(frozen=True)
class Stage:
    """Something to minimise. An epoch is `steps` steps, which share the `examples` evenly between them."""

    name: str
    groups: Sequence[tuple[Iterable[nn.Parameter], float]]  # parameters, with their learning rate
    examples: int
    steps: int
    loss: Callable[[list[int], random.Random], Tensor]
    validation_loss: Callable[[], float] | None
    annealed: bool = True


def pick_device() -> torch.device:
    # cuDNN's attention compiles anew for each batch shape, and ours all differ.
    torch.backends.cuda.enable_cudnn_sdp(False)
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def low_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it; elsewhere it would be slower than float32."""
    native = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def fit(model: nn.Module, stage: Stage, settings: Settings, checkpoints: Path) -> None:
    """Leave `model` with the weights of its best epoch. Every step seeds itself, so a resumed run is the same run."""
    device = next(model.parameters()).device
    groups = [([p for p in parameters if p.requires_grad], rate) for parameters, rate in stage.groups]
    trained = [parameter for parameters, _ in groups for parameter in parameters]
    optimizer = torch.optim.AdamW([{"params": part} for part, _ in groups], weight_decay=settings.decay, fused=True)
    total = settings.epochs * stage.steps
    run: dict[str, Any] = {"step": 0, "best": math.inf, "stale": 0, "best_weights": None}
    file = checkpoints / f"{stage.name}.pt"
    if file.exists():
        run = torch.load(file, map_location=device, weights_only=True)
        _assign(trained, run.pop("weights"))
        optimizer.load_state_dict(run.pop("optimizer"))
        tqdm.write(f"Resuming {stage.name} at step {run['step']:,} of {total:,}.")

    saved_at = time.monotonic()
    order: list[int] = []
    with tqdm(desc=stage.name, total=total, initial=run["step"], unit="step", mininterval=1) as bar:
        while run["step"] < total and run["stale"] < settings.patience:
            epoch, step = divmod(run["step"], stage.steps)
            if not step or not order:
                order = random.Random(f"{settings.seed} {epoch}").sample(range(stage.examples), stage.examples)
            rng = random.Random(f"{settings.seed} {epoch} {step}")
            torch.manual_seed(rng.getrandbits(32))
            for group, (_, rate) in zip(optimizer.param_groups, groups, strict=True):
                group["lr"] = rate * _schedule(run["step"], total if stage.annealed else stage.steps, stage.annealed)
            model.train()
            with low_precision(device):
                loss = stage.loss(order[step * len(order) // stage.steps : (step + 1) * len(order) // stage.steps], rng)
            loss.backward()
            nn.utils.clip_grad_norm_(trained, 1.0)
            optimizer.step()
            model.zero_grad()
            run["step"] += 1
            bar.update()

            if (ended := step + 1 == stage.steps) and stage.validation_loss:
                model.eval()
                with torch.no_grad(), low_precision(device):
                    value = stage.validation_loss()
                bar.set_postfix(epoch=epoch + 1, validation_loss=f"{value:.4f}")
                run["stale"] += 1
                if value < run["best"]:
                    run |= {"best": value, "stale": 0, "best_weights": [p.detach().clone() for p in trained]}
            if ended or time.monotonic() - saved_at > _SAVE_SECONDS:
                save_whole(run | {"weights": [p.detach() for p in trained], "optimizer": optimizer.state_dict()}, file)
                saved_at = time.monotonic()
    _assign(trained, run["best_weights"] or trained)
    model.eval()


def _schedule(step: int, total: int, annealed: bool) -> float:
    rising = (step + 1) / (_WARM_UP * total)
    return min(1.0, rising, (total - step) / ((1 - _WARM_UP) * total) if annealed else 1.0)


@torch.no_grad()
def _assign(parameters: list[nn.Parameter], values: Iterable[Tensor]) -> None:
    for parameter, value in zip(parameters, values, strict=True):
        parameter.copy_(value)


def save_whole(state: Any, file: Path) -> None:
    """An interruption leaves the earlier file, never half of one."""
    file.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, file.with_suffix(".partial"))
    file.with_suffix(".partial").replace(file)
