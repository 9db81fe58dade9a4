"""What `catrec train` takes, and how that grows with the items and with the dialogues."""

import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import psutil

from benchmarks.bench import Bench
from benchmarks.table import Row, times
from catrec_component.catalog.catalog_file import write_catalog
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog
from catrec_component.evaluation.episodes import DataSet, read_data_set
from catrec_component.resources import SHIPPED_MODEL
from tests.servers import CATREC

ITEMS, DIALOGUES = 10_000, 3_000
_ITEMS_WITH_DIALOGUES = 200


def _most_named(count: int) -> Catalog:
    films = ModelFolder.open(SHIPPED_MODEL).catalog
    return films.take(np.argsort(-np.array(films.columns["mentions"]), kind="stable")[:count])


def train(bench: Bench) -> Iterator[Row]:
    table = bench.scratch / "items.csv"
    write_catalog(_most_named(ITEMS), table)
    command = [*CATREC, "train", "--catalog", str(table), "--out", str(table.with_suffix(""))]
    log, peak, start = table.with_suffix(".log"), 0, time.perf_counter()
    with log.open("w") as output, psutil.Popen(command, stdout=output, stderr=output) as process:
        while process.poll() is None:  # the system's own peak for a child would include this process's
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(log.read_text())
    yield Row(f"`catrec train` on a catalogue of {ITEMS:,} films", "s", time.perf_counter() - start, most=300)
    yield Row("Its peak memory", "GB", peak / 1e9, most=4)


def train_scaling(bench: Bench) -> Iterator[Row]:
    """Training takes a least number of steps, which would hide its growth at these sizes. Here it has none."""
    from catrec_component.training import run
    from catrec_component.training.settings import Settings

    def processor_seconds(catalog: Catalog, data: DataSet) -> float:
        settings, start = Settings(least_steps=0, epochs=1), time.process_time()
        run.train(run.Job(catalog, bench.scratch / "scaling", data, settings=settings), lambda _: None)
        return time.process_time() - start

    few = _most_named(_ITEMS_WITH_DIALOGUES)
    processor_seconds(few, DataSet())  # the first run also imports
    usual, large = (processor_seconds(_most_named(size), DataSet()) for size in (ITEMS // 10, ITEMS))
    yield Row(f"Training on {ITEMS:,} films, processor time", "s", large, f"On {ITEMS // 10:,}", usual, times(most=11))
    data = read_data_set(bench.redial, few, lambda _: None)
    parts = (replace(data, train=data.train[:size], test=()) for size in (DIALOGUES // 10, DIALOGUES))
    usual, large = (processor_seconds(few, part) for part in parts)
    measure = f"An epoch on {DIALOGUES:,} dialogues and {len(few)} films, processor time"
    yield Row(measure, "s", large, f"On {DIALOGUES // 10:,}", usual, times(most=11))
