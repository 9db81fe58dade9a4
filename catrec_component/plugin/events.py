"""Between Rasa's event objects and their dictionaries, without the cost of Rasa's own conversions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import overload

from rasa.shared.core.events import Event

from catrec_component.plugin.history import EventDict

_class_of = cache(Event.resolve_by_type)  # Rasa searches all subclasses of Event anew for each event


def event_from(data: EventDict) -> Event:
    return _class_of(data["event"])._from_parameters(data)


class EventDicts(Sequence[EventDict]):
    """Rasa's events in the form that an action server gets, each converted only when it is read."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._events = list(events)

    def __len__(self) -> int:
        return len(self._events)

    def __reversed__(self) -> Iterator[EventDict]:
        return (event.as_dict() for event in reversed(self._events))

    @overload
    def __getitem__(self, index: int) -> EventDict: ...
    @overload
    def __getitem__(self, index: slice) -> "EventDicts": ...
    def __getitem__(self, index: int | slice) -> "EventDict | EventDicts":
        return EventDicts(self._events[index]) if isinstance(index, slice) else self._events[index].as_dict()
