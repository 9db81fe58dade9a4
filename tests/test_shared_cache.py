"""The cache that threads share."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from catrec_component.shared_cache import SharedCache


def test_threads_that_ask_at_once_share_one_piece_of_work_and_hold_up_no_other():
    begun, may_end, calls = Event(), Event(), []

    def work(text):
        calls.append(text)
        if text == "slow":
            begun.set()
            may_end.wait()
        return text.upper()

    cached = SharedCache(work, 8)
    with ThreadPoolExecutor(3) as threads:
        answers = threads.map(cached, ["slow"] * 3)
        begun.wait()
        quick = cached("quick")
        may_end.set()
        assert [quick, *answers] == ["QUICK", "SLOW", "SLOW", "SLOW"]
    assert calls == ["slow", "quick"]


def test_a_failure_is_tried_again_and_the_oldest_result_is_dropped():
    divisors = iter([0, 1, 2, 4])
    cached = SharedCache(lambda text: len(text) / next(divisors), 1)
    with pytest.raises(ZeroDivisionError):
        cached("abcd")
    assert "abcd" not in cached
    assert [cached(text) for text in ("abcd", "abcd", "ab", "abcd")] == [4, 4, 1, 1]
    assert "abcd" in cached
