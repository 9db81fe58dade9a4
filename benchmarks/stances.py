"""`python -m benchmarks.stances` counts the likes and refusals that the bot acts on as their opposite.

stances.jsonl is model-written, by an author who saw neither the tagger's patterns nor the code. It only reports: do
not train on it, and do not mend its misreadings one by one.
"""

import json
from collections import Counter
from pathlib import Path

from catrec_component import Recommender
from catrec_component.types import Reading, Stance

_SIDES = {
    Stance.WANT: "like", Stance.LIKE: "like", Stance.MORE: "like", Stance.ALLOW: "like", Stance.REFUSE: "refuse",
    Stance.LESS: "refuse",
}  # fmt: skip


def outcome(reading: Reading, kind: str, thing: str, stance: str) -> str:
    """A thing that is read both ways counts as opposite. A refused series counts for its first item."""
    taken = [one.stance for one in reading.references if kind == "title" and one.row is not None]
    for wish in reading.wishes:
        values = (value.lower() for one in wish.conditions if not one.negated for value in one.values)
        if any(value in thing.lower() or thing.lower() in value for value in values):
            taken.append(wish.stance)
    sides = {_SIDES[one] for one in taken if one in _SIDES}
    return "opposite" if sides - {stance} else "right" if sides else "asked about" if reading.doubts else "passed over"


def main() -> None:
    recommender = Recommender.load()
    cases = map(json.loads, Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines())
    counts = Counter(outcome(recommender.read(case.pop("text")), **case) for case in cases)
    for name, count in counts.most_common():
        print(f"{name}: {count} of {counts.total()} ({count / counts.total():.1%})")


if __name__ == "__main__":
    main()
