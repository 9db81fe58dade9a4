"""What is made of a column is what people can ask for, with no vocabulary."""

import pytest

from catrec_component.catalog.masks import Masks
from catrec_component.catalog.topics import Topics, read_topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.read.linker import Linker

TABLE = """Name,Type,Tags,Colour,Price,Sleeps,Spice level
Anchor,Bracelet,,Gold,$9,2,mild
Moon,Necklace,Gold,,Free,4,medium
Crane,Necklace,Silver,,$30,6,hot
"""


@pytest.mark.parametrize(
    ("phrase", "titles"),
    [
        ("gold", ["Anchor", "Moon"]),
        ("something free", ["Moon"]),
        ("for 4 people", ["Moon", "Crane"]),
        ("spicy", ["Moon", "Crane"]),
    ],
)
def test_a_phrase_finds_its_items(read, phrase, titles):
    catalog = read(TABLE)[0].catalog
    topics = Topics(catalog)
    [thing] = Linker(catalog, Vocabulary(), topics).things(phrase)
    meeting = Masks(catalog, topics).matching(thing.options)
    assert [item.title for item, meets in zip(catalog, meeting, strict=True) if meets] == titles


def test_a_topic_of_one_word_is_not_read_letter_by_letter(tmp_path):
    (tmp_path / "topics.yml").write_text("space: {about: astronaut, asked: in space}")
    topics = read_topics(tmp_path / "topics.yml")
    assert (list(topics), topics["space"].values) == (["space", "in space"], ("astronaut",))
