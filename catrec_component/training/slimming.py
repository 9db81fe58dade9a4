"""Makes a trained BERT-style model quicker: it loses its least useful heads and neurons, and learns to do without."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from catrec_component.training.encoder import without_dropout
from catrec_component.training.fit import Stage, fit, low_precision
from catrec_component.training.settings import Settings

_NEURONS_AT_ONCE = 16  # the processor multiplies whole blocks of this width
_PROBES = 40  # steps on which the parts are judged
_RIDGE = 1e-3


@dataclass(frozen=True)
class Slimming:
    share: float  # of the layers' weights that stay
    epochs: tuple[int, ...]  # after each cut; every cut takes the same fraction of what is left


@dataclass(frozen=True, eq=False)
class _Block:
    """The attention of a layer, whose parts are heads, or its feed-forward half, whose parts are neurons."""

    inputs: tuple[nn.Linear, ...]
    output: nn.Linear
    width: int  # of a part
    fewest: int  # parts are kept in multiples of this

    @property
    def weights_of_a_part(self) -> int:
        return (len(self.inputs) + 1) * self.width * self.output.out_features


def slim(model: PreTrainedModel, stage: Stage, slimming: Slimming, settings: Settings, checkpoints: Path) -> None:
    """The loss of `stage` is the distance from what the whole model gave. It needs no `groups`, as every cut makes
    new parameters."""
    without_dropout(model)
    whole = sum(one.weights_of_a_part * one.output.in_features // one.width for one in _blocks(model))
    cuts = len(slimming.epochs)
    for cut, epochs in enumerate(slimming.epochs, 1):
        _cut(model, stage, whole * slimming.share ** (cut / cuts), random.Random(cut))
        this = replace(settings, epochs=epochs, seed=settings.seed + cut)
        groups = [(model.parameters(), settings.encoder_rate)]
        fit(model, replace(stage, name=f"{stage.name} {cut} of {cuts}", groups=groups), this, checkpoints)


def _layers(model: PreTrainedModel) -> list[Any]:
    return list(model.get_submodule("encoder.layer").children())


def _blocks(model: PreTrainedModel) -> Iterator[_Block]:
    for layer in _layers(model):
        heads = layer.attention.self
        yield _Block((heads.query, heads.key, heads.value), layer.attention.output.dense, heads.attention_head_size, 1)
        yield _Block((layer.intermediate.dense,), layer.output.dense, 1, _NEURONS_AT_ONCE)


def _cut(model: PreTrainedModel, stage: Stage, budget: float, rng: random.Random) -> None:
    """Keep the parts that are worth most for their weights, until the budget is spent."""
    blocks = list(_blocks(model))
    worths, moments = _probed(model, blocks, stage, rng)
    rates = [worth / block.weights_of_a_part for block, worth in zip(blocks, worths, strict=True)]
    costs = torch.cat([torch.full_like(rate, one.weights_of_a_part) for one, rate in zip(blocks, rates, strict=True)])
    order = torch.cat(rates).argsort(descending=True, stable=True)
    afforded = (costs[order].cumsum(0) <= budget)[order.argsort()].split([len(rate) for rate in rates])
    for block, rate, moment, stays in zip(blocks, rates, moments, afforded, strict=True):
        count = max(1, round(int(stays.sum()) / block.fewest)) * block.fewest
        parts = rate.argsort(descending=True)[:count].sort().values
        _keep(block, (parts[:, None] * block.width + torch.arange(block.width).to(parts)).flatten(), moment)
    for heads in (layer.attention.self for layer in _layers(model)):
        heads.all_head_size = heads.query.out_features
        heads.num_attention_heads = heads.all_head_size // heads.attention_head_size


def _probed(
    model: PreTrainedModel, blocks: list[_Block], stage: Stage, rng: random.Random
) -> tuple[list[Tensor], list[Tensor]]:
    """For each block: what the loss would gain if a part gave only its mean, and the second moments of its values."""
    zeros = [block.output.weight.new_zeros(block.output.in_features + 1) for block in blocks]
    worths = [zero[1 :: block.width].clone() for block, zero in zip(blocks, zeros, strict=True)]
    moments = [torch.outer(zero, zero) for zero in zeros]

    def watcher(block: _Block, worth: Tensor, moment: Tensor) -> Callable[[nn.Module, tuple[Tensor]], None]:
        def watch(_: nn.Module, inputs: tuple[Tensor]) -> None:
            values = inputs[0].detach().flatten(0, 1).float()
            with torch.autocast(values.device.type, enabled=False):
                with_one = nn.functional.pad(values, (0, 1), value=1)
                moment.addmm_(with_one.T, with_one)

            def weigh(gradient: Tensor) -> None:
                changes = gradient.flatten(0, 1) * (values - values.mean(0))
                worth.add_(changes.unflatten(1, (-1, block.width)).sum(-1).square().sum(0))

            inputs[0].register_hook(weigh)

        return watch

    hooks = [
        one[0].output.register_forward_pre_hook(watcher(*one)) for one in zip(blocks, worths, moments, strict=True)
    ]
    for _ in range(_PROBES):
        with low_precision(model.device):
            loss = stage.loss(rng.sample(range(stage.examples), stage.examples // stage.steps), rng)
        loss.backward()
        model.zero_grad()
    for hook in hooks:
        hook.remove()
    return worths, moments


@torch.no_grad()
def _keep(block: _Block, kept: Tensor, moment: Tensor) -> None:
    """The output is fitted by least squares, so that the values that stay stand in for those that go."""
    output, moment = block.output, moment.double()
    for layer in block.inputs:
        _set(layer, layer.weight[kept], layer.bias[kept])
    moment += torch.eye(len(moment)).to(moment) * _RIDGE * moment.diagonal().mean()
    old = torch.cat([output.weight, output.bias[:, None]], dim=1).double()
    places = nn.functional.pad(kept, (0, 1), value=output.in_features)
    new = torch.linalg.solve(moment[places][:, places], moment[places] @ old.T).T.float()
    _set(output, new[:, :-1], new[:, -1])


def _set(layer: nn.Linear, weight: Tensor, bias: Tensor) -> None:
    layer.weight, layer.bias = nn.Parameter(weight.contiguous()), nn.Parameter(bias.contiguous())
    layer.out_features, layer.in_features = weight.shape
