"""Indentation that contradicts the parentheses.

People indent in many ways, and carelessly. So a line gets a warning only if it lines up exactly
with the parts of another list, and would make good sense as one of them.
"""

from collections.abc import Iterator

from ...scheme.data.errors import SchemeError
from ...scheme.data.values import Pair
from ...scheme.declarations import Effect
from ...scheme.expand.core import Call, Global
from ...scheme.expand.special_forms import SpecialForm
from ...scheme.explain.diagnosis import wrong_count
from ...scheme.text.syntax import Syntax
from .knowledge import Knowledge, keyword_of
from .names import parameters_for

_TAB_WIDTHS = (2, 4, 8)
_NEAREST = 12


def check_indentation(known: Knowledge) -> Iterator[SchemeError]:
    checker = _Checker(known)
    for form in known.forms:
        if warning := next(checker.warnings([form]), None):
            yield warning  # One misplaced parenthesis moves all that follows.


class _Checker:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        calls = (node for node in known.all_nodes() if isinstance(node, Call))
        self._calls = {call.syntax: call for call in calls if not keyword_of(call.syntax)}

    def warnings(self, lists: list[Syntax]) -> Iterator[SchemeError]:
        """Those in the last of these lists, which are each inside the one before."""
        form = lists[-1]
        if not isinstance(form.value, Pair) or keyword_of(form) in ("quote", "quasiquote"):
            return
        parts = form.parts[0]
        for index, part in enumerate(parts):
            if index and _starts_line(part):
                if opener := self._should_have_ended(lists, index):
                    yield _warning(part, "outside", opener, "a ) is missing before it")
                elif not _line_up(part, lists[0]) and (opener := self._ended_too_soon(form, index)):
                    yield _warning(part, "inside", opener, "a ) before it comes too soon")
            lists.append(part)
            yield from self.warnings(lists)
            lists.pop()

    def _should_have_ended(self, lists: list[Syntax], index: int) -> Syntax | None:
        """A list that the part lines up with, as if they were side by side."""
        form, part = lists[-1], lists[-1].parts[0][index]
        if not self._could_end(form, index) or _line_up(part, form.parts[0][index - 1]):
            return None
        for depth in range(len(lists) - 1, max(len(lists) - _NEAREST, 0) - 1, -1):
            inner, outer = lists[depth], lists[depth - 1] if depth else None
            if outer and _line_up(inner, lists[0]):
                break  # Nothing here is indented at all.
            if _line_up(part, inner) and self._could_follow(outer, inner, form, index):
                return inner
            if outer is None or inner is not outer.parts[0][-1]:
                break
        return None

    def _could_end(self, form: Syntax, size: int) -> bool:
        """Whether the form would be whole with just its first so many parts."""
        keyword, parts = keyword_of(form), form.parts[0]
        if start := _body_start(form):
            return size > start and keyword_of(parts[size - 1]) != "define"
        if keyword:
            return size >= {"if": 3, "cond": 2, "and": 3, "or": 3}.get(keyword, len(parts))
        return size > 1 and self._takes(form, size - 1) is not False

    def _could_follow(self, outer: Syntax | None, inner: Syntax, form: Syntax, index: int) -> bool:
        """Whether the form's last parts would make sense in `outer`, just after `inner`."""
        moved = form.parts[0][index:]
        keyword = keyword_of(outer) if outer else None
        if outer is None or _body_start(outer):
            if keyword_of(inner) == "define" and inner.head and _is_indented(inner):
                return outer is not None or keyword_of(moved[0]) == "define"
            call = self._calls.get(inner)
            if not (call and self._known.builtin(call.operator) and len(inner.parts[0]) > 2):
                return False
            return self._known.effect(call.operator) in (Effect.PRINTS, Effect.MUTATES)
        if keyword == "cond":
            return all(map(_looks_like_a_clause, moved))
        if keyword == "if":
            is_last = inner is outer.parts[0][-1] and len(outer.parts[0]) == 3
            return is_last and len(moved) == 1 and (inner is not form or keyword_of(form) != "if")
        is_call = outer in self._calls and inner is not outer.parts[0][0] and not keyword_of(inner)
        count = len(outer.parts[0]) - 1
        # Careless indentation looks just the same, so one of the two calls must be odd as it is.
        is_odd = count == 1 or False in (
            self._takes(each, len(each.parts[0]) - 1) for each in (outer, form)
        )
        return is_call and is_odd and self._takes(outer, count + len(moved)) is True

    def _ended_too_soon(self, form: Syntax, index: int) -> Syntax | None:
        """A list just before the part, with whose own parts it lines up."""
        parts = form.parts[0]
        part, before = parts[index], parts[index - 1]
        if self._is_a_stray_binding(form, index):
            return before
        is_clause = form not in self._calls and keyword_of(form) is None
        if (
            not self._could_end(form, index)
            or (is_clause and index < 2)
            or keyword_of(form) == "if"
        ):
            return None
        while isinstance(before.value, Pair) and keyword_of(before) not in ("quote", "quasiquote"):
            inside = before.parts[0]
            if any(_line_up(part, each) for each in inside[1:]) and self._has_room(before, part):
                siblings = parts[_body_start(form) or 0 : index]
                is_sibling = any(_line_up(part, each) for each in siblings)
                return None if is_sibling or part.place is None else before
            before = inside[-1]
        return None

    def _is_a_stray_binding(self, form: Syntax, index: int) -> bool:
        """Whether a let's body starts with a call of nothing, lined up with its last binding."""
        parts = form.parts[0]
        if keyword_of(form) not in ("let", "let*") or index != 2 + bool(parts[1].symbol):
            return False
        call, bindings = self._calls.get(parts[index]), parts[index - 1].items
        return bool(
            call
            and isinstance(call.operator, Global)
            and call.operator.name not in self._known.environment
            and len(call.operands) == 1
            and bindings
            and _line_up(parts[index], bindings[-1])
        )

    def _has_room(self, form: Syntax, part: Syntax) -> bool:
        parts = form.parts[0]
        match keyword_of(form):
            case "if":
                return len(parts) == 3
            case "cond":
                return parts[-1].head != "else" and _looks_like_a_clause(part)
        call = self._calls.get(form)
        is_for_value = call and self._known.effect(call.operator) is Effect.NONE
        return bool(is_for_value and len(parts) == 2 and self._takes(form, 2))

    def _takes(self, form: Syntax, count: int) -> bool | None:
        """Whether a call could have so many arguments. None if that is not known."""
        call = self._calls.get(form)
        parameters = call and parameters_for(call.operator, self._known)
        return wrong_count("", parameters, count) is None if parameters else None


