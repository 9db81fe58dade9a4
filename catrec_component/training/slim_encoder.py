"""Cuts a trained sentence encoder down to a sixth of its layers' weights, and teaches that to give the same vectors."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from torch import Tensor

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.standing import item_text
from catrec_component.evaluation.episodes import Episode
from catrec_component.rank.evidence_method import message_of
from catrec_component.read.tagger import Form
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.fit import Stage
from catrec_component.training.settings import Settings
from catrec_component.training.slimming import Slimming, slim
from catrec_component.training.tagger.messages import Writer
from catrec_component.training.tagger.patterns import by_author
from catrec_component.types import Utterance

_LAYERS = 2
_SLIMMING = Slimming(share=0.5, epochs=(1, 2))
_BATCH, _RATE = 128, 8e-4


def lesson_texts(catalog: Catalog, episodes: Sequence[Episode], rng: Random) -> list[str]:
    """The dialogues' messages, and what their writers seldom typed: plots, and the reader's patterns. Whole items
    are there for `catrec items`, which encodes them."""
    said = [message_of(turn) for episode in episodes for turn in episode.utterances if turn.speaker == "user"]
    items = [catalog[row] for row in rng.sample(range(len(catalog)), min(len(catalog), len(said) // 8))]
    told = [rng.choice((item.description, item_text(item))) or item.title for item in items]
    return list(dict.fromkeys([*said, *told, *_from_patterns(catalog, len(said) // 4, rng)]))


def slim_encoder(
    encoder: SentenceEncoder, texts: Sequence[str], vectors: Tensor, settings: Settings, checkpoints: Path
) -> None:
    """`vectors` are the whole encoder's, one for each of `texts`."""
    model: Any = encoder.model
    model.encoder.layer, model.config.num_hidden_layers = model.encoder.layer[:_LAYERS], _LAYERS
    model.requires_grad_(True)
    model.get_input_embeddings().requires_grad_(False)  # its gradient would take a third of the time
    model.set_attn_implementation("eager")  # quicker on texts as short as these

    def loss(places: list[int], _: Random) -> Tensor:
        return (encoder.embed([texts[place] for place in places]) - vectors[places]).square().sum(1).mean()

    stage = Stage("slimming", [], len(texts), math.ceil(len(texts) / _BATCH), loss, None)
    slim(model, stage, _SLIMMING, replace(settings, encoder_rate=_RATE, decay=0), checkpoints)


def _from_patterns(catalog: Catalog, count: int, rng: Random) -> Iterator[str]:
    writer, patterns = Writer(catalog), [one for patterns in by_author().values() for one in patterns]
    for pattern in rng.choices(patterns, k=count):
        message = writer.careless(pattern, patterns, rng)
        titles = tuple((name.start, name.end) for name in message.names if name.form is Form.TITLE)
        yield message_of(Utterance("user", message.text, titles=titles))
