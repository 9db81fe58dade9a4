"""The sentence patterns, and a tiny real tagger trained on a few."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from catrec_component import CatRecError
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.read.marks import clauses_of, marked_in
from catrec_component.read.tagger import Form, Hidden, Mark, Tagger
from catrec_component.training.tagger.messages import Writer
from catrec_component.training.tagger.patterns import by_author, parts_of, read_patterns
from catrec_component.training.tagger.scores import score, with_new_idioms
from catrec_component.types import Act

PATTERNS = ["request: i want {want title}", "taste: never {refuse title}", "another: one more", "thanks: thanks"]


@pytest.fixture(scope="module")
def writer():
    facts = {
        "people": ("Tom Hanks",),
        "keywords": ("volcano",),
        "description": "A clerk agrees to jump into a volcano.",
    }
    return Writer(Catalog.of([Item("1", "Sencha", ("Green",), facts), Item("2", "Assam", ("Black",))]))


@pytest.fixture(scope="module")
def tiny_torch_tagger(writer, tmp_path_factory):
    import catrec_component.training  # noqa: F401  (keeps transformers from loading TensorFlow)

    # isort: split
    import torch
    from transformers import BertConfig, BertModel, BertTokenizerFast

    from catrec_component.training.tagger.tagger_model import SETTINGS, TaggerModel

    folder = tmp_path_factory.mktemp("tagger")
    special = ["[PAD]", "[unused0]", "[unused1]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    words = [*special, "i", "want", "never", "one", "more", "thanks", "sencha", "assam", "and", "or", *".,!"]
    (folder / "vocab.txt").write_text("\n".join(words))
    BertTokenizerFast(str(folder / "vocab.txt")).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(words), initializer_range=0.1, **sizes)).save_pretrained(folder)
    model = TaggerModel(
        PATTERNS * 80, writer, replace(SETTINGS, encoder=str(folder), epochs=6, batch=16, encoder_rate=4e-3)
    )
    model.learn(folder / "checkpoints")
    return model


def exported(model, folder):
    for name, content in model.export().items():
        (folder / name).write_bytes(content)
    return Tagger(folder)


@pytest.fixture(scope="module")
def tiny_tagger(tiny_torch_tagger, tmp_path_factory):
    return exported(deepcopy(tiny_torch_tagger), tmp_path_factory.mktemp("whole"))


def test_a_slim_tagger_has_fewer_weights_and_reads_alike(tiny_torch_tagger, tiny_tagger, writer, tmp_path):
    from catrec_component.training.slimming import Slimming
    from catrec_component.training.tagger.pupil import slim_tagger

    model, text = deepcopy(tiny_torch_tagger), "thanks, one more and never assam"
    whole = sum(one.numel() for one in model.model.encoder.parameters())
    slim_tagger(model, [(text, [])], tmp_path, Slimming(share=0.5, epochs=(1, 12)))
    assert sum(one.numel() for one in model.model.encoder.parameters()) < 0.65 * whole
    slim = exported(model, tmp_path)
    assert score(slim, PATTERNS, writer).right == 1
    assert slim(text).acts.argmax(1).tolist() == tiny_tagger(text).acts.argmax(1).tolist()


@pytest.mark.parametrize(
    ("text", "act", "mark"), [("i want ", Act.REQUEST, Mark.WANT), ("never ", Act.TASTE, Mark.REFUSE)]
)
def test_the_exported_tagger_reads_a_name_that_it_never_saw(tiny_tagger, text, act, mark):
    message = text + "Lapsang Souchong"
    tags = tiny_tagger(message, [Hidden(len(text), len(message), Form.TITLE)])
    clauses = clauses_of(message, tags)
    assert [clause.act for clause in clauses] == [act]
    assert [(one.start, one.end, one.mark) for one in marked_in(message, tags, [], clauses)] == [
        (len(text), len(message), mark)
    ]


def test_the_score_counts_opposites(tiny_tagger, writer):
    assert score(tiny_tagger, PATTERNS, writer).right == 1
    assert score(tiny_tagger, ["request: i want {refuse title}"], writer).opposite == 1


def test_a_long_message_is_tagged_to_its_end(tiny_tagger):
    text = "one more. " * 100 + "thanks"
    tags = tiny_tagger(text)
    assert len(tags.spans) == len(tags.marks) == 301
    assert text[slice(*tags.spans[-1])] == "thanks"


def test_a_known_idiom_is_kept_apart_from_a_new_one():
    known, new = "taste: honestly {refuse person} bores me rigid", "taste: {refuse genres} give me hives"
    assert with_new_idioms([known, new], ["taste: {refuse genres} bores me rigid"]) == [new]


def test_choices_and_clauses_are_told_apart():
    drawn = {tuple(parts_of("no: (no|nah), | wish: a {want genre}", Random(seed))) for seed in range(20)}
    assert {parts[0].words for parts in drawn} == {"no,", "nah,"}
    assert {(parts[-1].act, parts[-1].mark, parts[-1].kind) for parts in drawn} == {(Act.WISH, Mark.WANT, "genre")}


def test_a_faulty_pattern_is_named_by_its_line(tmp_path):
    (tmp_path / "mine.txt").write_text("# Mine\nwish: a {wnat genre}\n")
    with pytest.raises(CatRecError, match=r"line 2.*wnat"):
        read_patterns(tmp_path / "mine.txt")


def test_every_shipped_pattern_gives_a_message(writer):
    patterns, rng = [pattern for own in by_author().values() for pattern in own], Random(0)
    assert len(set(patterns)) >= 5000
    assert not [one for one in patterns if set("{}<|") & set(writer.clean(one, rng).text.replace("<3", ""))]
