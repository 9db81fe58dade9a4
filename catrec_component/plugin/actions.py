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
from catrec_component.plugin.channels import channel_named
from catrec_component.plugin.dialogue import Dialogue
from catrec_component.plugin.generated import Generated, GeneratedVoice, Unworded
from catrec_component.plugin.payloads import to_payload
from catrec_component.plugin.voice import Voice
from catrec_component.plugin.weights import ModelMismatch, recommender_for
from catrec_component.reply.wording import Responses, Wording
from catrec_component.result import Answer, Move

UNWORDED_KEY = "catrec_unworded"  # in an action server's message that asks the bot to call its NLG server

logger = logging.getLogger(__name__)


class CatRecAction(Action, ABC):
    @property
    @abstractmethod
    def move(self) -> Move | None:
        """What the action does, whatever the message; with None, the message decides."""

    def name(self) -> str:
        return names.ACTION_OF_MOVE.get(self.move or "", names.CHAT_ACTION)

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        """In an action server. The bot has sent only the variations of its responses that fit this user."""
        channel = channel_named(domain.get("output_channel"), tracker.get_latest_input_channel())
        generated = Generated(domain.get("askable", ()), domain.get("generated", {}))
        voice = GeneratedVoice(domain.get("responses", {}), tracker.slots, channel, generated)
        try:
            return await self.respond(dispatcher, tracker, voice)
        except Unworded as unworded:
            dispatcher.utter_message(**{UNWORDED_KEY: unworded.calls})
            return []

    async def respond(self, dispatcher: CollectingDispatcher, tracker: Tracker, voice: Voice) -> list[dict[str, Any]]:
        setup = tracker.slots.get(names.SETUP_SLOT) or {}
        events = []
        try:
            events = await self._answer(dispatcher, tracker, setup.get("model"), voice)
        except Unworded:
            raise
        except ModelMismatch as error:
            logger.error("%s", error)
            dispatcher.utter_message(await spoken_apology(voice, "mismatch"))
        except Exception:
            logger.exception("%s failed for '%s'.", self.name(), tracker.sender_id)
            dispatcher.utter_message(await spoken_apology(voice))
        if self.name() not in setup.get("continued", names.ACTIONS) and not tracker.active_loop_name:
            # Spares a round of predictions, which costs more than the answer and grows with the conversation.
            events.append(FollowupAction("action_listen"))
        return events

    async def _answer(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, model: str | None, voice: Voice
    ) -> list[dict[str, Any]]:
        recommender = recommender_for(model)
        dialogue = Dialogue.read(tracker.slots, tracker.events, recommender.catalog)
        if self.move is Move.RESET:  # a rule of the bot's may run this on words that we would not read as a reset
            dialogue = replace(dialogue, message=replace(dialogue.message, command=Command("reset")))
        seed = crc32(tracker.sender_id.encode(errors="replace"))  # users open differently, but alike on every server
        move = self.move or dialogue.named_move
        answer = await voice.speak(lambda responses: recommender.answer(dialogue.turns, responses, move, seed))
        slots = {name: value for name, value in _branching_slots(answer).items() if name in tracker.slots}
        if len(dialogue.message.text) <= MAX_CHARACTERS:
            slots[names.HISTORY_SLOT] = dialogue.history.extend(dialogue.message, answer.turn)
            slots |= {names.SEEN_SLOT: None} if names.SEEN_SLOT in tracker.slots else {}
        for message in _messages(answer, tracker, voice):
            dispatcher.utter_message(**message)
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


async def spoken_apology(voice: Voice, cause: str = "failure") -> str:
    return voice.channel.written(await voice.speak(lambda responses: apology(responses, cause)))


def _messages(answer: Answer, tracker: Tracker, voice: Voice) -> list[dict[str, Any]]:
    """The reply as its channel can take it, with whatever the bot's own responses have beside their texts."""
    extras = dict(voice.extras)
    buttons = [{"title": one.title, "payload": to_payload(one.command)} for one in answer.buttons]
    messages = voice.channel.messages(
        answer.text, [*extras.pop("buttons", ()), *extras.pop("quick_replies", ()), *buttons]
    )
    metadata = tracker.latest_message.get("metadata")
    asked = isinstance(metadata, Mapping) and metadata.get(names.RESULT_KEY)
    if answer.result and (tracker.get_latest_input_channel() in names.RESULT_CHANNELS or asked):
        messages[-1]["json_message"] = {"catrec": answer.result.to_dict()}
    if extras and voice.channel.extras != "never":
        place = len(messages) - (voice.channel.extras == "before")
        messages.insert(place, {"json_message": extras.pop("custom", None), **extras})
    return messages


def _branching_slots(answer: Answer) -> dict[str, Any]:
    slots: dict[str, Any] = {names.ACT_SLOT: answer.turn.act, names.ITEMS_SLOT: list(answer.turn.items or ())}
    if answer.result:
        preferences = answer.result.preferences
        slots[names.CATEGORY_SLOT] = max(preferences, key=preferences.__getitem__, default=None)
    return slots
