"""The words of an offer: what was noted, what could not be honoured, and each item with its reasons."""

from collections.abc import Iterator, Sequence

from catrec_component import types
from catrec_component.catalog.item_table import Item
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Profile
from catrec_component.profile.state import LastTurn
from catrec_component.profile.wishes import categories_in
from catrec_component.reply.details import Details
from catrec_component.reply.wording import Wording, joined, listed
from catrec_component.result import Taste
from catrec_component.types import Act, Stance

_MOST_NAMED = 6


def noted(say: Wording, last: LastTurn, profile: Profile, taste: Taste) -> Iterator[str]:
    """Short acknowledgements of what the last turn changed."""
    reading = last.reading
    changes = [wish for wish in reading.wishes if wish.stance in (Stance.LESS, Stance.MORE, Stance.REFUSE)]
    if reading.does(Act.RESET) and not reading.dropped:
        yield say("noted_reset")
    if last.lifted:
        yield say("noted_lifted", wishes=listed(f'"{say.wish(wish)}"' for wish in last.lifted[:_MOST_NAMED]))
    elif reading.does(Act.UNDO):
        yield say("noted_undo")
    if last.pressed:
        key = "noted_blocked" if last.pressed in profile.blocked else "noted_step"
        yield say(key, name=last.pressed, share=f"{taste.preferences[last.pressed]:.0%}")
        demanded = (name for wish in profile.wishes if wish.firm and not wish.refused for name in categories_in(wish))
        if profile.presses.get(last.pressed, 0) < 0 and last.pressed in demanded:
            yield say("noted_still_wanted", name=last.pressed)
    elif changes and not reading.does(Act.FRESH):
        yield say("noted_refusal", wishes=say.wishes(changes))
    elif reading.does(Act.REJECT, Act.SEEN) and not reading.does(Act.PRAISE):
        yield say("noted_dislike" if reading.does(Act.REJECT) else "noted_seen")


def about(say: Wording, details: Details, profile: Profile, item: Item) -> str:
    """What a single item is, and its facts that matter."""
    line = details.line(item) or _sentence(details.outline(item))
    return joined([line and say("offer_about", line=line), _sentence(details.that_matter(item, profile))])


def rows(
    say: Wording, details: Details, profile: Profile, items: Sequence[Item], reasons: Sequence[str]
) -> Iterator[str]:
    for place, (item, own) in enumerate(zip(items, reasons, strict=True), 1):
        parts = [details.line(item) or _sentence(details.outline(item)), _sentence(details.that_matter(item, profile))]
        yield say("offer_line", place=place, title=item.label, reasons=joined([*parts, own])).rstrip(": ")


def assurances(say: Wording, details: Details, masks: Masks, profile: Profile, offered: list[int]) -> Iterator[str]:
    """The filters that all the items pass and that no reason names, and what was checked for an allergy."""
    met = [
        wish
        for wish in profile.wishes
        if wish.firm and not wish.refused and wish.fact != types.TOPIC and (wish.lasting or wish.fact != types.AGE)
        if (wish.lasting or not categories_in(wish)) and masks.can_check(wish) and masks.meeting(wish)[offered].all()
    ]
    if met:
        yield say("met", wishes=say.wishes(met, masks.catalog.value(types.CREATORS, offered[0]) or ()))
    yield details.checked(one for wish in profile.wishes if wish.stance is Stance.REFUSE for one in wish.conditions)


def _sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."
