"""Answers about an item, from the item table and nothing else."""

from collections.abc import Sequence

from catrec_component.read.wishes import Condition
from catrec_component.reply.wording import Wording, listed
from catrec_component.result import Recommendation

MOST_NAMES, MOST_KEYWORDS = 5, 6
OVERVIEW = ("categories", "creators", "people", "length", "rating")
_FACT_OF = {"category": "categories", "person": "people", "years": "year", "length": "length", "rating": "rating"}


def facts_text(say: Wording, entry: Recommendation, facts: Sequence[str], asked: Sequence[Condition]) -> str:
    """`facts` are as in `Reading.facts`; "whether" stands for those that the conditions in `asked` are about."""
    item = entry.item
    names = [fact for fact in facts if fact not in ("whether", "about", "link")]
    if "whether" in facts:
        names += ["creators" for condition in asked if condition.name in item.creators]
        names += [_FACT_OF[condition.kind] for condition in asked if condition.kind in _FACT_OF]
    if not names or "about" in facts:
        names = [*names, *(fact for fact in OVERVIEW if _fact(say, entry, fact))]
    if "creators" in names and item.people and not item.creators and say.words["creators"] == say.words["people"]:
        names = ["people" if name == "creators" else name for name in names]  # one column holds everyone
    if "people" in names and not item.people and item.creators:
        names.append("creators")
    missing = {"creators": say.words["creator"], "people": say.words["cast"], "categories": say.words["category"]}
    parts = [
        _fact(say, entry, name) or say("fact_missing", name=missing.get(name, name)) for name in dict.fromkeys(names)
    ]
    if "link" in facts and not item.link:
        parts.append(say("fact_missing", name="link"))
    sentences = [say("facts", title=item.label, facts="; ".join(parts) or say("fact_missing", name="details"))]
    if "about" in facts or any(condition.topic for condition in asked):
        keywords = item.keywords and say("keywords", names=listed(item.keywords[:MOST_KEYWORDS]))
        sentences.append(item.description or keywords or "")
    sentences.append(item.link and say("link", link=item.link))
    return " ".join(filter(None, sentences))


def _fact(say: Wording, entry: Recommendation, name: str) -> str:
    item = entry.item
    if name == "categories":
        return ", ".join(item.categories)
    if name in ("creators", "people"):
        names = getattr(item, name)[:MOST_NAMES]
        return say(f"fact_{name}", names=listed(names)) if names else ""
    if name == "year":
        return say("fact_year", year=item.year) if item.year else ""
    if name == "length":
        return say("fact_length", minutes=item.minutes) if item.minutes else ""
    if item.rating is None:
        return ""
    key = "fact_votes" if item.votes else "fact_rating"
    return say(key, rating=f"{item.rating:.1f}", scale=entry.rating_scale, votes=f"{item.votes or 0:,}")