def _body_start(form: Syntax) -> int | None:
    keyword = form.parts[0][0].meaning if form.head else None
    if not isinstance(keyword, SpecialForm):
        return None
    if keyword_of(form) == "let" and form.parts[0][1].symbol is not None:
        return 3
    return 1 if keyword_of(form) == "begin" else keyword.body_start


def _looks_like_a_clause(form: Syntax) -> bool:
    parts = form.items or []
    return len(parts) > 1 and (form.head == "else" or isinstance(parts[0].value, Pair))


def _is_indented(form: Syntax) -> bool:
    """Whether its body starts in another column than its own opening parenthesis."""
    return len(form.parts[0]) > 2 and not _line_up(form.parts[0][2], form)


def _margin(form: Syntax) -> str:
    return form.place.text[: min(form.place.column - 1, 400)] if form.place else ""


def _starts_line(form: Syntax) -> bool:
    return not _margin(form).strip()


def _line_up(form: Syntax, other: Syntax) -> bool:
    """Whatever the width of a tab."""
    margins = _margin(form), _margin(other)
    return all(len({len(each.expandtabs(size)) for each in margins}) == 1 for size in _TAB_WIDTHS)


def _warning(part: Syntax, side: str, opener: Syntax, guess: str) -> SchemeError:
    place = opener.place
    assert place
    where = f"the ( at line {place.line}, column {place.column}"
    truth = "inside" if side == "outside" else "outside"
    message = f"this is indented as if it were {side} {where}, but it is {truth}"
    return SchemeError(message, part.place, f"Perhaps {guess}.")
