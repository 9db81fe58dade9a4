"""Runs the plugin's actions inside Rasa's process unless the bot's owner asks for the action server.

Rasa 3.6 has no hook for this, so the function that turns a name into an action is wrapped, for our names only.
"""

import logging
from functools import cache
from typing import Any

import rasa.core.actions.action as rasa_actions
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from catrec_component.plugin.actions import ACTIONS, UNWORDED_KEY, spoken_apology
from catrec_component.plugin.brought import BROUGHT_KEY, brought
from catrec_component.plugin.events import EventDicts, event_from
from catrec_component.plugin.history import recalled
from catrec_component.plugin.names import HISTORY_SLOT, REMOTE_OPTION
from catrec_component.plugin.selection import Generator, Selected, voice_for
from catrec_component.reply.wording import PREFIX

logger = logging.getLogger(__name__)


@cache
def install() -> None:
    original = rasa_actions.action_for_name_or_text

    def action_for_name_or_text(
        action_name_or_text: str, domain: Domain, action_endpoint: EndpointConfig | None
    ) -> rasa_actions.Action:
        if action_name_or_text in ACTIONS and action_name_or_text in domain.user_actions:
            is_remote = action_endpoint and action_endpoint.kwargs.get(REMOTE_OPTION)
            return (GuardedRemoteAction if is_remote else LocalAction)(action_name_or_text, action_endpoint)
        return original(action_name_or_text, domain, action_endpoint)

    rasa_actions.action_for_name_or_text = action_for_name_or_text


class LocalAction(rasa_actions.RemoteAction):
    async def run(self, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain) -> list[Event]:
        dispatcher = CollectingDispatcher()
        state = tracker.current_state() | {"events": EventDicts(tracker.events)}
        voice = voice_for(nlg, domain, tracker, output_channel.name())
        events = await ACTIONS[self.name()].respond(dispatcher, Tracker.from_dict(state), voice)
        messages = await self._utter_responses(dispatcher.messages, output_channel, nlg, tracker)
        return [*messages, *map(event_from, events)]


class GuardedRemoteAction(rasa_actions.RemoteAction):
    """Rasa's own call to the action server, which alone would answer a failure with silence."""

    _wording: dict[str, Any]

    def _action_call_format(self, tracker: DialogueStateTracker, domain: Domain) -> dict[str, Any]:
        """An action server cannot ask the tracker store for the earlier exchanges, so they go with the call."""
        call = super()._action_call_format(tracker, domain)
        earlier = [SlotSet(HISTORY_SLOT, exchange.to_value()).as_dict() for exchange in recalled.get().exchanges]
        call["tracker"]["events"][:0] = earlier
        call["domain"] = self._wording  # all that our actions need of it
        if (seen := brought({})) is not None:
            call["tracker"]["slots"][BROUGHT_KEY] = seen.to_dict()
        return call

    async def run(self, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain) -> list[Event]:
        output = output_channel.name()
        selected = Selected(domain, output, tracker.current_slot_values())
        responses = {name: selected[name] for name in selected if name.startswith(PREFIX)}
        generator = Generator(nlg, domain, tracker, output)
        try:
            while True:
                generated = {"askable": generator.askable, "generated": generator.responses}
                self._wording = {"responses": responses, "output_channel": output, **generated}
                events = await super().run(output_channel, nlg, tracker, domain)
                if UNWORDED_KEY not in events[0].metadata:
                    return events
                await generator.ask(events[0].metadata[UNWORDED_KEY])
        except Exception as error:
            logger.error(
                "%s failed (%s): see that the action server runs and imports catrec_component.plugin.actions.",
                self.name(),
                error.__cause__ or error,
            )
            return [BotUttered(await spoken_apology(voice_for(nlg, domain, tracker, output)))]
