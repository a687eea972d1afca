"""How characters, strings and symbols are spelled, for the reader and the printer alike."""

import re

from ..data.numerals import parse_number

CHARACTER_NAMES = {" ": "space", "\n": "newline", "\t": "tab", "\r": "return", "\0": "null"}
CHARACTER_NAMES |= {"\x1b": "escape", "\b": "backspace", "\x7f": "delete", "\a": "alarm"}
_NAMED_CHARACTERS = {name: letter for letter, name in CHARACTER_NAMES.items()}
_NAMED_CHARACTERS |= {"nul": "\0", "linefeed": "\n"}
_ESCAPES = {"\n": "n", "\t": "t", "\r": "r", "\a": "a", "\b": "b"}
_UNESCAPES = {code: letter for letter, code in _ESCAPES.items()}
_ESCAPE = re.compile(r"\\(?:(x[0-9a-fA-F]+);|[ \t]*\n[ \t]*|(.))")
NAME = r"""[^\s()\[\]"“”„;|`,'‘’]+"""
"""This finds a name in text that may not be fit to read, such as an unfinished line."""
_PLAIN_SYMBOL = re.compile(rf"(?!#|\.$){NAME}")
_INNER_MARKS = str.maketrans(dict.fromkeys("`,'‘", "x"))
"""Once a word has begun, these marks are letters like any other."""
_REAL = r"[0-9.][0-9./]*+(?:e[+-]?[0-9]+)?"
COMPLEX_NUMBER = re.compile(rf"(?:[+-]?{_REAL})?[+-](?:{_REAL})?i|[+-]?{_REAL}@[+-]?{_REAL}")


def letter_of_code(code: int) -> str | None:
    """The character with this Unicode number, if there is one."""
    return chr(code) if 0 <= code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else None


def read_character(name: str) -> str | None:
    if len(name) == 1:
        return name
    if re.fullmatch("x[0-9a-fA-F]+", name):
        return letter_of_code(int(name[1:], 16))
    return _NAMED_CHARACTERS.get(name.lower())


def spell_character(letter: str) -> str:
    fallback = letter if letter.isprintable() else f"x{ord(letter):x}"
    return "#\\" + CHARACTER_NAMES.get(letter, fallback)


def unescape(text: str) -> str:
    def replace(escape: re.Match[str]) -> str:
        if escape[1]:
            return read_character(escape[1]) or escape[0]
        letter = escape[2] or ""
        # An unknown escape keeps its backslash, as in "C:\scheme".
        return _UNESCAPES.get(letter, letter if letter in '\\"|“”' else escape[0])

    return _ESCAPE.sub(replace, text)


def quoted(text: str, quote: str) -> str:
    text = text.replace("\\", "\\\\").replace(quote, "\\" + quote)
    if not text.isprintable():
        text = "".join(c if c.isprintable() else _escape(c) for c in text)
    return quote + text + quote


def spell_symbol(name: str, keeps_case: bool = False) -> str:
    """The name, between bars if it would not otherwise read back as this symbol."""
    plain = _PLAIN_SYMBOL.fullmatch(name[:1] + name[1:].translate(_INNER_MARKS))
    is_number = parse_number(name) is not None or COMPLEX_NUMBER.fullmatch(name)
    if plain and name.isprintable() and (keeps_case or name == name.lower()) and not is_number:
        return name
    return quoted(name, "|")


def _escape(letter: str) -> str:
    return "\\" + _ESCAPES.get(letter, f"x{ord(letter):x};")
