"""All that a conversation has established."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from catrec_component.conversation import Command
from catrec_component.profile.wants import Wants
from catrec_component.read.amounts import PREVIOUS
from catrec_component.read.reading import Opinion, Reading, Reference
from catrec_component.read.wishes import Wish
from catrec_component.result import Move

MOST_ITEMS = 10  # in one reply


@dataclass(frozen=True, eq=False)
class Offer:
    """Items that were offered together, and what the user wanted then, which is what explains them."""

    rows: tuple[int | None, ...]  # None for an item that has left the catalogue
    wants: Wants
    earlier: "Offer | None"


@dataclass(frozen=True, eq=False)
class Heard:
    """The user's last turn, understood in its context."""

    move: Move = "help"
    reading: Reading = field(default_factory=Reading)
    opinions: tuple[tuple[int, Opinion], ...] = ()  # on items, by row
    confident: bool = False
    lifted: tuple[Wish, ...] = ()  # the wishes that it let go

    @property
    def rows(self) -> tuple[int, ...]:
        """The items that it is about: those asked about, or else all that it refers to."""
        rows = self.judged("asked") or tuple(dict.fromkeys(row for row, _ in self.opinions))
        return rows[:MOST_ITEMS]

    def judged(self, *opinions: Opinion) -> tuple[int, ...]:
        return tuple(dict.fromkeys(row for row, opinion in self.opinions if opinion in opinions))


@dataclass(frozen=True, eq=False)
class Profile:
    wants: Wants = field(default_factory=Wants)
    mentioned: frozenset[int] = frozenset()  # rows that are not to be offered
    last_offer: Offer | None = None
    focus: tuple[int, ...] = ()  # what "it" means
    on_offer: bool = False  # the focus awaits a yes or a no
    proposal: Command | None = None  # what "yes" agrees to
    count: int = 1
    heard: Heard = field(default_factory=Heard)

    def offers(self) -> Iterator[Offer]:
        """The latest first."""
        offer = self.last_offer
        while offer:
            yield offer
            offer = offer.earlier

    def offer_of(self, row: int) -> Offer | None:
        return next((offer for offer in self.offers() if row in offer.rows), None)

    def rows_of(self, reference: Reference) -> tuple[int, ...]:
        if reference.row is not None:
            return (reference.row,)
        if reference.place is None:
            return self.focus
        return tuple(row for row in self._at(reference.place) if row is not None)

    def _at(self, place: int) -> tuple[int | None, ...]:
        """A place is in the last list, unless enough single items have been offered since."""
        if place == PREVIOUS:
            return self.last_offer.earlier.rows if self.last_offer and self.last_offer.earlier else ()
        rows: tuple[int | None, ...] = ()
        for offer in self.offers():
            if len(offer.rows) > 1:
                rows = rows if len(rows) >= max(abs(place), 2) or (rows and place < 0) else offer.rows
                break
            rows = (*offer.rows, *rows)
        return (rows[place - (place > 0)],) if abs(place) <= len(rows) else ()
