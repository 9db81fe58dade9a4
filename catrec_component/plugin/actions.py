"""The plugin's actions. An action server finds them by importing this module."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from catrec_component.conversation import MAX_CHARACTERS, Command
from catrec_component.plugin import names
from catrec_component.plugin.dialogue import Dialogue
from catrec_component.plugin.payloads import to_payload
from catrec_component.plugin.weights import ModelMismatch, recommender_for
from catrec_component.reply.wording import Responses, Wording
from catrec_component.result import Answer, Move

_TEXT_ONLY_CHANNEL = "cmdline"  # the shell turns buttons into a menu

logger = logging.getLogger(__name__)


class CatRecAction(Action, ABC):
    @property
    @abstractmethod
    def move(self) -> Move | None:
        """What the action does, whatever the message; with None, the message decides."""

    def name(self) -> str:
        return names.ACTION_OF_MOVE.get(self.move or "", names.CHAT_ACTION)

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        setup = tracker.slots.get(names.SETUP_SLOT) or {}
        responses = domain.get("responses", {})
        events = []
        try:
            events = self._answer(dispatcher, tracker, setup.get("model"), responses)
        except ModelMismatch as error:
            logger.error("%s", error)
            dispatcher.utter_message(apology(responses, "mismatch"))
        except Exception:
            logger.exception("%s failed for '%s'.", self.name(), tracker.sender_id)
            dispatcher.utter_message(apology(responses))
        if self.name() not in setup.get("continued", names.ACTIONS) and not tracker.active_loop_name:
            # Spares a round of predictions, which costs more than the answer and grows with the conversation.
            events.append(FollowupAction("action_listen"))
        return events

    def _answer(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, model: str | None, responses: Responses
    ) -> list[dict[str, Any]]:
        recommender = recommender_for(model)
        dialogue = Dialogue.read(tracker.slots, tracker.events, recommender.catalog)
        if self.move is Move.RESET:  # a rule of the bot's may run this on words that we would not read as a reset
            dialogue = replace(dialogue, message=replace(dialogue.message, command=Command("reset")))
        seed = crc32(tracker.sender_id.encode(errors="replace"))  # users open differently, but alike on every server
        answer = recommender.answer(dialogue.turns, responses, self.move or dialogue.named_move, seed)
        slots = {name: value for name, value in _branching_slots(answer).items() if name in tracker.slots}
        if len(dialogue.message.text) <= MAX_CHARACTERS:
            slots[names.HISTORY_SLOT] = dialogue.history.extend(dialogue.message, answer.turn)
            slots |= {names.SEEN_SLOT: None} if names.SEEN_SLOT in tracker.slots else {}
        dispatcher.utter_message(**_message(answer, tracker))
        return [SlotSet(name, value) for name, value in slots.items() if value != tracker.slots.get(name)]


class Recommend(CatRecAction):
    move = Move.RECOMMEND


class Explain(CatRecAction):
    move = Move.EXPLAIN


class Inform(CatRecAction):
    move = Move.INFORM


class Profile(CatRecAction):
    move = Move.PROFILE


class Accept(CatRecAction):
    move = Move.ACCEPT


class Reset(CatRecAction):
    move = Move.RESET


class Chat(CatRecAction):
    move = None


ACTIONS = {action.name(): action for action in (Recommend(), Explain(), Inform(), Profile(), Accept(), Reset(), Chat())}


def apology(responses: Responses | None = None, cause: str = "failure") -> str:
    return Wording({}, responses)(cause)


def _message(answer: Answer, tracker: Tracker) -> dict[str, Any]:
    channel = tracker.get_latest_input_channel()
    message: dict[str, Any] = {"text": answer.text}
    if channel != _TEXT_ONLY_CHANNEL:
        message["buttons"] = [{"title": one.title, "payload": to_payload(one.command)} for one in answer.buttons]
    metadata = tracker.latest_message.get("metadata")
    asked = isinstance(metadata, Mapping) and metadata.get(names.RESULT_KEY)
    if answer.result and (channel in names.RESULT_CHANNELS or asked):
        message["json_message"] = {"catrec": answer.result.to_dict()}
    return message


def _branching_slots(answer: Answer) -> dict[str, Any]:
    slots: dict[str, Any] = {names.ACT_SLOT: answer.turn.act, names.ITEMS_SLOT: list(answer.turn.items or ())}
    if answer.result:
        preferences = answer.result.preferences
        slots[names.CATEGORY_SLOT] = max(preferences, key=preferences.__getitem__, default=None)
    return slots
