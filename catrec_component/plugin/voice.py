"""Says a sentence in a bot's own words: its responses, filled with our values and with its slots."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from catrec_component.plugin.channels import Channel, with_marks, without_markup
from catrec_component.reply.wording import filled

Response = Mapping[str, Any]  # one variation, as in a Rasa domain
T = TypeVar("T")
_EXTRAS = ("image", "attachment", "elements", "custom", "buttons", "quick_replies")


class Voice:
    """`responses` holds only the variations that Rasa has selected for this user and channel."""

    def __init__(self, responses: Mapping[str, Sequence[Response]], slots: Mapping[str, Any], channel: Channel) -> None:
        self.channel = channel
        self.extras: dict[str, Any] = {}  # images, buttons and the like of the responses that were used
        self._responses, self._slots = responses, slots

    async def speak(self, compose: Callable[["Voice"], T]) -> T:
        """What `compose` makes with this voice. It may be called more than once."""
        return compose(self)

    def __call__(self, name: str, values: Mapping[str, object], default: str, variant: int) -> str:
        variations = self._responses.get(name)
        if not variations:
            return filled(default, values)
        response, known = variations[variant % len(variations)], _Values(values, self._slots)  # type: ignore[arg-type]
        if not response.keys().isdisjoint(_EXTRAS):
            self._note_extras({key: _all_filled(response[key], known) for key in _EXTRAS if key in response})
        own = response.get("text")
        return filled(own if isinstance(own, str) else default, known, self.channel.keeping_markup)

    def _note_extras(self, response: Response) -> None:
        for key in _EXTRAS:
            if response.get(key):
                self.extras.setdefault(key, response[key])


class _Values(ChainMap[str, object]):
    """Our values, and behind them the slots, which may hold what a user typed."""

    def __contains__(self, name: object) -> bool:
        return name in self.maps[0] or name in self.maps[1]

    def __getitem__(self, name: str) -> object:
        return self.maps[0][name] if name in self.maps[0] else without_markup(str(self.maps[1][name]))


def _all_filled(part: Any, values: Mapping[str, object]) -> Any:
    if isinstance(part, dict):
        return {key: _all_filled(value, values) for key, value in part.items()}
    if isinstance(part, list):
        return [_all_filled(value, values) for value in part]
    return with_marks(filled(part, values)) if isinstance(part, str) else part
