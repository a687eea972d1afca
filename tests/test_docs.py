"""The examples in the README and the docs do what they show."""

import doctest
import re
import runpy
import shlex
import subprocess
from pathlib import Path

import pytest

from running import COMMAND, ROOT, command
from simply_poker.scheme.data import limits
from simply_poker.scheme.run import calls as runtime

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
        assert result.stdout.decode() == shown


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


def test_the_reference_is_current():
    maker = runpy.run_path(ROOT / "docs" / "make_reference.py")
    assert maker["PAGE"].read_text(encoding="utf-8") == maker["reference"](), "make reference"


def test_the_limits_are_those_stated():
    table = (ROOT / "docs" / "language.md").read_text(encoding="utf-8").partition("## Limits")[2]
    stated = [int(figure.replace(",", "")) for figure in re.findall(r"\| ([\d,]+) \|", table)]
    actual = {name: n for name, n in vars(limits).items() if name.startswith(("MAX", "DEFAULT"))}
    actual["MAX_MEMORY"] //= 2**30
    assert sorted(stated) == sorted(actual.values())
    assert f"over {runtime.WIDEST_CALL} parameters" in table
