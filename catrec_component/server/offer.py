"""What the page can show of a bot before anyone has spoken."""

import os
import re
from typing import Any

from rasa.core.agent import Agent

from catrec_component.conversation import CommandName
from catrec_component.errors import CatRecError
from catrec_component.plugin.weights import recommender_for, serving
from catrec_component.recommender import Recommender

CARD_BUTTONS: tuple[CommandName, ...] = ("accept", "seen", "dislike", "like", "why")
IMAGE_HOSTS_VARIABLE = "CATREC_IMAGE_HOSTS"
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?")


def served_recommender() -> Recommender:
    return serving() or recommender_for(None)


def offer(agent: Agent) -> dict[str, Any]:
    """The categories, the largest first; the buttons of a card; and the hosts whose images a card may show."""
    recommender = served_recommender()
    catalog, responses = recommender.catalog, agent.domain.responses
    sizes = dict(zip(catalog.categories, catalog.flags.sum(axis=1), strict=True))
    return {
        "categories": sorted(sizes, key=lambda name: -sizes[name]),
        "actions": [{"name": name, "title": recommender.button_title(name, responses)} for name in CARD_BUTTONS],
        "image_hosts": image_hosts(),
    }


def image_hosts() -> list[str]:
    """Another host learns what a visitor sees, so the page asks only those that the bot's owner has named."""
    hosts = os.environ.get(IMAGE_HOSTS_VARIABLE, "").lower().replace(",", " ").split()
    if wrong := next((host for host in hosts if not _HOST.fullmatch(host)), None):
        raise CatRecError(f"{IMAGE_HOSTS_VARIABLE} holds {wrong!r}: give bare names of hosts, such as image.tmdb.org.")
    return hosts
