"""Runs the judge in this process, on texts."""

from simply_poker.session.files import FilesInMemory
from simply_poker.teaching.book.contents import BOOK_RULES, checked_exercises, find
from simply_poker.teaching.judge import report
from simply_poker.teaching.judge.judge import judge
from simply_poker.teaching.judge.spec import Rules
from simply_poker.teaching.tests_files.teachers import read_tests
from simply_poker.teaching.work.files import Work
from simply_poker.topics import TOPICS


def read(tests, warnings=None, given=None):
    def warn(warning):
        assert warnings is not None, warning
        warnings.append(f"{warning} {warning.hint}")

    return read_tests(
        "tests.txt", FilesInMemory({"tests.txt": tests, **(given or {})}), TOPICS, warn
    )


def work_of(work):
    files = {"hw.scm": work} if isinstance(work, str) else work
    return Work(files, [name for name in files if name.endswith((".scm", ".md"))])


def results(tests, work, rules=None, **options):
    return [*judge(work_of(work), read(tests, **options), rules or Rules(max_depth=2000), TOPICS)]


def score(tests, work, **options):
    return sum(result.score for result in results(tests, work, **options))


def flags(tests, work, **options):
    return [look for result in results(tests, work, **options) for look in report.flags(result)]


def told(tests, work, **options):
    return "\n".join(report.feedback(results(tests, work, **options), work_of(work).errors))


def by_the_book(work, name):
    [result] = judge(work_of(work), find(name), BOOK_RULES, TOPICS)
    return result


def tried(work):
    """The verdict on each exercise of the book that has been tried."""
    found = judge(work_of(work), checked_exercises(), BOOK_RULES, TOPICS)
    return {each.exercise: each.verdict for each in found if each.verdict != "not tried"}
