"""What the page shows beside the messages: the visitor's taste, their watch history and what they have accepted."""

from typing import Any

from rasa.core.agent import Agent

from catrec_component.conversation import SeenList
from catrec_component.plugin.history import History
from catrec_component.plugin.sessions import stored_history
from catrec_component.server.offer import served_recommender
from catrec_component.server.turn import stored_tracker


async def history_of(agent: Agent, sender: str) -> History:
    return await stored_history(agent.tracker_store, await stored_tracker(agent, sender))


async def seen_by(agent: Agent, sender: str) -> SeenList | None:
    """The watch history that is in use."""
    seen = (await history_of(agent, sender)).seen
    return seen if seen and seen.ids else None


async def panel(agent: Agent, sender: str) -> dict[str, Any]:
    """It is worked out from the conversation, since the taste slot holds only the highest of many categories."""
    history, recommender = await history_of(agent, sender), served_recommender()
    seen, accepted = history.seen, recommender.accepted(history.turns)
    return {
        "taste": recommender.plan(history.turns).taste.to_dict(),
        "starting": dict(recommender.plan(()).taste.preferences),
        "history": {"items": len(seen.ids), "rated": seen.rated} if seen and seen.ids else None,
        "accepted": [{"id": one.id, "title": one.title, "year": one.year, "link": one.link} for one in accepted],
    }
