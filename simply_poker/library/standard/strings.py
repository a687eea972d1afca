"""Strings and symbols."""

from ...scheme.data.limits import check_letters
from ...scheme.data.values import Char, String, Value, char, make_list
from ...scheme.declarations import APosition, Declarations, Effect, Inline
from ..arguments import as_char, as_count, as_index, as_list, as_range, as_string, as_text, as_type
from ..book.word_rules import make_word
from .characters import declare_comparisons

STRINGS = Declarations(first_order=True, effect=Effect.NONE)
procedure = STRINGS.procedure

_SPACE = char(" ")


@procedure("string?", "(string? 'a) ==> #f", Inline((object,), "type(a) is String"))
def is_string(value: Value) -> bool:
    """Whether this is a string."""
    return isinstance(value, String)


@procedure("symbol?", "(symbol? 'a) ==> #t", Inline((object,), "type(a) is str"))
def is_symbol(value: Value) -> bool:
    """Whether this is a symbol."""
    return isinstance(value, str)


@procedure("string", r'(string #\h #\i) ==> "hi"')
def string_of(*characters: Value) -> String:
    """A string of some characters."""
    return String("".join(map(as_char, characters)))


@procedure("make-string", r'(make-string 3 #\*) ==> "***"')
def make_string(size: Value, character: Value = _SPACE) -> String:
    """A string of so many characters, all the same."""
    check_letters(as_count(size))
    return String(as_char(character) * as_count(size))


@procedure("string-length", '(string-length "lantern") ==> 7', Inline((object,), "len(a.letters)"))
def string_length(string: Value) -> int:
    """How many characters a string has."""
    return len(as_string(string).letters)


@procedure(
    "string-ref",
    r'(string-ref "wick" 0) ==> #\w',
    Inline((object, int), "char(a.letters[b])", "b >= 0"),
)
def string_ref(string: Value, index: APosition) -> Char:
    """The character at a position, counting from 0."""
    letters = as_string(string).letters
    return char(letters[as_index(index, 0, len(letters) - 1)])


@procedure("string-set!", r'(define s (string-copy "wick")) (string-set! s 0 #\p) s ==> "pick"')
def string_set(string: Value, index: APosition, character: Value) -> None:
    """Changes the character at a position."""
    as_string(string).set(as_index(index, 0, string_length(string) - 1), as_char(character))


@procedure("string-fill!", r'(define s (make-string 2)) (string-fill! s #\z) s ==> "zz"')
def string_fill(string: Value, character: Value, start: Value = None, end: Value = None) -> None:
    """Changes every character, or those in a range, to the same one."""
    part = as_range(string_length(string), start, end)
    as_string(string).set_all(part.start, as_char(character) * (part.stop - part.start))


@procedure(
    "substring",
    '(substring "lantern" 1 4) ==> "ant"',
    Inline(
        (String, int, int),
        "String(a.letters[b:c])",
        "type(a.letters) is str and 0 <= b <= c <= len(a.letters)",
    ),
)
def substring(string: Value, start: Value, end: Value = None) -> String:
    """The characters from one position up to, but not including, another or the end."""
    letters = (string if type(string) is String else as_string(string)).letters
    part = letters[as_range(len(letters), start, end)]
    return String(part if isinstance(part, str) else "".join(part))


@procedure(
    "string-append",
    '(string-append "Lamp" "wick") ==> "Lampwick"',
    Inline((String, String), "String(a.text + b.text)"),
    Inline((String, String, String), "String(a.text + b.text + c.text)"),
)
def string_append(*strings: Value) -> String:
    """Joins strings into one string."""
    texts = [as_text(each) for each in strings]
    check_letters(sum(map(len, texts)))
    return String("".join(texts))


@procedure("string-copy", '(string-copy "wick") ==> "wick"')
def string_copy(string: Value, start: Value = None, end: Value = None) -> String:
    """A new string with the same characters, or those in a range."""
    return substring(string, start, end)


@procedure("string->list", r'(string->list "hi") ==> (#\h #\i)')
def string_to_list(string: Value, start: Value = None, end: Value = None) -> Value:
    """A list of a string's characters, or of those in a range."""
    return make_list([char(each) for each in substring(string, start, end).text])


@procedure("list->string", r'(list->string (list #\h #\i)) ==> "hi"')
def list_to_string(characters: Value) -> String:
    """A string of a list of characters."""
    return string_of(*as_list(characters))


@procedure("symbol->string", '(symbol->string \'wick) ==> "wick"')
def symbol_to_string(symbol: Value) -> String:
    """A symbol's name, as a string."""
    return String(as_type(symbol, str, "a symbol"))


@procedure("string->symbol", '(string->symbol "wick") ==> wick')
def string_to_symbol(string: Value) -> str:
    """The symbol that has this name."""
    return as_text(string)


@procedure("string->word", '(string->word "405") ==> 405')
def string_to_word(string: Value) -> Value:
    """A string as a number or a symbol, if it is the usual spelling of one."""
    return make_word(as_text(string))


declare_comparisons(STRINGS, "string", as_text, '"ant" "bee"')
