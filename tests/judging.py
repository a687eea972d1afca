"""Runs the judge in this process, on texts."""

from simply_poker.session.files import FilesInMemory
from simply_poker.teaching.judge.feedback import feedback
from simply_poker.teaching.judge.judge import Judge
from simply_poker.teaching.judge.sitting import Settings
from simply_poker.teaching.judge.tests_file import read_exercises
from simply_poker.teaching.judge.work import Work
from simply_poker.topics import TOPICS


def read(tests, warnings=None, given=None, is_book=False):
    def warn(warning):
        assert warnings is not None, warning
        warnings.append(f"{warning} {warning.hint}")

    files = FilesInMemory({"tests.txt": tests, **(given or {})})
    return read_exercises("tests.txt", files, TOPICS, warn, is_book)


def marks(tests, work, settings=None, **options):
    files = {"hw.scm": work} if isinstance(work, str) else work
    programs = [name for name in files if name.endswith(".scm")]
    judge = Judge(TOPICS, settings or Settings(max_depth=2000), Work(files, programs))
    return judge.mark(read(tests, **options))


def score(tests, work, **options):
    return marks(tests, work, **options).score


def told(tests, work, **options):
    return "\n".join(feedback(marks(tests, work, **options)))
