"""Chooses for several people, each of whom has named items that they like."""

from collections.abc import Sequence

from catrec_component.catalog.item_table import Catalog
from catrec_component.profile.profile import Profile
from catrec_component.types import Ranked

SHORTLIST = 40


def liked_by_person(profile: Profile, catalog: Catalog) -> dict[str, set[str]]:
    """The labels of the liked items that count for this request, by companion. The user's own are under ""."""
    counting = {row for one in profile.utterances for row in one.liked}
    labels: dict[str, set[str]] = {}
    for one in profile.liked:
        if one.row in counting:
            labels.setdefault(one.whose, set()).add(catalog.label(one.row))
    return labels


def fairest(shortlist: Sequence[Ranked], liked: dict[str, set[str]], count: int) -> list[Ranked]:
    """Those that do most for the person for whom they do least, in the order of their scores."""

    def least(ranked: Ranked) -> float:
        terms = [term for term in ranked.contributions if term.kind == "item"]
        return min(sum(term.value for term in terms if term.label in labels) for labels in liked.values())

    return sorted(sorted(shortlist, key=least, reverse=True)[:count], key=lambda ranked: -ranked.score)
