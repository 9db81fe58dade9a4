"""Many people chat with one `catrec serve` at once: does it fail, mix them up, or grow?

    python -m benchmarks.load [--users 50] [--minutes 10] [--think 3]

Half of the users talk over REST and half through the web chat's own calls. Each conversation asks for a decade of its
own, so a reply that was made from another's messages shows. Afterwards the database must hold exactly what each sent.
"""

import asyncio
import json
import random
import sqlite3
import statistics
import tempfile
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp
import click
import psutil

from catrec_component.plugin.project import free_port
from catrec_component.server.visitor import Visitor
from tests.servers import CATREC, Server, trained_project

GENRES = ("comedy", "drama", "thriller", "romance", "horror film", "action film", "crime film", "adventure")
DECADES = (1960, 1970, 1980, 1990, 2000, 2010)
FOLLOW_UPS = ("seen it", "another one", "no", "something else", "why that one?", "who is in it?", "how long is it?")


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    mixed_up: dict[str, str] = field(default_factory=dict)  # by sender: what gave it away
    sent: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    megabytes: list[float] = field(default_factory=list)


def script(decade: int, chance: random.Random) -> Iterator[str]:
    """Stray marks keep many of the messages out of the server's caches, as real ones would be."""
    messages = [f"I want a {chance.choice(GENRES)} from the {decade}s", *chance.choices(FOLLOW_UPS, k=15)]
    for message in messages[: chance.randint(4, 16)]:
        yield message + "".join(chance.choices(".!?", k=chance.randint(0, 7)))


async def ask(session: aiohttp.ClientSession, sender: str, text: str, web: bool) -> list[dict[str, Any]]:
    """The items of the reply. A reply with no result, such as an apology, is an error."""
    path = "/chat/messages" if web else "/webhooks/rest/webhook"
    async with session.post(path, json={"sender": sender, "message": text}) as response:
        body = await response.json()
    results = body["messages"] if web else [part["custom"]["catrec"] for part in body if "custom" in part]
    if not any(result["items"] for result in results):
        raise ValueError(f"no item in answer to {text!r}")
    return [item for result in results for item in result["items"]]


async def converse(url: str, web: bool, chance: random.Random, think: float, end: float, tally: Tally) -> None:
    sender, decade = uuid.uuid4().hex, chance.choice(DECADES)
    async with aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True), raise_for_status=True) as session:
        if web:
            async with session.get("/chat/conversation") as response:
                sender = Visitor(next(iter(response.cookies.values())).value).sender
        for text in script(decade, chance):
            await asyncio.sleep(chance.uniform(0, 2 * think))
            start = time.monotonic()
            if start > end:
                return
            tally.sent[sender].append(text)
            items = await ask(session, sender, text, web)
            tally.seconds.append(time.monotonic() - start)
            if any(not decade <= item["year"] < decade + 10 for item in items):
                tally.mixed_up[sender] = f"{text!r} got {items[0]['title']}, not of the {decade}s"


async def user(number: int, url: str, think: float, end: float, tally: Tally) -> None:
    chance = random.Random(number)
    while time.monotonic() < end:
        try:
            await converse(url, number % 2 == 0, chance, think, end, tally)
        except (aiohttp.ClientError, asyncio.TimeoutError, ValueError) as error:
            tally.errors[f"{type(error).__name__}: {error}"] += 1
            await asyncio.sleep(think)


async def watch_memory(process: psutil.Process, seconds: float, tally: Tally) -> None:
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        tally.megabytes.append(process.memory_info().rss / 1e6)


async def crowd(server: Server, users: int, seconds: float, think: float) -> Tally:
    tally, end = Tally(), time.monotonic() + seconds
    people = [user(number, server.url, think, end, tally) for number in range(users)]
    await asyncio.gather(watch_memory(psutil.Process(server.process.pid), seconds, tally), *people)
    return tally


def stored_messages(database: Path) -> dict[str, list[str]]:
    stored = defaultdict(list)
    with closing(sqlite3.connect(database)) as connection:
        for sender, data in connection.execute("SELECT sender_id, data FROM events WHERE type_name='user' ORDER BY id"):
            stored[sender].append(json.loads(data)["text"])
    return stored


@click.command(help=__doc__)
@click.option("--users", default=50, show_default=True)
@click.option("--minutes", default=10.0, show_default=True)
@click.option("--think", default=3.0, show_default=True, help="Mean seconds between a reply and the next message.")
@click.option("--rasa-store", is_flag=True, help="Use Rasa's own SQL store, for comparison.")
def main(users: int, minutes: float, think: float, rasa_store: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project, port = trained_project(Path(scratch)), free_port()
        if rasa_store:
            (project / "endpoints.yml").write_text("tracker_store: {type: SQL, db: conversations.db}")
        with Server([*CATREC, "serve", "--port", str(port)], port, project) as server:
            process = psutil.Process(server.process.pid)
            idle = sum(process.cpu_times()[:2])
            tally = asyncio.run(crowd(server, users, 60 * minutes, think))
            busy = sum(process.cpu_times()[:2]) - idle
        stored = stored_messages(project / "conversations.db")
    for sender in {*stored, *tally.sent}:
        if stored[sender] != tally.sent[sender]:
            tally.mixed_up[sender] = "the database holds other messages than were sent"
    turns, percentiles = len(tally.seconds), statistics.quantiles(tally.seconds, n=100)
    click.echo(f"{users} users, {minutes:g} minutes: {turns} turns in {len(tally.sent)} conversations")
    click.echo(f"errors: {tally.errors.total()}; mixed-up conversations: {len(tally.mixed_up)}")
    click.echo("turn, ms: " + ", ".join(f"p{share} {1000 * percentiles[share - 1]:.1f}" for share in (50, 95, 99)))
    click.echo(f"server CPU per turn: {1000 * busy / turns:.1f} ms")
    click.echo("server memory after each tenth of the run, MB: " + " ".join(f"{size:.0f}" for size in tally.megabytes))
    for error, count in (tally.errors + Counter(tally.mixed_up.values())).most_common(5):
        click.echo(f"{count} x {error}", err=True)
    raise SystemExit(bool(tally.errors or tally.mixed_up))


if __name__ == "__main__":
    main()
