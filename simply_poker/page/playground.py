"""Answers the page's requests: to run, look over or check a file, or to evaluate an entry."""

import gc
import io
import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TextIO

from ..scheme.data.errors import Exit, SchemeError
from ..scheme.data.ports import InputPort
from ..scheme.data.procedures import usage_of
from ..scheme.run.environment import Environment
from ..scheme.text.salvage import DEFINITION
from ..scheme.text.spelling import NAME
from ..scheme.text.syntax import Syntax
from ..session.display import Display
from ..session.files import FilesInMemory, Folder
from ..session.program import Program
from ..session.runner import Runner
from ..session.state import Session
from ..session.transcripts import check_file
from ..teaching.linter.program import lint
from ..topics import TOPICS
from .display import Host, PageDisplay, Terminal
from .events import Event, problem
from .files import PageFiles

_MOST_FINDINGS = 100
_SECONDS_TO_DEFINE = 2


class Playground:
    def __init__(self, host: Host, folder: str) -> None:
        """The folder has the examples."""
        self._host, self._display = host, PageDisplay(host)
        self._files = PageFiles(Folder(folder))
        self._session = self._interactive_session()

    def handle(self, message: str) -> None:
        request = json.loads(message)
        kind, subject = request["type"], request["subject"]
        self._display.width, self._display.unrun = request["width"], {}
        self._session.screen.at_line_start = True
        actions: dict[str, Callable[[str], None]] = {
            "run": self._run,
            "lint": self._lint,
            "evaluate": lambda text: self._evaluate(text, request["file"]),
            "try": self._try,
            "check": lambda name: self._check(name, request["file"]),
            "step": lambda name: self._step(name, request["file"]),
            "table": self._table,
        }
        try:
            self._files.take(request["files"])
            actions[kind](subject)
        except Exit:
            self._display.send({"type": "note", "text": "The program has exited."})
        except SchemeError as error:
            if kind != "lint":
                self._display.error(error, self._session.screen)
        finally:
            if kind != "lint":
                self._report_changes()

    def _report_changes(self) -> None:
        for event in self._files.changes():
            self._display.send(event)
        self._display.send(
            {"type": "names", "of": "session", "names": _names(self._session.environment)}
        )

    def _start_afresh(self) -> Session:
        """Each run does this, so that what works here works anywhere."""
        self._session.close_files()
        self._session = self._interactive_session()
        gc.collect()
        return self._session

    def _run(self, name: str) -> None:
        session = self._start_afresh()
        port = session.files.program(name)
        if name.lower().endswith(".txt") and re.search(r"(?m)^> ", port.text):
            self._run_tests(name, port)
        else:
            with session.starting_program([name]):
                Runner(session).run_file(port, keep_going=False)

    def _run_tests(self, name: str, port: InputPort) -> None:
        from .marking import is_for_marking, marking_report  # Most visits never need the judge.

        session, files = self._session, self._files.known
        if is_for_marking(name, files, session):
            session.screen.write_line("\n".join(marking_report(name, files, session)))
        else:
            check_file(port, self._new_session, session.screen)

    def _check(self, name: str, file: str) -> None:
        """The answer's definitions are then run, so that the learner can try them and step them."""
        from .marking import check, check_the_book, work_in_file

        if name == "book":
            self._display.send(check_the_book(self._files.known, self._session))
            return
        work = work_in_file(file, self._files.known)
        result, verdict = check(name, work, self._session)
        self._display.send(verdict)
        self._start_afresh()
        if result.failures and not result.failures[0].error:
            # A wrong value often comes from a slip that the linter can name.
            for finding in self._findings(file)[0][:1]:
                self._display.send(finding)
        parts = work.answer_files[0].parts
        self._define(file, [p.form for p in parts if (p.defines or p.is_header) and not p.error])

    def _define(self, file: str, forms: list[Syntax]) -> None:
        """Nothing is printed or read meanwhile, and no file is changed."""
        session = self._session
        usual, session.files = session.files, FilesInMemory(self._files.known)
        try:
            with session.in_silence(), session.running_file(port := session.files.program(file)):
                session.look_ahead(port)
                for form in forms:
                    with suppress(SchemeError, Exit):  # The verdict has told of any that matters.
                        evaluate = partial(session.evaluate, form)
                        session.run(partial(session.clock.within, _SECONDS_TO_DEFINE, evaluate))
        finally:
            session.files, session.program = usual, Program([file])

    def _step(self, name: str, file: str) -> None:
        from .marking import step, work_in_file

        step(name, work_in_file(file, self._files.known), self._session)

    def _evaluate(self, text: str, showing: str) -> None:
        texts, session = self._files.known, self._session
        for file in [*texts, showing]:
            advice = "Press Run." if file == showing else f"Open {file}, and press Run."
            for name in DEFINITION.findall(texts.get(file, "")):
                self._display.unrun[name.lower()] = (
                    f"It is in {file}, and has not been run. {advice}"
                )
        words, note = {word.lower() for word in re.findall(NAME, text)}, None
        for name in words.intersection(map(str.lower, DEFINITION.findall(texts.get(showing, "")))):
            if session.environment.is_built_in(name):
                note = f"This is the built-in {name}. To use the one in {showing}, press Run."
        for file, was in session.loaded.items():
            if texts.get(file, was) != was and not words & {"reload", "load"}:
                note = f"{file} has changed since it was run. To use the changes, press Run."
        if note:
            self._display.send({"type": "note", "text": note})
        Runner(session).run(InputPort.of_text("<repl>", text), True, at_prompt=True)

    def _table(self, questions: str) -> None:
        """The card table has written one on each line. A note comes before each answer."""
        runner = Runner(self._interactive_session())
        for question in questions.split("\n"):
            self._display.send({"type": "note", "text": question})
            runner.run(InputPort.of_text("<table>", question), keep_going=True)

    def _try(self, example: str) -> None:
        """An example from the help or a lesson must leave the learner's own work alone."""
        session = self._interactive_session()
        session.files = FilesInMemory({})
        Runner(session).run(InputPort.of_text("<example>", example), keep_going=True)

    def _lint(self, name: str) -> None:
        findings, environment = self._findings(name)
        self._display.send({"type": "findings", "findings": findings[:_MOST_FINDINGS]})
        self._display.send({"type": "names", "of": "file", "names": _names(environment)})

    def _findings(self, name: str) -> tuple[list[Event], Environment]:
        session = self._new_session(io.StringIO(), Display())
        findings = [
            problem(error, kind)
            for error, kind in lint([session.files.program(name)], session)
            if error.place and error.place.file == name
        ]
        return findings, session.environment

    def _new_session(self, output: TextIO, display: Display) -> Session:
        return Session(TOPICS, io.StringIO(), output, display=display, files=self._files)

    def _interactive_session(self) -> Session:
        session = self._new_session(terminal := Terminal(self._host), self._display)

        def read_line() -> str:
            session.screen.flush()
            session.screen.at_line_start = True
            return self._host.read_line()

        session.keyboard.lines.stream, session.keyboard.lines.editor = terminal, read_line
        return session


def _names(environment: Environment) -> dict[str, str]:
    """The program's own names, each with how it is used."""
    own = {name: environment.get(name) for name in environment if not environment.is_built_in(name)}
    return {
        name: usage_of(name, value, str.upper) if callable(value) else name
        for name, value in own.items()
    } | {name: macro.usage(name) for name, macro in environment.macros.items()}
