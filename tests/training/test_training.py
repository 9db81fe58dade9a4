import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from tokenizers import Tokenizer
from torch.optim.optimizer import register_optimizer_step_pre_hook

from catrec_component.catalog.folder import ENCODER, TOKENIZER, WEIGHTS, ModelFolder, write_folder
from catrec_component.cli import main
from catrec_component.errors import CatRecError
from catrec_component.evaluation.episodes import DataSet
from catrec_component.rank.paper_input import HISTORY_TOKENS, HistoryFormat
from catrec_component.rank.ranker import Ranker
from catrec_component.training import evidence_model
from catrec_component.training.fit import Stage, fit
from catrec_component.training.indexes import Indexes, Sources
from catrec_component.training.run import train
from catrec_component.training.settings import Settings
from catrec_component.types import Query, Utterance


def short(job, **more):
    return replace(job, settings=replace(job.settings, **{"least_steps": 12, "epochs": 2, **more}))


def test_the_served_scores_are_the_torch_models(tiny_job, tmp_path):
    job = tiny_job(tmp_path)
    likeness = Indexes.learn(job.catalog, Sources(), job.settings, tmp_path).likeness
    model = evidence_model.EvidenceModel(
        job.catalog, job.data.train, job.settings, np.zeros(12, dtype=bool), likeness, tmp_path
    )
    model.learn([], tmp_path / "checkpoints")
    expected = list(model.predict(job.data.test))
    write_folder(tmp_path / "model", "evidence", job.catalog, model.export())
    ranker = Ranker.open(ModelFolder.open(tmp_path / "model"))
    for episode, table in zip(job.data.test, expected, strict=True):
        for target, scores in zip(episode.targets, table, strict=True):
            turns = episode.utterances[: target.after]
            served = ranker.scores(Query(turns, ranker.preferences(turns), bare=True))
            assert np.ptp(scores) > 1
            assert served - served.mean() == pytest.approx(scores - scores.mean(), abs=0.15)


def test_an_interrupted_run_resumes_to_the_same_weights(tiny_job, tmp_path, capsys):
    train(short(tiny_job(tmp_path / "whole")), print)
    steps = []

    def interrupt(*_):
        steps.append(1)
        if len(steps) == 9:
            raise KeyboardInterrupt

    hook = register_optimizer_step_pre_hook(interrupt)
    with hook, pytest.raises(KeyboardInterrupt):
        train(short(tiny_job(tmp_path / "broken")), print)
    assert not (tmp_path / "broken").exists()
    train(short(tiny_job(tmp_path / "broken")), print)
    assert "Resuming training at step 6 of 12" in capsys.readouterr().out
    assert (tmp_path / "broken" / WEIGHTS).read_bytes() == (tmp_path / "whole" / WEIGHTS).read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken", "whole"]


def test_early_stopping_keeps_the_best_epoch(tmp_path):
    model, losses, seen = torch.nn.Linear(1, 1), iter([3.0, 1.0, 2.0, 2.0, 0.0]), []

    def validate():
        seen.append(model.bias.item())
        return next(losses)

    stage = Stage("test", [(model.parameters(), 0.1)], 1, 1, lambda *_: model(torch.ones(1)).sum(), validate)
    fit(model, stage, Settings(epochs=5, patience=2), tmp_path)
    assert len(set(seen)) == 4
    assert model.bias.item() == seen[1]


def test_a_catalogue_alone_with_sampled_candidates(tiny_job, tiny_data, tmp_path, monkeypatch):
    monkeypatch.setattr(evidence_model, "_SAMPLED", 4)
    train(short(replace(tiny_job(tmp_path / "model"), data=DataSet()), least_steps=150, requests=8), print)
    ranker = Ranker.open(ModelFolder.open(tmp_path / "model"))
    for kind, names in tiny_data.teas.items():
        turns = (Utterance("user", f"i want {kind}"),)
        assert {ranker.catalog[row].title for row in ranker.top(Query(turns, ranker.preferences(turns)), 4)} == set(
            names
        )


def test_the_oracle_is_measured_and_not_written(tiny_job, tmp_path):
    recall = train(tiny_job(tmp_path / "model", "paper", ablation="oracle"), print)
    assert recall.all.recall[1] == 100
    assert list(tmp_path.iterdir()) == []


def test_the_end_to_end_ablation_is_served(tiny_job, tmp_path):
    train(short(tiny_job(tmp_path / "model", "paper", ablation="end-to-end")), print)
    assert Ranker.open(ModelFolder.open(tmp_path / "model")).preferences(()).shape == (3,)
    assert "end-to-end" in (tmp_path / "model" / "README.md").read_text()


def test_the_papers_input(tiny_model_of):
    tokenizer = Tokenizer.from_buffer(ModelFolder.open(tiny_model_of("paper")).read(TOKENIZER))
    form = HistoryFormat(tokenizer, 3)
    turns = [Utterance("user", "i like sencha", (0,), titles=((7, 13),)), Utterance("system", "try", (1,))]
    tokens, segments = form(turns)
    words = " ".join(map(tokenizer.id_to_token, tokens))
    assert words == "[CAT0] [CAT1] [CAT2] [SOU] i like [IM] [EOU] [SEP] [SOU] try [IM] [EOU]"
    assert segments == [0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0]
    long, _ = form([Utterance("user", "more " * 300), *turns])
    assert (long[:3], long[-10:], len(long)) == (tokens[:3], tokens[3:], 3 + HISTORY_TOKENS)


def test_the_papers_method_takes_bert_base(tiny_data, tmp_path):
    few = tmp_path / "few.jsonl"
    few.write_text("".join(tiny_data.dialogues.read_text().splitlines(keepends=True)[:10]))
    files = ["--dialogues", str(few)]
    options = ["--method", "paper", "--encoder", "google-bert/bert-base-uncased", "--epochs", "2"]
    out = str(tmp_path / "model")
    run = CliRunner().invoke(main, ["train", "--catalog", str(tiny_data.catalog), *files, "--out", out, *options])
    assert run.exit_code == 0, run.output
    figures = json.loads(CliRunner().invoke(main, ["evaluate", *files, "--model", out, "--json"]).stdout)
    assert figures["all"]["targets"] == 2
    folder, turns = ModelFolder.open(out), (Utterance("user", "i want something calm"),)
    assert len(folder.read(ENCODER)) > 100_000_000  # BERT-base in int8, and not the default encoder
    ranker = Ranker.open(folder)
    assert not np.allclose(ranker.preferences(turns), ranker.preferences((Utterance("user", "strong tea"),)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"method": "paper", "data": DataSet()}, "No training dialogue"),
        ({"settings": Settings(encoder="./no-such-encoder")}, "Cannot load the encoder"),
    ],
)
def test_a_failed_run_leaves_the_old_model_whole(tiny_job, tiny_model, change, cause):
    before = ModelFolder.open(tiny_model).files()
    with pytest.raises(CatRecError, match=cause):
        train(replace(tiny_job(tiny_model), **change), print)
    assert ModelFolder.open(tiny_model).files() == before
