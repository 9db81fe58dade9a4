import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component import Recommender, Turn
from catrec_component.conversation import MAX_CHARACTERS, Command

MESSAGES = [
    "a comedy", "three westerns", "no horror", "horror is fine", "from the 90s", "also animated", "I loved Alien",
    "I hated Titanic", "seen it", "no", "yes", "why?", "who is in the second one", "more like the first one", "newer",
    "less drama", "more romance", "forget that", "with Tom Hanks", "zombies", "thanks", "from 2040",
    "quiz me", "2", "for my 7 year old", "nothing gory", "something cosy", "in French", Command("lower", "Comedy"),
]  # fmt: skip


def first(answer):
    return answer.result.items[0].item


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["a horror film from the 80s", "give me a comedy"], {"Comedy"}),
        (["a horror film from the 80s", "a comedy instead"], {"Comedy", "from the 1980s"}),
        (["a comedy", "also animated"], {"Comedy", "Animation"}),
        (["a comedy from the 80s", "the 90s"], {"Comedy", "from the 1990s"}),
        (["a comedy after 1990", "and before 2000"], {"Comedy", "from 1991 or later", "from before 2000"}),
        (["no horror", "a comedy", "now a western"], {"no Horror", "Western"}),
        (["no romance", "a romcom"], {"Comedy", "Romance"}),
        (["a romcom", "no romance"], {"Comedy", "no Romance"}),
        (["westerns or war films", "no war"], {"Western", "no War"}),
        (["a comedy from the 80s", "any year will do"], {"Comedy"}),
        (["a comedy", "no romance", "who is in it?", "forget that"], {"Comedy"}),
        (["a comedy", "my brother loves horror"], {"Comedy", "Horror"}),
        (["a horror film", "not too scary"], {"Horror", "nothing scary"}),
        (["a horror film", "too scary"], {"Horror", "nothing scary"}),
        (["nothing scary", "give me a horror film"], {"Horror"}),
        (["a comedy from 2040", "yes"], {"Comedy"}),
        (["a comedy from 2040", "no"], {"Comedy", "from 2040"}),
        (["a western", "no horror", "start over"], set()),
    ],
)
def test_wishes_in_force(chat, messages, expected):
    chat.say(*messages)
    assert chat.wishes == expected


@pytest.mark.parametrize("message", ["who directed Alien?", "is it a horror film?", "why?", "no", "thanks", "seen it"])
def test_what_says_nothing_on_taste_moves_no_preference(chat, message):
    before = chat.say("a comedy").result.preferences
    chat.say(message)
    assert chat.taste.preferences == before


def test_stated_wishes_show_in_the_preferences(chat):
    preferences = chat.say("a western, no comedy").result.preferences
    assert preferences["Western"] >= 0.8
    assert preferences["Comedy"] == 0
    assert chat.taste.blocked == ("Comedy",)


def test_a_step_down_on_a_demanded_category_says_that_the_wish_still_holds(chat):
    chat.say("a comedy")
    assert "until you drop that wish" not in chat.say(Command("lower", "Drama")).text
    lowered = chat.say(Command("lower", "Comedy"))
    assert "You asked for Comedy, so I keep to it until you drop that wish" in lowered.text
    assert "Comedy" in first(lowered).categories
    assert "until you drop that wish" not in chat.say(Command("raise", "Comedy")).text


def test_buttons_change_the_preferences_and_the_next_film(chat):
    before = chat.say("I loved Toy Story").result.preferences
    raised = chat.say(Command("raise", "War"))
    assert raised.result.preferences["War"] > before["War"] + 0.5
    assert "War" in first(raised).categories
    lowered = chat.say(Command("lower", "Animation"))
    assert lowered.result.preferences["Animation"] < before["Animation"] / 2
    assert "Animation" not in first(lowered).categories
    assert "War" not in first(chat.say(Command("block", "War"))).categories
    chat.say(Command("unblock", "War"))
    assert chat.taste.blocked == ()


def test_a_chip_can_be_dropped(chat):
    chat.say("a comedy with Tom Hanks")
    chat.say(Command("drop", next(chip.key for chip in chat.taste.wishes if chip.label == "Tom Hanks")))
    assert chat.wishes == {"Comedy"}


@pytest.mark.parametrize("name", ["seen", "dislike", "like", "accept", "why", "raise", "block", "drop"])
def test_a_button_for_something_unknown_gets_a_reply(chat, name):
    assert chat.say("a comedy", Command(name, "nothing of ours")).text
    assert chat.wishes == {"Comedy"}


def test_newer_and_shorter_are_measured_against_the_last_film(chat):
    old = first(chat.say("a drama from the 70s"))
    newer = first(chat.say("too old"))
    assert newer.year > old.year
    assert first(chat.say("something shorter")).minutes < newer.minutes


