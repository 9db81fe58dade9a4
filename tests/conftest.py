"""Tiny real models: a two-layer encoder with random weights, trained on a few dialogues whose answer is known."""

import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from catrec_component import Recommender, Turn
from catrec_component.conversation import Command

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

TEAS = {
    "Green": ["Sencha", "Matcha", "Gyokuro", "Longjing"],
    "Black": ["Assam", "Ceylon", "Keemun", "Darjeeling"],
    "Herbal": ["Rooibos", "Chamomile", "Peppermint", "Hibiscus"],
}
MOODS = {"Green": "fresh", "Black": "strong", "Herbal": "calm"}  # only the dialogues say so


@dataclass(frozen=True)
class TinyData:
    catalog: Path
    dialogues: Path
    teas: dict
    moods: dict


@pytest.fixture(scope="session")
def tiny_data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teas")
    rows = [f"{name.lower()},{name},{kind}" for kind, names in TEAS.items() for name in names]
    (folder / "teas.csv").write_text("\n".join(["id,title,categories", *rows]))
    dialogues = [
        [
            {"speaker": "user", "text": f"{opening} something {MOODS[kind]}", "items": []},
            {"speaker": "system", "text": f"try {names[place]}", "items": [names[place].lower()]},
            {"speaker": "user", "text": "one more", "items": []},
            {"speaker": "system", "text": f"try {names[place - 1]}", "items": [names[place - 1].lower()]},
        ]
        for opening in ("i want", "give me", "please")
        for place in range(4)
        for kind, names in TEAS.items()
    ]
    (folder / "dialogues.jsonl").write_text("".join(json.dumps({"turns": turns}) + "\n" for turns in dialogues))
    return TinyData(folder / "teas.csv", folder / "dialogues.jsonl", TEAS, MOODS)


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    import catrec_component.training  # noqa: F401  (keeps transformers from loading TensorFlow)

    # isort: split
    import torch
    from transformers import BertConfig, BertModel, BertTokenizerFast

    folder = tmp_path_factory.mktemp("encoder")
    names = [name.lower() for kind, teas in TEAS.items() for name in (kind, *teas)]
    words = ["i", "want", "give", "me", "please", "something", "try", "one", "more", "like", *MOODS.values(), *names]
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    (folder / "vocab.txt").write_text("\n".join(vocabulary))
    BertTokenizerFast(str(folder / "vocab.txt")).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(vocabulary), initializer_range=0.1, **sizes)).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_job(tiny_data, tiny_encoder):
    """Makes the training job for a method."""
    from catrec_component.catalog.catalog_file import read_catalog
    from catrec_component.evaluation.episodes import read_data_set
    from catrec_component.training.run import Job
    from catrec_component.training.settings import Settings

    catalog = read_catalog(tiny_data.catalog, pytest.fail).catalog
    data = read_data_set(tiny_data.dialogues, catalog, pytest.fail)
    recipes = {
        "evidence": Settings(str(tiny_encoder), epochs=20, least_steps=200, requests=4, rate=5e-3, state=32, hidden=32),
        "paper": Settings(str(tiny_encoder), epochs=20, batch=8, encoder_rate=2e-3, rate=1e-2),
    }
    return lambda out, method="evidence", **more: Job(catalog, out, data, method, recipes[method], **more)


@pytest.fixture(scope="session")
def tiny_model_of(tiny_job, tmp_path_factory):
    """Gives a method's model folder, trained once."""
    from catrec_component.training.run import train

    @cache
    def trained(method):
        out = tmp_path_factory.mktemp(method) / "model"
        train(tiny_job(out, method), print)
        return out

    return trained


@pytest.fixture(scope="session")
def tiny_model(tiny_model_of):
    return tiny_model_of("evidence")


class Chat:
    """A conversation with a recommender, as a bot would hold it."""

    def __init__(self, recommender):
        self.recommender = recommender
        self.turns = []

    def say(self, *messages):
        for message in messages:
            self.turns.append(Turn("user", command=message) if isinstance(message, Command) else Turn("user", message))
            answer = self.recommender.answer(self.turns)
            self.turns.append(answer.turn)
        return answer

    @property
    def taste(self):
        return self.recommender.plan(self.turns).taste

    @property
    def wishes(self):
        return {("no " if chip.refused else "") + chip.label for chip in self.taste.wishes}


@pytest.fixture(scope="session")
def films():
    return Recommender.load()


@pytest.fixture(scope="session")
def chat_with():
    return Chat


@pytest.fixture
def chat(films):
    return Chat(films)
