"""Plays the model-written conversations of this folder against the shipped model.

A line is {"say": [messages], "expect": {check: value}}, and the checks judge the last answer.
"""

import json
from pathlib import Path

import pytest

from catrec_component import Turn

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}:{number}")
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]
ON_EACH_ITEM = {
    "all_of": lambda names, item: set(names) <= set(item.categories),
    "any_of": lambda names, item: not set(names).isdisjoint(item.categories),
    "none_of": lambda names, item: set(names).isdisjoint(item.categories),
    "years": lambda span, item: item.year in range(span[0], span[1] + 1),
    "with": lambda name, item: name in item.everyone,
    "without": lambda name, item: name not in item.everyone,
    "is": lambda label, item: item.label == label,
    "suits": lambda age, item: item.facts.get("age", 99) <= age,
    "facts": lambda facts, item: all(item.facts.get(name) in (value, (value,)) for name, value in facts.items()),
    "is_not": lambda titles, item: item.title not in titles,
}


def items_of(answer, act=None):
    return [entry.item for entry in answer.result.items] if answer.result and act in (None, answer.result.act) else []


def holds(check, value, answers):
    last = answers[-1]
    items, text = items_of(last), last.text.lower()
    if check in ON_EACH_ITEM:
        return bool(items) and all(ON_EACH_ITEM[check](value, item) for item in items)
    if check == "about":
        offers = [offer for answer in answers[:-1] if (offer := items_of(answer, "recommend"))]
        return items == [offers[-1][value - 1]]
    if check == "states":
        facts = {"year": [items[0].year], "people": items[0].everyone, "categories": items[0].categories}[value]
        return any(str(fact) in last.text for fact in facts)
    if check in ("says", "never_says"):
        return any(phrase.lower() in text for phrase in value) == (check == "says")
    found = {
        "act": last.result and last.result.act,
        "count": len(items),
        "unmet": bool(last.result and last.result.unmet),
        "offers": bool(items_of(last, "recommend")),
    }
    return found[check] == value


@pytest.mark.parametrize("case", CASES)
def test_conversation(films, case):
    turns, answers = [], []
    for message in case["say"]:
        turns.append(Turn("user", message))
        answers.append(films.answer(turns))
        turns.append(answers[-1].turn)
    transcript = [line for pair in zip(case["say"], (answer.text for answer in answers), strict=True) for line in pair]

    for check, value in case["expect"].items():
        assert holds(check, value, answers), (check, value, transcript)
    assert all(answer.text for answer in answers)
    offered = [(item, answer) for answer in answers for item in items_of(answer, "recommend")]
    assert all(item.title in answer.text for item, answer in offered)
    assert case.get("may_repeat") or len({item for item, _ in offered}) == len(offered)
