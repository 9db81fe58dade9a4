"""Work that other threads do."""

import multiprocessing
import threading

import pytest

from catrec_component.helper_threads import Later, begun


def test_work_goes_on_in_another_thread_while_the_caller_does_its_own():
    may_end = threading.Event()
    work = begun(lambda: may_end.wait() and threading.get_ident())
    assert not work.done()
    may_end.set()
    assert work.result() != threading.get_ident()


def test_a_failure_reaches_whoever_asks_for_the_result():
    with pytest.raises(ZeroDivisionError):
        begun(divmod, 1, 0).result()
    assert begun(divmod, 7, 2).result() == (3, 1)


def test_a_forked_worker_has_threads_of_its_own():
    begun(int).result()
    worker = multiprocessing.get_context("fork").Process(target=lambda: begun(int).result(), daemon=True)
    worker.start()
    worker.join(30)
    assert worker.exitcode == 0


def test_a_result_is_finished_once_and_a_failure_is_tried_again():
    divisors = iter([0, 2, 4])
    result = Later(lambda: 4 / next(divisors))
    with pytest.raises(ZeroDivisionError):
        result()
    assert [result(), result()] == [2, 2]
