"""Loads one submission and runs the cases on it, in a process of its own."""

import gc
import io
import json
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial

from ...scheme.data.errors import ErrorKind, Exit, SchemeError, Stop
from ...scheme.data.limits import MAX_GRADED_LETTERS
from ...scheme.data.ports import InputPort, Nowhere, OutputPort
from ...scheme.declarations import Topic
from ...scheme.text.reader import read
from ...scheme.text.salvage import salvage
from ...scheme.text.syntax import Syntax
from ...session.display import Display
from ...session.error_text import error_lines
from ...session.files import Folder
from ...session.runner import Runner
from ...session.state import Session
from ...session.transcripts import Capture
from .guard import check_memory, start_guard
from .honesty import Honesty
from .job import Job, News, Question, Settings

_SECONDS_TO_READ = 30
"""For a whole file. A tight limit on its forms must not keep them from being read."""
_MOST_OPEN_FILES = 50
_LONGEST_ERROR = 2000


def work(topics: list[Topic]) -> None:
    """The job comes on standard input, and the submission is in the working folder."""
    settings, programs, questions, skipped = json.load(sys.stdin)
    job = Job(Settings(*settings), programs, [Question(*each) for each in questions], skipped)
    gc.freeze()
    gc.enable()
    start_guard(job.settings.time_limit)
    _Worker(job, topics).run()
    os._exit(0)  # There is no need to free what the submission has made.


class _LimitedOutput(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MAX_GRADED_LETTERS:
            raise Stop(f"printed over {MAX_GRADED_LETTERS:,} letters")
        return super().write(text)


class _QuietCapture(Capture):
    def error_port(self, screen: OutputPort) -> OutputPort:
        return OutputPort("standard error", Nowhere())


class _Worker:
    def __init__(self, job: Job, topics: list[Topic]) -> None:
        self.job, self.display = job, _QuietCapture()
        self.session = Session(
            topics,
            Nowhere(),
            Nowhere(),
            display=self.display,
            files=Folder("."),
            **job.settings._asdict(),
        )
        own = {name for question in job.questions for name in question.own}
        self.honesty = Honesty(self.session.environment, own)

    def run(self) -> None:
        for name in self.job.programs:
            forms: list[Syntax | SchemeError] = []
            self._step(f"{name}#", partial(self._read, name, forms))
            with self.session.loading(name):
                for index, form in enumerate(forms):
                    self._step(f"{form.place or name}#{index}", partial(self._load, form))
        self.honesty.after_loading()
        for number, question in enumerate(self.job.questions):
            self._step(str(number), partial(self._ask, question), question)

    def _read(self, name: str, forms: list[Syntax | SchemeError]) -> None:
        lines = [*iter(self.session.files.program(name).lines.read, "")]
        read_all = partial(self.session.run, lambda: forms.extend(salvage(name, lines)))
        self.session.clock.within(_SECONDS_TO_READ, read_all)

    def _load(self, form: Syntax | SchemeError) -> None:
        if isinstance(form, SchemeError):
            raise form
        try:
            Runner(self.session, quiet=True).run_form(form)
        except Exit:
            raise SchemeError("the program called exit", form.place) from None

    def _ask(self, question: Question) -> None:
        self.honesty.start_case()
        port = InputPort.of_text(question.file, question.text, question.line - 1)
        while form := read(port):
            Runner(self.session).run_form(self.honesty.as_the_teacher_meant(form))

    def _step(
        self, step: str, action: Callable[[], None], question: Question | None = None
    ) -> None:
        if step in self.job.skipped:
            return
        _tell(News(step))
        page, screen = _LimitedOutput() if question else Nowhere(), self.session.screen
        screen.stream, screen.at_line_start, screen.held = page, True, []
        self.display.remarks = []
        error, kind = None, ""
        try:
            action()
        except Exit:
            error, kind = SchemeError("the program called exit"), "fault"
        except Stop as stop:  # It came as the output was flushed.
            error, kind = SchemeError(f"the program {stop}"), "stopped"
        except SchemeError as raised:
            error, kind = raised, _kind_of(raised)
        if question and (objection := self.honesty.objection(question.own, question.needs)):
            error, kind = SchemeError(objection), "stopped" if kind == "stopped" else "fault"
        if len(self.session.open_files) > _MOST_OPEN_FILES:  # Or later cases could open none.
            self.session.close_files()
        check_memory()
        news = News(step, True, page.getvalue(), remarks=tuple(self.display.remarks))
        if error:
            detail = "\n".join(_report(error, question))[:_LONGEST_ERROR]
            news = news._replace(error=error.message[:_LONGEST_ERROR], detail=detail, kind=kind)
        _tell(news)


def _kind_of(error: SchemeError) -> str:
    kinds = {
        ErrorKind.LIMIT: "stopped",
        ErrorKind.INTERNAL: "fault",
        ErrorKind.UNDEFINED_NAME: "accident",
    }
    return kinds.get(error.kind, "")


def _report(error: SchemeError, question: Question | None) -> Iterable[str]:
    """A learner cannot see the tests, so places in them are left out."""
    if question:
        callers = error.callers
        error.callers = [c for c in callers if not c.place or c.place.file != question.file]
        if not error.place or error.place.file == question.file:
            return [f"error: {error.message}", *([f"hint: {error.hint}"] if error.hint else [])]
    return error_lines(error, Display().paint)


def _tell(news: News) -> None:
    print(json.dumps(news), flush=True)
