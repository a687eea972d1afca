"""Runs inside Pyodide as the site is built, and imports all that a visit is likely to need."""

import gc
import json

import simply_poker.teaching.checker.trials  # noqa: F401
from simply_poker.page.playground import Playground


class Nobody:
    def write(self, text: str) -> None:
        pass

    send = write


def warm() -> None:
    playground = Playground(Nobody(), "/tmp")
    program = "(show-hand '(ha)) (poker-value '(h4 s4 c6 s6 c4)) (step (every bf '(a))) (lost)"
    for kind, subject in [("run", "a"), ("lint", "a"), ("check", "lesson 1"), ("check", "5.14")]:
        request = {"type": kind, "subject": subject, "file": "a", "files": {"a": program}}
        playground.handle(json.dumps(request | {"width": 80}))


warm()
gc.collect()
gc.freeze()
