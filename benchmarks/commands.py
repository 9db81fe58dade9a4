"""Whole processes, from start to exit."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.bench import Bench
from benchmarks.rest import RULES
from benchmarks.table import Row, milliseconds, times
from catrec_component.catalog.dialogue_file import Dialogue
from catrec_component.plugin.project import LOOPBACK, RASA, free_port
from tests.servers import CATREC
from tests.terminal import PROMPT, Terminal

USUAL_CONVERSATIONS = 100


def seconds(*command: str | Path, cwd: Path | None = None) -> float:
    took, run = milliseconds(lambda: subprocess.run(command, cwd=cwd, capture_output=True, text=True))
    if run.returncode:
        raise RuntimeError(f"{command} failed:\n{run.stderr}{run.stdout}")
    return took / 1000


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns."""
    return [median(sample) for sample in zip(*([one() for one in measures] for _ in range(rounds)), strict=True)]


def start(bench: Bench) -> Iterator[Row]:
    def until_prompt(command: Sequence[str], folder: Path) -> float:
        with Terminal(command, folder) as terminal:
            return milliseconds(terminal.read_until, PROMPT)[0] / 1000

    ours, rules = medians(
        3,
        lambda: until_prompt([*CATREC, "chat"], bench.our_project),
        lambda: until_prompt([*RASA, "shell", "-i", LOOPBACK, "-p", str(free_port())], bench.rules_project),
    )
    yield Row("Start of `catrec chat`", "s", ours, "`rasa shell` on a rules-only bot", rules, times(most=1.2))


def recommend(bench: Bench) -> Iterator[Row]:
    ours, imports = medians(
        15,
        lambda: seconds(*CATREC, "recommend", "--", *bench.messages(1)),
        lambda: seconds(sys.executable, "-c", "import numpy, onnxruntime"),
    )
    yield Row("`catrec recommend`", "s", ours, "Importing numpy and onnxruntime", imports, times(most=3))


def jsonl_scaling(bench: Bench) -> Iterator[Row]:
    def recommend_for(dialogues: list[Dialogue]) -> float:
        path = bench.scratch / "conversations.jsonl"
        with path.open("w") as lines:
            for dialogue in dialogues:
                print(json.dumps({"turns": [line.turn.to_dict() for line in dialogue]}), file=lines)
        return seconds(*CATREC, "recommend", "--jsonl", path)

    dialogues = list(bench.dialogues(10 * USUAL_CONVERSATIONS))
    usual, large = recommend_for(dialogues[::10]), recommend_for(dialogues)  # their length drifts along the file
    measure = f"`catrec recommend --jsonl` on {10 * USUAL_CONVERSATIONS:,} dialogues"
    yield Row(measure, "s", large, f"On {USUAL_CONVERSATIONS:,}", usual, times(most=11))


def evaluate(bench: Bench) -> Iterator[Row]:
    yield Row("`catrec evaluate` on ReDial", "s", seconds(*CATREC, "evaluate", "--dialogues", bench.redial))


def rasa_train(bench: Bench) -> Iterator[Row]:
    ours, rules = (seconds(*RASA, "train", "--force", cwd=bot) for bot in (bench.our_project, bench.rules_project))
    yield Row("`rasa train`", "s", ours, RULES, rules)
