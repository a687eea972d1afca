"""The time limit, in the ways that it could quietly stop working."""

import threading
import time
from contextlib import suppress

import pytest

from simply_poker.scheme.data.errors import OutOfTime
from simply_poker.session import clock
from simply_poker.session.clock import Clock


def spin(seconds=20):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def test_it_works_again_after_the_watcher_has_ended(monkeypatch):
    monkeypatch.setattr(clock, "_IDLE_TICKS", 0)
    Clock(None).within(1, lambda: None)
    for thread in threading.enumerate():
        if thread.name == "simply-poker clock":
            thread.join()
    with pytest.raises(OutOfTime):
        Clock(None).within(0.05, spin)


def test_an_alarm_that_is_lost_rings_again():
    def deaf_once():
        with suppress(OutOfTime):
            spin()
        spin()

    with pytest.raises(OutOfTime):
        Clock(None).within(0.05, deaf_once)


def test_waiting_does_not_count():
    assert Clock(None).within(0.2, lambda: time.sleep(0.5) or "woke") == "woke"
