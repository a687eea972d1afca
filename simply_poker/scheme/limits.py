"""How large things may be. The language page lists these, and a test holds it to them."""

from .errors import SchemeError

DEFAULT_DEPTH = 200_000
MAX_DEPTH = 1_000_000
MAX_DATA_NESTING = 10_000
MAX_CODE_NESTING = 500
MAX_LOAD_NESTING = 100
MAX_C_NESTING = 200
MAX_LETTERS = 10_000_000
MAX_ELEMENTS = 5_000_000
MAX_DIGITS = 1_000_000
MAX_FRACTION_DIGITS = 100_000
MAX_MEMORY = 2 * 2**30

_DIGITS_PER_BIT = 0.30103


def check_letters(size: int) -> None:
    _check(size, MAX_LETTERS, "a word or string", "letters")


def check_elements(size: int) -> None:
    _check(size, MAX_ELEMENTS, "a sentence, list or vector", "elements")


def check_digits(size: float) -> None:
    _check(size, MAX_DIGITS, "a number", "digits")


def check_bits(size: float) -> None:
    check_digits(size * _DIGITS_PER_BIT)


def check_fraction_bits(size: float) -> None:
    _check(size * _DIGITS_PER_BIT, MAX_FRACTION_DIGITS, "each part of a fraction", "digits")


def _check(size: float, limit: int, what: str, parts: str) -> None:
    if size > limit:
        raise SchemeError(f"the result is too big: {what} may have at most {limit:,} {parts}")
