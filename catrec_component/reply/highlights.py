"""The few facts that an item's card shows."""

from catrec_component import types
from catrec_component.catalog.facts import FactType
from catrec_component.catalog.item_table import Item
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Profile
from catrec_component.profile.wishes import PERSONS
from catrec_component.reply.details import Details
from catrec_component.reply.wording import Wording
from catrec_component.result import Highlight

_BESIDE_A_CERTIFICATE = 2  # such a catalogue says much of its items, and its first facts are enough
_MOST_WISHES = 5
_SHOWN_ANYWAY = (types.CATEGORIES, types.YEAR, types.MINUTES, types.RATING, types.VOTES, types.KEYWORDS, *PERSONS)


def highlights(
    say: Wording, details: Details, masks: Masks, profile: Profile, row: int, item: Item
) -> tuple[Highlight, ...]:
    """Prices, the certificate and the catalogue's first facts, and then the wishes that the item meets."""
    facts = {name: column.fact for name, column in masks.catalog.facts.items() if name in item.facts}
    wanted = [wish for wish in profile.wishes if not wish.refused and masks.can_check(wish)][-_MOST_WISHES:]
    met = [wish for wish in wanted if masks.meeting(wish)[row]]
    options = (option for wish in met for option in wish.options if masks.matching((option,))[row])
    wished = dict.fromkeys(one.fact for option in options for one in option)
    own = details.own_facts(item)[: _BESIDE_A_CERTIFICATE if types.CERTIFICATE in masks.catalog.facts else None]
    sold_out = [types.IN_STOCK] * (item.facts.get(types.IN_STOCK) is False)
    names = [*(name for name in facts if name.endswith(types.PRICE)), *sold_out, types.CERTIFICATE, *own, *wished]
    shown = {
        name: Highlight(facts[name].heading or name, details.value(item, name), name in wished)
        for name in names
        if name in facts
        and name not in _SHOWN_ANYWAY
        and not facts[name].hidden
        and facts[name].type is not FactType.TEXT
    }
    others = (
        wish for wish in met if wish.fact != types.CATEGORIES and not any(one.fact in shown for one in wish.conditions)
    )
    return (*shown.values(), *(Highlight("", say.thing(wish, item.creators), wished=True) for wish in others))
