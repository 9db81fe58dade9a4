"""How a message's wishes join those in force: what each adds, replaces and lifts."""

import math
from collections.abc import Sequence
from dataclasses import replace

from catrec_component import types
from catrec_component.profile.moves import move_of
from catrec_component.profile.requests import adds
from catrec_component.profile.wishes import (
    PERSONS,
    age_wish,
    category_wish,
    implies,
    is_must,
    is_sort,
    is_subject,
    kind_of,
    overlap,
    rules_out,
)
from catrec_component.result import Move
from catrec_component.types import Act, Reading, Stance, Wish

MOST_WANTED = 32  # there is no limit on refusals
_SOME_CHILD = 7  # the age that the reader gives to "the kids", which says nothing against a known one
_TODDLER = 5
_CHILDRENS_AGE = 10  # what the children's category implies, where nobody has said who is watching


def is_dropped(wish: Wish, dropped: Sequence[str]) -> bool:
    """To say that a fact does not matter lifts no refusal of a subject, and "all" does not send the child away."""
    if wish.key in dropped or ("all" in dropped and wish.fact != types.AGE):
        return True
    named = wish.fact in dropped or (wish.fact in PERSONS and not set(PERSONS).isdisjoint(dropped))
    is_safety = wish.fact == types.AGE and wish.lasting
    return named and not is_safety and not (wish.refused and is_subject(wish))


def merged(wishes: list[Wish], reading: Reading) -> list[Wish]:
    stated = [_in_context(wish, wishes, reading) for wish in reading.wishes]
    for wish in sorted(stated, key=lambda wish: wish.refused):
        wishes = _with(wishes, wish, adds(reading), stated)
    surplus = set([wish for wish in wishes if not wish.refused and not is_must(wish)][:-MOST_WANTED])
    return [wish for wish in wishes if wish not in surplus] if surplus else wishes


def with_audience(
    wishes: list[Wish], reading: Reading, for_children: Sequence[str], youngest: int | None
) -> list[Wish]:
    """Who is watching holds until the user says otherwise. To want the children's category implies a child.

    `youngest` is the lowest age in the catalogue, or None where it has no ages. A toddler is taken to be that old.
    """

    childrens = tuple(category_wish(name, Stance.WANT).options[0] for name in for_children)

    def is_for_children(wish: Wish) -> bool:
        return not wish.refused and all(implies(option, childrens) for option in wish.options)

    known = next((wish for wish in wishes if wish.fact == types.AGE and wish.lasting), None)
    age = reading.age if tells_who_is_watching(reading) else None
    if age is not None and age >= types.GROWN_UP:
        wishes = [w for w in wishes if w.fact != types.AGE and (w in reading.wishes or not is_for_children(w))]
        grown_up = [category_wish(name, Stance.LESS) for name in for_children if not any(map(is_for_children, wishes))]
        return [*grown_up, *wishes] if reading.wishes else wishes
    if age is not None and youngest is not None and youngest <= _TODDLER:
        age = max(age, youngest)
    if age is not None and (known is None or age < known.conditions[0].high or _raises_the_age(reading)):
        against = [category_wish(name, Stance.LESS) for name in for_children]
        return [*(wish for wish in wishes if wish.fact != types.AGE and wish not in against), age_wish(age)]
    implied = age_wish(_CHILDRENS_AGE, lasting=False)
    if known or not any(map(is_for_children, wishes)):
        return [wish for wish in wishes if wish != implied]
    is_asked = any(wish.stance is Stance.WANT and is_for_children(wish) for wish in reading.wishes)
    return [*wishes, implied] if youngest is not None and is_asked and implied not in wishes else wishes


def tells_who_is_watching(reading: Reading) -> bool:
    """An age in a mere question is only the question's, and one in a recollection is that of long ago."""
    if reading.age is None:
        return False
    wants_an_item = reading.does(Act.REQUEST) or move_of(reading) is Move.RECOMMEND
    return not reading.does(Act.RECALL) and (wants_an_item or not reading.does(Act.ASK_SUITABLE))


def _raises_the_age(reading: Reading) -> bool:
    """An older child who is only mentioned may be watching with the younger one."""
    return reading.age != _SOME_CHILD and reading.does(Act.REQUEST, Act.SWAP, Act.FRESH, Act.REFINE, Act.NO)


