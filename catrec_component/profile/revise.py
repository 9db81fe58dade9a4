"""How one turn changes what the user wants: what it adds, what it replaces and what it lifts."""

import math
from collections.abc import Sequence
from dataclasses import replace

from catrec_component.catalog.masks import Masks
from catrec_component.profile.wants import Clue, Wants
from catrec_component.read.reading import Opinion, Reading
from catrec_component.read.wishes import SUBJECTS, Wish, implies
from catrec_component.types import Utterance

MOST_WISHES = 32
_LIKING = 0.6  # in steps of "more"

Opinions = Sequence[tuple[int, Opinion]]  # on items, by row


def revised(wants: Wants, reading: Reading, opinions: Opinions, masks: Masks) -> tuple[Wants, bool]:
    """The wants after a user's turn, and whether it began a new request."""
    if reading.does("undo") and not reading.dropped:
        wants = wants.earlier or Wants()
    stated = _read_in_context(wants, reading.wishes)
    models = [row for row, opinion in opinions if opinion == "similar"]
    liked = [row for row, opinion in opinions if opinion in ("similar", "liked")]
    wishes = [wish for wish in wants.wishes if not _is_dropped(wish, reading.dropped)]
    examples = models or (liked if any(wish.stance == "want" for wish in stated) else [])
    is_new = _is_new_request(replace(wants, wishes=tuple(wishes)), stated, reading, examples, masks)
    if is_new:
        wishes = [wish for wish in wishes if wish.stance == "refuse" or wish.lasting]
    for wish in sorted(stated, key=lambda wish: wish.refused):
        wishes = _with(wishes, wish, reading.link, stated)
    gone = {c for wish in wants.wishes if not wish.refused for c in wish.conditions}
    gone -= {c for wish in wishes if not wish.refused for c in wish.conditions}
    clues = [clue.muted() if not gone.isdisjoint(clue.conditions) else clue for clue in wants.clues]
    if is_new:
        clues = _still_fitting(wants, [wish for wish in stated if wish.stance == "want"], masks) if not models else []
    wishes = [wish for wish in wishes if wish in stated or not _is_outgrown(wish, liked, masks)]
    unliked = [row for row, opinion in opinions if opinion in ("disliked", "forgotten")]
    disliked = [row for row, opinion in opinions if opinion == "disliked"]
    result = Wants(
        tuple(wishes[-MOST_WISHES:]),
        _stepped(wants, stated),
        (*(clue.without(unliked) for clue in clues), *_clue(reading, stated, opinions)),
        tuple(row for row in dict.fromkeys((*wants.liked, *liked)) if row not in unliked),
        tuple(row for row in dict.fromkeys((*wants.disliked, *disliked)) if row not in liked),
        wants,
    )
    parts = ("wishes", "steps", "clues", "liked", "disliked")
    return (wants if all(getattr(result, part) == getattr(wants, part) for part in parts) else result), is_new


def after_offer(wants: Wants, evidence: Utterance, masks: Masks) -> Wants:
    """The wants after a turn of another recommender's. Where its items go against a liking, the talk has moved on."""
    wishes = [
        wish for wish in wants.wishes if wish.firm or wish.refused or masks.meeting(wish)[list(evidence.items)].all()
    ]
    return replace(wants, wishes=tuple(wishes), clues=(*wants.clues, Clue(evidence)))


def _read_in_context(wants: Wants, stated: Sequence[Wish]) -> list[Wish]:
    """To say "horror is fine" lifts a refusal where there is one, and otherwise tells what would do."""
    asks = any(wish.stance in ("want", "mood") for wish in stated)
    result = []
    for wish in stated:
        refused = any(old.refused and _overlap(wish, old) for old in wants.wishes)
        would_do = wish.stance == "allow" and not refused and not asks and not wants.wishes and wish.kind in SUBJECTS
        if not (wish.hedged and any(old.stance == "want" and old.options == wish.options for old in wants.wishes)):
            result.append(replace(wish, stance="like") if would_do else wish)
    return result


def _overlap(one: Wish, other: Wish) -> bool:
    return any(implies(option, other.options) for option in one.options) or any(
        implies(option, one.options) for option in other.options
    )


def _is_dropped(wish: Wish, dropped: Sequence[str]) -> bool:
    if wish.key in dropped or "all" in dropped:
        return True
    return wish.kind in dropped and not (wish.refused and wish.kind in SUBJECTS)


def _family(wish: Wish) -> str:
    return "category" if wish.kind == "topic" else wish.kind


