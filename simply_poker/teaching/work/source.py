"""Reads one file into its top-level forms, and keeps track of what cannot be read."""

from functools import cached_property

from ...library.io.loading import beyond_the_library, is_the_books_library
from ...scheme.data.errors import Place, SchemeError, UnreadableFile
from ...scheme.data.values import Pair, String, make_list
from ...scheme.expand.definitions import MACRO_MAKERS, defined_name, names_defined_by
from ...scheme.text.printer import written
from ...scheme.text.salvage import DEFINITION, salvage
from ...scheme.text.syntax import Syntax
from .folding import folded
from .prose import code_in, is_prose

_LOADERS = ("load", "require", "include")


class Part:
    """One top-level form. If it has an error, it stands for a definition that cannot be read."""

    def __init__(self, form: Syntax, error: SchemeError | None = None) -> None:
        assert form.place
        self.form, self.place, self.error = form, form.place, error
        self.defines = names_defined_by(form)

    @cached_property
    def words(self) -> set[str]:
        return {name for each in self.form.walk() if (name := each.symbol)}

    @cached_property
    def mentions(self) -> set[str]:
        """These are the global names that it seems to use."""
        names, unvisited = set(), [(self.form, frozenset[str]())]
        while unvisited:
            form, bound = unvisited.pop()
            if form.symbol is not None and form.symbol not in bound:
                names.add(form.symbol)
            elif isinstance(form.value, Pair) and form.head != "quote":
                outside, body, variables = _split_by_scope(form)
                unvisited += [(each, bound) for each in outside]
                unvisited += [(each, bound | variables) for each in body]
        return names

    @property
    def text(self) -> str:
        return self.form.text or written(self.form.value)

    @cached_property
    def is_procedure(self) -> bool:
        """Whether it defines a procedure or a macro, and so works nothing out as it is loaded."""
        parts = self.form.items or []
        if self.form.head == "define" and len(parts) > 2:
            return parts[1].symbol is None or parts[2].head == "lambda"
        return self.form.head in MACRO_MAKERS

    def takes(self, arguments: int) -> bool:
        """Whether the procedure that it defines can be called with so many."""
        title, value, *_ = self.form.parts[0][1:] + [self.form] * 2
        if title.symbol is None:
            parameters, rest = title.parts[0][1:], title.parts[1]
        else:
            parameters, rest = value.parts[0][1].parts if value.parts[0][1:] else ([], None)
        return len(parameters) == arguments or (bool(rest) and len(parameters) < arguments)

    @property
    def loads(self) -> str | None:
        """The file that this asks for, if that is all that it does."""
        parts = self.form.items or []
        name = parts[1].value if self.form.head in _LOADERS and len(parts) == 2 else None
        return name.text if isinstance(name, String) else None

    @property
    def is_header(self) -> bool:
        """Whether it says which Scheme the file is for."""
        if self.loads is not None:
            return is_the_books_library(self.loads)
        return self.form.head in ("require", "import")


def _split_by_scope(form: Syntax) -> tuple[list[Syntax], list[Syntax], set[str]]:
    """Give the parts of a list that are outside its body, that body, and its local variables."""
    head, *parts = form.parts[0]
    if form.head in ("define", "lambda") and parts[1:]:
        names, outside, body = [*parts[0].walk()], [], parts[1:]
        if form.head == "define":
            names = [each for each in names if each is not defined_name(form)]
    elif form.head in ("let", "let*") and parts[1:]:
        *names, bindings = parts[: 2 if parts[0].symbol else 1]
        pairs = [each.items for each in bindings.items or [] if each.items]
        outside, body = [value for pair in pairs for value in pair[1:]], parts[len(names) + 1 :]
        names += [pair[0] for pair in pairs]
    else:
        return [head, *parts], [], set()
    inner = [name for each in body for name in names_defined_by(each)]
    return [head, *outside], body, {*inner, *(each.symbol for each in names if each.symbol)}


class Source:
    def __init__(self, name: str, text: str) -> None:
        text = beyond_the_library(text)  # Its `keep` is nobody's answer.
        self._name, self._lines = name, text.split("\n")
        self.parts: list[Part] = []
        self.error: SchemeError | None = None
        """This is the first error that has cost a definition, or else the first of all."""
        self.commented: dict[str, Place] = {}
        """These names have definitions inside comments."""
        done, errors = 0, list[SchemeError]()
        found = [each for start, code in code_in(name, text) for each in salvage(name, code, start)]
        forms = iter(folded([each for each in found if isinstance(each, Syntax)]))
        for item in found:
            if isinstance(item, SchemeError):
                errors.append(item)
            elif item.place:
                form = next(forms)
                form.comments = self._between(done, item.place.line - 1, errors)
                self.parts.append(Part(form))
                done, errors = item.place.line + (item.text or "").count("\n"), []
        self._between(done, len(self._lines), errors)
        self.error = next((part.error for part in self.parts if part.error), self.error)

    def _between(self, start: int, end: int, errors: list[SchemeError]) -> str:
        """Look through lines that gave no form, and give the comments at their end."""
        if errors and not is_prose(self._name):
            self.error = self.error or errors[0]
            if isinstance(errors[0], UnreadableFile) and not self.parts:
                self._add_lost("", Place(self._name, 1, 1, 0, ""), "", errors[0])
                return ""
        for number, line in enumerate(self._lines[start:end], start + 1):
            if found := DEFINITION.search(line):
                name, place = found[1].lower(), Place(self._name, number, 1, 0, line)
                if errors and not line[: found.start()].strip():
                    later = (each for each in errors if each.place and each.place.line >= number)
                    comments = "\n".join(self._lines[start : number - 1])
                    self._add_lost(name, place, comments, next(later, errors[-1]))
                    start = number
                else:
                    self.commented[name] = place
        return "\n".join(self._lines[start:end])

    def _add_lost(self, name: str, place: Place, comments: str, error: SchemeError) -> None:
        form = Syntax(make_list(["define", make_list([name]), name]), place)
        form.comments = comments
        self.parts.append(Part(form, error))
