import json
import zipfile

import numpy as np
import pytest
from click.testing import CliRunner

from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.cli import main
from catrec_component.errors import CatRecError
from catrec_component.evaluation.bot_recall import Hits, typed_cases
from catrec_component.evaluation.calibration import bins, expected_error
from catrec_component.evaluation.episodes import Target, read_data_set
from catrec_component.evaluation.recall import by_scores, measure_recall

CATALOG = Catalog.of(
    [Item("1", "Red Kite", other_ids=("9",)), Item("2", "Blue Heron"), Item("3", "Grey Owl"), Item("4", "Wren")]
)


def redial(*messages):
    return {
        "movieMentions": {"1": "Red Kite  (1990)", "9": "Red Kite ", "2": "Blue Heron (2001)", "3": None},
        "initiatorWorkerId": 7,
        "messages": [{"senderWorkerId": 7 + place % 2, "text": text} for place, text in enumerate(messages)],
    }


def write(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "redial.zip", "w") as made:
        made.writestr("train_data.jsonl", json.dumps(redial("hi", "@2")))
        made.writestr("test_data.jsonl", json.dumps(redial("@1 &amp; @55 were fun", "@9 or @2?")))
        made.writestr("movies_with_mentions.csv", "movieId,movieName,nbMentions\n1,a,1\n2,b,1\n3,c,0\n")
    return tmp_path / "redial.zip"


def test_redial_titles_are_written_out_and_second_ids_merge(archive):
    data = read_data_set(archive, CATALOG, pytest.fail)
    (episode,) = data.test
    assert (episode.utterances[0].text, episode.utterances[0].titles) == ("Red Kite & 55 were fun", ((0, 8),))
    assert episode.targets == (Target(1, 0, new=False), Target(1, 1, new=True))
    assert data.candidates.tolist() == [True, True, True, False]


def test_the_two_protocols(archive):
    data = read_data_set(archive, CATALOG, pytest.fail)
    recall = measure_recall(data, by_scores([np.array([[3, 2, 1, 9], [3, 2, 1, 9]])]))
    assert (recall.all.targets, recall.all.recall, recall.all.coverage) == (2, (50, 100, 100), 3)
    assert (recall.new.targets, recall.new.recall, recall.new.coverage) == (1, (100, 100, 100), 2)


def test_the_bot_gets_titles_as_typed_and_no_ids(archive):
    (case,) = typed_cases(read_data_set(archive, CATALOG, pytest.fail).test, CATALOG)
    assert [(turn.text, turn.items) for turn in case.turns] == [("red kite & 55 were fun", None)]
    assert case.targets == (1,)


def test_recall_and_precision_of_the_bot():
    hits = Hits(1, (0, 10), ()) + Hits(1, (2, 9), ())
    assert (hits.recall(1), hits.recall(3), hits.recall(10), hits.precision) == (25, 50, 75, 15)


def test_declined_items_are_no_targets_and_unknown_ids_are_reported(tmp_path):
    turns = [
        {"speaker": "user", "text": "any bird", "items": []},
        {"speaker": "system", "items": ["1", "2", "3", "77"]},
        {"speaker": "user", "text": "the second", "items": [], "accepted": ["2"], "declined": ["1"]},
    ]
    warnings = []
    data = read_data_set(write(tmp_path / "own.jsonl", {"turns": turns}), CATALOG, warnings.append)
    assert data.train[0].targets == (Target(1, 1, True, 1.0), Target(1, 2, True, 0.25))
    assert "77" in warnings[0]


@pytest.mark.parametrize(
    ("name", "splits", "sizes"),
    [
        ("a.jsonl", [None] * 20, (18, 2)),
        ("a.jsonl", ["Test", "train", None], (2, 1)),
        ("test_data.jsonl", [None] * 3, (0, 3)),
    ],
)
def test_the_test_part(tmp_path, name, splits, sizes):
    dialogues = read_dialogues(write(tmp_path / name, *({"turns": ["hi"], "split": split} for split in splits)))
    assert (len(dialogues.train), len(dialogues.test)) == sizes


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "no dialogue"), (b'{"turns": []}\n\n{oops', "line 3: not JSON"), (b"[1]", "line 1"), (b"\xff\xfe", "UTF-8")],
)
def test_an_unreadable_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.jsonl").write_bytes(content)
    with pytest.raises(CatRecError, match=cause):
        read_dialogues(tmp_path / "bad.jsonl")


def test_expected_calibration_error():
    predicted, observed = np.array([0.75] * 4 + [0.1] * 4), np.array([1, 1, 1, 0, 1, 1, 0, 0])
    assert expected_error(bins(predicted, observed)) == pytest.approx(0.2)


def test_the_command(tiny_model, tiny_data, tmp_path):
    arguments = [
        "evaluate",
        "--dialogues",
        str(tiny_data.dialogues),
        "--model",
        str(tiny_model),
        "--explanations",
        "--own-offers",
    ]
    figures = json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)
    assert {"targets", "recall@1", "recall@10", "recall@50"} <= figures["all"].keys() & figures["new"].keys()
    assert figures["new"]["recall@10"] > figures["popularity"]["new"]["recall@10"]
    assert figures["bot"]["targets"] == figures["bot_own_offers"]["targets"] == figures["new"]["targets"]
    assert figures["bot"]["recall@10"] == 100 > figures["popularity"]["new"]["recall@10"]
    assert figures["calibration"]["rmse"] < 0.35  # a third for each of the three categories would give 0.47
    assert figures["explanations"]["largest_gap"] < 0.1
    printed = CliRunner().invoke(main, [*arguments, "--plot", str(tmp_path / "plot.png")]).stdout
    assert printed.index("The bot, with the titles as typed") < printed.index("| Popularity | new")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
