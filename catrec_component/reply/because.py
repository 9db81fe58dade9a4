"""Reasons in words."""

from collections.abc import Iterable, Mapping, Sequence

from catrec_component.explain import Reason, shares
from catrec_component.reply.wording import Wording, listed, quoted, with_percentages
from catrec_component.types import Contribution

SMALLEST_SHARE = 0.03  # those below it are told together


def reasons_text(say: Wording, reasons: Sequence[Reason], preferences: Mapping[str, float], brief: bool = False) -> str:
    """A clause that can follow "because". The brief form is for a line of a list."""
    clauses = []
    for reason in reasons:
        if reason.kind == "category":
            names = with_percentages((term.label for term in reason.terms), preferences)
            key = "because_categories" if len(reason.terms) > 1 else "because_category"
            clauses.append(names if brief else say(key, names=names))
        else:
            names = listed(map(_name, reason.terms))
            clauses.append(names if brief and reason.kind == "topic" else say(f"because_{reason.kind}", names=names))
    if not clauses:
        return say("because_prior")
    return "; ".join(clauses) if brief else listed(clauses, ", and ")


def shares_text(say: Wording, contributions: Iterable[Contribution]) -> str:
    parts = []
    rest = 0.0
    for term, share in shares(contributions):
        if share < SMALLEST_SHARE or term.kind == "other":
            rest += share
        else:
            name = term.label if term.kind == "category" else say(f"share_{term.kind}", names=_name(term))
            parts.append(f"{name} {share:.0%}")
    if rest >= 0.005:
        parts.append(f"{say('share_other')} {rest:.0%}")
    return ", ".join(parts) or say("share_prior")


def _name(term: Contribution) -> str:
    return quoted(term.label) if term.kind == "message" else term.label