def _in_context(wish: Wish, wishes: list[Wish], reading: Reading) -> Wish:
    """To say "horror is fine" lifts a refusal where there is one, and otherwise tells what would do. A soft wish
    that the user has to repeat becomes firm."""
    lifts = any(_is_lifted(old, wish) for old in wishes)
    if wish.stance is Stance.ALLOW and is_subject(wish) and (reading.does(Act.REQUEST) if lifts else not wishes):
        return wish if any(one.stance is Stance.WANT for one in reading.wishes) else replace(wish, stance=Stance.LIKE)
    repeated = any(old.options == wish.options for old in wishes)
    return replace(wish, soft=False) if wish.soft and repeated and reading.does(Act.REFINE) else wish


def _with(wishes: list[Wish], new: Wish, adding: bool, stated: list[Wish]) -> list[Wish]:
    if new.stance is Stance.DROP:
        return [old for old in wishes if not overlap(new, old)]
    if new.stance is Stance.ALLOW:
        return [_widened(old, new) for old in wishes if not _is_lifted(old, new)]
    if new.stance is Stance.LESS and _only_tones_down(wishes, new):
        return wishes
    if new.refused:
        others = (old for old in wishes if old.options != new.options or (old.lasting and not old.refused))
        return [*filter(None, (_narrowed(old, new) for old in others)), new]
    if not new.whose:  # a companion's liking lifts no refusal of the user's
        wishes = [old for old in wishes if old in stated or not _is_overruled(old, new)]
    if any(
        old.options == new.options and old.firm and not old.refused and old.lasting >= new.lasting for old in wishes
    ):
        return wishes
    return [old for old in wishes if old in stated or not _gives_way(old, new, adding)] + [new]


def _is_lifted(old: Wish, allowed: Wish) -> bool:
    """A refusal may be held as a wish for its opposite: "no subtitles" is "in English"."""
    if old.refused:
        return overlap(allowed, old)
    same_fact = old.fact == allowed.fact and not is_subject(old)
    return old.lasting and old.fact != types.AGE and (same_fact or rules_out(old, allowed))


def _widened(old: Wish, allowed: Wish) -> Wish:
    """After "in French", to say that English is fine too leaves both."""
    is_one_fact = all(one.fact == old.fact and one.values for one in (*old.conditions, *allowed.conditions))
    if not is_one_fact or old.refused or is_subject(old):
        return old
    return replace(old, options=tuple(dict.fromkeys(old.options + allowed.options)))


def _only_tones_down(wishes: list[Wish], less: Wish) -> bool:
    """To want less of a thing neither weakens its refusal nor withdraws the only subject of the request."""
    firm = [wish for wish in wishes if wish.firm]
    subjects = [wish.options for wish in firm if not wish.refused and wish.fact == less.fact]
    return subjects == [less.options] or any(wish.refused and wish.options == less.options for wish in firm)


def _is_overruled(old: Wish, new: Wish) -> bool:
    """To ask for the very thing lifts its refusal. A mood that merely falls under it does not."""
    if not old.refused:
        return old.lasting and old.fact != types.AGE and rules_out(old, new)
    return old.options == new.options or (not new.soft and all(implies(one, old.options) for one in new.options))


def _narrowed(old: Wish, refusal: Wish) -> Wish | None:
    """A wish without its options that are now refused."""
    if old.refused or old.fact == types.AGE:
        return old
    options = tuple(option for option in old.options if not implies(option, refusal.options))
    return replace(old, options=options) if options else None


def _gives_way(old: Wish, new: Wish, adding: bool) -> bool:
    if old.options == new.options:
        return not old.refused
    if new.instead_of and not old.refused and old.fact != types.CATEGORIES and rules_out(new, old):
        return True
    if is_sort(old) or is_sort(new):
        return is_sort(old) and (is_sort(new) or (old.fact == new.fact and bool(new.conditions[0].than)))
    if old.refused or kind_of(old) != kind_of(new) or new.stance is not Stance.WANT or old.fact == types.AGE:
        return False
    one, other = old.conditions[0], new.conditions[0]
    if new.instead_of and is_subject(old):
        return False
    if is_subject(new):
        is_against = bool(other.than) or not set(one.values).isdisjoint(other.values)  # "not Comedy" leaves Romance
        replaces = is_against if other.negated else not adding and new.soft <= old.soft
        return replaces and not old.lasting and not new.lasting
    if other.values:
        return not old.lasting or len(old.conditions) == 1
    open_ended = math.isinf(other.low) or math.isinf(other.high)
    fits = max(one.low, other.low) <= min(one.high, other.high)
    return not (fits and (old.lasting or (adding and open_ended and not other.than)))
