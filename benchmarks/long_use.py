"""What a turn costs late in a long conversation and after many visits, and what the page costs to load.

Early and late turns alternate on one server, so that both meet the same load. No request comes twice.
"""

import itertools
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import requests

from benchmarks.bench import Bench
from benchmarks.table import NO_TARGET, Row, Target, milliseconds, times
from tests.server.browser import chromium
from tests.servers import Server, edited_archive, rasa_server, trained_project

SAMPLES = 15
SESSION_SECONDS = 0.25
SECOND_VISIT = "Of the second visit"
_SHOWN_AFTER = "() => document.querySelector('#starters button') && performance.now()"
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


def _timed(work: Callable[[], object]) -> float:
    return milliseconds(work)[0]


def _row(measure: str, baseline: str, pairs: list[tuple[float, float]], target: Target = NO_TARGET) -> Row:
    early, late = map(median, zip(*pairs, strict=True))
    return Row(measure, "ms", late, baseline, early, target)


def long_conversation(bench: Bench) -> Iterator[Row]:
    late = User(bench.web_chat)
    for length in 400, 2000:
        late.talk(length - late.turns)
        pairs = []
        for _ in range(SAMPLES):
            early = User(bench.web_chat).talk(5)
            pairs.append((_timed(partial(early.talk, 5)) / 5, _timed(partial(late.talk, 5)) / 5))
        yield _row(f"A whole web chat turn at turn {length:,}", "Turns 6 to 10", pairs, times(most=2))


def many_visits(bench: Bench) -> Iterator[Row]:
    """A visit is a session of Rasa's, made very short."""
    short = {"session_expiration_time": SESSION_SECONDS / 60}
    archive = edited_archive(bench.scratch / "visits.tar.gz", lambda domain: domain["session_config"].update(short))
    with rasa_server(trained_project(bench.scratch / "visits"), "--model", str(archive)) as server:
        late = User(server)
        for _ in range(99):
            late.talk(5)
            time.sleep(SESSION_SECONDS)
        pages, turns = [], []
        for _ in range(SAMPLES):
            early = User(server).talk(5)
            time.sleep(SESSION_SECONDS)
            early.load_page()  # or the first request after the pause would always be the early user's
            pages.append((_timed(early.load_page), _timed(late.load_page)))
            turns.append((_timed(early.talk), _timed(late.talk)))
            late.talk(4)
        yield _row("The first turn of a user's hundredth visit", SECOND_VISIT, turns, times(most=2))
        yield _row("The page's request for the conversation then", SECOND_VISIT, pages, times(most=2))
        server.stop()
        server.start()
        User(server).talk(5)
        yield _row(
            "That user's first turn after a restart, once", SECOND_VISIT, [(_timed(early.talk), _timed(late.talk))]
        )


def first_load(bench: Bench) -> Iterator[Row]:
    """Each load has a new browser profile, with nothing in its cache."""
    url, sample = f"{bench.web_chat.url}/chat/", []
    with chromium(shutil.which("chromium")) as browser:
        for _ in range(5):
            with browser.new_page() as page:
                page.goto(url, wait_until="commit")
                sample.append(page.wait_for_function(_SHOWN_AFTER).json_value())
    yield Row("The page's first load in Chromium, until it offers a first message", "ms", median(sample))
