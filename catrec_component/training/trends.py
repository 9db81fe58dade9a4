"""How often each item had been mentioned by a given time. Taste drifts, so recent mentions are counted apart."""

from collections.abc import Sequence

import torch
from torch import Tensor

from catrec_component.evaluation.episodes import Episode

STEPS = 50
_KEPT_PER_STEP = (1.0, 0.93, 0.7)
TRENDS = 2 * len(_KEPT_PER_STEP)


class Trends:
    """A dialogue in training sees only the counts before its own time, as a served model does."""

    def __init__(self, episodes: Sequence[Episode], own: Tensor) -> None:
        self._own = own
        added = torch.zeros(STEPS, int(own.max()) + 1, 2)
        numbers = own.tolist()
        named = [
            (place * STEPS // len(episodes), numbers[row], int(turn.speaker == "user"))
            for place, episode in enumerate(episodes)
            for row, turn in {row: turn for turn in reversed(episode.utterances) for row in turn.items}.items()
        ]
        if named:
            added.index_put_(tuple(torch.tensor(named).T), torch.ones(len(named)), accumulate=True)
        kept = torch.tensor(_KEPT_PER_STEP).repeat_interleave(2)
        counts = [torch.zeros(added.shape[1], TRENDS)]
        for step in added:
            counts.append(counts[-1] * kept + step.repeat(1, len(_KEPT_PER_STEP)))
        self._table = torch.log1p(torch.stack(counts)).to(own.device)

    def at(self, steps: Tensor, rows: Tensor) -> Tensor:
        """Steps by rows by TRENDS. Step STEPS is after the last dialogue."""
        return self._table[steps][:, self._own[rows]]
