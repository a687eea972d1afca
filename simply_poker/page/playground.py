"""Answers the page's requests: to run a file, to evaluate an entry, or to look a file over."""

import gc
import io
import json
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from ..scheme.data.errors import Exit, SchemeError
from ..scheme.data.ports import InputPort
from ..scheme.data.procedures import usage_of
from ..scheme.run.environment import Environment
from ..session.display import Display
from ..session.files import Folder
from ..session.runner import Runner
from ..session.state import Session
from ..session.transcripts import check_file
from ..teaching.linter.program import lint
from ..topics import TOPICS
from .display import Host, PageDisplay, Terminal
from .events import problem

_MOST_FINDINGS = 100


class Playground:
    def __init__(self, host: Host, folder: str) -> None:
        self._host, self._folder = host, folder
        self._display = PageDisplay(host)
        self._files: dict[str, str] = {}
        self._session = self._interactive_session()
        self._lines_typed = 0

    def handle(self, message: str) -> None:
        request = json.loads(message)
        self._display.width = request["width"]
        self._session.screen.at_line_start = True
        actions = {"run": self._run, "evaluate": self._evaluate, "lint": self._lint}
        try:
            self._copy_files(request["files"])
            actions[request["type"]](request["subject"])
        except Exit:
            self._display.send({"type": "note", "text": "The program has exited."})
        except SchemeError as error:
            if request["type"] != "lint":
                self._display.error(error, self._session.screen)
        if request["type"] != "lint":
            self._display.send(
                {"type": "names", "of": "session", "names": _names(self._session.environment)}
            )

    def _run(self, name: str) -> None:
        """Each run starts afresh, so that what works here works anywhere."""
        self._session.close_files()
        self._session = session = self._interactive_session()
        gc.collect()
        port = session.files.program(name)
        if name.lower().endswith(".txt"):
            self._check(name, port)
        else:
            with session.starting_program([name]):
                Runner(session).run_file(port, keep_going=False)

    def _check(self, name: str, port: InputPort) -> None:
        from .marking import is_for_marking, marking_report  # Most visits never need the judge.

        session = self._session
        if is_for_marking(name, self._files, session):
            session.screen.write_line("\n".join(marking_report(name, self._files, session)))
        else:
            check_file(port, self._new_session, session.screen)

    def _evaluate(self, text: str) -> None:
        port = InputPort.of_text("<repl>", text, self._lines_typed)
        self._lines_typed += text.count("\n") + 1
        Runner(self._session).run(port, keep_going=True, at_prompt=True)

    def _lint(self, name: str) -> None:
        session = self._new_session(io.StringIO(), Display())
        findings = [
            problem(error, kind)
            for error, kind in lint([session.files.program(name)], session)
            if error.place and error.place.file == name
        ]
        self._display.send({"type": "findings", "findings": findings[:_MOST_FINDINGS]})
        self._display.send({"type": "names", "of": "file", "names": _names(session.environment)})

    def _new_session(self, output: TextIO, display: Display) -> Session:
        return Session(TOPICS, io.StringIO(), output, display=display, files=Folder(self._folder))

    def _interactive_session(self) -> Session:
        session = self._new_session(terminal := Terminal(self._host), self._display)

        def read_line() -> str:
            session.screen.flush()
            session.screen.at_line_start = True
            return self._host.read_line()

        session.keyboard.lines.stream, session.keyboard.lines.editor = terminal, read_line
        return session

    def _copy_files(self, files: dict[str, str]) -> None:
        """A file that a program has written stays, until the page has one of that name."""
        folder = Folder(self._folder)
        for name in self._files.keys() - files.keys():
            Path(folder.path(name, "delete")).unlink(missing_ok=True)
        for name, text in files.items():
            with suppress(OSError):  # If it is wanted, reading it will give the error.
                Path(folder.path(name, "write")).write_text(text, "utf-8", "replace")
        self._files = files


def _names(environment: Environment) -> dict[str, str]:
    """The program's own names, each with how it is used."""
    own = {name: environment.get(name) for name in environment if not environment.is_built_in(name)}
    return {
        name: usage_of(name, value, str.upper) if callable(value) else name
        for name, value in own.items()
    } | {name: macro.usage(name) for name, macro in environment.macros.items()}
