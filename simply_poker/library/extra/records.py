"""Record types: data with named fields."""

from ...scheme.data.errors import Complaint
from ...scheme.data.values import Procedure, Record, RecordType, Value, Vector
from ...scheme.declarations import Declarations
from ...scheme.expand.building import Code, code, splicing_form
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import as_identifier, malformed, variables_of
from ...scheme.text.syntax import Syntax
from ..arguments import expected

RECORDS = Declarations(is_extra=True)


@splicing_form(
    RECORDS,
    "(define-record-type NAME (MAKER FIELD ...) PREDICATE (FIELD GETTER [SETTER]) ...)",
    "(define-record-type seat (make-seat who chips) seat? (who who) (chips chips set-chips!))"
    " (chips (make-seat 'ann 50)) ==> 50",
)
def _define_record_type(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Defines a new type of value, with procedures to make one, to know one, and to get and set
    its fields."""
    if len(parts) < 3:
        raise Complaint("expects a name, a maker and a predicate before the fields")
    x.check_may_define(form)
    kind, maker, predicate, *rest = parts
    if kind.items:
        kind, *parents = kind.items
        if any(parent.value is not False for parent in parents):
            raise Complaint("does not support a parent type", parents[0].place)
    fields = [field.items or [field] for field in rest]
    for field, written in zip(fields, rest, strict=True):
        if len(field) > 3:
            raise malformed("a field, its getter and its setter", written)
    names = [each.identifier for each in variables_of([field[0] for field in fields])]

    def definition(name: Syntax, make: Procedure, *details: Code) -> tuple[Syntax, Code]:
        return name, [make, kind, ["quote", name], *details]

    steps: list[tuple[Syntax, Code]] = []
    if predicate.value is not False:
        steps.append(definition(predicate, _predicate))
    for index, field in enumerate(fields):
        makers = zip(field[1:], (_getter, _setter), strict=False)
        steps += [definition(name, make, index) for name, make in makers]
    if maker.value is not False:
        title, *given = maker.items or [maker, *(field[0] for field in fields)]
        for each, variable in zip(given, variables_of(given), strict=True):
            if variable.identifier not in names:
                raise malformed("one of the fields", each)
        value_of = {as_identifier(each): each for each in given}
        record: Code = [_new_record, "type", ["vector", *(value_of.get(n, False) for n in names)]]
        making: Code = ["let", [[title, ["lambda", given, record]]], title]
        steps.append((title, ["let", [["type", kind]], making]))
    # One that takes the type's own name must wait until the others have used it.
    steps.sort(key=lambda step: as_identifier(step[0]) == as_identifier(kind))
    steps.insert(0, (kind, [_new_type, ["quote", kind]]))
    return [code(x, form, ["define", *step]) for step in steps]


def _new_type(name: str) -> RecordType:
    return RecordType(name.removeprefix("<").removesuffix(">") or name)


@Declarations(first_order=True).procedure("define-record-type", "")
def _new_record(kind: RecordType, fields: Vector) -> Record:
    return Record(kind, fields.items)


def _predicate(kind: RecordType, name: str) -> Procedure:
    def is_one(value: Value) -> bool:
        return type(value) is Record and value.kind is kind

    return _first_order(is_one, name)


def _getter(kind: RecordType, name: str, index: int) -> Procedure:
    def get(record: Value) -> Value:
        if type(record) is Record and record.kind is kind:
            return record.fields[index]
        raise _not_one(kind, record)

    return _first_order(get, name)


def _setter(kind: RecordType, name: str, index: int) -> Procedure:
    def set_(record: Value, value: Value) -> None:
        if type(record) is not Record or record.kind is not kind:
            raise _not_one(kind, record)
        record.fields[index] = value

    return _first_order(set_, name)


def _not_one(kind: RecordType, value: Value) -> Complaint:
    is_older = isinstance(value, Record) and value.kind.name == kind.name
    hint = "That one was made by another definition of the type." if is_older else None
    return expected(f"a record of the type {kind.name}", value, hint)


def _first_order(procedure: Procedure, name: str) -> Procedure:
    """Declared like a builtin, it is quicker to call."""
    Declarations(first_order=True).procedure("field", "")(procedure)
    procedure.__name__ = name
    return procedure
