"""Picks out of a learner's files just the forms that one answer needs, in two ways.

    (define (helper w) (word w w))
    (define (twice w) (helper w))     ; the answer
    (define (helper w) (bf w))        ; for the next exercise

In the file as it ends, `twice` gets the second `helper`. As it was written, it gets the first.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...scheme.data.errors import Place
from ...scheme.data.graphs import reachable
from ...scheme.declarations import Builtin, Effect, Topic
from ...scheme.expand.definitions import MACRO_MAKERS
from ..work.files import Definition, SourceFile, Work
from ..work.source import Part
from .find import Answer, Claim, Finder
from .spec import Exercise, Question, Rules, TestsFile, names_in

_WRITERS = {"put", "open-output-file", "with-output-to-file", "call-with-output-file"}
_READERS = {"get", "open-input-file", "with-input-from-file", "call-with-input-file"}
_END = 10**9
_NO_TESTS = TestsFile("")


class Program(NamedTuple):
    given: tuple[Part, ...]
    own: tuple[tuple[Part, frozenset[str]], ...]
    """Each comes with the helpers that its file keeps to itself, since another has such names."""
    earlier: tuple[Question, ...]
    """These cases, from above the exercise, prepare for it."""

    @property
    def key(self) -> tuple[object, ...]:
        """This is the same for two copies of a program."""
        return self.given, self.earlier, *((part.text, private) for part, private in self.own)

    def spoiler_of(self, other: "Program") -> Part | None:
        """Find a form that makes this differ from the other, which works."""
        kept = {part for part, _ in other.own}
        used = set[str]().union(*(part.mentions for part in kept))
        more = [part for part, _ in self.own if part not in kept]
        redefining = [part for part in more if used.intersection(part.defines)]
        return next(iter(redefining + more), None)


class _Need(NamedTuple):
    name: str
    asker: SourceFile
    before: int
    """A value that is worked out as the file loads needs the definition that it had then."""


@cache
def given_work(tests: TestsFile) -> Work:
    texts = {f"<given {name}>": text for name, text in tests.given.items()}
    return Work(texts, [*texts])


def earlier_cases(questions: list[Question], names: set[str]) -> list[Question]:
    """Pick the definitions that these names depend on, and all that is no definition."""

    def used_by(name: str) -> Iterator[str]:
        return (used for each in questions if name in each.defines for used in each.mentions)

    starts = names.union(*(each.mentions for each in questions if not each.defines))
    needed = {*reachable(starts, used_by)}
    return [each for each in questions if not each.defines or needed.intersection(each.defines)]


def all_that_lasts(work: Work, topics: list[Topic]) -> list[Part]:
    """Give the forms of one file that have a part in what it ends up defining."""
    file, exercise = work.files[0], Exercise("", Place("", 1, 1, 0, ""), _NO_TESTS)
    programs = Programs(work, Finder(work, [], None), Rules(), topics)
    picker = _Picker(programs, exercise, Answer(file, (), Claim.LIKELY), as_written=False)
    return [part for part, _ in picker.program([*file.definitions, "get"], []).own]


class Programs:
    def __init__(self, work: Work, finder: Finder, rules: Rules, topics: list[Topic]) -> None:
        self.work, self.finder, self.rules = work, finder, rules
        entries = [entry for topic in topics for entry in topic.entries]
        self.builtins = {name for entry in entries for name in entry.names}
        mutators = (e for e in entries if isinstance(e, Builtin) and e.effect is Effect.MUTATES)
        self._changers = {"set!", *_WRITERS}.union(*(each.names for each in mutators))
        self._commands: dict[tuple[SourceFile, TestsFile], dict[Part, set[str]]] = {}

    def build(self, exercise: Exercise, answer: Answer, as_written: bool) -> Program:
        tests, subjects = exercise.tests, {subject.name for subject in exercise.subjects}
        names = set[str]().union(*(question.mentions for question in exercise.questions))
        names.update(*map(names_in, exercise.no_attempt))
        earlier = [q for q in self._above(exercise, as_written) if subjects.isdisjoint(q.defines)]
        if self.rules.are_cases_apart:
            earlier = earlier_cases(earlier, names)
        names.update(*(question.mentions for question in earlier))
        if self.rules.are_cases_apart:
            names -= tests.defined | (self.builtins - given_work(tests).definers.keys())
        if self.rules.loads_whole_file:
            parts = [part for part in answer.file.parts if not part.error]
            if self.work.session:  # What only printed there has been seen to work.
                commands = self.commands(answer.file, tests)
                parts = [
                    part for part in parts if part.defines or part.is_header or part in commands
                ]
            return Program((), tuple((part, frozenset()) for part in parts), tuple(earlier))
        return _Picker(self, exercise, answer, as_written).program(names - subjects, earlier)

    def _above(self, exercise: Exercise, as_written: bool) -> Iterator[Question]:
        """A teacher's tests are one transcript, so a case may build on what earlier ones did."""
        tests, shares_state = exercise.tests, not (self.rules.are_cases_apart or as_written)
        for other in tests.exercises[: tests.exercises.index(exercise)]:
            for question in other.variants[0]:
                prepares = question.defines or (
                    other is tests.exercises[0] and not question.expected
                )
                if prepares or (shares_state and self._changers & self._uses(question, tests)):
                    yield question

    def _uses(
        self, form: Part | Question, tests: TestsFile, home: SourceFile | None = None
    ) -> set[str]:
        """Give all the names that it may lead to."""
        definers = self.work.definers, given_work(tests).definers

        def used_by(name: str) -> Iterator[str]:
            files = [file for each in definers for file in each.get(name, [])]
            if home and (name in home.definitions or name in self.builtins):
                files = [home]
            forms: list[Part | Question] = [p for f in files for p in f.definitions.get(name, [])]
            if not home and name in tests.defined:
                forms += [
                    q for each in tests.exercises for q in each.questions if name in q.defines
                ]
            return (used for each in forms for used in each.mentions)

        return {*reachable(form.mentions - {*form.defines}, used_by)}

    def commands(self, file: SourceFile, tests: TestsFile) -> dict[Part, set[str]]:
        """Find the forms that may change something as they are loaded, and all that each uses."""
        if (file, tests) not in self._commands:
            loaded = (part for part in file.parts if not (part.is_procedure or part.error))
            self._commands[file, tests] = {
                part: uses
                for part in loaded
                if (uses := self._uses(part, tests, file)) & self._changers or part in file.opaque
            }
        return self._commands[file, tests]


