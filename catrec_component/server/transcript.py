"""A tracker's messages, in the form in which the page shows them."""

from collections.abc import Iterable
from typing import Any

from rasa.shared.core.events import BotUttered, Event, UserUttered

from catrec_component.plugin.payloads import from_payload

LABEL_KEY = "label"  # in a message's metadata: what the pressed button said


def transcript(events: Iterable[Event]) -> list[dict[str, Any]]:
    said = (event for event in events if isinstance(event, UserUttered | BotUttered))
    return [_user(event) if isinstance(event, UserUttered) else _bot(event) for event in said]


def offered_payloads(events: Iterable[Event]) -> set[str]:
    """The payloads of the buttons that the bot has shown, its owner's own among them."""
    return {button["payload"] for event in events if isinstance(event, BotUttered) for button in _buttons(event)}


def _user(event: UserUttered) -> dict[str, Any]:
    return {"speaker": "user", "text": event.metadata.get(LABEL_KEY) or event.text or "", "id": event.message_id}


def _bot(event: BotUttered) -> dict[str, Any]:
    custom = event.data.get("custom")
    result = custom.get("catrec", {}) if isinstance(custom, dict) else {}
    return {"speaker": "bot", "text": event.text or "", "buttons": _buttons(event), "items": result.get("items", [])}


def _buttons(event: BotUttered) -> list[dict[str, Any]]:
    buttons = []
    for button in event.data.get("buttons") or ():
        title, payload = str(button.get("title", "")), str(button.get("payload") or button.get("title", ""))
        command = from_payload(payload)
        buttons.append({"title": title, "payload": payload, "command": command and command.name})
    return buttons
