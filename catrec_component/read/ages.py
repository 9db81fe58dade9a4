"""How old the youngest child is, from the words that speak of children."""

import re
from collections.abc import Iterable

from catrec_component.catalog.words import Words
from catrec_component.read import english
from catrec_component.read.phrases import Line
from catrec_component.read.places import ORDINALS
from catrec_component.read.quantities import quantities_in

_SCHOOL_AGE = 5  # before the first grade
_A_CHILD = 7
_OF_THE_SAME = re.compile(r"(?:(?:she|he|who|they)(?:s|re)?|aged?|is)\b|\d+$", re.IGNORECASE)
_ANOTHER_CHILD = re.compile(r" and (?=(?:my|our|her|his|their|the) )", re.IGNORECASE)
_AGE_WORDS = re.compile(r"[ -]?(?:years?|yrs?|y/?os?|y\.o|and a half)\b")
_COUNTED = re.compile(r" (?:of|little|small|young|teen\w*|kid\w*|child\w*|boys|girls|sons|daughters|\w+s)\b")


def by_child(phrases: Iterable[str]) -> list[str]:
    """In "my daughter, she's 15" the second phrase speaks of the child of the first, so the two are read as one."""
    children: list[str] = []
    for phrase in phrases:
        children.append(f"{children.pop()}, {phrase}" if children and _OF_THE_SAME.match(phrase) else phrase)
    return children


def age_in(phrase: str) -> int | None:
    """The youngest's. In "the baby and her brother who is 12", the stated age is not the baby's."""
    whole, children = _age(phrase), _ANOTHER_CHILD.split(phrase)
    own = (age for age in map(_age, children) if age not in (None, _A_CHILD)) if len(children) > 1 else ()
    return min((age for age in (whole, *own) if age is not None), default=None)


def _age(phrase: str) -> int | None:
    """A stated age comes first, then a grade at school, then the word for the child: "my teenage son" is 13."""
    line = Line.of(Words.of(phrase))
    stated = []
    for quantity in quantities_in(line.lowered):
        after, at = line.lowered[quantity.end - len(quantity.glued) :], line.at(quantity.start)
        if after.lstrip(" -").startswith("month"):
            stated.append(quantity.number // 12)
        elif line.word(at - 1) == "grade":
            stated.append(quantity.number + _SCHOOL_AGE)
        elif _AGE_WORDS.match(after):
            stated.append(quantity.number)
        elif not (quantity.glued not in ("", "s") or quantity.rough or quantity.units or _counts(line, at, after)):
            stated.append(quantity.number - (line.word(at - 1) == "under"))
    grades = (at for at, word in enumerate(line.words) if word in ORDINALS and line.word(at + 1).startswith("grade"))
    stated += [ORDINALS[line.words[at]] + _SCHOOL_AGE for at in grades]
    if stated:
        return int(max(min(stated), 0))
    named = {int(age) for _, _, age in english.phrases("ages").scan(line.words)}
    if "young" in line.words and max(named, default=0) > _A_CHILD:  # a young teenager is no small child
        return max(named)
    return min(named - {_A_CHILD}, default=_A_CHILD) if named else None


def _counts(line: Line, at: int, after: str) -> bool:
    """As in "my two kids" and "the little one"."""
    is_pronoun = line.word(at) == "one" and line.word(at - 1) not in ("is", "shes", "hes", "aged", "only", "turned")
    return is_pronoun or (bool(_COUNTED.match(after)) and not after.startswith((" is ", " was ", " has ")))
