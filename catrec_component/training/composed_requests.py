"""Requests composed from item facts. They teach topics, people and the items that no dialogue mentions."""

import random

import numpy as np
from torch import Tensor

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.evaluation.episodes import Episode, Target
from catrec_component.types import Utterance

_FRAMES = (
    *("{}", "{} please", "I want {}", "I am looking for {}", "can you recommend {}?", "I like {}", "how about {}"),
    *("I'm in the mood for {}", "something {}", "hi, do you have {}?", "give me {}", "any good {}?", "I love {}"),
)
_LIKE_FRAMES = ("something like {}", "I loved {}", "more like {}", "I really liked {}, what else is there?", "{}")
_NEIGHBOURS = 8
_POOL = 16384


class ComposedRequests:
    """Draws one-turn episodes. Better known items are drawn more often, by `log_share`."""

    def __init__(self, catalog: Catalog, texts: Tensor, allowed: np.ndarray) -> None:
        self._catalog, self._texts = catalog, texts
        weights = np.exp(5 * catalog.fame.astype(np.float64)) * allowed
        self.log_share = 5 * catalog.fame
        self._cumulative = np.cumsum(weights / weights.sum())
        self._allowed = allowed

    def draw(self, count: int, rng: random.Random) -> list[Episode]:
        rows = np.searchsorted(self._cumulative, [rng.random() * self._cumulative[-1] for _ in range(count)])
        return [Episode((self._turn(row, rng),), (Target(1, row, True),)) for row in rows.tolist()]

    def _turn(self, row: int, rng: random.Random) -> Utterance:
        if rng.random() < 0.25 and (other := self._neighbour(row, rng)) is not None:
            frame, title = rng.choice(_LIKE_FRAMES), self._catalog[other].title
            start = frame.index("{}")
            return Utterance("user", frame.format(title), (other,), titles=((start, start + len(title)),))
        return Utterance("user", rng.choice(_FRAMES).format(_wish(self._catalog[row], rng)))

    def _neighbour(self, row: int, rng: random.Random) -> int | None:
        start = rng.randrange(max(1, len(self._texts) - _POOL))
        similar = self._texts[start : start + _POOL] @ self._texts[row]
        nearest = similar.topk(min(_NEIGHBOURS, 2 + len(similar) // 25, len(similar))).indices + start
        others = [other for other in nearest.tolist() if other != row and self._allowed[other]]
        return rng.choice(others) if others else None


def _wish(item: Item, rng: random.Random) -> str:
    """One to three of the item's facts, as a phrase."""
    facts = []
    if item.categories:
        facts.append(" ".join(rng.sample(item.categories, min(len(item.categories), rng.choice((1, 1, 2))))))
    if item.keywords:
        words = dict.fromkeys(rng.choice(item.keywords[: rng.choice((3, 8))]) for _ in range(rng.choice((1, 1, 2))))
        facts += [rng.choice(("", "about ", "with ")) + " and ".join(words)]
    if item.everyone and rng.random() < 0.6:
        facts.append(rng.choice(("", "with ", "by ")) + rng.choice(item.everyone[:4]))
    if item.year and rng.random() < 0.25:
        facts.append(f"from the {item.year // 10 * 10 % rng.choice((100, 10000)):02}s")
    if words_of := item.description.split():
        start = rng.randrange(len(words_of))
        facts.append(" ".join(words_of[start : start + rng.randint(2, 6)]))
    chosen = sorted(rng.sample(range(len(facts)), min(len(facts), rng.choice((1, 1, 2, 2, 3)))))
    return " ".join(facts[index] for index in chosen) or item.title
