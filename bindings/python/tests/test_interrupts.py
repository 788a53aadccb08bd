"""Each signal comes from a Python thread, which can run only while the GIL is released."""

import os
import signal
import threading

import pytest
from samples import EMPTY, ESCARGOT

import nonagrid as ng


@pytest.fixture
def ctrl_c_soon():
    # A shell starts a background job with SIGINT ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    yield timer.start
    timer.cancel()
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ng.count(EMPTY, limit=None),
        lambda: ng.count(ng.Grid(EMPTY, rules="x"), limit=None),
        lambda: ng.count_many([EMPTY] * 2000, limit=None),
        lambda: ng.run("count", EMPTY, limit=None),
        lambda: ng.run("generate", count=10**12, level="diabolical"),
        lambda: ng.rate_many([ESCARGOT] * 100_000),
        lambda: ng.generate_many(1000, clues=17, effort=1e6),
    ],
)
def test_ctrl_c_stops_the_work(ctrl_c_soon, endless):
    with pytest.raises(KeyboardInterrupt):
        ctrl_c_soon()
        endless()


def test_a_handler_that_raises_nothing_costs_no_result(ctrl_c_soon):
    calls = []
    signal.signal(signal.SIGINT, lambda *_: calls.append(1))
    ctrl_c_soon()
    while not calls:
        counts = ng.count_many([EMPTY] * 16, limit=100_000)
        assert (counts.solutions == 100_000).all()
