"""Rasa's own choice among a bot's responses, and its NLG server."""

import asyncio
import json
import logging
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.shared.constants import CHANNEL, RESPONSE_CONDITION
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import ClientResponseError

from catrec_component.plugin.channels import channel_named
from catrec_component.plugin.generated import Call, Generated, GeneratedVoice
from catrec_component.plugin.voice import Response, Voice
from catrec_component.reply.wording import PREFIX

_FILTERS = frozenset((CHANNEL, RESPONSE_CONDITION))

logger = logging.getLogger(__name__)


class Selected(Mapping[str, list[dict[str, Any]]]):
    """For each response, the variations whose `channel` and `condition` fit, found when they are asked for."""

    def __init__(self, domain: Domain, output_channel: str, slots: dict[str, Any]) -> None:
        self._filter, self._channel, self._slots = ResponseVariationFilter(domain.responses), output_channel, slots

    def __getitem__(self, name: str) -> list[dict[str, Any]]:
        variations = self._filter.responses[name]
        if all(map(_FILTERS.isdisjoint, variations)):
            return variations
        return self._filter.responses_for_utter_action(name, self._channel, self._slots)

    def __iter__(self) -> Iterator[str]:
        return iter(self._filter.responses)

    def __len__(self) -> int:
        return len(self._filter.responses)


def voice_for(nlg: NaturalLanguageGenerator, domain: Domain, tracker: DialogueStateTracker, output: str) -> Voice:
    slots, channel = tracker.current_slot_values(), channel_named(output, tracker.get_latest_input_channel())
    if _has_only_templates(nlg):
        return Voice(Selected(domain, output, slots), slots, channel)
    return GeneratedVoice(Selected(domain, output, slots), slots, channel, Generator(nlg, domain, tracker, output))


class Generator(Generated):
    """Asks the bot's generator, for one turn, for those of our responses that the domain declares."""

    def __init__(
        self, nlg: NaturalLanguageGenerator, domain: Domain, tracker: DialogueStateTracker, output: str
    ) -> None:
        declared = () if _has_only_templates(nlg) else domain.action_names_or_texts
        super().__init__([name for name in declared if name.startswith(PREFIX)])
        self._nlg, self._domain, self._tracker, self._output = nlg, domain, tracker, output

    async def ask(self, calls: list[Call]) -> None:
        self.responses |= zip(calls, await asyncio.gather(*map(self._generate, calls)), strict=True)

    async def _generate(self, call: Call) -> Response:
        name, values = json.loads(call)
        arguments = values | {"domain_responses": self._domain.responses}
        try:
            return await self._nlg.generate(name, self._tracker, self._output, **arguments) or {}
        except RasaException as error:  # it answered, but not with a response
            logger.debug("The NLG server has no %s (%s).", name, error)
        except ClientResponseError as error:  # it may still know the others
            level = logging.DEBUG if error.status == HTTPStatus.NOT_FOUND else logging.WARNING
            logger.log(level, "The NLG server answered %s for %s, so the domain's text is used.", error.status, name)
        except Exception as error:
            logger.warning("The NLG server failed on %s (%s), so the domain's texts are used.", name, error)
            self.askable = ()
        return {}


def _has_only_templates(nlg: NaturalLanguageGenerator) -> bool:
    """Rasa's own filling of them breaks on a value with "0[" or braces in it, so we fill them ourselves."""
    return type(nlg) is TemplatedNaturalLanguageGenerator
