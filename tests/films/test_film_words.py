"""The film model's vocabulary and topics."""

from collections import defaultdict

from catrec_component.catalog.topics import read_topics
from catrec_component.catalog.vocabulary import Vocabulary, expand
from catrec_component.resources import SHIPPED_MODEL
from catrec_films.note_file import CONTENT, MOODS

VOCABULARY = Vocabulary.read(SHIPPED_MODEL / "vocabulary.yml")


def meanings():
    found = defaultdict(set)
    for section in ("categories", "moods", "wishes", "series", "people", "unsupported"):
        for meaning, patterns in getattr(VOCABULARY, section).items():
            for phrase in (phrase for pattern in patterns for phrase in expand(pattern)):
                found[phrase].add(meaning)
    for phrase, topic in read_topics(SHIPPED_MODEL / "topics.yml").items():
        found[phrase].add(topic.label)
    return found


def test_no_phrase_has_two_meanings():
    assert {phrase: both for phrase, both in meanings().items() if len(both) > 1} == {}


def test_every_mood_can_be_asked_for_by_its_name():
    found = meanings()
    assert [mood for mood in MOODS if mood.replace("-", " ") not in found] == []


def test_unknown_content_clears_no_refusal_and_endings_are_hidden():
    assert {*CONTENT.values(), "ending", "certificate"} <= set(VOCABULARY.safety)
    assert "ending" in VOCABULARY.hidden
