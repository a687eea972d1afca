"""The four things that streams are made of. The rest is in streams.scm."""

from pathlib import Path

from ...scheme.data.values import NIL, Pair, Promise, Value
from ...scheme.declarations import Declarations, Inline
from ...scheme.expand.building import code, special_form
from ...scheme.expand.core import Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import check_parts
from ...scheme.text.syntax import Syntax
from ..arguments import expected
from ..in_scheme import SchemeFile
from ..standard.promises import force

STREAMS = Declarations(first_order=True, is_extra=True)
procedure = STREAMS.procedure

_IS_STREAM = "type(a.cdr) is Promise"


@special_form(
    STREAMS,
    "(cons-stream FIRST REST)",
    "(define ones (cons-stream 1 ones)) (show-stream ones 3) ==> (1 1 1 ...)",
)
def _cons_stream(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Makes a stream: a pair whose rest is a promise, so that it may go on for ever."""
    check_parts(parts, "a first element and the rest", 2)
    return x.expand(code(x, form, ["cons", parts[0], ["delay", parts[1]]]))


STREAMS.value("the-empty-stream stream-nil", NIL, "A stream of nothing.", "the-empty-stream ==> ()")


def _as_stream(value: Value) -> Pair:
    if type(value) is Pair and type(value.cdr) is Promise:
        return value
    hint = "A stream is made by cons-stream, or list->stream." if type(value) is Pair else None
    raise expected("a non-empty stream", value, hint)


@procedure(
    "stream-car stream-first",
    "(stream-car (cons-stream 1 2)) ==> 1",
    Inline((Pair,), "a.car", _IS_STREAM),
)
def stream_car(stream: Value) -> Value:
    """The first element of a stream."""
    return _as_stream(stream).car


@procedure(
    "stream-cdr stream-rest",
    "(stream-cdr (cons-stream 1 the-empty-stream)) ==> ()",
    Inline((Pair,), "a.cdr.value", _IS_STREAM + " and a.cdr.thunk is None"),
    first_order=False,
)
def stream_cdr(stream: Value) -> Value:
    """The rest of a stream. It is worked out the first time that it is asked for."""
    return force(_as_stream(stream).cdr)


@procedure("stream-pair?", "(stream-pair? '(1 2)) ==> #f")
def is_stream_pair(value: Value) -> bool:
    """Whether this is a stream that has a first element."""
    return type(value) is Pair and type(value.cdr) is Promise


@procedure(
    "stream-null? empty-stream?",
    "(stream-null? the-empty-stream) ==> #t",
    Inline((object,), "a is NIL"),
)
def is_stream_null(stream: Value) -> bool:
    """Whether a stream is empty."""
    return stream is NIL


MORE_STREAMS = Declarations(is_extra=True)
SchemeFile(Path(__file__).with_suffix(".scm")).declare(MORE_STREAMS)
