"""Rasa's own choice among a bot's responses, and its NLG server."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from catrec_component.plugin.channels import channel_named, with_marks
from catrec_component.plugin.voice import Response, T, Voice

logger = logging.getLogger(__name__)
_Call = tuple[str, tuple[tuple[str, str], ...]]  # a response's name, and its values


class Selected(Mapping[str, list[dict[str, Any]]]):
    """For each response, the variations whose `channel` and `condition` fit, found when they are asked for."""

    def __init__(self, domain: Domain, output_channel: str, slots: dict[str, Any]) -> None:
        self._filter, self._channel, self._slots = ResponseVariationFilter(domain.responses), output_channel, slots

    def __getitem__(self, name: str) -> list[dict[str, Any]]:
        return self._filter.responses_for_utter_action(name, self._channel, self._slots)

    def __iter__(self) -> Iterator[str]:
        return iter(self._filter.responses)

    def __len__(self) -> int:
        return len(self._filter.responses)


def voice_for(nlg: NaturalLanguageGenerator, domain: Domain, tracker: DialogueStateTracker, output: str) -> Voice:
    slots, channel = tracker.current_slot_values(), channel_named(output, tracker.get_latest_input_channel())
    if type(nlg) is TemplatedNaturalLanguageGenerator:  # its own filling breaks on a value with "0[" or braces in it
        return Voice(Selected(domain, output, slots), slots, channel)
    return GeneratedVoice(nlg, domain, tracker, output)


class GeneratedVoice(Voice):
    """Asks the bot's generator for each response that the domain declares. Where that fails, the domain's text is used.

    Sentences are made of other sentences, so a reply is composed again until the generator has worded all its parts.
    """

    def __init__(
        self, nlg: NaturalLanguageGenerator, domain: Domain, tracker: DialogueStateTracker, output: str
    ) -> None:
        slots, channel = tracker.current_slot_values(), channel_named(output, tracker.get_latest_input_channel())
        super().__init__(Selected(domain, output, slots), slots, channel)
        self._nlg, self._domain, self._tracker, self._output = nlg, domain, tracker, output
        self._generated: dict[_Call, Response] = {}
        self._open: dict[_Call, str] = {}  # what is yet to be asked for, with the text that stands in for it
        self._failed = False

    async def speak(self, compose: Callable[[Voice], T]) -> T:
        while True:
            self._open, self.extras = {}, {}
            composed = compose(self)
            if not self._open:
                return composed
            innermost = list(self._innermost())
            self._generated |= zip(innermost, await asyncio.gather(*map(self._generate, innermost)), strict=True)

    def __call__(self, name: str, values: Mapping[str, object], default: str, variant: int) -> str:
        call = (name, tuple((key, with_marks(str(value))) for key, value in values.items()))
        if isinstance(text := self._generated.get(call, {}).get("text"), str):
            self._note_extras(self._generated[call])
            return text
        text = super().__call__(name, values, default, variant)
        if call not in self._generated and name in self._domain.action_names_or_texts and not self._failed:
            self._open[call] = with_marks(text)
        return text

    def _innermost(self) -> Iterator[_Call]:
        """The open calls whose values hold no text that may yet change. The first is always one."""
        earlier: list[str] = []
        for call, text in self._open.items():
            if not any(part in value for _, value in call[1] for part in earlier):
                yield call
            earlier += [text] if text else []

    async def _generate(self, call: _Call) -> Response:
        name, values = call
        arguments = dict(values) | {"domain_responses": self._domain.responses}
        try:
            return await self._nlg.generate(name, self._tracker, self._output, **arguments) or {}
        except RasaException as error:  # it answered, but not with a response
            logger.debug("The NLG server has no %s (%s).", name, error)
        except Exception as error:
            logger.warning("The NLG server failed on %s (%s), so the domain's texts are used.", name, error)
            self._failed = True
        return {}
