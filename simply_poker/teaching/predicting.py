"""Asks for a guess before it shows a value."""

from ..library.book.word_rules import same
from ..library.io.reading import rest_of_line
from ..scheme.data.errors import ErrorKind, SchemeError
from ..scheme.data.values import Procedure, String, Value, make_list
from ..scheme.run.calls import call
from ..scheme.text.printer import written
from ..scheme.text.reader import datum_in
from ..session.state import session


def predict(thunk: Procedure, text: str) -> None:
    state, screen = session(), session().screen
    screen.fresh_line()
    screen.write("Your guess (or error, or procedure, or nothing)? ")
    line = rest_of_line(state.keyboard)
    if not isinstance(line, String) or (guess := datum_in(line.text)) is None:
        hint = "Write it as Scheme would print it, such as (red fox). Then try again."
        raise SchemeError("a guess must be one value", hint=hint)
    try:
        value = state.run(lambda: call(thunk))
        shown = "no value" if value is None else written(value, state.lettering(screen))
        is_right = _is_guessed(value, guess)
    except SchemeError as error:
        if error.kind not in (ErrorKind.MISTAKE, ErrorKind.UNDEFINED_NAME):
            raise
        shown, is_right = f"an error: {error.message}", guess == "error"
    screen.write_line(f"Right. It gives {shown}" if is_right else f"No. It gives {shown}")
    if not is_right:
        screen.write_line(f"To see why: (step {text})")


def _is_guessed(value: Value, guess: Value) -> bool:
    if value is None or callable(value):
        return guess == ("nothing" if value is None else "procedure")
    return same(guess, value) or same(guess, make_list(["quote", value]))
