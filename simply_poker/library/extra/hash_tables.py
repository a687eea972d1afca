"""Hash tables, under the names that MIT Scheme and Racket give them."""

from collections.abc import Callable, Hashable

from ...scheme.data.equality import equal
from ...scheme.data.errors import Complaint
from ...scheme.data.values import (
    HashTable,
    Pair,
    Procedure,
    String,
    TailCall,
    Value,
    Vector,
    cons,
    is_number,
    make_list,
)
from ...scheme.declarations import AProcedure, Declarations, Effect
from ...scheme.run.calls import call, finish, tail_call
from ...scheme.text.printer import brief
from ..arguments import as_list, as_procedure, as_type, expected

HASH_TABLES = Declarations(first_order=True, is_extra=True)
procedure = HASH_TABLES.procedure

_MOST_HASHED = 2000
_NOT_GIVEN = Pair()
_TABLE = "(define t (make-hash '((k . 13)))) "


def _by_eqv(value: Value) -> Hashable:
    if type(value) is str or type(value) is int:
        return value
    return (type(value).__name__, value)  # Python takes 1, 1.0 and True for the same.


def _by_equal(value: Value) -> Hashable:
    if type(value) is str or type(value) is int:
        return value
    if isinstance(value, Pair | Vector):
        return Contents(value, _by_equal, equal)
    return (String, value.text) if isinstance(value, String) else _by_eqv(value)


class Contents:
    """A list or a vector as a key. Only its start is hashed, so it may be huge or circular."""

    __slots__ = ("_hash", "_same", "value")

    def __init__(
        self,
        value: Value,
        key_of: Callable[[Value], Hashable],
        same: Callable[[Value, Value], bool],
    ) -> None:
        self.value, self._same = value, same
        keys: list[Hashable] = []
        unvisited = [value]
        while unvisited and len(keys) < _MOST_HASHED:
            part = unvisited.pop()
            if type(part) is Pair:
                unvisited += part.cdr, part.car
                keys.append(None)
            elif type(part) is Vector:
                unvisited += part.items[:_MOST_HASHED]
                keys.append(len(part.items))
            else:
                keys.append(key_of(part))
        self._hash = hash(tuple(keys))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Contents) and self._same(self.value, other.value)


def _as_table(value: Value) -> HashTable:
    return value if type(value) is HashTable else as_type(value, HashTable, "a hash table")


def _new_table(key_of: Callable[[Value], Hashable], start: Value) -> HashTable:
    table = HashTable(key_of)
    if callable(start):
        if start.__name__ not in ("equal?", "eqv?", "string=?"):
            raise expected("equal?, eqv? or string=?", start)
        table.key_of = _by_eqv if start.__name__ == "eqv?" else _by_equal
    elif start is not None and not is_number(start):
        for entry in as_list(start, "a list of pairs"):
            pair = as_type(entry, Pair, "each entry to be a pair")
            table_set(table, pair.car, pair.cdr)
    return table


@procedure(
    "make-equal-hash-table make-hash make-hash-table make-string-hash-table",
    "(make-equal-hash-table) ==> #<hash-table of 0>",
)
def make_table(entries: Value = None) -> HashTable:
    """A table that finds a value by its key at once. Keys are compared as member compares them.
    It may start with a list of (KEY . VALUE) pairs."""
    return _new_table(_by_equal, entries)


@procedure(
    "make-strong-eqv-hash-table make-eqv-hash-table make-eq-hash-table make-hasheqv make-hasheq",
    "(make-strong-eqv-hash-table) ==> #<hash-table of 0>",
)
def make_eqv_table(entries: Value = None) -> HashTable:
    """A hash table whose keys are compared by eqv?."""
    return _new_table(_by_eqv, entries)


@procedure("hash-table? hash?", "(hash-table? '((k . 13))) ==> #f")
def is_table(value: Value) -> bool:
    """Whether this is a hash table."""
    return isinstance(value, HashTable)


@procedure(
    "hash-table-set! hash-set! hash-table/put!",
    _TABLE + "(hash-table-set! t 'q 12) (hash->list t) ==> ((k . 13) (q . 12))",
)
def table_set(table: Value, key: Value, value: Value) -> None:
    """Stores a value under a key."""
    table = _as_table(table)
    table.entries[table.key_of(key)] = key, value


@procedure(
    "hash-table-ref/default hash-table/get", _TABLE + "(hash-table-ref/default t 'q 0) ==> 0"
)
def table_ref_default(table: Value, key: Value, default: Value) -> Value:
    """The value that is stored under a key, or else the default."""
    table = _as_table(table)
    entry = table.entries.get(table.key_of(key))
    return entry[1] if entry else default


