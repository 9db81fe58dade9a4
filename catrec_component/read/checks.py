"""Holds the act model's choice against what a clause names, which is surer ground than its wording."""

from catrec_component.read import english
from catrec_component.read.acts import shipped_model
from catrec_component.read.wishes import Stance

_REFERRING = frozenset(("it", "that", "this", "they", "them", "those", "these", "which", "NTH", "TITLE", "UNKNOWN"))
_WANTED = frozenset(("CATEGORY", "MOOD", "TOPIC", "PERSON", "YEARS", "LENGTH", "BEST"))
_ON_ITEMS = frozenset(("ITEM", "ITEMS", "WATCH"))
_MAY_NAME_WISHES = ("remark", "why", "similar", "profile", "reset", "help", "thanks", "goodbye", "greet", "insult")


def acts_of(words: list[str], stances: set[Stance]) -> tuple[str, tuple[str, ...]]:
    """What a clause does, and any further facts that it asks for. `stances` are those on the things in it."""
    opening = next((word for word in words if word not in english.word_set("preamble")), "")
    act = _checked(shipped_model()(words), opening, set(words), stances)
    about_an_item = opening in english.word_set("asking") and not _REFERRING.isdisjoint(words)
    if act in ("why", "ask_whether") or not (act.startswith("ask_") or (about_an_item and _WANTED.isdisjoint(words))):
        return act, ()
    facts = [fact for _, _, fact in english.phrases("facts").scan(words)]
    if "and" in words and act.startswith("ask_"):
        return act, tuple(facts)
    return (facts[0] if facts and act not in facts else act), ()


def _checked(act: str, opening: str, words: set[str], stances: set[Stance]) -> str:
    asks, refers = opening in english.word_set("asking"), not _REFERRING.isdisjoint(words)
    if opening == "why" and "NTH" in words:
        return "why"
    if act in ("accept", "like", "dislike"):
        act = _by_tone(act, words)
    if "UNKNOWN" in words and act in ("no", "filler"):
        return "request"
    if act in ("off_topic", "chat"):
        on_items = words & _ON_ITEMS or stances & {"refuse", "less", "more", "like"}
        named = act == "off_topic" and not asks and "OTHER" not in words and words & (_WANTED - {"MOOD", "TOPIC"})
        return "request" if on_items or named else act
    if words & _WANTED:
        if act.startswith("ask_"):
            return act if asks and refers else "request"
        return act if act in _MAY_NAME_WISHES or refers else "request"
    if act == "request" and "OTHER" in words and not words & {*_ON_ITEMS, "TITLE"}:
        return "off_topic"
    is_question = act == "why" or act.startswith("ask_")
    if is_question and asks and not refers and not words & {*_ON_ITEMS, "CAST", "MAKER", "you", "your"}:
        strange = (word for word in words if word.islower() and word not in shipped_model().words)
        return "off_topic" if any(strange) else act  # "who was Napoleon?"
    return act


def _by_tone(act: str, words: set[str]) -> str:
    """A linear model is weak on negation, and to mistake a no for a yes ends the conversation."""
    classes = set(map(english.word_classes().get, words))
    negated = not words.isdisjoint(("not", "no", "never", "none", "nothing", "neither"))
    bad = not classes.isdisjoint(("<bad>", "<hate>", "<hated>", "<rude>"))
    if act == "dislike":
        return "like" if "<good>" in classes and not (negated or bad or words & {"too", "less"}) else act
    if act == "accept" and words & {"another", "other", "else", "suggest", "recommend"}:
        return "similar" if words & {"like", "similar"} else "another"
    return "dislike" if negated != bad and words.isdisjoint(("wait", "why", "SEEN", "heard", "damn")) else act
