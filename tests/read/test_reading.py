import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.errors import CatRecError
from catrec_component.read import learn
from catrec_component.read.acts import shipped_model
from catrec_component.read.tokens import expand, tokenize

QUICK = settings(max_examples=150, derandomize=True, deadline=None)
GENRES = ["Action", "Comedy", "Drama", "Horror", "Romance", "Thriller", "Western"]
WORDS = (
    "no not but and or , . ? i want like hate it the second one 3 1990s 2 hours under more less comedy horror too old "
    "with tom hanks alien why who is seen forget that about half an hour rated 4 list last years 90 to between"
)


def wishes(films, text):
    return {f"{wish.stance} {wish.label}" for wish in films.read(text).wishes}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("an action comedy", {"want Action", "want Comedy"}),
        ("action or comedy", {"want Action or Comedy"}),
        ("westerns and musicals", {"want Western or Musical"}),
        ("a comedy or a musical for kids", {"want Comedy + Children or Musical + Children"}),
        ("no horror, war or crime", {"refuse Horror", "refuse War", "refuse Crime"}),
        ("no horror, comedy please", {"refuse Horror", "want Comedy"}),
        ("no romcoms", {"refuse Comedy + Romance"}),
        ("I don't want a comedy with Adam Sandler", {"refuse Adam Sandler"}),
        ("something not scary with Tom Hanks", {"refuse Horror", "want Tom Hanks"}),
        ("a horror film, but not too scary", {"want Horror"}),
        ("a non-animated family film", {"refuse Animation", "want Children"}),
        ("westerns are not my thing", {"refuse Western"}),
        ("I don't hate westerns", {"allow Western"}),
        ("I saw a western yesterday", {"remark Western"}),
        ("not scary enough", {"more Horror"}),
        ("less drama, more action", {"less Drama", "more Action"}),
        ("three more comedies", {"want Comedy"}),
        ("is it a comedy?", set()),
        ("a thriler or a documentry", {"want Thriller or Documentary"}),
        ("I am thrilled", set()),
        ("the late 80's", {"want from 1985 to 1989"}),
        ("1990-95", {"want from 1990 to 1995"}),
        ("70s or 90s", {"want from the 1970s or from the 1990s"}),
        ("after the 90s", {"want from 2000 or later"}),
        ("nothing older than 2010", {"want from 2010 or later"}),
        ("a film for a man in his 40s", set()),
        ("under an hour and a half", {"want up to 90 minutes"}),
        ("1h45 at most", {"want up to 105 minutes"}),
        ("over 2 hours", {"want at least 120 minutes"}),
        ("between 80 and 100 minutes", {"want 80 to 100 minutes"}),
        ("rated above 8 out of 10", {"want rated 4 or more"}),
        ("what is the best western?", {"want best rated", "want Western"}),
        ("I prefer westerns to musicals", {"want Western", "refuse Musical"}),
        ("a film with leonardo dicaprio", {"want Leonardo DiCaprio"}),
        ("cheer us up", {"mood Comedy"}),
        ("a black comedy", {"want Comedy"}),
    ],
)
def test_wishes(films, text, expected):
    assert {wish for wish in wishes(films, text) if "humour" not in wish} == expected


@QUICK
@given(
    st.permutations(GENRES),
    st.integers(1, 3),
    st.sampled_from(["{want} but no {refuse}", "I hate {refuse}. Give me {want}", "{want} without {refuse}, please"]),
    st.sampled_from([str.lower, str.upper, str]),
)
def test_a_refusal_reaches_its_list_and_no_further(films, genres, size, frame, case):
    wanted, refused = genres[0], genres[1 : 1 + size]
    text = case(frame.format(want=f"a good {wanted}", refuse=" or ".join(refused)))
    assert wishes(films, text) == {f"want {wanted}", *(f"refuse {name}" for name in refused)}


@QUICK
@given(st.integers(1900, 2023), st.integers(1900, 2023), st.sampled_from(["between {} and {}", "{}-{}", "{} to {}"]))
def test_a_range_of_years_in_either_order(films, one, other, frame):
    (wish,) = films.read(f"films made {frame.format(one, other)}").wishes
    assert (wish.conditions[0].low, wish.conditions[0].high) == (min(one, other), max(one, other))


@QUICK
@given(st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
def test_any_text_is_read_and_its_spans_lie_within_it(films, text):
    assert all(0 <= token.start < token.end <= len(text) for token in tokenize(text))
    assert all(0 <= entity.start < entity.end <= len(text) for entity in films.read(text).entities)
    assert films.answer(text).text


def test_entities_point_at_their_words(films):
    text = "Like Jaws, with Tom Hanks, but no horror"
    found = [(one.kind, one.value, text[one.start : one.end], one.refused) for one in films.read(text).entities]
    assert found == [
        ("title", "Jaws (1975)", "Jaws", False),
        ("person", "Tom Hanks", "Tom Hanks", False),
        ("category", "Horror", "horror", True),
    ]


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("a comedy, but no horror", "horror"),
        ("I hated Titanic. Give me a comedy", "Titanic"),
        ("a comedy on Hulu", "Hulu"),
    ],
)
def test_what_is_unwanted_is_no_evidence(films, text, gone):
    evidence = films.read(text).evidence
    assert "comedy" in evidence
    assert gone not in evidence


def test_the_shipped_weights_were_learned_from_the_examples():
    assert shipped_model().source == learn.digest(learn.read_examples()), "run python -m catrec_component.read.learn"


def test_the_act_model_learns_its_examples():
    patterns = [("yes", [["sure", "thing"], ["go", "ahead"]]), ("no", [["no", "way"], ["go", "away"]])]
    model = learn.learn(patterns)
    assert [model(words) for words in (["go", "ahead", "then"], ["go", "away"])] == ["yes", "no"]


def test_patterns_expand():
    assert expand("(a|b) c (d|)") == ["a c d", "a c", "b c d", "b c"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("categories: [", "cannot be read"),
        ("genres: {}", "sections out of"),
        ("categories: {Soup: broth}", "'categories'"),
    ],
)
def test_a_faulty_vocabulary_is_named(tmp_path, content, cause):
    path = tmp_path / "vocabulary.yml"
    path.write_text(content)
    with pytest.raises(CatRecError, match=cause):
        Vocabulary.read(path)
