"""What the item table says of an item, in words, and nothing that it does not say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from catrec_component import types
from catrec_component.catalog.conditions import amount_text
from catrec_component.catalog.facts import FactType
from catrec_component.catalog.item_table import Item
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Profile
from catrec_component.profile.wishes import PERSONS, PLACES
from catrec_component.reply.wording import Wording, joined, listed, one_line, short_label
from catrec_component.types import Condition, Reading

_MOST_NAMES, _MOST_KEYWORDS, _MOST_OWN_FACTS = 5, 6, 6
_LONGEST_LINE, _LONGEST_TEXT = 200, 600
_OVERVIEW = (
    types.CATEGORIES,
    types.CREATORS,
    types.PEOPLE,
    types.MINUTES,
    types.RATING,
    types.PRICE,
    types.CERTIFICATE,
)
_TOLD_OTHERWISE = (types.YEAR, types.VOTES, types.KEYWORDS, types.DESCRIPTION, types.AGE, types.CURRENCY)
_FIRST_SENTENCE = re.compile(r".{40,}?(?<!\b[A-Z])(?<!\b(?:Mr|Dr|St|Jr|Ms|vs))(?<!\bMrs)[.!?](?= [A-Z])")
_MAKERS = ("brand", "vendor", "manufacturer", "producer", "developer", "publisher")  # where there are no creators
_YES_OR_NO = {True: "yes", False: "no"}


class Details:
    def __init__(self, say: Wording, masks: Masks) -> None:
        self._say, self._masks, self._catalog = say, masks, masks.catalog

    def line(self, item: Item) -> str:
        """What the item is, in one sentence."""
        text = one_line(item.description, _LONGEST_TEXT)
        text = one_line(first[0] if (first := _FIRST_SENTENCE.match(text)) else text, _LONGEST_LINE)
        return text if not text or text.rstrip("\"')”")[-1:] in ".!?" else text + "."

    def outline(self, item: Item) -> str:
        """What stands for the line of an item without a description."""
        places = [name for name in PLACES if name in item.facts][:1]
        return self._listed(item, (types.CATEGORIES, types.CREATORS if item.creators else types.PEOPLE, *places))

    def that_matter(self, item: Item, profile: Profile) -> str:
        """The price, the amounts that the user has wishes about, the certificate for a child, and being sold out."""
        facts = self._catalog.facts
        wished = (one.fact for wish in profile.wishes for one in wish.conditions if one.fact not in _TOLD_OTHERWISE)
        amounts = [name for name in wished if name in facts and facts[name].fact.type is FactType.NUMBER]
        warnings = {types.CERTIFICATE: profile.age is not None, types.IN_STOCK: item.facts.get(types.IN_STOCK) is False}
        prices = (name for name in item.facts if name.endswith(types.PRICE) and not facts[name].fact.hidden)
        return self._listed(item, (*prices, *amounts, *(name for name, matters in warnings.items() if matters)))

    def answer(self, row: int, reading: Reading, age: int | None) -> str:
        """`age` is that of the child who is asked about or watching."""
        say, item = self._say, self._catalog[row]
        asked = [one for one in reading.asked if one.fact != types.RATING or not one.sort]
        names = [name for name in reading.asked_facts if name not in ("about", "link", "suitable", types.DESCRIPTION)]
        names += [name for one in reading.asked for name in self._facts_behind(one, item)]
        suitable = "suitable" in reading.asked_facts or types.AGE in names
        about = bool({"about", types.DESCRIPTION} & {*reading.asked_facts})
        is_open = not (reading.asked_facts or reading.asked or reading.unknown)
        lacks_link = "link" in reading.asked_facts and not item.link
        places = [name for name in ("address", *PLACES) if name in item.facts] if lacks_link else []
        names += places  # "where is it?"
        if about or is_open:
            names += [
                name for name in (*_OVERVIEW, *self.own_facts(item)) if name in item.facts or name == _OVERVIEW[0]
            ]
        parts = [
            self._fact(item, name) or self._missing(name) for name in self._roles(item, names) if name != types.AGE
        ]
        if lacks_link and not places:
            parts.append(self._missing("link"))
        sentences = [say("whether_unknown") if is_open and reading.does(types.Act.ASK) else ""]
        sentences += self._whether(row, asked) if asked and not suitable else ()
        sentences.append(say("facts", title=item.label, facts="; ".join(parts)) if parts else "")
        sentences += self._suitability(item, age) if suitable else ()
        if about or is_open:
            keywords = item.keywords and say("keywords", names=listed(item.keywords[:_MOST_KEYWORDS]))
            sentences.append(one_line(item.description, _LONGEST_TEXT) or keywords or "")
        if not any(item.label in sentence for sentence in sentences):
            sentences.append(say("facts", title=item.label, facts=self.outline(item) or self._missing("details")))
        return joined([*sentences, say("link", link=item.link) if item.link else ""])

    def checked(self, conditions: Iterable[Condition]) -> str:
        """What was searched for those that are allergens. It never promises that there is none."""
        firsts = {one.label: one for one in reversed(list(conditions)) if self._is_allergen(one)}
        names = [short_label(one) for one in reversed(firsts.values())]
        return self._say("allergy", names=listed(names), columns=listed(self._masks.topics.searched)) if names else ""

    def _is_allergen(self, condition: Condition) -> bool:
        return not condition.negated and self._masks.topics.is_allergen(replace(condition, fact=types.TOPIC))

    def _whether(self, row: int, asked: Sequence[Condition]) -> Iterator[str]:
        """A topic gets no plain yes, which would mislead after "is it free of nuts?". Nor do "is it the newest?"
        and "is it longer?", which do not say than what."""
        say, masks = self._say, self._masks
        topics = [one for one in asked if one.fact == types.TOPIC or self._is_allergen(one)]
        others = [one for one in asked if one not in topics and not (one.sort or one.than)]
        if not all(masks.checked(types.Wish(types.only(one)))[row] for one in others):
            yield say("whether_unknown")
        elif others:
            yield say("whether_yes" if all(masks.condition(one)[row] for one in others) else "whether_no")
        for holds, key in ((True, "whether_mentioned"), (False, "whether_unmentioned")):
            if names := [short_label(one) for one in topics if masks.condition(one)[row] == holds]:
                yield say(key, names=listed(names, " and " if holds else " or "))
        yield self.checked(one for one in topics if not masks.condition(one)[row])

    def _suitability(self, item: Item, age: int | None) -> Iterator[str]:
        say, suits = self._say, item.facts.get(types.AGE)
        certificate = self._fact(item, types.CERTIFICATE)
        if certificate or types.CERTIFICATE in self._catalog.facts:
            yield say("facts", title=item.label, facts=certificate or self._missing(types.CERTIFICATE))
        if suits is None:
            yield say("suitable_unknown")
        elif age is None or age >= types.GROWN_UP:
            yield say("suitable_from", suits=suits)
        else:
            yield say("suitable_yes" if suits <= age else "suitable_no", suits=suits, age=age)
        facts = (column.fact for column in self._catalog.facts.values())
        content = [f.name for f in facts if f.safety and not f.hidden and f.name not in (types.AGE, types.CERTIFICATE)]
        if known := self._listed(item, content):
            yield say("suitable_content", facts=known)
        elif content:
            yield say("suitable_no_content")

    def _facts_behind(self, condition: Condition, item: Item) -> Iterator[str]:
        if condition.fact == types.PERSON:
            yield types.CREATORS if set(condition.values) & set(item.creators) else types.PEOPLE
        elif condition.fact == types.FAME:
            yield types.RATING
        elif condition.fact not in (types.TOPIC, types.KEYWORDS):
            yield condition.fact

    def own_facts(self, item: Item) -> list[str]:
        """The first of a catalogue's further facts. Bare tags, which are worded as they are, may give too much away."""
        facts = (self._catalog.facts[name].fact for name in item.facts if name not in (*_OVERVIEW, *_TOLD_OTHERWISE))
        names = (fact.name for fact in facts if not (fact.hidden or fact.safety or fact.type is FactType.TEXT))
        told = [name for name in names if item.facts[name] is not False and self._say.values.get(name) != "{}"]
        return told[:_MOST_OWN_FACTS]

    def _roles(self, item: Item, names: Iterable[str]) -> list[str]:
        """One column may hold everyone, whatever their role."""
        names = [types.PEOPLE if name == types.PERSON else name for name in names]
        alike = self._say.words["creators"] == self._say.words["people"]
        if item.people and not item.creators and alike:
            names = [types.PEOPLE if name in PERSONS else name for name in names]
        if types.PEOPLE in names and item.creators and not item.people:
            names.append(types.CREATORS)
        if not item.creators and (maker := next((name for name in _MAKERS if name in item.facts), None)):
            names = [maker if name == types.CREATORS else name for name in names]
        return list(dict.fromkeys(names))

    def _listed(self, item: Item, names: Iterable[str]) -> str:
        return joined((self._fact(item, name) for name in dict.fromkeys(names)), "; ")

    def _missing(self, name: str) -> str:
        words = {types.CREATORS: "creator", types.PEOPLE: "cast", types.CATEGORIES: "category"}
        name = self._say.words[words[name]] if name in words else "length" if name == types.MINUTES else name
        return self._say("fact_missing", name=name)

    def _fact(self, item: Item, name: str) -> str:
        """One fact, or nothing where it is unknown."""
        say, value = self._say, item.facts.get(name)
        if name == types.CATEGORIES:
            return ", ".join(item.categories)
        if value is None:
            return ""
        if name in PERSONS:
            return say(f"fact_{name}", names=listed(value[:_MOST_NAMES]))
        if name == types.YEAR:
            return say("fact_year", year=value)
        if name == types.MINUTES:
            return say("fact_length", minutes=f"{round(value, 1):g}")
        if name == types.RATING and self._catalog.rating_scale:
            key, votes = "fact_votes" if item.votes else "fact_rating", f"{item.votes or 0:,}"
            return say(key, rating=f"{value:.1f}", scale=self._catalog.rating_scale, votes=votes)
        value, template = self.value(item, name), say.values.get(name, "{}")
        if template != "{}":
            return template.replace("{}", value)
        return say("fact_other", name=self._catalog.facts[name].fact.heading or name, value=value)

    def value(self, item: Item, name: str) -> str:
        """The value of a fact that the item has, with its unit."""
        say, value, fact = self._say, item.facts[name], self._catalog.facts[name].fact
        if name == types.PRICE and types.CURRENCY in item.facts and fact.type is FactType.NUMBER:
            value = amount_text(replace(fact, unit=item.facts[types.CURRENCY][0]), value)
        elif fact.type is FactType.NUMBER:
            value = amount_text(replace(fact, unit="") if fact.unit == name else fact, value)
        elif fact.type is FactType.FLAG:
            value = say(f"fact_{_YES_OR_NO[value]}")
        elif fact.type is FactType.CHOICE:
            value = listed(value[:_MOST_KEYWORDS])
        return one_line(value, _LONGEST_TEXT).rstrip(".")
