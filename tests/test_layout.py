"""Imports point one way, and the public names stay."""

import ast
import subprocess
import sys

import pytest

import simply_poker
from running import ROOT

PACKAGE = ROOT / "simply_poker"
MAY_IMPORT = {
    "cards": set(),
    "scheme": set(),
    "library": {"scheme", "session"},
    "shell": {"library", "scheme", "session", None},  # None is the package itself, for its version.
}


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_point_one_way(part):
    imported = {
        node.module and node.module.partition(".")[0]
        for path in (PACKAGE / part).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.level == 2
    }
    assert imported == MAY_IMPORT[part]


def modules_after(program):
    script = f"{program}\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_cards_load_neither_lark_nor_the_interpreter():
    modules = modules_after(
        "from simply_poker import equity; equity(['ha hk', 'sq dq'], 'h2 h3 h4')"
    )
    assert not modules & {"lark", "simply_poker.scheme", "simply_poker.interpreter"}


def test_only_the_repl_loads_the_editor():
    assert not modules_after("import simply_poker.shell.command") & {"prompt_toolkit", "pygments"}


def test_each_public_name_exists_and_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in simply_poker.__all__:
        assert getattr(simply_poker, name).__doc__
        assert f"`{name}" in page
