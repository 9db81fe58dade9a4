"""What the page can show of a bot before anyone has spoken."""

from dataclasses import dataclass
from typing import Any

from rasa.core.agent import Agent

from catrec_component.conversation import CommandName
from catrec_component.plugin.weights import recommender_for, serving

CARD_BUTTONS: tuple[CommandName, ...] = ("seen", "dislike", "like", "why")


@dataclass(frozen=True)
class Offer:
    categories: list[str]  # the largest first
    actions: list[dict[str, str]]  # the buttons of a card

    @classmethod
    def of(cls, agent: Agent) -> "Offer":
        recommender = serving() or recommender_for(None)
        catalog, responses = recommender.catalog, agent.domain.responses
        sizes = dict(zip(catalog.categories, catalog.flags.sum(axis=1), strict=True))
        actions = [{"name": name, "title": recommender.button_title(name, responses)} for name in CARD_BUTTONS]
        return cls(sorted(sizes, key=lambda name: -sizes[name]), actions)

    @property
    def blank_taste(self) -> dict[str, Any]:
        return {"preferences": dict.fromkeys(self.categories), "wishes": [], "blocked": [], "moved": False}
