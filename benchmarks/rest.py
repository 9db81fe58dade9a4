"""Whole turns over REST. The bots take turns with the same messages, so that noise falls on all alike."""

import json
import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from statistics import median, quantiles

import psutil

from benchmarks.bench import Bench
from benchmarks.cases import DESCRIPTIONS
from benchmarks.table import Row, faster, megabytes_more, milliseconds, times
from catrec_component.conversation import MAX_CHARACTERS
from catrec_component.plugin.project import LOOPBACK
from tests.servers import Reply, Server

STOCK, RULES = "The stock bot", "A rules-only bot"
USERS = 16
POST_CHARACTERS = 800


@dataclass(frozen=True)
class Timed:
    milliseconds: float
    recommends: bool


def play(server: Server, messages: Iterable[str], sender: str = "") -> list[Timed]:
    """One conversation on one connection."""
    sender, turns = sender or uuid.uuid4().hex, []
    with closing(HTTPConnection(LOOPBACK, server.port)) as connection:

        def send(message: str) -> Reply:
            connection.request("POST", "/webhooks/rest/webhook", json.dumps({"sender": sender, "message": message}))
            return Reply(json.load(connection.getresponse()))

        for message in messages:
            took, reply = milliseconds(send, message)
            turns.append(Timed(took, bool(reply.result and reply.result["act"] == "recommend")))
    return turns


def where_we_recommend(ours: list[Timed], *others: list[Timed]) -> list[list[float]]:
    """Each bot's times, on the turns in which ours recommended."""
    places = [place for place, turn in enumerate(ours) if turn.recommends]
    if not places:
        raise RuntimeError("Our bot recommended nothing. Did the model folder change during the run?")
    return [[turns[place].milliseconds for place in places] for turns in (ours, *others)]


def turn(bench: Bench) -> Iterator[Row]:
    mine, stocks, greets = [], [], []
    for messages in bench.conversations(60):
        mine += play(bench.ours, messages)
        stocks += play(bench.stock, messages)
        greets += play(bench.ours, ["/greet"] * len(messages))
    ours, stock, greet = where_we_recommend(mine, stocks, greets)
    yield Row("A recommending REST turn, median", "ms", median(ours), STOCK, median(stock), faster(5))
    ours_95, stock_95 = (quantiles(sample, n=20)[-1] for sample in (ours, stock))
    yield Row("The same, 95th percentile", "ms", ours_95, STOCK, stock_95, faster(2))
    yield Row("The same, median", "ms", median(ours), "`/greet` on our server", median(greet), times(most=3))


def throughput(bench: Bench) -> Iterator[Row]:
    conversations = list(bench.conversations(USERS * 4))

    def turns_a_second(server: Server) -> float:
        with ThreadPoolExecutor(USERS) as users:
            took, played = milliseconds(lambda: list(users.map(lambda one: play(server, one), conversations)))
        return 1000 * sum(map(len, played)) / took

    ours, stock = turns_a_second(bench.ours), turns_a_second(bench.stock)
    yield Row(f"Turns a second, {USERS} users", "/s", ours, STOCK, stock, times(least=7))


def turn_200(bench: Bench) -> Iterator[Row]:
    """Our store keeps the rules-only bot's tracker short too. With Rasa's own, that bot replays all of it."""
    mine, theirs, stocks = [], [], []
    for _ in range(10):
        messages = bench.messages(210)
        mine += play(bench.ours, messages)[-20:]
        theirs += play(bench.rules, messages)[-20:]
        stocks += play(bench.rules_in_memory, messages)[-20:]
    ours, rules, in_memory = map(median, where_we_recommend(mine, theirs, stocks))
    yield Row("A whole REST turn at turn 200", "ms", ours, RULES, rules, times(most=1.5))
    yield Row("The same", "ms", ours, "That bot with Rasa's store in memory", in_memory)


def memory(bench: Bench) -> Iterator[Row]:
    """By now both have had the turns of the rows before."""
    ours, rules = (psutil.Process(bot.process.pid).memory_info().rss / 1e6 for bot in (bench.ours, bench.rules))
    yield Row("Server memory", "MB", ours, RULES, rules, megabytes_more(300))


def description(bench: Bench) -> Iterator[Row]:
    lines = [line for line in DESCRIPTIONS.read_text("utf-8").splitlines() if not line.startswith("#")]
    yield _opening(bench, "A plot described in one line", [line.partition("\t")[2] for line in lines[:60]])


def long_message(bench: Bench) -> Iterator[Row]:
    """Each is many of ReDial's messages in one, so it has more titles and wishes than most real posts."""
    for length in POST_CHARACTERS, MAX_CHARACTERS:
        texts = [" ".join(bench.messages(length // 25))[:length] for _ in range(15)]
        yield _opening(bench, f"A post of {length:,} characters", texts)


def _opening(bench: Bench, measure: str, texts: list[str]) -> Row:
    pairs = [[play(bot, [text])[0].milliseconds for bot in (bench.ours, bench.stock)] for text in texts]
    ours, stock = map(median, zip(*pairs, strict=True))
    return Row(measure, "ms", ours, STOCK, stock, faster())


def action_server(bench: Bench) -> Iterator[Row]:
    mine, stocks = [], []
    for messages in bench.conversations(20):
        mine += play(bench.ours_with_action_server, messages)
        stocks += play(bench.stock, messages)
    ours, stock = where_we_recommend(mine, stocks)
    yield Row(
        "A recommending turn with our actions on an action server", "ms", median(ours), STOCK, median(stock), faster()
    )


def action_endpoint(bench: Bench) -> Iterator[Row]:
    mine, stocks = [], []
    for messages in bench.conversations(20):
        mine += play(bench.ours_beside_action_server, messages)
        stocks += play(bench.stock, messages)
    ours, stock = map(median, where_we_recommend(mine, stocks))
    yield Row("A recommending turn in a bot that has an action endpoint", "ms", ours, STOCK, stock, faster(4))