@procedure("hash-table-ref hash-ref", _TABLE + "(hash-ref t 'k) ==> 13", first_order=False)
def table_ref(
    table: Value, key: Value, fail: Value = _NOT_GIVEN, succeed: Value = None
) -> Value | TailCall:
    """The value that is stored under a key. If there is none, FAIL is the answer, or is called
    for it if it is a procedure. SUCCEED is called with a value that is found."""
    value = table_ref_default(table, key, _NOT_GIVEN)
    if value is not _NOT_GIVEN:
        return value if succeed is None else tail_call(as_procedure(succeed), value)
    if fail is _NOT_GIVEN:
        raise Complaint(f"found nothing under the key {brief(key)}")
    return tail_call(fail) if callable(fail) else fail


@procedure("hash-ref!", _TABLE + "(hash-ref! t 'q 12) ==> 12", first_order=False)
def table_ref_or_set(table: Value, key: Value, fail: Value) -> Value:
    """Like hash-ref, but a missing value is stored too."""
    table_set(table, key, value := finish(table_ref(table, key, fail)))
    return value


@procedure(
    "hash-table-update! hash-update!",
    _TABLE + "(hash-table-update! t 'k add1) (hash-ref t 'k) ==> 14",
)
def table_update(table: Value, key: Value, change: AProcedure, fail: Value = _NOT_GIVEN) -> None:
    """Replaces a value by what a procedure makes of it. FAIL is as for hash-table-ref."""
    table_set(table, key, call(as_procedure(change), finish(table_ref(table, key, fail))))


@procedure(
    "hash-table-update!/default",
    _TABLE + "(hash-table-update!/default t 'q add1 0) (hash-ref t 'q) ==> 1",
    effect=Effect.MUTATES,
)
def table_update_default(table: Value, key: Value, change: AProcedure, default: Value) -> None:
    """Replaces a value, or else the default, by what a procedure makes of it."""
    table_set(table, key, call(as_procedure(change), table_ref_default(table, key, default)))


@procedure(
    "hash-table-contains? hash-has-key? hash-table-exists?", _TABLE + "(hash-has-key? t 'k) ==> #t"
)
def table_contains(table: Value, key: Value) -> bool:
    """Whether a value is stored under a key."""
    return table_ref_default(table, key, _NOT_GIVEN) is not _NOT_GIVEN


@procedure(
    "hash-table-delete! hash-remove! hash-table/remove!",
    _TABLE + "(hash-table-delete! t 'k) (hash-count t) ==> 0",
)
def table_delete(table: Value, key: Value) -> None:
    """Removes a key and its value, if they are there."""
    _as_table(table).entries.pop(_as_table(table).key_of(key), None)


@procedure("hash-table-clear! hash-clear!", _TABLE + "(hash-clear! t) (hash-count t) ==> 0")
def table_clear(table: Value) -> None:
    """Removes every key."""
    _as_table(table).entries.clear()


@procedure(
    "hash-table-count hash-count hash-table-size hash-table/count", _TABLE + "(hash-count t) ==> 1"
)
def table_count(table: Value) -> int:
    """How many keys there are."""
    return len(_as_table(table).entries)


@procedure("hash-table-empty? hash-empty?", _TABLE + "(hash-empty? t) ==> #f")
def is_table_empty(table: Value) -> bool:
    """Whether there are no keys."""
    return not table_count(table)


@procedure("hash-table-keys hash-keys hash-table/key-list", _TABLE + "(hash-keys t) ==> (k)")
def table_keys(table: Value) -> Value:
    """A list of the keys, in the order that they were first stored."""
    return make_list([key for key, _ in _as_table(table).entries.values()])


@procedure(
    "hash-table-values hash-values hash-table/datum-list", _TABLE + "(hash-values t) ==> (13)"
)
def table_values(table: Value) -> Value:
    """A list of the values, in the order of their keys."""
    return make_list([value for _, value in _as_table(table).entries.values()])


@procedure("hash-table->alist hash->list", _TABLE + "(hash->list t) ==> ((k . 13))")
def table_to_list(table: Value) -> Value:
    """A list of (KEY . VALUE) pairs."""
    return make_list([cons(key, value) for key, value in _as_table(table).entries.values()])


@procedure("hash-table-copy hash-copy", _TABLE + "(hash-count (hash-copy t)) ==> 1")
def table_copy(table: Value) -> HashTable:
    """A new table with the same keys and values."""
    copy = HashTable(_as_table(table).key_of)
    copy.entries = dict(_as_table(table).entries)
    return copy


def _call_with_each(table: Value, procedure: Procedure) -> list[Value]:
    return [call(procedure, key, value) for key, value in [*_as_table(table).entries.values()]]


@procedure("hash-map", _TABLE + "(hash-map t word) ==> (k13)")
def table_map(table: Value, procedure: AProcedure) -> Value:
    """A list of what a procedure gives for each key and its value."""
    return make_list(_call_with_each(table, as_procedure(procedure)))


@procedure(
    "hash-table-walk hash-for-each hash-table-for-each",
    _TABLE + "(hash-table-walk t print) ==> k13",
)
def table_walk(table: Value, procedure: AProcedure) -> None:
    """Calls a procedure with each key and its value."""
    _call_with_each(table, as_procedure(procedure))
