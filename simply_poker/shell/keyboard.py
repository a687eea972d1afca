"""What a running program asks of someone at a terminal."""

import shutil

from prompt_toolkit import PromptSession
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from ..scheme.data.ports import OutputPort
from ..session.error_text import columns

_ANSWERS = InMemoryHistory()


def edited_line(screen: OutputPort) -> str:
    """A line, with editing. The editor redraws the program's prompt, so it must be told of it."""
    prompt = screen.last_line.rpartition("\n")[2]
    if prompt.isprintable() and columns(prompt) < min(shutil.get_terminal_size().columns, 200):
        print("\r", end="", flush=True)
    else:
        print(flush=True)
        prompt = ""
    try:
        return PromptSession[str](prompt, history=_ANSWERS).prompt() + "\n"
    except EOFError:
        return ""
    finally:
        screen.last_line, screen.at_line_start = "", True


def wants_more() -> bool:
    keys = KeyBindings()

    @keys.add("<any>")
    @keys.add("enter")
    @keys.add("c-c")
    @keys.add("c-d")
    def answer(event: KeyPressEvent) -> None:
        event.app.exit(result=event.data)

    question = "-- Enter for more, q to stop --"
    key = PromptSession[str](question, key_bindings=keys, erase_when_done=True).prompt()
    return key.lower() not in ("q", "\x1b", "\x03", "\x04")
