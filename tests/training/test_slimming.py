from dataclasses import replace
from random import Random

import pytest
import torch
from torch.optim.optimizer import register_optimizer_step_pre_hook

from catrec_component.catalog.folder import ENCODER, ModelFolder
from catrec_component.rank.ranker import Ranker
from catrec_component.training import evidence_model, slim_encoder
from catrec_component.training.encoder import SentenceEncoder
from catrec_component.training.run import train
from catrec_component.training.settings import Settings
from catrec_component.types import Query, Utterance


def layer_weights(encoder):
    return sum(one.numel() for one in encoder.model.encoder.parameters() if one.dim() == 2)


def test_a_slim_encoder_tells_new_texts_apart_as_the_whole_one_does(tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(slim_encoder, "_BATCH", 32)
    encoder, rng = SentenceEncoder(str(tiny_encoder)).eval(), Random(0)
    words = sorted(word for word in encoder.tokenizer.vocab if word.isalpha())
    texts = list(dict.fromkeys(" ".join(rng.sample(words, 4)) for _ in range(1500)))
    whole = layer_weights(encoder)
    with torch.no_grad():
        vectors = encoder.embed(texts)
    slim_encoder.slim_encoder(encoder, texts[100:], vectors[100:], Settings(), tmp_path)
    with torch.no_grad():
        errors = encoder.embed(texts[:100]) - vectors[:100]
    assert 0.3 * whole < layer_weights(encoder) < 0.65 * whole
    assert errors.square().sum(1).mean() < 0.05 * vectors.var(0).sum()


@pytest.fixture
def slimming_job(tiny_job, tiny_encoder, monkeypatch):
    monkeypatch.setattr(evidence_model, "DEFAULT_ENCODER", str(tiny_encoder))
    monkeypatch.setattr(slim_encoder, "_LAYERS", 1)
    monkeypatch.setattr(slim_encoder, "_BATCH", 4)

    def job_for(out, **more):
        job = tiny_job(out)
        return replace(job, settings=replace(job.settings, slim_from=30, **more))

    return job_for


def test_many_dialogues_give_a_smaller_encoder_that_still_knows_their_words(
    slimming_job, tiny_model, tiny_data, tmp_path
):
    train(slimming_job(tmp_path / "model"), print)
    assert (tmp_path / "model" / ENCODER).stat().st_size < (tiny_model / ENCODER).stat().st_size - 4000
    ranker = Ranker.open(ModelFolder.open(tmp_path / "model"))
    for kind, names in tiny_data.teas.items():
        turns = (Utterance("user", f"i want something {tiny_data.moods[kind]}"),)
        rows = ranker.top(Query(turns, ranker.preferences(turns), bare=True), 4)
        assert {ranker.catalog[row].title for row in rows} == set(names)


def test_a_run_that_breaks_while_slimming_resumes_to_the_same_encoder(slimming_job, tmp_path, capsys):
    steps = []
    with register_optimizer_step_pre_hook(lambda *_: steps.append(1)):
        train(slimming_job(tmp_path / "whole", least_steps=12, epochs=2), print)

    def interrupt(*_):
        steps.pop()
        if not steps:
            raise KeyboardInterrupt

    with register_optimizer_step_pre_hook(interrupt), pytest.raises(KeyboardInterrupt):
        train(slimming_job(tmp_path / "broken", least_steps=12, epochs=2), print)
    train(slimming_job(tmp_path / "broken", least_steps=12, epochs=2), print)
    assert "Resuming slimming 2 of 2" in capsys.readouterr().out
    assert (tmp_path / "broken" / ENCODER).read_bytes() == (tmp_path / "whole" / ENCODER).read_bytes()
