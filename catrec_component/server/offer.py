"""What the page can show of a bot before anyone has spoken."""

from dataclasses import dataclass
from typing import Any

from rasa.core.agent import Agent

from catrec_component.plugin.reader import CatRecReader
from catrec_component.recommender import Recommender

CARD_BUTTONS = {"seen": "Seen it", "dislike": "Not for me", "like": "More like this", "why": "Why?"}


@dataclass(frozen=True)
class Offer:
    categories: list[str]  # the largest first
    actions: list[dict[str, str]]  # the buttons of a card

    @classmethod
    def of(cls, agent: Agent) -> "Offer":
        catalog = _recommender(agent).catalog
        sizes = dict(zip(catalog.categories, catalog.flags.sum(axis=1), strict=True))
        actions = [{"name": name, "title": title} for name, title in CARD_BUTTONS.items()]
        return cls(sorted(sizes, key=lambda name: -sizes[name]), actions)

    @property
    def blank_taste(self) -> dict[str, Any]:
        return {"preferences": dict.fromkeys(self.categories), "wishes": [], "blocked": []}


def _recommender(agent: Agent) -> Recommender:
    """The one in the archive that is being served, which a model server may have replaced."""
    components = (node._component for node in agent.processor.graph_runner._instantiated_nodes.values())
    return next(component._recommender for component in components if isinstance(component, CatRecReader))
