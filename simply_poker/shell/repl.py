"""The REPL on a terminal."""

import re
import sys

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition, is_done, is_searching
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import (
    ConditionalProcessor,
    HighlightMatchingBracketProcessor,
    TabsProcessor,
)
from prompt_toolkit.lexers import PygmentsLexer
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style
from pygments.lexers.lisp import SchemeLexer

from .. import __version__
from ..scheme.data.ports import InputPort
from ..scheme.run.environment import Environment
from ..scheme.text.spelling import NAME
from ..session.error_text import printable
from ..session.runner import Runner
from .editing import current_usage, indentation, unfinished
from .history import History, history_file
from .terminal import has_colour

BANNER = f"""\
simply-poker {__version__}, for Simply Scheme. Try (lesson) or (help). To leave, (exit).
Try: (poker-value '(h4 s4 c6 s6 c4))"""

# The terminal's own colours, which suit its background whether that is dark or light.
_STYLE = {
    "pygments.keyword": "ansimagenta",
    "pygments.name.builtin": "ansiblue",
    "pygments.literal.string": "ansigreen",
    "pygments.literal.number": "ansicyan",
    "pygments.comment": "italic",
    "matching-bracket.cursor": "noinherit bold underline",
    "matching-bracket.other": "noinherit bold reverse",
}


def repl(runner: Runner) -> None:
    print(BANNER)
    prompt = _prompt(runner.session.environment)
    lines = 0
    while True:
        try:
            text = prompt.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        port = InputPort.of_text("<repl>", text, lines)
        try:
            runner.run(port, keep_going=True, at_prompt=True)
            runner.end_line()
        except KeyboardInterrupt:
            print("\nInterrupted. Your definitions are kept.", file=sys.stderr)
            runner.session.screen.at_line_start = True
        lines += text.count("\n") + 1


def _prompt(environment: Environment) -> PromptSession[str]:
    def usage() -> str:
        before_cursor = get_app().current_buffer.document.text_before_cursor
        return printable(current_usage(before_cursor[-5000:], environment))

    return PromptSession(
        "> ",
        multiline=True,
        prompt_continuation="  ",
        key_bindings=_keys(environment),
        history=History(history_file()),
        completer=WordCompleter(
            environment.names,
            ignore_case=True,
            pattern=re.compile(f"^{NAME}"),  # It is matched against the text reversed.
        ),
        complete_while_typing=False,
        reserve_space_for_menu=4,
        bottom_toolbar=usage,
        lexer=PygmentsLexer(SchemeLexer),
        input_processors=[
            ConditionalProcessor(HighlightMatchingBracketProcessor("()[]"), ~is_done),
            TabsProcessor(8, " ", " "),
        ],
        style=Style.from_dict(_STYLE),
        include_default_pygments_style=False,
        color_depth=None if has_colour(sys.stdout) else ColorDepth.MONOCHROME,
    )


def _keys(environment: Environment) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("escape", "enter")
    def new_line(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        buffer.insert_text(
            "\n" + " " * indentation(buffer.document.text_before_cursor, environment)
        )

    @keys.add("enter", filter=~is_searching)
    def enter(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state and buffer.complete_state.current_completion:
            buffer.complete_state = None
        elif unfinished(buffer.text):
            new_line(event)
        else:
            buffer.validate_and_handle()

    @keys.add("tab", filter=Condition(_in_margin))
    def indent(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        buffer.delete_before_cursor(len(buffer.document.current_line_before_cursor))
        buffer.insert_text(" " * indentation(buffer.document.text_before_cursor, environment))

    return keys


def _in_margin() -> bool:
    return not get_app().current_buffer.document.current_line_before_cursor.strip()
