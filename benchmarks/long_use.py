"""What a turn costs late in a long conversation and after many visits: `python -m benchmarks.long_use`.

Early and late turns alternate on one server, so that both meet the same load. No request comes twice.
"""

import itertools
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import click
import requests

from tests.servers import Server, edited_archive, rasa_server, trained_project

SAMPLES = 15
SESSION_SECONDS = 0.5
_CATEGORIES = ("comedy", "thriller", "drama", "western", "romance", "crime", "fantasy")
_REQUESTS = (
    f"a {category} from after {year} under {minutes} minutes"
    for minutes, year, category in itertools.product(range(110, 200), range(1940, 1990), _CATEGORIES)
)


class User:
    """A visitor of the web chat, who asks for something and follows up four times."""

    def __init__(self, server: Server) -> None:
        self._chat, self._session, self.turns = f"{server.url}/chat", requests.Session(), 0
        self._session.trust_env = False
        self.load_page()

    def load_page(self) -> None:
        self._session.get(f"{self._chat}/conversation").raise_for_status()

    def talk(self, turns: int = 1) -> "User":
        for _ in range(turns):
            text = ("another", "seen it", "why?", "another")[self.turns % 5 - 1] if self.turns % 5 else next(_REQUESTS)
            self._session.post(f"{self._chat}/messages", json={"message": text}).raise_for_status()
            self.turns += 1
        return self


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def report(name: str, pairs: list[tuple[float, float]]) -> None:
    early, late = map(median, zip(*pairs, strict=True))
    click.echo(f"{name}: {late:.1f} ms, against {early:.1f} ms early on; {late / early:.2f} times")


def long_conversation(server: Server) -> None:
    late = User(server)
    for length in 400, 2000:
        late.talk(length - late.turns)
        pairs = []
        for _ in range(SAMPLES):
            early = User(server).talk(5)
            pairs.append((milliseconds(partial(early.talk, 5)) / 5, milliseconds(partial(late.talk, 5)) / 5))
        report(f"Turn {length}", pairs)


def many_visits(server: Server) -> None:
    late = User(server)
    for _ in range(99):
        late.talk(5)
        time.sleep(SESSION_SECONDS)
    pages, turns = [], []
    for _ in range(SAMPLES):
        early = User(server).talk(5)
        time.sleep(SESSION_SECONDS)
        early.load_page()  # or the first request after the pause would always be the early user's
        pages.append((milliseconds(early.load_page), milliseconds(late.load_page)))
        turns.append((milliseconds(early.talk), milliseconds(late.talk)))
        late.talk(4)
    report("Page load of visit 100", pages)
    report("First turn of visit 100", turns)
    with closing(sqlite3.connect(server.cwd / "conversations.db")) as store:
        query = "SELECT count(*), sum(length(data)) FROM events GROUP BY sender_id ORDER BY 1 DESC"
        rows, size = store.execute(query).fetchone()
    click.echo(f"Stored for {late.turns} turns in {late.turns // 5} visits: {rows:,} rows, {size / 1e6:.1f} MB")
    server.stop()
    server.start()
    User(server).talk(5)
    report("Page load after a restart", [(milliseconds(early.load_page), milliseconds(late.load_page))])
    report("First turn after a restart", [(milliseconds(early.talk), milliseconds(late.talk))])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        with rasa_server(trained_project(Path(scratch, "long"))) as server:
            long_conversation(server)
        short_sessions = {"session_expiration_time": SESSION_SECONDS / 60}
        archive = edited_archive(
            Path(scratch, "visits.tar.gz"), lambda one: one["session_config"].update(short_sessions)
        )
        with rasa_server(trained_project(Path(scratch, "visits")), "--model", str(archive)) as server:
            many_visits(server)


if __name__ == "__main__":
    main()
