"""Joins the things of a message into wishes, by the "and" and "or" between them."""

from dataclasses import replace
from itertools import pairwise, product

from catrec_component.read.scope import NEGATIVE, Scoped, family
from catrec_component.read.tokens import Token
from catrec_component.read.wishes import Options, Role, Stance, Wish, only

MOST_OPTIONS = 24
_JOINING = frozenset(("ITEM", "ITEMS", "with", "by", "from", "the", "CAST", "MAKER", "about"))
_HEDGES = (["not", "too"], ["nothing", "too"], ["not", "overly"])
_ROLES: dict[str, Role] = {"MAKER": "creators", "CAST": "people"}


def wishes_of(text: str, tokens: list[Token], things: list[Scoped]) -> tuple[Wish, ...]:
    tokens, things = _without_excess(text, tokens, things)
    things = [_refined(text, tokens, thing) for thing in things if tokens[thing.at].options]
    groups: dict[tuple[Stance, str], list[Scoped]] = {}
    for thing in things:
        if thing.stance not in NEGATIVE:
            groups.setdefault((thing.stance, family(tokens[thing.at].word)), []).append(thing)
    wishes = [wish for (stance, _), group in groups.items() for wish in _positive(text, tokens, group, stance)]
    traits = {tokens[thing.at].options for thing in things if _is_trait(tokens, thing.at)}
    wishes = [replace(wish, lasting=True) if wish.options in traits else wish for wish in wishes]
    demanded = {wish.kind for wish in wishes if wish.stance == "want"}
    wishes = [replace(w, stance="remark") if w.stance == "like" and w.kind in demanded else w for w in wishes]
    wanted = {option for wish in wishes if wish.stance in ("want", "more", "like") for option in wish.options}
    refusals = _negative(tokens, [thing for thing in things if thing.stance in NEGATIVE])
    wishes += [wish for wish in refusals if not (wish.refused and wish.options[0] in wanted)]
    return tuple(dict.fromkeys(wishes))


def _without_excess(text: str, tokens: list[Token], things: list[Scoped]) -> tuple[list[Token], list[Scoped]]:
    """The token for "too long" already stands for the short ones, so "nothing too long" asks for it, outright."""
    tokens, things = list(tokens), list(things)
    for place, thing in enumerate(things):
        token = tokens[thing.at]
        if thing.stance == "refuse" and token.options and text[token.start : token.end].lower().startswith("too "):
            tokens[thing.at] = token._replace(options=only(replace(token.options[0][0], than=0)))
            things[place] = thing._replace(stance="want")
    return tokens, things


def _refined(text: str, tokens: list[Token], thing: Scoped) -> Scoped:
    token = tokens[thing.at]
    typed, before = text[token.start : token.end].lower(), {one.word for one in tokens[max(thing.at - 3, 0) : thing.at]}
    is_category = token.word in ("CATEGORY", "MOOD")
    if token.options[0][0].than and thing.stance == "remark":  # "that is too old"
        return thing._replace(stance="want")
    if thing.stance == "more" and (not is_category or typed.endswith("s") or before & {"COUNT", "any", "some"}):
        return thing._replace(stance="want")
    if thing.stance == "less" and not is_category:
        return thing._replace(stance="refuse")
    if thing.stance == "want" and is_category and typed.endswith(("ier", "ker", "hter", "dder")):
        return thing._replace(stance="more")
    return thing._replace(stance="mood") if thing.stance == "want" and token.word == "MOOD" else thing


def _is_trait(tokens: list[Token], at: int) -> bool:
    before = [token.word for token in tokens[max(at - 3, 0) : at] if token.word not in ("a", "an")]
    alone = all(token.word in (".", ",", "and", "so") for token in tokens[at + 1 : at + 2])
    return tokens[at].word == "CATEGORY" and before[-2:] in (["i", "am"], ["we", "are"]) and alone


def _options(tokens: list[Token], at: int) -> Options:
    """A thing's options; a person gets the role that is named before them."""
    options = tokens[at].options
    if tokens[at].word == "PERSON":
        for token in tokens[max(at - 2, 0) : at]:
            if role := _ROLES.get(token.word):
                return ((replace(options[0][0], role=role),),)
    return options


def _both(first: Options, second: Options) -> Options:
    return tuple(tuple(dict.fromkeys(a + b)) for a, b in product(first, second))[:MOST_OPTIONS]


def _positive(text: str, tokens: list[Token], things: list[Scoped], stance: Stance) -> list[Wish]:
    """Things of one family with one stance: alternatives become one wish, and each further demand another."""
    if tokens[things[0].at].word in ("YEARS", "LENGTH"):  # in "a short one, under 80 minutes", the figure counts
        things = [thing for thing in things if tokens[thing.at].number] or things
    gaps = [{token.word for token in tokens[a.at + 1 : b.at]} for a, b in pairwise(things)]
    any_or = any("or" in gap for gap in gaps)
    terms = [_options(tokens, things[0].at)]  # the alternatives
    for earlier, thing, gap in zip(things, things[1:], gaps, strict=False):
        options = _options(tokens, thing.at)
        if _is_alternative(text, tokens[earlier.at], tokens[thing.at], gap, stance, any_or):
            terms.append(options)
        elif len(terms) > 1 and gap - {"ITEM", "ITEMS"}:  # "a comedy or a musical for kids"
            terms = [_both(term, options) for term in terms]
        else:
            terms[-1] = _both(terms[-1], options)
    options = tuple(dict.fromkeys(option for term in terms for option in term))[:MOST_OPTIONS]
    if len(options) == 1:
        return [Wish(((condition,),), stance) for condition in options[0]]
    return [Wish(options, stance)]


def _is_alternative(text: str, first: Token, second: Token, gap: set[str], stance: Stance, any_or: bool) -> bool:
    if "or" in gap or (any_or and gap <= {",", "a", "an", "the"} and "," in gap):
        return True
    one, other = first.options[0][0], second.options[0][0]
    if one.kind == "years":
        return max(one.low, other.low) > min(one.high, other.high)
    if not gap & {"and", ",", "."} or one.kind in ("length", "rating", "fame"):
        return False
    plural = "ITEMS" in gap or (text[first.end - 1] in "sS" and one.kind == other.kind == "category")
    return stance != "want" or (plural and gap <= {"ITEMS", "and", ",", "some", "also", "maybe"})


def _negative(tokens: list[Token], things: list[Scoped]) -> list[Wish]:
    """Each thing is refused alone, unless it only narrows another: "no old comedies", "no comedies with Sandler"."""
    groups: list[list[Scoped]] = []
    for thing in things:
        last = groups[-1][-1] if groups else None
        joined = (
            last
            and last.start == thing.start
            and family(tokens[last.at].word) != family(tokens[thing.at].word)
            and {token.word for token in tokens[last.at + 1 : thing.at]} <= _JOINING
        )
        if joined:
            groups[-1].append(thing)
        else:
            groups.append([thing])
    wishes = []
    for group in groups:
        options: Options = ((),)
        for thing in [thing for thing in group if tokens[thing.at].word == "PERSON"] or group:
            options = _both(options, tokens[thing.at].options)
        hedged = [token.word for token in tokens[max(group[0].at - 2, 0) : group[0].at]] in _HEDGES
        wishes += [Wish((option,), group[0].stance, hedged=hedged) for option in options]
    return wishes
