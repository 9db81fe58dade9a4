"""Words a reply through a bot's NLG server. This runs in an action server too, so it does not import Rasa."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from catrec_component.plugin.channels import Channel, with_marks, without_markup
from catrec_component.plugin.voice import Response, T, Voice

Call = str  # a response's name and its values as JSON, which can be a key in a request to an action server


class Unworded(Exception):
    """The reply cannot be finished before the NLG server has been asked for these."""

    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls


@dataclass
class Generated:
    """What the NLG server has worded in this turn, and the names of the responses that it may yet be asked for."""

    askable: Collection[str] = ()
    responses: dict[Call, Response] = field(default_factory=dict)

    async def ask(self, calls: list[Call]) -> None:
        """Only the bot knows the NLG server. An action server hands the calls back to it, and is then run again."""
        raise Unworded(calls)


class GeneratedVoice(Voice):
    """Where the NLG server has no text, the domain's is used.

    Sentences are made of other sentences, so a reply is composed again until all its parts have been asked for.
    """

    def __init__(
        self,
        responses: Mapping[str, Sequence[Response]],
        slots: Mapping[str, Any],
        channel: Channel,
        generated: Generated,
    ) -> None:
        super().__init__(responses, slots, channel)
        self._generated = generated
        self._open: dict[Call, str] = {}  # what is yet to be asked for, with the text that stands in for it

    async def speak(self, compose: Callable[[Voice], T]) -> T:
        while True:
            self._open, self.extras = {}, {}
            composed = compose(self)
            if not self._open:
                return composed
            await self._generated.ask(list(self._innermost()))

    def __call__(self, name: str, values: Mapping[str, object], default: str, variant: int) -> str:
        if not self._generated.askable and not self._generated.responses:
            return super().__call__(name, values, default, variant)
        call = json.dumps([name, {key: with_marks(str(value)) for key, value in values.items()}])
        response = self._generated.responses.get(call)
        if response and isinstance(response.get("text"), str):
            self._note_extras(response)
            return without_markup(response["text"])
        text = super().__call__(name, values, default, variant)
        if response is None and name in self._generated.askable:
            self._open[call] = with_marks(text)
        return text

    def _innermost(self) -> Iterator[Call]:
        """The open calls whose values hold no text that may yet change. The first is always one."""
        earlier: list[str] = []
        for call, text in self._open.items():
            _, values = json.loads(call)
            if not any(part in value for value in values.values() for part in earlier):
                yield call
            earlier += [text] if text else []
