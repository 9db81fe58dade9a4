"""The time that a turn spends in the plugin's reader, policy and action, measured inside a real Rasa agent."""

import asyncio
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from statistics import median
from typing import Any
from unittest.mock import patch

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.utils.log_utils import configure_structlog

from benchmarks.bench import Bench
from benchmarks.table import Row, times
from catrec_component.plugin.in_process import LocalAction
from catrec_component.plugin.policy import CatRecPolicy
from catrec_component.plugin.reader import CatRecReader
from tests.servers import Reply, trained_archive


class Stopwatch:
    seconds: float = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - start

    def around(self, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        async def timed(*arguments: Any) -> Any:
            with self.running():
                return await method(*arguments)

        return timed if asyncio.iscoroutinefunction(method) else self.running()(method)


def own_time(bench: Bench) -> Iterator[Row]:
    configure_structlog()
    watch = Stopwatch()
    with ExitStack() as patches:
        for owner, name in (
            (CatRecReader, "process"),
            (CatRecPolicy, "predict_action_probabilities"),
            (LocalAction, "run"),
        ):
            patches.enter_context(patch.object(owner, name, watch.around(getattr(owner, name))))
        agent = Agent.load(trained_archive())

        async def around_turn(number: int, margin: int) -> list[float]:
            sender, sample = uuid.uuid4().hex, []
            for place, text in enumerate(bench.messages(number + margin), 1):
                watch.seconds = 0.0
                message = UserMessage(text, sender_id=sender, input_channel="rest")
                result = Reply(await agent.handle_message(message) or []).result
                if place >= number - margin and result and result["act"] == "recommend":
                    sample.append(1000 * watch.seconds)
            return sample

        early = [took for _ in range(30) for took in asyncio.run(around_turn(5, 1))]
        late = [took for _ in range(3) for took in asyncio.run(around_turn(200, 10))]
    yield Row("Our own time at turn 200", "ms", median(late), "At turn 5", median(early), times(most=2))
