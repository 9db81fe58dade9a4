"""Reasons in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Profile
from catrec_component.profile.wishes import PERSONS, categories_in
from catrec_component.reply import watched
from catrec_component.reply.wording import Wording, companion, is_phrase, listed, quoted, with_percentages
from catrec_component.types import Contribution, Explained, Reason, Stance, Wish

_SMALLEST_SHARE = 0.03  # those below it are told together
_MOST_SHARED, _MOST_WORDS, _MOST_CATEGORIES = 3, 4, 3
_WISHED = ("topic", "wish")
_FROM_THE_TEXT = ("message", "match")


@dataclass(frozen=True)
class Clause:
    """Words that can follow "because"."""

    text: str
    categories: tuple[str, ...] = ()  # those whose preferences it gives
    shared: tuple[str, ...] = ()  # what the item has in common with the liked ones that it names


class Because:
    """Words the reasons for the items of one offer."""

    def __init__(self, say: Wording, masks: Masks, profile: Profile, preferences: Mapping[str, float]) -> None:
        self._say, self._masks, self._profile, self._preferences = say, masks, profile, preferences
        self._whose = {masks.catalog.label(one.row): one.whose for one in profile.liked if one.whose}
        self._theirs = [wish for wish in profile.wishes if wish.whose and not wish.refused]

    def clauses(self, item: Explained) -> list[Clause]:
        row = item.ranked.row
        wished = [term.label for reason in item.reasons if reason.kind in _WISHED for term in reason.terms]
        own = [
            clause
            for reason in item.reasons
            for clause in (map(Clause, self._wished(wished, row)) if reason.kind in _WISHED else self._clauses(reason))
        ]
        by_whom: dict[str, list[str]] = {}
        for wish in (wish for wish in self._theirs if self._masks.meeting(wish)[row]):
            by_whom.setdefault(companion(self._say, wish.whose), []).append(wish.label)
        theirs = (Clause(self._say("because_theirs", who=who, names=listed(names))) for who, names in by_whom.items())
        return list(dict.fromkeys([*own, *theirs]))

    def sentence(self, clauses: Sequence[Clause]) -> str:
        texts = (
            self._say("because_shared", reason=one.text, names=listed(one.shared)) if one.shared else one.text
            for one in clauses
        )
        return listed(texts, ", and ") or self._say("because_prior")

    def of_a_list(self, items: Sequence[Sequence[Clause]]) -> tuple[str, list[str]]:
        """The reasons that hold for the whole list, and for each item the sentences that are its own.

        Percentages stand only in the first, since beside a title they would read as facts about the item.
        """
        say, each = self._say, [{name for one in clauses for name in one.categories} for clauses in items]
        names = sorted(set.intersection(*each) or set.union(*each), key=lambda name: (-self._preferences[name], name))
        texts = [{one.text for one in clauses} for clauses in items]
        common = [one.text for one in items[0] if not one.categories and all(one.text in own for own in texts)]
        overall = [*self._categories(names[:_MOST_CATEGORIES], combined=all(set(names) <= own for own in each))]
        rows = []
        for clauses in items:
            own = [one for one in clauses if not one.categories and one.text not in common]
            shared = [name for one in clauses if one.text in common for name in one.shared]
            parts = [say("row_reasons", reasons=self.sentence(own))] if own else []
            rows.append(" ".join(parts + [say("row_shared", names=listed(shared))] * bool(shared)))
        return listed([*common, *(one.text for one in overall)], ", and "), rows if len(set(rows)) > 1 else [""] * len(
            rows
        )

    def shares(self, item: Explained) -> str:
        """What the user wrote is told as one part, as it may be long and have gaps for what it refuses."""
        say, parts = self._say, dict[str, float]()
        for term, share in item.shares:
            is_small = share < _SMALLEST_SHARE or term.kind == "other"
            name = say("share_other") if is_small else self._share(term)
            parts[name] = parts.get(name, 0) + share
        ordered = sorted(parts.items(), key=lambda part: (part[0] == say("share_other"), -part[1]))
        return ", ".join(f"{name} {share:.0%}" for name, share in ordered if share >= 0.005) or say("share_prior")

    def _share(self, term: Contribution) -> str:
        if term.kind == "category":
            return term.label
        if term.kind == "item" and term.label in self._whose:
            return self._say("share_mention", names=term.label)
        return self._say(f"share_{term.kind}", names=quoted(term.label) if term.kind in _FROM_THE_TEXT else term.label)

    def _clauses(self, reason: Reason) -> Iterator[Clause]:
        labels = [term.label for term in reason.terms]
        if reason.kind == "category":
            yield from self._categories([name for name in labels if not self._is_only_theirs(name)])
        elif reason.kind == "item":
            yield from self._likings(reason.terms)
        elif reason.kind == "rated":
            (term,), seen = reason.terms, self._profile.seen
            assert seen and term.row is not None
            shared = tuple(one for one in term.shared if one not in term.label)
            yield Clause(watched.reason(self._say, self._masks.catalog, seen, term.row), shared=shared)
        elif reason.kind == "match":
            yield from map(Clause, self._match(reason.terms))
        else:
            yield Clause(self._say(f"because_{reason.kind}", names=listed(labels)))

    def _categories(self, names: Sequence[str], combined: bool = True) -> Iterator[Clause]:
        """The user is said to be looking for categories only where they have named one of them."""
        key = "because_categories" if len(names) > 1 and combined else "because_category"
        key = "because_leaning" if self._profile.named_categories.isdisjoint(names) else key
        if names:
            yield Clause(self._say(key, names=with_percentages(names, self._preferences)), tuple(names))

    def _is_only_theirs(self, category: str) -> bool:
        owners = {wish.whose for wish in self._profile.wishes if category in categories_in(wish)}
        return bool(owners) and "" not in owners

    def _likings(self, terms: Iterable[Contribution]) -> Iterator[Clause]:
        by_person: dict[str, list[Contribution]] = {}
        for term in terms:
            by_person.setdefault(self._whose.get(term.label, ""), []).append(term)
        for whose, liked in sorted(by_person.items()):
            say, names = self._say, listed(term.label for term in liked)
            text = (
                say("because_theirs", who=companion(say, whose), names=names)
                if whose
                else say("because_item", names=names)
            )
            shared = [one for one in liked[0].shared if all(one in term.shared for term in liked) and one not in names]
            yield Clause(text, shared=tuple(shared[:_MOST_SHARED]))

    def _match(self, terms: Sequence[Contribution]) -> Iterator[str]:
        """Words that stand for a wish are left to that wish's reason."""
        loose = " ".join(part for one in self._profile.statements for part in one.loose_parts).lower()
        words = dict.fromkeys(word for term in terms for word in term.shared)
        if own := [quoted(word) for word in words if word.lower() in loose][:_MOST_WORDS]:
            yield self._say("because_match", names=listed(own))
        elif len(loose.split()) > _MOST_WORDS:
            yield self._say("because_message", names=quoted(terms[0].label))

    def _wished(self, labels: Sequence[str], row: int) -> Iterator[str]:
        """Only the topics and moods that the user wants or likes and this item has. Filters are told apart."""
        own = (wish for wish in self._profile.wishes if not wish.whose and not wish.refused)
        counting = (wish for wish in own if {wish.label, *(one.label for one in wish.conditions)}.intersection(labels))
        met = [part for wish in counting for part in self._parts_met(wish, row)]
        wanted = [wish for wish in met if wish.stance is Stance.WANT and (wish.soft or wish.fact == types.TOPIC)]
        liked = [wish for wish in met if wish.stance is Stance.LIKE]
        for key, noun, wishes in (("because_topic", "something", wanted), ("because_liking", "things", liked)):
            names = [wish.label for wish in wishes if wish.fact in PERSONS or not is_phrase(wish)]
            if qualities := [wish.label for wish in wishes if wish.label not in names]:
                names.append(self._say(noun, name=listed(dict.fromkeys(qualities))))
            if names:
                yield self._say(key, names=listed(dict.fromkeys(names)))

    def _parts_met(self, wish: Wish, row: int) -> Iterator[Wish]:
        """The conditions of the first option that the item meets, but for categories, which have their own reason."""
        option = next((one for one in wish.options if self._masks.matching((one,))[row]), ())
        return (replace(wish, options=types.only(one)) for one in option if one.fact != types.CATEGORIES)
