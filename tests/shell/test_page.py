"""The Python half of the web page. web/tests drives the whole of it."""

import json

from simply_poker.page.playground import Playground

TWICE = "(define (twice n) (* 2 n))"


class Host:
    def __init__(self, *lines):
        self.lines, self.events = [*lines], []
        self.playground = Playground(self, ".")

    def write(self, text):
        self.events.append({"type": "text", "text": text})

    def send(self, event):
        self.events.append(json.loads(event))

    def read_line(self):
        return self.lines.pop(0)

    def ask(self, kind, subject, **files):
        self.events = []
        request = {"type": kind, "subject": subject, "files": files, "width": 60}
        self.playground.handle(json.dumps(request))
        return self.events


def test_a_run_starts_afresh_and_reads_the_keyboard():
    host = Host("7\n")
    host.ask("evaluate", "(define stale 1)")
    printed, problem, names = host.ask("run", "a", a='(load "b") (twice (read))\nstale', b=TWICE)
    assert printed["text"] == "14\n"
    assert problem["message"] == "stale is not defined"
    assert problem["place"] == {"file": "a", "line": 2, "column": 1, "width": 5}
    assert names["names"] == {"twice": "(twice N)"}


def test_a_file_that_has_gone_cannot_be_loaded():
    host = Host()
    host.ask("run", "b", b=TWICE)
    assert host.ask("evaluate", '(load "b")')[0]["message"].startswith("cannot read b")


def test_linting_reports_on_one_file_and_runs_nothing():
    findings, _ = Host().ask("lint", "a", a='(load "b") (show (twice 1 2))', b=TWICE + "(lost)")
    assert [each["message"] for each in findings["findings"]] == [
        "twice expects 1 argument, but got 2"
    ]


def test_a_figure_is_data_on_the_screen_and_text_elsewhere():
    step = Host().ask("evaluate", "(step (- (* 2 3)))")[0]
    assert step["parts"] == ["(- ", "(* 2 3)", ")"]
    text = Host().ask("evaluate", "(with-output-to-string (lambda () (step 1)))")[0]
    assert text["text"] == '"1\\n"\n'
