"""Whether the percentages are true: of the categories put at 70%, about 70% should be the target's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from catrec_component.errors import CatRecError, needs_extra
from catrec_component.evaluation.episodes import Episode
from catrec_component.explain.reasons import PREFERRED
from catrec_component.rank.ranker import Ranker

_BINS = 10


@dataclass(frozen=True)
class Bin:
    count: int
    predicted: float
    observed: float


@dataclass(frozen=True)
class Calibration:
    rmse: float
    error: float  # the expected calibration error, over every category of every target
    shown_error: float  # the same, over the percentages that are high enough to be given as a reason
    bins: tuple[Bin, ...]


def measure_calibration(ranker: Ranker, episodes: Sequence[Episode]) -> Calibration | None:
    """On the new targets that have categories; None if there are none."""
    flags = ranker.catalog.flags
    pairs = [
        (ranker.preferences(episode.utterances[: target.after]), flags[:, target.row])
        for episode in episodes
        for target in episode.targets
        if target.new and flags[:, target.row].any()
    ]
    if not pairs:
        return None
    predicted, observed = (np.concatenate(part).astype(float) for part in zip(*pairs, strict=True))
    shown = predicted >= PREFERRED
    rmse, every = float(np.sqrt(np.mean((predicted - observed) ** 2))), bins(predicted, observed)
    return Calibration(rmse, expected_error(every), expected_error(bins(predicted[shown], observed[shown])), every)


def bins(predicted: np.ndarray, observed: np.ndarray) -> tuple[Bin, ...]:
    place = np.minimum(predicted * _BINS, _BINS - 1).astype(int)
    members = (place == number for number in np.unique(place))
    return tuple(Bin(int(one.sum()), float(predicted[one].mean()), float(observed[one].mean())) for one in members)


def expected_error(parts: Sequence[Bin]) -> float:
    total = sum(part.count for part in parts)
    return sum(part.count / total * abs(part.predicted - part.observed) for part in parts)


def draw(calibration: Calibration, path: Path) -> None:
    with needs_extra("plot"):
        from matplotlib.figure import Figure

    figure = Figure(figsize=(4.6, 4.4), dpi=120, layout="constrained")
    axes = figure.subplots()
    points = [(100 * part.predicted, 100 * part.observed) for part in calibration.bins]
    axes.plot((0, 100), (0, 100), color="0.7", linestyle="--", label="perfect")
    axes.plot(*zip(*points, strict=True), marker="o", label=f"model (error {calibration.error:.3f})")
    for point, part in zip(points, calibration.bins, strict=True):
        axes.annotate(f"{part.count:,}", point, xytext=(6, -9), textcoords="offset points", fontsize=7, color="0.4")
    axes.set(xlabel="Preference given, %", ylabel="Targets that have the category, %")
    axes.legend(frameon=False)
    try:
        figure.savefig(path)
    except (OSError, ValueError) as error:
        raise CatRecError(
            f"Cannot write {path} ({error}): name a .png or .svg file in a folder that exists."
        ) from error