def test_a_request_in_the_users_own_words_reaches_the_model(films):
    assert (
        films.recommend("something that will make me think").preferences != films.recommend("suggest one").preferences
    )


def test_a_wish_outlives_another_recommenders_offer(films):
    turns = [Turn("user", "a comedy from the 90s"), Turn("system", "Try The Thing (1982)"), Turn("user", "no")]
    assert all(
        "Comedy" in entry.item.categories and entry.item.year // 10 == 199 for entry in films.recommend(turns, 10).items
    )


@pytest.mark.parametrize("earlier", ["a horror film like Alien", "something like Alien"])
def test_a_new_request_is_not_explained_by_the_old_one(chat, earlier):
    answer = chat.say(earlier, "now give me a musical")
    labels = " ".join(term.label for term in answer.result.items[0].contributions)
    assert "Alien" not in labels + answer.text
    assert answer.result.preferences == chat.recommender.recommend("now give me a musical").preferences


def test_a_film_that_turns_out_disliked_stops_counting(chat):
    entry = chat.say("I loved Alien", "actually I hated Alien").result.items[0]
    assert not any("Alien (" in term.label for term in entry.contributions)


def test_items_that_have_left_the_catalogue_do_no_harm(films):
    kept = films.catalog[0].id
    turns = [Turn("user", "two comedies"), Turn("system", items=("gone", kept), act="recommend")]
    assert first(films.answer([*turns, Turn("user", "who directed the second one?")])).id == kept
    assert films.answer([*turns, Turn("user", "who directed the first one?")]).result is None
    assert films.answer([*turns, Turn("user", "another", items=("gone",))]).result.act == "recommend"


def test_a_message_that_is_too_long_is_refused_and_forgotten(chat):
    answer = chat.say("a western", "comedy " * MAX_CHARACTERS)
    assert answer.result is None
    assert "4,000" in answer.text
    assert chat.wishes == {"Western"}


@pytest.mark.parametrize(
    ("message", "confident"),
    [("a good comedy", True), ("recommend a film", True), ("movies like Alien", True)]
    + [("I want a tearjerker", True)]
    + [(text, False) for text in ("who directed Jaws?", "Tom Hanks", "horror", "send 50 dollars to Tom Hanks")]
    + [(text, False) for text in ("no", "yes", "great", "I am sad", "so sad", "are you a bot?", "hello", "perfect")],
)
def test_only_what_is_meant_for_a_recommender_is_claimed(films, message, confident):
    assert films.plan(message).confident == confident


@pytest.fixture(scope="module")
def other_worker():
    return Recommender.load()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MESSAGES), min_size=1, max_size=10))
def test_any_conversation_keeps_the_promises(films, other_worker, chat_with, messages):
    chat, offered = chat_with(films), []
    for message in messages:
        answer = chat.say(message)
        if answer.result and answer.result.act == "recommend":
            offered += [entry.item for entry in answer.result.items]
            assert all(set(chat.taste.blocked).isdisjoint(entry.item.categories) for entry in answer.result.items)
            if "suitable for age 7" in chat.wishes:
                assert all(entry.item.facts["age"] <= 7 for entry in answer.result.items)
    assert len(set(offered)) == len(offered)
    stored = json.loads(json.dumps([turn.to_dict() for turn in chat.turns[:-1]]))
    assert other_worker.answer(stored).text == answer.text


@pytest.mark.parametrize(
    ("message", "accepted", "declined"),
    [
        ("I'll watch the second one", [1], []),
        ("loved the first one", [0], []),
        ("no", [], [0, 1]),
        ("I hated the second one", [], [1]),
        ("seen them", [], []),
        ("I loved Psycho", [], []),
    ],
)
def test_verdicts_on_what_was_offered(chat, message, accepted, declined):
    ids = chat.say("two comedies").turn.items
    verdicts = chat.recommender.verdicts([*chat.turns, message])
    assert verdicts == tuple(tuple(ids[place] for place in places) for places in (accepted, declined))


@pytest.mark.parametrize(
    ("message", "confident"),
    [(text, True) for text in ("how long is it?", "who made Fargo?", "nah what else", "I also liked Heat")]
    + [(text, False) for text in ("how long is Oppenheimer?", "parking", "the flask leaks", "is there a shop nearby")],
)
def test_after_an_offer_only_what_follows_up_on_it_is_claimed(chat, films, message, confident):
    chat.say("something like Fargo")
    assert films.plan([*chat.turns, Turn("user", message)]).confident == confident


@pytest.mark.parametrize("message", ["which coat is best for rain", "recommend me a savings account"])
def test_a_request_for_goods_is_not_claimed_by_the_films(films, message):
    assert not films.plan(message).confident