class _Picker:
    """Follows the names that one answer needs to their definitions."""

    def __init__(
        self, programs: Programs, exercise: Exercise, answer: Answer, as_written: bool
    ) -> None:
        self._programs, self._exercise, self._as_written = programs, exercise, as_written
        self._home, self._given = answer.file, given_work(exercise.tests)
        self._answers = {each.name: each for _, each in answer.definitions}
        self._starts = {file: part for _, file, part in self._answers.values()}
        """For each file, this is the definition that it was first asked for."""
        self._taken = {self._home: self._home.headers()}
        self._names: set[str] = set()

    def program(self, names: Iterable[str], earlier: list[Question]) -> Program:
        needs = [_Need(name, self._home, _END) for name in sorted({*names, *self._answers})]
        while True:
            reachable(needs, self._meet)
            if not (commands := [*self._commands_needed()]):
                break
            needs = [need for file, part in commands for need in self._take(file, part)]
        given, own = list[Part](), list[tuple[Part, frozenset[str]]]()
        for file in reversed(self._taken):
            parts = sorted(self._taken[file], key=file.positions.__getitem__)
            if file in self._given.files:
                given += parts
            else:
                private = frozenset(
                    n for part in parts for n in part.defines if self._is_private(n, file)
                )
                own += [(part, private) for part in parts]
        return Program(tuple(given), tuple(own), tuple(earlier))

    def _meet(self, need: _Need) -> list[_Need]:
        self._names.add(need.name)
        found = self._definition_for(need)
        if not found or found.part in self._taken.get(found.file, ()):
            return []
        self._starts.setdefault(found.file, found.part)
        return self._take(found.file, found.part)

    def _take(self, file: SourceFile, part: Part) -> list[_Need]:
        if file not in self._taken:
            self._taken[file] = file.headers()
        self._taken[file].add(part)
        times = [_END] if part.is_procedure else [file.positions[part], _END]
        names = part.mentions
        if file.has_eval or part.form.head in MACRO_MAKERS:  # Then a quoted word may be code.
            names = names | (part.words & file.definitions.keys())
        return [_Need(name, file, time) for name in sorted(names) for time in times]

    def _commands_needed(self) -> Iterator[tuple[SourceFile, Part]]:
        """Give those that may change a variable, a table or a file that is needed."""
        taken = (part for parts in self._taken.values() for part in parts)
        variables = {name for part in taken if not part.is_procedure for name in part.defines}
        variables.update(_WRITERS if self._names & _READERS else ())
        for file in (file for file in self._taken if file not in self._given.files):
            changeable = variables | (self._names & file.assigned)
            for part, uses in self._programs.commands(file, self._exercise.tests).items():
                is_a_trial = self._as_written and not uses.isdisjoint(self._answers)
                is_needed = part in file.opaque or (uses & changeable and not is_a_trial)
                is_new = part not in self._taken[file] and self._names.isdisjoint(part.defines)
                if is_needed and is_new:
                    yield file, part

    def _is_private(self, name: str, file: SourceFile) -> bool:
        public = self._definition_for(_Need(name, self._home, _END))
        return file is not self._home and not (public and public.file is file)

    def _definition_for(self, need: _Need) -> Definition | None:
        """Give None for a builtin, and for a name that nobody defines."""
        name, asker, before = need
        programs, answer = self._programs, self._answers.get(name)
        if asker not in self._given.files and name in asker.definitions:
            if part := self._in_file(name, asker, before):
                return Definition(name, asker, part)
            if before != _END:
                return None
        if answer:
            return answer
        if part := self._in_file(name, self._home, _END):
            return Definition(name, self._home, part)
        files = [file for file in programs.work.definers.get(name, []) if file is not self._home]
        is_apart = (
            programs.rules.are_files_apart and name not in self._exercise.tests.building_blocks
        )
        if self._is_usual(name) and (is_apart or self._as_written or not files):
            files = self._given.definers.get(name, [])
        else:
            files.sort(key=lambda file: programs.work.distance(self._home, file))
        return Definition(name, files[0], files[0].definitions[name][-1]) if files else None

    def _is_usual(self, name: str) -> bool:
        return name in self._programs.builtins or name in self._given.definers

    def _in_file(self, name: str, file: SourceFile, before: int) -> Part | None:
        finder, answer = self._programs.finder, self._answers.get(name)
        if answer and answer.file is file:
            before = min(before, file.positions[answer.part] + 1)
        parts = [part for part in file.definitions.get(name, []) if file.positions[part] < before]
        if not self._as_written or answer or file not in self._starts:
            return parts[-1] if parts else None
        start = self._starts[file]
        if beside := [part for part in parts if finder.labels[part] == finder.labels[start]]:
            parts = beside
        above = [part for part in parts if file.positions[part] <= file.positions[start]]
        if not self._is_usual(name) or name in self._exercise.without:
            return above[-1] if above else next(iter(parts), None)
        is_for_another = finder.exercises_named(name) or not beside
        if is_for_another or name in self._exercise.or_given:
            return None
        return above[-1] if above else None
