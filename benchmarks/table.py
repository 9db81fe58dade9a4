"""A measurement beside its baseline, and the Markdown row that says so."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

HEADER = "| Measure | CatRec | Baseline | Its figure | Outcome | Target | Met |\n|---|--:|---|--:|--:|---|---|"


@dataclass(frozen=True)
class Target:
    wording: str  # of the outcome, with {} for its number
    outcome: Callable[[float, float], float]  # from our figure and the baseline's
    least: float | None = None
    most: float | None = None


def faster(least: float | None = None) -> Target:
    return Target("{} times faster", lambda ours, theirs: theirs / ours, least=least)


def times(*, least: float | None = None, most: float | None = None) -> Target:
    return Target("{} times", lambda ours, theirs: ours / theirs, least, most)


NO_TARGET = times()


def megabytes_more(most: float) -> Target:
    return Target("{} MB more", lambda ours, theirs: ours - theirs, most=most)


@dataclass(frozen=True)
class Row:
    measure: str
    unit: str
    ours: float
    baseline: str = ""
    theirs: float | None = None
    target: Target = NO_TARGET
    most: float | None = None  # a target for our own figure, where there is no baseline

    def __str__(self) -> str:
        cells = [self.measure, f"{_number(self.ours)} {self.unit}", self.baseline, "", "", "", ""]
        if self.most is not None:
            cells[5:] = f"at most {self.most:g}", "yes" if self.ours <= self.most else "**no**"
        if self.theirs is not None:
            target, outcome = self.target, self.target.outcome(self.ours, self.theirs)
            cells[3:5] = f"{_number(self.theirs)} {self.unit}", target.wording.format(_number(outcome))
            if target.least is not None:
                cells[5:] = f"at least {target.least:g}", "yes" if outcome >= target.least else "**no**"
            if target.most is not None:
                cells[5:] = f"at most {target.most:g}", "yes" if outcome <= target.most else "**no**"
        return f"| {' | '.join(cells)} |"


def milliseconds(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    """The wall time of a call, and what it returned."""
    start = time.perf_counter()
    result = work(*arguments)
    return 1000 * (time.perf_counter() - start), result


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"
