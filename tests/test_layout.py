"""Imports point one way, and the public names stay."""

import ast
import subprocess
import sys

import simply_poker
from running import ROOT

PACKAGE = ROOT / "simply_poker"
# Each may import only those before it, and `cards` and `scheme` know nothing of each other.
ORDER = [
    "cards",
    *("scheme/data", "scheme/text", "scheme/declarations", "scheme/expand", "scheme/run"),
    *("scheme/compile", "scheme/explain", "scheme/evaluator"),
    *("session", "library", "teaching", "topics", "interpreter", "shell", "page"),
]


def part_of(path):
    name = path.relative_to(PACKAGE).with_suffix("").as_posix() + "/"
    return next((part for part in ORDER if name.startswith(part + "/")), None)


def imports():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level and node.module and part_of(path):
                yield path, part_of(path.parents[node.level - 1] / node.module.replace(".", "/"))


def test_imports_point_one_way():
    wrong = [
        (path, part) for path, part in imports() if ORDER.index(part) > ORDER.index(part_of(path))
    ]
    assert not wrong


def test_only_the_table_and_the_checker_use_the_cards():
    users = {path.parent.name for path, part in imports() if part == "cards"}
    assert users <= {"cards", "table", "teaching", "checker"}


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


def test_the_card_table_is_loaded_at_first_use():
    modules = modules_after("import simply_poker.shell.command")
    assert not [name for name in modules if name.startswith("simply_poker.cards.")]


def test_each_public_name_exists_and_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in simply_poker.__all__:
        assert getattr(simply_poker, name).__doc__
        assert f"`{name}" in page
