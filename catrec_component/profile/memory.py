"""Remembers the latest conversations with their states, so that only a conversation's new turns are folded."""

from catrec_component.conversation import Turn
from catrec_component.profile.state import State

REMEMBERED = 256  # conversations


class StateMemory:
    def __init__(self) -> None:
        self._known: dict[tuple[int, Turn, Turn], tuple[tuple[Turn, ...], State]] = {}

    def take(self, turns: tuple[Turn, ...]) -> tuple[int, State]:
        """How many of the first turns are known, and the state after them. Its successor is about to replace it."""
        for size in range(len(turns), 0, -1):
            key = size, turns[0], turns[size - 1]
            if (entry := self._known.get(key)) and entry[0] == turns[:size]:
                self._known.pop(key, None)
                return size, entry[1]
        return 0, State()

    def keep(self, turns: tuple[Turn, ...], state: State) -> None:
        if turns:
            self._known[len(turns), turns[0], turns[-1]] = turns, state
            if len(self._known) > REMEMBERED:
                self._known.pop(next(iter(self._known)), None)
