"""Chooses which terms of a score to give as reasons. Nothing but those terms goes into one."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from catrec_component.profile.profile import Profile
from catrec_component.types import Contribution, Explained, Kind, Ranked, Reason

PREFERRED = 0.35  # a category counts as preferred from this share on, or where it is near the highest
_NEAR = 0.7
_RISE_BY_ITEMS, _RISE_BY_WORDS = 0.08, 0.35  # to be the user's own; any words at all raise some preferences a little
_LIKELY = 0.5  # beside a category that was asked for, one that the model infers needs this share
_MOST = {"category": 3, "item": 3, "mention": 1, "match": 2, "topic": 3, "wish": 3, "rating": 1}  # terms in a reason
_MOST |= {"rated": 1, "history": 1}
_ALSO = 0.2  # a further liked item is named where it counts for this much of the first
_LEAST_SHARE = {"mention": 0.1, "history": 0.1, "rated": 0.03}  # of all that raises the score, to be a reason


def explained(ranked: Ranked, preferences: Mapping[str, float], own: Container[str]) -> Explained:
    """`own` are the categories whose preferences may be given as reasons."""
    return Explained(ranked, reasons(ranked.contributions, preferences, own), tuple(shares(ranked.contributions)))


def own_categories(profile: Profile, preferences: Mapping[str, float], starting: Mapping[str, float]) -> set[str]:
    """Those that the user has named, and those that the conversation has raised where the model had something to
    infer them from. Everybody starts with some taste for the common ones, and that is nothing to tell them."""
    named = {name for name in profile.named_categories if preferences.get(name, 0) >= PREFERRED}
    if not (profile.shows_taste or profile.seen) or profile.recalling:
        return named
    least = _LIKELY if named else least_preferred(preferences)
    rise = _RISE_BY_ITEMS if profile.names_items or not profile.shows_taste else _RISE_BY_WORDS
    return named | {name for name, share in preferences.items() if share >= max(least, starting[name] + rise)}


def reasons(
    contributions: Iterable[Contribution], preferences: Mapping[str, float], own: Container[str] | None = None
) -> tuple[Reason, ...]:
    """The reasons, the largest first. The prior and the wording of a message are none, so an item may have none.

    An item that only came up is given where no liked one is, and where it counts for much.
    """
    least = least_preferred(preferences)
    groups: dict[Kind, list[Contribution]] = {}
    for term, share in shares(contributions):
        if term.kind == "category":
            counts = preferences[term.label] >= least if own is None else term.label in own
        else:
            counts = term.kind in _MOST and share >= _LEAST_SHARE.get(term.kind, 0)
        if counts:
            groups.setdefault(term.kind, []).append(term)
    groups.get("category", []).sort(key=lambda term: -preferences[term.label])
    if "item" in groups:
        groups["item"] = [term for term in groups["item"] if term.value >= _ALSO * groups["item"][0].value]
        groups.pop("mention", None)
    if "rated" in groups or "item" in groups:
        groups.pop("history", None)
    found = (Reason(kind, tuple(terms[: _MOST[kind]])) for kind, terms in groups.items())
    return tuple(sorted(found, key=lambda reason: -reason.value))


def least_preferred(preferences: Mapping[str, float]) -> float:
    return min(PREFERRED, _NEAR * max(preferences.values(), default=0))


def shares(contributions: Iterable[Contribution]) -> list[tuple[Contribution, float]]:
    """Each term that raises the score, the largest first, with its share of all that do."""
    raising = sorted((term for term in _summed(contributions) if term.value > 0), key=lambda term: -term.value)
    total = sum(term.value for term in raising)
    return [(term, term.value / total) for term in raising]


def _summed(contributions: Iterable[Contribution]) -> list[Contribution]:
    """An item that was named twice is one reason."""
    sums: dict[tuple[Kind, str], Contribution] = {}
    for term in contributions:
        if earlier := sums.get((term.kind, term.label)):
            term = replace(term, value=earlier.value + term.value, shared=earlier.shared or term.shared)
        sums[term.kind, term.label] = term
    return list(sums.values())
