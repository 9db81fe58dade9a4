"""Fits the weights in `catrec_component/rank/blend.py`, and prints them.

    python -m benchmarks.tune DATA MODEL [--table build/films.csv]

MODEL must not have learned from ReDial's last 1,000 training dialogues, which is so without `--no-validation`. Every
other request is ranked by indexes that have not learned from it. No test part is read.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from scipy import optimize, special

from benchmarks import cases
from catrec_component.catalog.folder import ModelFolder
from catrec_component.evaluation.bot_recall import Case, offering, typed_cases
from catrec_component.evaluation.episodes import read_data_set
from catrec_component.rank.blend import Blend, Signal, Situation
from catrec_component.rank.ordering import highest
from catrec_component.rank.terms import Term
from catrec_component.types import Floats

_BEST, _OTHERS = 300, 200  # the items that stand for the whole catalogue in one case
_SHARES = {"long": 3, "lists": 1, "recall": 1, "lines": 2, "inspired": 6, "redial": 2, "own offers": 0.5}
_PULL = 0.003  # toward the present weights, which decides where the data says little
# The sets reward things that a user would not thank us for: the hits of 2018, a film's own sequels, famous films
# that are not much alike, and passing over a wish. So some weights are kept within limits.
_LIMITS: dict[tuple[Signal, Situation | None], tuple[float, float]] = {
    (Signal.POPULARITY, None): (0, 0.15),
    (Signal.POPULARITY, Situation.CHATTING): (0.2, 0.3),
    (Signal.CATEGORY, None): (0.4, 1.5),
    (Signal.MESSAGE, None): (0.2, 1.5),
    (Signal.MESSAGE, Situation.RECALLING): (0, 1.5),
    (Signal.RECENCY, None): (0, 1.5),
    (Signal.RECENCY, Situation.BROWSING): (1, 1.5),
    (Signal.QUALITY, Situation.BROWSING): (0.6, 2),
    (Signal.FIRST_OF_SERIES, None): (0.3, 2),
    (Signal.FIRST_OF_SERIES, Situation.BROWSING): (1, 2),
    (Signal.OTHER_SERIES, None): (1, 3),
    (Signal.LIKED, Situation.COMPARING): (6.5, 20),
    (Signal.WORDS, Situation.COMPARING): (1.5, 20),
    (Signal.MEANING, Situation.COMPARING): (2.5, 20),
    (Signal.TOPIC, Situation.COMPARING): (1.5, 8),
    (Signal.WISH, Situation.COMPARING): (0.8, 3),
    (Signal.POPULARITY, Situation.BROWSING): (0.1, 0.15),
    (Signal.SUGGESTED, None): (0, 0.7),
    (Signal.RELATED, None): (1.2, 3),
    (Signal.DISLIKED, None): (0.7, 3),
    (Signal.PASSED, None): (0, 0.5),
    (Signal.TOPIC, None): (1, 8),
    (Signal.TOPIC, Situation.RECALLING): (0, 8),
    (Signal.WISH, None): (0.5, 3),
    (Signal.WISH, Situation.BROWSING): (1.5, 3),
    (Signal.WORDS, Situation.BROWSING): (2, 20),
    # The sets have next to no long request without a liked film, so these stay near those of the other situations.
    (Signal.FAME, Situation.DETAILING): (0.8, 2),
    (Signal.QUALITY, Situation.DETAILING): (0.6, 2),
    (Signal.RECOMMENDED, Situation.DETAILING): (0.3, 2),
    (Signal.SUGGESTED, Situation.DETAILING): (0.3, 0.7),
    (Signal.THEME, Situation.DETAILING): (2, 20),
    (Signal.STEP, None): (2.5, 2.5),
}


@dataclass(frozen=True, eq=False)
class Sample:
    """One case as numbers. Its items are its targets, those that now rank best, and some others."""

    signals: Floats  # items by signals
    offsets: Floats  # the log of how many items each stands for
    targets: Floats  # 1 for each target
    shares: Floats  # by situation
    missed: int  # targets that the bot's filters do not allow


def samples(folder: ModelFolder, last_year: float, asked: Sequence[Case]) -> Iterator[Sample]:
    bot, rng = offering(folder, ~(folder.catalog.years > last_year)), np.random.default_rng(0)
    ranker, size = bot._ranker, _BEST + _OTHERS
    for case in asked:
        state = bot._state(case.turns)
        query = bot._query(state.profile, bot._chooser.choose(state, 10, can_ask=False).allowed, state.passed)
        scores, total = ranker.scores(query), ranker.sum_for(query)
        targets = [row for row in case.targets if np.isfinite(scores[row])][:_OTHERS]
        scores[targets] = -np.inf
        best = highest(scores, _BEST - len(targets))
        scores[best] = -np.inf
        rest = np.flatnonzero(np.isfinite(scores))
        others = rng.choice(rest, min(_OTHERS, len(rest)), replace=False)
        rows = np.concatenate([targets, best, others]).astype(int)
        signals, offsets = np.zeros((size, len(Signal)), np.float32), np.full(size, -1e4, np.float32)
        signals[: len(rows)] = np.hstack([group.values(rows) for group in total.groups]) @ _by_signal(total.terms)
        offsets[: len(rows)] = 0
        offsets[len(rows) - len(others) : len(rows)] = np.log(max(len(rest), 1) / max(len(others), 1))
        marks = (np.arange(size) < len(targets)).astype(np.float32)
        yield Sample(signals, offsets, marks, np.array(total.shares, np.float32), len(case.targets) - len(targets))


def _by_signal(terms: Sequence[Term]) -> Floats:
    return np.array([[term.signal is signal for signal in Signal] for term in terms], np.float32)


def gathered(data: Path, folder: ModelFolder, table: Path, work: Path, folds: int) -> dict[str, list[Sample]]:
    catalog, sets = folder.catalog, {name: list[Sample]() for name in _SHARES}
    for one, held in cases.folds(folder, table, work, folds):
        long = [cases.message(request.text, request.rows) for request in held if not request.describes]
        described = [cases.message(request.text, request.rows) for request in held if request.describes]
        recalls = [case for case in described if len(case.targets) == 1]
        sets["long"] += samples(one, 2017, long)
        sets["lists"] += samples(one, np.inf, [case for case in described if len(case.targets) > 1])
        sets["recall"] += samples(one, np.inf, recalls[: 900 // folds])
    latest = read_data_set(data / "redial.zip", catalog, click.echo).train[-1000:]
    sets["lines"] += samples(folder, np.inf, cases.one_liners(catalog)[0])
    sets["inspired"] += samples(folder, 2020, cases.inspired(data / "requests.zip", catalog))
    sets["redial"] += samples(folder, 2018, list(typed_cases(latest[:700], catalog)))
    sets["own offers"] += samples(folder, 2018, list(typed_cases(latest[700:], catalog, own_offers=True)))
    return sets


def fitted(sets: dict[str, list[Sample]], start: Floats) -> Floats:
    """Signals by situations: the weights under which the targets are likeliest."""
    everything = [sample for name in sets for sample in sets[name]]
    signals, offsets, shares = (
        np.stack([getattr(s, part) for s in everything]) for part in ("signals", "offsets", "shares")
    )
    wanted = []
    for name, group in sets.items():
        targets = np.stack([sample.targets / max(sample.targets.sum(), 1) ** 0.5 for sample in group])
        wanted.append(targets * _SHARES[name] / targets.sum())
    targets = np.concatenate(wanted)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(start.shape)
        scores = (signals @ (shares @ weights.T.astype(np.float32))[..., None])[..., 0] + offsets
        logs = special.log_softmax(scores, axis=1)
        errors = np.exp(logs) * targets.sum(axis=1, keepdims=True) - targets
        gradient = (errors[:, None] @ signals)[:, 0].T @ shares + 2 * _PULL * (weights - start)
        return -float((logs * targets).sum(dtype=float)) + _PULL * ((weights - start) ** 2).sum(), gradient.ravel()

    limits = [_LIMITS.get((a, b)) or _LIMITS.get((a, None)) or (0, 20) for a in Signal for b in Situation]
    found = optimize.minimize(loss, start.ravel(), jac=True, bounds=limits, options={"maxiter": 60})
    return found.x.reshape(start.shape)


def figures(sets: dict[str, list[Sample]], weights: Floats) -> str:
    """They are estimates, since only some of the items are ranked."""
    lines = []
    for name, group in sets.items():
        orders = (np.argsort(-(one.signals @ (weights @ one.shares) + one.offsets.clip(max=0))) for one in group)
        hits = np.array([one.targets[order[:10]] for one, order in zip(group, orders, strict=True)])
        missed = sum(one.missed for one in group)
        count = sum(one.targets.sum() for one in group) + missed
        lines.append(
            f"{name:<11} R@1 {hits[:, 0].sum() / count:.1%}  R@10 {hits.sum() / count:.1%}  P@10 {hits.mean():.1%}  "
            f"filtered out {missed / count:.1%}  situations {np.mean([one.shares for one in group], axis=0).round(2)}"
        )
    return "\n".join(lines)


def report(sets: dict[str, list[Sample]]) -> None:
    start = np.array([Blend().weights[signal] for signal in Signal], np.float32)
    weights = fitted(sets, start).round(2)
    click.echo(f"Now:\n{figures(sets, start)}\n\nFitted:\n{figures(sets, weights)}\n")
    for signal, row in zip(Signal, weights.tolist(), strict=True):
        click.echo(f"    _S.{signal.name}: {tuple(row)},")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("model", type=Path)
@click.option("--table", type=Path, default="build/films.csv", show_default=True)
@click.option("--work", type=Path, default="build/tuning", show_default=True, help="Empty it when the model changes.")
@click.option("--folds", type=click.IntRange(min=2), default=3, show_default=True)
def main(data: Path, model: Path, table: Path, work: Path, folds: int) -> None:
    report(gathered(data, ModelFolder.open(model), table, work, folds))


if __name__ == "__main__":
    main()
