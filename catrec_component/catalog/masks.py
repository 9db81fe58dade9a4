"""Which items meet a wish."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce

import numpy as np

from catrec_component import types
from catrec_component.catalog.facts import FactType
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.types import Condition, Mask, Options, Wish

_WORKED_OUT = (types.TOPIC, types.PERSON, types.FAME)
_MOSTLY = 0.8


class Masks:
    """The arrays that it returns are shared: do not change them."""

    def __init__(self, catalog: Catalog, topics: Topics) -> None:
        self.catalog = catalog
        self.topics = topics
        self.condition = lru_cache(maxsize=128)(self._condition)
        self.meeting = lru_cache(maxsize=64)(self._meeting)
        self._telling = cache(self._tells)

    def warm_up(self) -> None:
        """Build the indexes of the ids, of the namesakes, of every choice and of the topics."""
        _ = self.catalog.row_of(""), self.catalog.namesakes
        for column in filter(None, map(self.catalog.choices, self.catalog.facts)):
            column.matching(Condition(column.fact.name, "", ("",)))
        self.topics.warm_up()

    def matching(self, options: Options) -> Mask:
        return reduce(np.logical_or, (reduce(np.logical_and, map(self.condition, option)) for option in options))

    def _meeting(self, wish: Wish) -> Mask:
        """An unknown value clears no refusal of a range, and none that is a matter of safety."""
        mask = self.matching(wish.options)
        if not wish.refused:
            return mask
        for option in wish.options:
            column = self.catalog.facts.get(option[0].fact)
            if len(option) == 1 and column and (column.fact.safety or column.fact.type is FactType.NUMBER):
                mask = mask | ~column.known
        return ~mask

    def meeting_all(self, wishes: Iterable[Wish]) -> Mask:
        return reduce(np.logical_and, map(self.meeting, wishes), self.catalog.presentable)

    def known(self, fact: str) -> Mask:
        """The items of which the catalogue has this fact. Those that are worked out are known of all."""
        column = self.catalog.facts.get(fact)
        return column.known if column else np.full(len(self.catalog), fact in _WORKED_OUT)

    def can_check(self, wish: Wish) -> bool:
        """Whether the catalogue has the facts for at least one of the wish's options."""
        return any(all(one.fact in self.catalog.facts or one.fact in _WORKED_OUT for one in o) for o in wish.options)

    def checked(self, wish: Wish) -> Mask:
        """The items of which the catalogue can tell whether they meet the wish."""
        return reduce(np.logical_or, (self._telling(one.fact) for one in wish.conditions))

    def _tells(self, fact: str) -> Mask:
        """Where most items have no value of a choice, as of a series or an award, having none is itself the answer."""
        column = self.catalog.choices(fact)
        is_optional = column and not (column.fact.hidden or column.fact.safety) and column.known.mean() < _MOSTLY
        return np.ones(len(self.catalog), dtype=bool) if is_optional else self.known(fact)

    def _condition(self, condition: Condition) -> Mask:
        mask = self._having(condition)
        return ~mask & self.known(condition.fact) if condition.negated else mask

    def _having(self, condition: Condition) -> Mask:
        catalog, none = self.catalog, np.zeros(len(self.catalog), dtype=bool)
        if condition.fact == types.TOPIC:
            return self.topics.strength(condition.values) > 0
        if condition.fact == types.FAME:
            return (catalog.fame >= condition.low) & (catalog.fame <= condition.high)
        if condition.fact == types.CATEGORIES and set(condition.values) <= set(catalog.categories):
            return catalog.flags[[catalog.categories.index(name) for name in condition.values]].any(axis=0)
        names = (types.CREATORS, types.PEOPLE) if condition.fact == types.PERSON else (condition.fact,)
        return reduce(np.logical_or, (catalog.facts[n].matching(condition) for n in names if n in catalog.facts), none)
