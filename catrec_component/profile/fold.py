"""Folds the turns of a conversation into a profile."""

from collections.abc import Callable
from dataclasses import replace

from catrec_component.catalog.masks import Masks
from catrec_component.conversation import MAX_CHARACTERS, Turn
from catrec_component.profile.context import in_context, move_of, reading_of
from catrec_component.profile.profile import MOST_ITEMS, Heard, Offer, Profile
from catrec_component.profile.revise import after_offer, revised
from catrec_component.read.reading import Reading, Reference
from catrec_component.read.titles import TitleFinder
from catrec_component.read.wishes import Wish, category_wish
from catrec_component.types import Utterance

REMEMBERED = 256  # conversations


class Profiles:
    """Remembers the latest conversations with their profiles, so that only a conversation's new turns are folded."""

    def __init__(self, read: Callable[[str], Reading], titles: TitleFinder, masks: Masks) -> None:
        self._read = read
        self._titles = titles
        self._masks = masks
        self._catalog = masks.catalog
        self._known: dict[tuple[int, Turn, Turn], tuple[tuple[Turn, ...], Profile]] = {}

    def of(self, turns: tuple[Turn, ...]) -> Profile:
        done, profile = self._longest_known(turns)
        for turn in turns[done:]:
            profile = self._after_user(profile, turn) if turn.speaker == "user" else self._after_system(profile, turn)
        if turns:
            self._known[len(turns), turns[0], turns[-1]] = turns, profile
            if len(self._known) > REMEMBERED:
                self._known.pop(next(iter(self._known)), None)
        return profile

    def _longest_known(self, turns: tuple[Turn, ...]) -> tuple[int, Profile]:
        """Takes the entry out, as its successor is about to be stored."""
        for size in range(len(turns), 0, -1):
            key = size, turns[0], turns[size - 1]
            if (entry := self._known.get(key)) and entry[0] == turns[:size]:
                self._known.pop(key, None)
                return size, entry[1]
        return 0, Profile()

    def _after_user(self, profile: Profile, turn: Turn) -> Profile:
        if len(turn.text) > MAX_CHARACTERS:
            return replace(profile, heard=Heard("too_long"))
        reading = in_context(self._reading(turn), profile, self._catalog)
        move = move_of(reading)
        confident = reading.addressed or (
            profile.last_offer is not None and reading.intent in ("request", "feedback", "accept", "why", "ask")
        )
        confident = (
            confident or move == "profile" or reading.does("keep") or (move == "reset" and bool(profile.mentioned))
        )
        if reading.does("reset") and not reading.dropped:
            profile = Profile()
        if reading.link == "fresh" and not reading.wishes:
            reading = replace(reading, wishes=self._away_from(profile.focus))
        opinions = [(row, one.opinion) for one in reading.references for row in profile.rows_of(one)]
        wants, is_new = revised(profile.wants, reading, opinions, self._masks)
        let_go = reading.dropped or reading.does("undo") or any(w.stance in ("allow", "drop") for w in reading.wishes)
        lifted = tuple(wish for wish in profile.wants.wishes if let_go and wish not in wants.wishes)
        return replace(
            profile,
            wants=wants,
            mentioned=profile.mentioned.union(row for row, _ in opinions),
            proposal=None,
            count=min(reading.count or (1 if is_new else profile.count), MOST_ITEMS),
            heard=Heard(move, reading, tuple(opinions), confident, lifted),
        )

    def _reading(self, turn: Turn) -> Reading:
        """Where the turn lists its items, the text only says what the user makes of them."""
        if turn.command:
            return reading_of(turn.command, self._catalog)
        reading = self._read(turn.text)
        if turn.items is None:
            return reading
        rows = [row for row in map(self._catalog.row_of, turn.items) if row is not None]
        title = self._catalog.columns["title"]
        opinions = {title[one.row]: one.opinion for one in reading.references if one.row is not None}
        listed = (Reference(opinions.get(title[row], "named"), row) for row in rows)
        references = (*(one for one in reading.references if one.row is None), *listed)
        return replace(reading, references=references, unknown=() if rows else reading.unknown)

    def _away_from(self, rows: tuple[int, ...]) -> tuple[Wish, ...]:
        names = self._catalog[rows[0]].categories if rows else ()
        return tuple(category_wish(name, "less") for name in names)

    def _after_system(self, profile: Profile, turn: Turn) -> Profile:
        """The bot's own turns, which have an `act`, are no evidence on taste: it would only convince itself."""
        is_own = turn.act is not None
        text = turn.text[:MAX_CHARACTERS]
        found = self._titles.find(text) if turn.items is None and not is_own else ()
        places = tuple(map(self._catalog.row_of, turn.items or ())) or tuple(title.row for title in found)
        rows = tuple(dict.fromkeys(row for row in places if row is not None))
        wants, offer = profile.wants, profile.last_offer
        if places and turn.act in (None, "recommend"):
            offer = Offer(places, wants, offer)
        if not is_own:
            spans = tuple((title.start, title.end) for title in found)
            wants = after_offer(wants, Utterance("system", text, rows, titles=spans), self._masks)
        return replace(
            profile,
            wants=wants,
            mentioned=profile.mentioned.union(rows),
            last_offer=offer,
            focus=rows if places else profile.focus,
            on_offer=turn.act != "accept" and (bool(rows) or (profile.on_offer and turn.act in ("off_topic", "help"))),
            proposal=turn.command,
        )
