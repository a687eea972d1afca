"""Makes mechanical changes to a Scheme program, like those that beginners make by mistake."""

from simply_poker.scheme.data.ports import InputPort
from simply_poker.scheme.data.values import NIL, Pair, make_list, unpack
from simply_poker.scheme.text.printer import brief, written
from simply_poker.scheme.text.reader import read

TWINS = [
    "first last",
    "bf bl",
    "butfirst butlast",
    "< <=",
    "> >=",
    "+ -",
    "* /",
    "and or",
    "min max",
]
TWINS += ["car cadr", "cdr cddr", "se word", "append cons", "ceiling floor", "quotient remainder"]
SWAPS = {a: b for pair in TWINS for a, b in (pair.split(), pair.split()[::-1])}
SWAPS |= {"sentence": "word", "=": "<=", "equal?": "member?", "write": "display"}
ORDERED = ("se", "sentence", "word", "append", "cons", "list", "-", "/", "<", ">")
DROPPABLE = {"cond": 1, "case": 2, "and": 1, "or": 1, "begin": 1, "se": 1, "word": 1}
"""From which position on the parts of each of these forms may be dropped."""


def mutants_of(text):
    """Give each mutant's name, and its text."""
    port, forms = InputPort.of_text("", text), []
    while form := read(port):
        forms.append(form.value)
    for index, form in enumerate(forms):
        for name, mutant in changes(form, form):
            yield name, "\n".join(map(written, [*forms[:index], mutant, *forms[index + 1 :]]))


def changes(form, around, is_data=False):
    """Give each change's name, and what the form becomes."""
    items, end = unpack(form)
    for what, new in (
        changes_to_list(items, is_data) if items and end is NIL else changes_to_atom(form, is_data)
    ):
        yield f"{what} in {brief(form if items else around, 50)}", new
    is_binding = items and items[0] in ("define", "lambda")
    for index, item in enumerate(items if end is NIL else ()):
        if not (index < 2 and is_binding) and not (index == 0 and item == "quote"):
            inner = form if not is_data and items[0] != "quote" else around
            for name, new in changes(item, inner, is_data or items[0] == "quote"):
                yield name, make_list([*items[:index], new, *items[index + 1 :]])


def changes_to_atom(atom, is_data):
    if isinstance(atom, bool):
        yield f"{written(atom)} to {written(not atom)}", not atom
    elif isinstance(atom, int):
        yield f"{atom} to {atom + 1}", atom + 1
    elif isinstance(atom, str) and is_data:
        yield f"{atom} misspelt", atom[:-1] or "zz"
    elif isinstance(atom, str) and atom in SWAPS:
        yield f"{atom} to {SWAPS[atom]}", SWAPS[atom]


def changes_to_list(items, is_data):
    head = None if is_data or isinstance(items[0], Pair) else items[0]
    if head == "not":
        yield "not dropped", items[1]
    if head == "if" and len(items) == 4:
        yield "branches swapped", make_list([*items[:2], items[3], items[2]])
    if head in ORDERED and len(items) == 3 and written(items[1]) != written(items[2]):
        yield "arguments swapped", make_list([head, items[2], items[1]])
    start = DROPPABLE.get(head, len(items))
    for index in range(start, len(items)) if len(items) > start + 1 else ():
        yield f"{brief(items[index], 30)} dropped", make_list(items[:index] + items[index + 1 :])
