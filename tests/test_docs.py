"""The examples in the README and the docs do what they show."""

import ast
import doctest
import re
import runpy
import shlex
import subprocess
from pathlib import Path

import pytest

from judging import score
from running import COMMAND, ROOT, command
from simply_poker import Interpreter
from simply_poker.scheme.compile.compiler import translate
from simply_poker.scheme.data import limits
from simply_poker.scheme.run.calls import WIDEST_CALL
from simply_poker.scheme.run.sites import source_of
from simply_poker.teaching.tests_files.directives import KEYS

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


@pages_with("scheme")
def test_scheme_examples(page):
    Path("page.txt").write_text("\n".join(blocks(page, "scheme")), encoding="utf-8")
    result = command("--check", "page.txt")
    assert result.returncode == 0, result.stdout + result.stderr


@pages_with("console")
def test_commands(page):
    for block in blocks(page, "console"):
        line, _, shown = block.partition("\n")
        prompt, program, *arguments = shlex.split(line)
        assert (prompt, program) == ("$", "simply-poker")
        result = subprocess.run(
            COMMAND + arguments, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        assert result.stdout.decode().replace("\r\n", "\n") == shown


@pages_with("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, "", "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_tests_files_shown():
    [first] = blocks(ROOT / "docs" / "teachers.md", "text")
    assert (ROOT / "examples" / "class" / "tests.txt").read_text().endswith(first)
    answers = """
        (define (average s) (/ (accumulate + s) (count s)))
        (define (common-words a b) (keep (lambda (w) (member? w a)) b))
        (define pick last)
        (define (greet) (display "Name? ") (show-line (se 'hello (read))))
        (define (swap! v) (vector-copy! v 0 (vector (vector-ref v 1) (vector-ref v 0))))
        (define (copy a b) (show-line (read-line (open-input-file a)) (open-output-file b)))"""
    page = ROOT / "docs" / "tests-files.md"
    assert score("\n".join(blocks(page, "text")), answers) == 6
    text = page.read_text(encoding="utf-8") + page.with_stem("book-checks").read_text("utf-8")
    assert set(re.findall(r"`; ([a-z ]+):", text)) == set(KEYS)


def test_the_python_shown_is_what_the_compiler_writes():
    page = ROOT / "docs" / "architecture.md"
    scheme = Interpreter()
    size = scheme.eval(blocks(page, "scheme")[0].removeprefix("> ") + "size")._value
    python = translate(source_of(size), scheme._session.environment, size).python
    assert re.sub(r"λ|(?<=\bs) 0", "", ast.unparse(python)) == blocks(page, "python")[0].strip()


def test_the_pages_that_are_made_are_current():
    maker = runpy.run_path(ROOT / "docs" / "make_reference.py")
    for path, text in maker["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, "make reference"


LIMITS = {
    "Recursion, by default": limits.DEFAULT_DEPTH,
    "Recursion, with `--max-depth`": limits.MAX_DEPTH,
    "Recursion through `eval`": limits.MAX_EVAL_NESTING,
    "Recursion through Python functions, `define-macro`,"
    f" or a procedure with over {WIDEST_CALL} parameters": (limits.MAX_C_NESTING),
    "Nesting of code": limits.MAX_CODE_NESTING,
    "Steps that the macros in one form take": limits.MAX_MACRO_STEPS,
    "Nesting of data in source text": limits.MAX_DATA_NESTING,
    "Nesting of `load`": limits.MAX_LOAD_NESTING,
    "Letters in a word, a string or a line": limits.MAX_LETTERS,
    "Elements in a vector, or added to a list by one call": limits.MAX_ELEMENTS,
    "Digits in an integer": limits.MAX_DIGITS,
    "Digits in each part of a fraction": limits.MAX_FRACTION_DIGITS,
    "Gigabytes of memory for the command": limits.MAX_MEMORY // 2**30,
    "Letters that one form writes to files, when it is kept to a folder": (
        limits.MAX_CONFINED_LETTERS
    ),
    "Letters that a graded case prints": limits.MAX_GRADED_LETTERS,
    "Gigabytes of memory for a graded submission": limits.MAX_GRADED_MEMORY // 2**30,
    "Letters that one try of a graded submission writes to files": limits.MAX_JUDGED_LETTERS,
    "Megabytes of memory for one, with `--gradescope`": limits.MAX_GRADESCOPE_MEMORY // 2**20,
    "Bytes of text in a graded submission": limits.MAX_SUBMISSION_BYTES,
    "Letters of Scheme in it": limits.MAX_SUBMISSION_CODE,
    "Files in a zip": limits.MAX_ZIP_FILES,
    "Bytes in a zip, unpacked": limits.MAX_ZIP_BYTES,
}


def test_the_limits_are_those_stated():
    table = (ROOT / "docs" / "language.md").read_text(encoding="utf-8").partition("## Limits")[2]
    rows = re.findall(r"\| (.*) \| ([\d,]+) \|", table)
    assert {what: int(figure.replace(",", "")) for what, figure in rows} == LIMITS
    assert len(LIMITS) == sum(name.startswith(("MAX", "DEFAULT")) for name in vars(limits))
