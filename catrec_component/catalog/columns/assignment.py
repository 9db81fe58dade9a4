"""Decides which column has which role, which are plain facts, and which are left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from catrec_component import types
from catrec_component.catalog.cells import yes_or_no
from catrec_component.catalog.columns.figures import currency_named, quantity
from catrec_component.catalog.columns.headings import PLACE, ROLES, TAKINGS, heading
from catrec_component.catalog.columns.inference import Reason, fact_name, looks_private, why_useless
from catrec_component.catalog.columns.lists import distinct
from catrec_component.catalog.columns.options import gathered
from catrec_component.catalog.columns.roles import NAMED, URL, Claim, read_role
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import Fact, FactType
from catrec_component.catalog.findings import Findings

IGNORE, SEARCH, FACT = "ignore", "search", "fact"
_TYPES = {"number": FactType.NUMBER, "choice": FactType.CHOICE, "flag": FactType.FLAG, "text": FactType.TEXT}
CHOICES = (*ROLES, *_TYPES, FACT, SEARCH, IGNORE)  # what --column takes, beside an order such as "low<mid<high"
_SAME = {"skip": IGNORE, "none": IGNORE, "drop": IGNORE, "keep": FACT, "bool": "flag", "yes/no": "flag"}
_NAMING = ("id", "imdb_id", "title", "aliases", "link", "parent", "offered", types.YEAR, types.CREATORS)
_UNSURE = 9  # the rank of a column whose heading says nothing of its role
_SHARED = ("offered", types.CATEGORIES, types.KEYWORDS, types.CREATORS, types.PEOPLE, "aliases", "other_ids")


@dataclass
class Assignment:
    columns: dict[str, Typed] = field(default_factory=dict)  # by role
    origins: dict[Source, list[Typed]] = field(default_factory=dict)  # what each column that has a role gave
    ranks: dict[Source, int] = field(default_factory=dict)
    plain: dict[Source, Fact | None] = field(default_factory=dict)  # the others, with the fact that the owner wants
    named: set[Source] = field(default_factory=set)
    searched: list[Source] = field(default_factory=list)
    left_out: dict[Source, Reason] = field(default_factory=dict)

    def take(self, claim: Claim, typed: list[Typed]) -> None:
        self.origins[claim.source], self.ranks[claim.source] = typed, claim.rank
        for one in typed:
            earlier = self.columns.get(one.fact.name)
            self.columns[one.fact.name] = _joined(earlier, one) if earlier else one

    def for_naming(self) -> "Assignment":
        """With only the columns that tell which item a row means, and whether to offer it."""
        return replace(
            self,
            columns={role: typed for role, typed in self.columns.items() if role in _NAMING},
            origins={source: own for source, own in self.origins.items() if own[0].fact.name in _NAMING},
            plain={source: fact for source, fact in self.plain.items() if PLACE.search(source.heading.name)},
        )


def _joined(first: Typed, second: Typed) -> Typed:
    pairs = zip(first.values, second.values, strict=True)
    if first.fact.type is FactType.FLAG:  # an item is offered unless some column says that it is not
        return replace(first, values=[b if a is None else a and b is not False for a, b in pairs])
    if first.fact.name == types.CURRENCY:
        return replace(first, values=[a or b for a, b in pairs])
    return replace(first, values=[distinct((*(a or ()), *(b or ()))) for a, b in pairs])


def assign(sources: Sequence[Source], roles: Mapping[str, str], findings: Findings, partial: bool) -> Assignment:
    """`roles` has what the owner said, by heading. In a `partial` file an id may stand in for the title."""
    result = Assignment()
    named = _named(sources, roles, findings)
    neighbours = ", ".join(source.heading.name for source in sources)
    for source, role in named.items():
        _follow(result, Claim(role, source, NAMED, neighbours), findings)
    free = []
    for source in gathered([source for source in sources if source not in named]):
        if source.heading.text.lower().startswith("search_"):
            result.searched.append(source)
        elif not source.counts and not (any(source.cells) and _may_be(source, "title", "id")):
            result.left_out[source] = Reason.EMPTY
        elif _is_private(source, neighbours):
            result.left_out[source] = Reason.PRIVATE
        else:
            free.append(source)
    for role in ROLES:
        if role not in named.values():
            _fill(result, role, [one for one in free if one not in result.origins and not one.option], neighbours)
    free = [source for source in free if source not in result.origins]
    if types.PRICE not in result.columns and (money := next(filter(_is_money, free), None)):
        claim = Claim(types.PRICE, money, _UNSURE, neighbours)  # such as a wine list's "Bottle"
        if typed := read_role(claim):
            result.take(claim, typed)
    identified = partial and not result.columns.keys().isdisjoint(("id", "imdb_id"))
    if "title" not in result.columns and "title" not in named.values() and not identified:
        _guess_title(result, free, sources, findings)
    kept: list[list[str]] = [source.cells for source in result.origins]
    for source in (source for source in free if source not in result.origins):
        repeats = len(source.counts) > 5 and source.cells in kept
        reason = Reason.PRIVATE if looks_private(source) else why_useless(source)
        if reason or repeats:
            result.left_out[source] = reason or Reason.REPEAT
        else:
            result.plain[source] = None
            kept.append(source.cells)
    return result


def _is_money(source: Source) -> bool:
    signed = source.share(lambda cell: (one := quantity(cell)) and currency_named(one.unit)) > 0.5
    other = TAKINGS.search(source.heading.name) or why_useless(source)
    return bool(signed or currency_named(source.heading.unit)) and not other


def _is_private(source: Source, neighbours: str) -> bool:
    """A "cost" is private only beside a price. The rating in a Letterboxd export is its owner's, not the film's."""
    if source.heading.key == "rating":
        return "letterboxd uri" in neighbours
    return looks_private(source) and not _may_be(source, "title") and source.heading.key != "cost"


def _may_be(source: Source, *roles: str) -> bool:
    return any(source.heading.rank(role) in (0, 1) for role in roles)


def _named(sources: Sequence[Source], roles: Mapping[str, str], findings: Findings) -> dict[Source, str]:
    named = {}
    for text, wish in roles.items():
        tests = (lambda own: own.text == text.strip(), lambda own: own.words == heading(text).words)  # noqa: B023
        source = next((one for test in tests for one in sources if test(one.heading)), None)
        role = _role_named(wish)
        if not source:
            texts = [source.heading.text for source in sources]
            like = get_close_matches(text, texts, 1) or texts[:40]
            findings.faults.append(
                f"{findings.path} has no column {text!r}: give --column {', '.join(map(repr, like))}."
            )
        if not role:
            findings.faults.append(f"--column {text}={wish}: the role must be one of {', '.join(CHOICES)}, or A<B<C.")
        if source and role:
            named[source] = role
    return named


def _role_named(wish: str) -> str | None:
    word = _SAME.get(wish.strip().lower(), wish.strip().lower())
    if "<" in wish or word in CHOICES:
        return wish if "<" in wish else word
    return next((role for role in ROLES if heading(wish).rank(role) in (0, 1)), None)


def _follow(result: Assignment, claim: Claim, findings: Findings) -> None:
    """Do as --column says."""
    role, source = claim.role, claim.source
    result.named.add(source)
    if role == IGNORE or not any(source.cells):
        result.left_out[source] = Reason.IGNORED if role == IGNORE else Reason.EMPTY
    elif role == SEARCH:
        result.searched.append(source)
    elif role == FACT or role in _TYPES:
        result.plain[source] = Fact(fact_name(source), _TYPES[role]) if role in _TYPES else None
    elif "<" in role:
        result.plain[source] = Fact(fact_name(source), FactType.ORDERED, order=distinct(role.split("<")))
    elif role in result.columns and role not in (*_SHARED, types.CURRENCY):
        findings.faults.append(f"--column gives the role {role} to two columns: keep one of them.")
    elif typed := read_role(claim):
        result.take(claim, typed)
    else:
        findings.faults.append(
            f"{findings.path}: {source.heading.text!r} cannot be read as {role}: give it another role."
        )


def _fill(result: Assignment, role: str, free: Sequence[Source], neighbours: str) -> None:
    """Give the role to the likeliest column whose values bear it out."""
    claims = [Claim(role, one, rank, neighbours) for one in free if (rank := one.heading.rank(role)) is not None]
    fullest = max((sum(claim.source.counts.values()) for claim in claims), default=0)

    def doubt(claim: Claim) -> tuple[bool, int]:
        counts = claim.source.counts
        numbered = role == "title" and claim.rank > 0 and claim.source.share(str.isdigit) > 0.9
        thin = claim.rank > 1 and (sum(counts.values()) < fullest / 2 or len(counts) == 1)
        return numbered or thin, claim.rank

    for claim in sorted(claims, key=doubt):
        if _suits(claim, result) and (typed := read_role(claim)):
            result.take(claim, typed)
            if role != "offered":
                return


def _suits(claim: Claim, result: Assignment) -> bool:
    """The tests that need other columns, for the headings that are less than sure."""
    if claim.rank <= 1:
        return True
    if claim.role == "id" and (titles := result.columns.get("title")):
        pairs = {(key, title) for key, title in zip(claim.source.cells, titles.values, strict=True) if key and title}
        one_title_each = len({key for key, _ in pairs}) >= 0.98 * len(pairs)
        return one_title_each and sum(claim.source.counts.values()) > len(titles.values) / 2
    if claim.role == "link":
        return "imdb_id" not in result.columns
    return claim.role != types.CATEGORIES or why_useless(claim.source) is None


def _guess_title(result: Assignment, free: Sequence[Source], sources: Sequence[Source], findings: Findings) -> None:
    """Take the first column that reads like names, but only under a row that is surely a header."""

    def names(source: Source) -> bool:
        rows, other = len(source.cells), source.share(lambda one: quantity(one) or URL.match(one) or yes_or_no(one))
        varied = len(source.counts) > rows / 2 and sum(source.counts.values()) > 0.9 * rows
        return varied and other < 0.5 and source.share(lambda cell: len(cell) > 120) < 0.5 and not why_useless(source)

    likely = next((source for source in free if names(source) and not source.heading.familiar), None)
    if likely and any(source.heading.familiar for source in sources):
        claim = Claim("title", likely, NAMED, "")
        result.take(claim, [replace(read_role(claim)[0], remark="a guess, as no heading says so")])
        return
    found = ", ".join(source.heading.text for source in sources)[:120]
    example = (likely or sources[0]).heading.text[:40]
    findings.faults.append(
        f"{findings.path} has no column named 'title' with anything in it (the headings are {found!r}): "
        f"name it so in a header, or say which it is, as in --column {example + '=title'!r}."
    )
