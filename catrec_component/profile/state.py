"""All that a conversation has established: the profile, what has been offered, and what the bot is waiting for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from catrec_component.conversation import Command
from catrec_component.profile.profile import Opinion, Profile
from catrec_component.result import Move
from catrec_component.types import PREVIOUS, Act, Mask, Reading, Reference, Stance, Wish

MOST_ITEMS = 10  # in one reply


@dataclass(frozen=True)
class RowSet:
    """Rows as the bits of a number, so that adding one costs the same however many there are."""

    bits: int = field(default=0, repr=False)

    def __contains__(self, row: int) -> bool:
        return bool(self.bits >> row & 1)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def plus(self, rows: Iterable[int]) -> "RowSet":
        return RowSet(self.bits | sum(1 << int(row) for row in set(rows)))

    def mask(self, size: int) -> Mask:
        packed = np.frombuffer(self.bits.to_bytes(size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=size, bitorder="little").view(bool)


@dataclass(frozen=True, eq=False)
class Offer:
    """Items that were offered together, and what the ranker knew then, which is what explains them."""

    rows: tuple[int | None, ...]  # None for an item that has left the catalogue
    profile: Profile
    passed: tuple[int, ...]
    request: int
    earlier: "Offer | None" = field(repr=False)


@dataclass(frozen=True, eq=False)
class LastTurn:
    """The user's last turn, understood in its context."""

    move: Move = Move.HELP
    reading: Reading = field(default_factory=Reading)
    opinions: tuple[Opinion, ...] = ()
    confident: bool = False  # it is clearly meant for the recommender
    lifted: tuple[Wish, ...] = ()  # the wishes that it let go
    declined: bool = False  # it turned down what the bot proposed
    pressed: str = ""  # the category that its button raised or lowered
    ends_a_quiz: bool = False
    brought: int | None = None  # how many ids the watch history had that came with it

    @property
    def rows(self) -> tuple[int, ...]:
        """The items that it is about: those asked about or picked, or else all that it refers to."""
        return (self.judged(Stance.ASK, Stance.PICK) or self.judged(*Stance))[:MOST_ITEMS]

    @property
    def returns_to(self) -> tuple[int, ...]:
        """The earlier items that it asks to be shown again."""
        goes_back = self.move is Move.RECOMMEND and self.reading.does(Act.BACK) and not self.reading.wishes
        return self.judged(Stance.PICK) if goes_back else ()

    def judged(self, *stances: Stance) -> tuple[int, ...]:
        return tuple(dict.fromkeys(one.row for one in self.opinions if one.stance in stances))


@dataclass(frozen=True, eq=False)
class State:
    profile: Profile = field(default_factory=Profile)
    last: LastTurn = field(default_factory=LastTurn)
    count: int = 1  # how many items a reply should have

    request: int = 0  # the number of the running request
    first_request: int = 0  # that of the first since the user started over
    mentioned: RowSet = RowSet()  # they are not to be offered
    barred: RowSet = RowSet()  # those of them that a lookup leaves out too, as they came up during it
    looking_up: bool = False  # the request describes one item, which may well have come up before
    passed: tuple[int, ...] = ()  # the latest offers of this request that the user has let pass

    last_offer: Offer | None = None
    offered: RowSet = RowSet()
    accepted: tuple[int, ...] = ()  # in the order in which the user took them
    focus: tuple[int, ...] = ()  # what "it" means
    on_offer: bool = False  # the focus awaits a yes or a no
    asked_age: int | None = None  # the user has asked whether it suits a child of this age

    proposal: Command | None = None  # what "yes" agrees to
    choices: tuple[Command, ...] = ()  # the numbered answers to the bot's question
    quiz: frozenset[str] | None = None  # the facts that the running quiz has dealt with
    doubted: tuple[Wish, ...] = ()  # the latest doubts, settled or not, whose buttons may still be pressed

    def offers(self) -> Iterator[Offer]:
        """Those since the user started over, the latest first."""
        offer = self.last_offer
        while offer and offer.request >= self.first_request:
            yield offer
            offer = offer.earlier

    @property
    def has_offered(self) -> bool:
        return next(self.offers(), None) is not None

    @property
    def is_opening(self) -> bool:
        return self.profile.is_blank and not self.has_offered and self.quiz is None and not self.last.ends_a_quiz

    @property
    def is_untouched(self) -> bool:
        """Nothing sets this user apart from any other who has just begun."""
        return not (self.mentioned or self.quiz) and self.profile.says_the_same(Profile())

    @property
    def settled(self) -> set[str]:
        """The facts that there is no need to ask about."""
        wanted = (wish for wish in self.profile.wishes if not wish.refused)
        return {*(self.quiz or ()), *(one.fact for wish in wanted for one in wish.conditions)}

    @property
    def asked_about(self) -> tuple[int, ...]:
        reading = self.last.reading
        names_one = reading.references or any(one.kind == "title" for one in reading.unknown)
        return self.last.rows if names_one else self.focus[:MOST_ITEMS]

    @property
    def verdicts(self) -> tuple[list[int], list[int]]:
        """The offered items that the last turn accepts, and those that it declines."""
        last = self.last
        accepted = last.rows if last.move is Move.ACCEPT else last.judged(Stance.LIKE, Stance.WANT)
        plain_no = last.move is Move.RECOMMEND and last.reading.does(Act.NO) and not last.opinions
        declined = self.focus if plain_no else last.judged(Stance.REFUSE)
        return [row for row in accepted if row in self.offered], [row for row in declined if row in self.offered]

    def offer_of(self, row: int) -> Offer | None:
        """It may be from before the user started over, since its card is still on their screen."""
        offer = self.last_offer if row in self.offered else None
        while offer and row not in offer.rows:
            offer = offer.earlier
        return offer

    def rows_of(self, reference: Reference) -> tuple[int, ...]:
        if reference.row is not None:
            return (reference.row,)
        if reference.place is None:
            return self.focus
        return tuple(row for row in self._at(reference.place) if row is not None)

    def _at(self, place: int) -> tuple[int | None, ...]:
        """A place is in the last list, unless enough single items have been offered since. Then it is among those of
        the last request, or where these are too few, among all."""
        offers = self.offers()
        if place == PREVIOUS:
            next(offers, None)
            return next((offer.rows for offer in offers), ())
        enough, singles, request = max(abs(place), 2), list[int | None](), None
        for offer in offers:
            if len(singles) >= enough and offer.request != request:
                break
            if len(offer.rows) > 1:
                if len(singles) < enough and not (singles and place == -1):
                    singles = list(offer.rows[::-1])
                break
            singles.append(offer.rows[0])
            request = offer.request
        return (singles[::-1][place - (place > 0)],) if abs(place) <= len(singles) else ()
