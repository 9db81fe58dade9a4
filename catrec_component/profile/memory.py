"""Remembers the latest conversations with their states, so that only a conversation's new turns are folded."""

from catrec_component.conversation import Turn
from catrec_component.profile.state import State

REMEMBERED = 256  # conversations


class StateMemory:
    def __init__(self) -> None:
        self._known: dict[tuple[int, Turn, Turn], tuple[tuple[Turn, ...], State]] = {}

    def known(self, turns: tuple[Turn, ...]) -> int:
        """How many of the first turns have a state here."""
        for size in range(len(turns), 0, -1):
            if (entry := self._known.get((size, turns[0], turns[size - 1]))) and entry[0] == turns[:size]:
                return size
        return 0

    def take(self, turns: tuple[Turn, ...]) -> tuple[int, State]:
        """That number, and the state after those turns. Its successor is about to replace it."""
        size = self.known(turns)
        entry = self._known.pop((size, turns[0], turns[size - 1]), None) if size else None
        return (size, entry[1]) if entry and entry[0] == turns[:size] else (0, State())

    def keep(self, turns: tuple[Turn, ...], state: State) -> None:
        if turns:
            self._known[len(turns), turns[0], turns[-1]] = turns, state
            if len(self._known) > REMEMBERED:
                self._known.pop(next(iter(self._known)), None)
