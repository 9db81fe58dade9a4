"""What a long watch history adds to a turn over REST."""

import random
import uuid
from collections.abc import Iterator
from statistics import median

from benchmarks.bench import Bench
from benchmarks.rest import play, where_we_recommend
from benchmarks.table import Row, milliseconds, times
from catrec_component.catalog.folder import ModelFolder
from catrec_component.resources import SHIPPED_MODEL

FILMS, USERS = 10_000, 25


def history(bench: Bench) -> Iterator[Row]:
    """Users with and without one take turns. No two share a history or a message, since they share the caches."""
    server, ids, chance = bench.web_chat, ModelFolder.open(SHIPPED_MODEL).catalog.columns["id"], random.Random(0)
    bringing, turns_with, turns_without = [], [], []
    for _ in range(USERS):
        sender, ratings = uuid.uuid4().hex, chance.choices(range(1, 11), k=FILMS)
        body = {"sender": sender, "ids": chance.sample(ids, FILMS), "ratings": ratings}
        bringing.append(milliseconds(server.request, "/webhooks/rest/history", body)[0])
        one, other = bench.conversations(2)
        turns_with += play(server, one, sender)
        turns_without += play(server, other)
    ours, without = (median(where_we_recommend(turns)[0]) for turns in (turns_with, turns_without))
    yield Row(f"A recommending turn with a history of {FILMS:,} films", "ms", ours, "Without", without, times(most=1.5))
    yield Row("Bringing that history, once", "ms", median(bringing))
