"""From a tracker to what the recommender is asked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from catrec_component.catalog.item_table import Catalog
from catrec_component.conversation import Turn
from catrec_component.plugin.brought import brought
from catrec_component.plugin.channels import as_typed
from catrec_component.plugin.history import EventDict, History
from catrec_component.plugin.names import HISTORY_SLOT, PREFIX, TASTE_SLOT
from catrec_component.plugin.payloads import MAX_BYTES, from_payload
from catrec_component.result import Move

_EXTERNAL = "EXTERNAL: "  # how Rasa writes a reminder, or an intent triggered through its API
_MOVE_OF_LABEL: dict[str, Move] = {
    "request": Move.RECOMMEND,
    "feedback": Move.RECOMMEND,
    "ask": Move.INFORM,
    "profile": Move.PROFILE,
    "goodbye": Move.GOODBYE,
    "thanks": Move.THANKS,
    "help": Move.HELP,
    "insult": Move.INSULT,
    "off_topic": Move.OFF_TOPIC,
}


@dataclass(frozen=True)
class Dialogue:
    history: History
    message: Turn
    named_move: Move | None = None  # where an intent was named, as in `/catrec_help`, and there are no words to read

    @classmethod
    def read(cls, slots: Mapping[str, Any], events: Sequence[EventDict], catalog: Catalog) -> "Dialogue":
        """A watch history joins the message only where it is new, so it is stored once however often it comes."""
        dialogue, seen = cls._of_the_message(slots, events, catalog), brought(slots)
        if seen is None or seen == dialogue.history.seen:
            return dialogue
        return replace(dialogue, message=replace(dialogue.message, seen=seen))

    @classmethod
    def _of_the_message(cls, slots: Mapping[str, Any], events: Sequence[EventDict], catalog: Catalog) -> "Dialogue":
        history = History.read(slots.get(HISTORY_SLOT), events)
        event = next((event for event in reversed(events) if event["event"] == "user"), {})
        intent = event.get("parse_data", {}).get("intent", {}).get("name") or ""
        text = event.get("text")
        if text is None or text.startswith(_EXTERNAL):
            text = f"/{intent}"
        if command := from_payload(text, _button_values(slots, catalog)):
            if len(command.value) > MAX_BYTES and command.value not in _button_values(slots, catalog):
                command = replace(command, value=command.value[:MAX_BYTES])  # it names nothing, and would be stored
            return cls(history, Turn("user", command=command))
        if text.startswith("/"):
            return cls(history, Turn("user"), _MOVE_OF_LABEL.get(intent.removeprefix(PREFIX)))
        return cls(history, Turn("user", as_typed(text, event.get("input_channel"))))

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (*self.history.turns, self.message)


def _button_values(slots: Mapping[str, Any], catalog: Catalog) -> Iterator[str]:
    yield from catalog.categories
    yield from (wish["key"] for wish in (slots.get(TASTE_SLOT) or {}).get("wishes", ()))
    yield from catalog.columns["id"]
