"""Each case marks its titles as [+liked], [-disliked], [=seen] or [named]."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.read.titles.stance import stances

SIGNS = {"+": "liked", "-": "disliked", "=": "seen", "": "named"}


@pytest.mark.parametrize(
    "marked",
    [
        "[Jaws]",
        "who directed [Jaws]?",
        "is [Jaws] good",
        "I'd like to know about [Jaws]",
        "I haven't seen [Jaws]",
        "I did not see [Jaws]",
        "[Jaws] sounds good",
        "more like [+Jaws]",
        "no horror something like [+Shrek]",
        "I like dumb movies like [+Airplane]",
        "something like [+Alien] but not too scary",
        "[+Jaws] is my favorite",
        "I can't get enough of [+Shrek]",
        "I’ve seen [+Inception] and loved it",
        "I liked [+Shrek]. not too long",
        "I loved [+Dune] although it wasn't like the book",
        "I've seen [=Inception] and [=Tenet]",
        "I didn't hate [=Shrek]",
        "I've seen [=Alien] but not [Aliens]",
        "I liked [+Jaws] more than [=Piranha]",
        "I loved [+Alien] and [+Aliens] but not [-Prometheus]",
        "I loved [+Alien], [-Prometheus] not so much",
        "I liked [+Shrek] but [-Frozen] was boring",
        "hated [-Twilight], loved [+Divergent]",
        "I didn't like [-Avatar] or [-Titanic]",
        "[-Avatar] and [-Titanic] were too long",
        "saw [-Tenet] yesterday. It was awful",
        "I watched [-Tenet] and didn't like it",
        "I don't think I'd like [-Saw]",
        "I hated [-Avatar], anything good?",
        "I wasn't too fond of [-Avatar]",
        "not a huge [-Avatar] fan",
        "[-Avatar] was good but I didn't like it that much",
        "I'm not into those movies, like [-Saw] or [-Hostel]",
        "I found [-Avatar] to be pretty dull",
        "no horror, like [+Shrek] maybe",
        "nothing like [-Saw] please",
        "I don't want anything like [-Saw]",
        "anything except [-Frozen]",
        "[-Avatar] isn't my thing",
    ],
)
def test_stances(marked):
    titles = list(re.finditer(r"\[([-+=]?)\w+\]", marked))
    assert stances(marked, [title.span() for title in titles]) == [SIGNS[title[1]] for title in titles]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["X", "not", "but", ",", ".", "loved", "hated", "seen", "and", "it", "was", "İ"])))
def test_every_span_gets_one_stance(words):
    text = " ".join(words)
    spans = [title.span() for title in re.finditer("X", text)]
    found = stances(text, spans)
    assert len(found) == len(spans)
    assert set(found) <= set(SIGNS.values())