def _is_new_request(wants: Wants, stated: list[Wish], reading: Reading, models: list[int], masks: Masks) -> bool:
    """A request is new where its wording says so, or where it cannot be had together with the old one.

    `models` are the items that the user asks for the like of, or praises while asking for something.
    """
    if reading.link in ("fresh", "add", "narrow"):
        return reading.link == "fresh"
    old = [wish for wish in wants.wishes if not wish.refused and not wish.lasting]
    asked = [
        one for one in stated if one.stance in ("want", "mood", "more") and one.kind in SUBJECTS and not one.lasting
    ]
    turns_away = reading.link in ("new", "swap")
    if not asked:
        unlike = not all(masks.meeting(wish)[models].any() for wish in old if wish.kind in SUBJECTS)
        return bool(models) and (unlike or (turns_away and not old))
    only_more = all(wish.stance == "more" for wish in asked)
    if not old:
        liked = list(wants.liked)
        return not only_more and (turns_away or bool(liked and not masks.meeting_all(asked)[liked].any()))
    if all(wish in old for wish in asked) and (reading.link != "request" or len(old) == len(asked)):
        return False
    if not only_more:
        if reading.link in ("new", "request") or (not reading.link and {*map(_family, old)} & {*map(_family, asked)}):
            return True
        kinds = {wish.kind for wish in stated if not wish.refused}
        old = [wish for wish in old if wish.kind not in kinds]
    together = masks.meeting_all([wish for wish in old if wish.firm] + asked)
    return not old or int(together.sum()) < (reading.count or 1)


def _with(wishes: list[Wish], new: Wish, link: str, stated: list[Wish]) -> list[Wish]:
    if new.stance == "remark":
        return wishes
    if new.stance in ("allow", "drop"):
        return [old for old in wishes if not (_overlap(new, old) and (old.refused or new.stance == "drop"))]
    if new.refused:
        return [*filter(None, (_narrowed(old, new) for old in wishes if old.options != new.options)), new]
    if any(old.options == new.options and old.stance == "want" for old in wishes):
        return wishes
    if new.stance != "mood":
        wishes = [old for old in wishes if not (old.refused and any(implies(o, old.options) for o in new.options))]
    likings = [
        old for old in wishes if old.stance == new.stance == "like" and old.kind == new.kind and old not in stated
    ]
    if likings and link == "add":  # "I also like war films": either will do
        wider = {old: replace(old, options=tuple(dict.fromkeys(old.options + new.options))) for old in likings}
        return [wider.get(old, old) for old in wishes]
    return [old for old in wishes if old in stated or not _gives_way(old, new, link)] + [new]


def _narrowed(old: Wish, refusal: Wish) -> Wish | None:
    """A wish without its options that are now refused."""
    if old.refused:
        return old
    options = tuple(option for option in old.options if not implies(option, refusal.options))
    return replace(old, options=options) if options else None


def _gives_way(old: Wish, new: Wish, link: str) -> bool:
    if old.options == new.options:
        return not old.refused
    if old.refused or old.lasting or new.lasting or old.kind != new.kind:
        return False
    if new.kind in SUBJECTS:
        return new.stance in ("want", "mood") and link not in ("add", "narrow")
    one, other = old.conditions[0], new.conditions[0]
    open_ended = not other.than and (math.isinf(other.low) or math.isinf(other.high))
    narrows = link in ("add", "narrow") and open_ended and max(one.low, other.low) <= min(one.high, other.high)
    return not narrows


def _is_outgrown(wish: Wish, liked: list[int], masks: Masks) -> bool:
    """A mere liking stops narrowing the choice once the user praises something else."""
    return wish.stance in ("like", "mood") and not masks.meeting(wish)[liked].all()


def _still_fitting(wants: Wants, demands: list[Wish], masks: Masks) -> list[Clue]:
    """What a new request keeps of the old evidence: the liked items that would meet it."""
    fits = masks.meeting_all(wish for wish in demands if wish.kind in SUBJECTS)
    rows = tuple(row for clue in wants.clues for row in clue.evidence.liked if fits[row])
    return [Clue(Utterance("user", "", rows, rows))] if rows and demands else []


def _stepped(wants: Wants, stated: list[Wish]) -> dict[str, float]:
    steps = dict(wants.steps)
    for wish in stated:
        for name in (condition.name for condition in wish.conditions if condition.kind == "category"):
            now = steps.pop(name, 0)
            changes = {"more": max(now, 0) + 1, "less": min(now, 0) - 1, "like": max(now, _LIKING), "remark": now}
            if step := changes.get(wish.stance, max(now, 0) if wish.stance in ("want", "mood", "allow") else 0):
                steps[name] = step
    return steps


def _clue(reading: Reading, stated: list[Wish], opinions: Opinions) -> list[Clue]:
    named = {reference.row for reference in reading.references}
    liked = tuple(dict.fromkeys(row for row, opinion in opinions if opinion in ("similar", "liked")))
    others = (row for row, opinion in opinions if opinion in ("named", "seen") and row in named)
    unliked = {row for row, opinion in opinions if opinion in ("disliked", "forgotten")}
    items = tuple(row for row in dict.fromkeys((*liked, *others)) if row not in unliked)
    if not items and not reading.evidence:
        return []
    evidence = Utterance("user", reading.evidence, items, tuple(r for r in liked if r in items), reading.title_spans)
    conditions = frozenset(condition for wish in stated if not wish.refused for condition in wish.conditions)
    return [Clue(evidence, conditions, reading.own_words)]
