"""How large things may be. The language page lists these, and a test holds it to them."""

from .errors import SchemeError

DEFAULT_DEPTH = 200_000
MAX_DEPTH = 1_000_000
MAX_DATA_NESTING = 10_000
MAX_CODE_NESTING = 500
MAX_MACRO_STEPS = 400_000
MAX_LOAD_NESTING = 100
MAX_EVAL_NESTING = 20_000
MAX_C_NESTING = 200
MAX_LETTERS = 10_000_000
MAX_ELEMENTS = 5_000_000
MAX_DIGITS = 1_000_000
MAX_FRACTION_DIGITS = 100_000
MAX_MEMORY = 2 * 2**30
MAX_CONFINED_LETTERS = 20_000_000
MAX_JUDGED_LETTERS = 50_000_000
MAX_GRADED_LETTERS = 1_000_000
MAX_GRADED_MEMORY = 2**30
MAX_GRADESCOPE_MEMORY = 2**29
MAX_SUBMISSION_BYTES = 50_000_000
MAX_SUBMISSION_CODE = 10_000_000
MAX_ZIP_FILES = 50_000
MAX_ZIP_BYTES = 2_000_000_000

_DIGITS_PER_BIT = 0.30103


def check_letters(size: int) -> None:
    if size > MAX_LETTERS:
        raise _too_big("a word or string", MAX_LETTERS, "letters")


def check_elements(size: int) -> None:
    if size > MAX_ELEMENTS:
        raise _too_big("a sentence, list or vector", MAX_ELEMENTS, "elements")


def check_digits(size: float) -> None:
    if size > MAX_DIGITS:
        raise _too_big("a number", MAX_DIGITS, "digits")


def check_bits(size: float) -> None:
    check_digits(size * _DIGITS_PER_BIT)


def check_fraction_bits(size: float) -> None:
    if size * _DIGITS_PER_BIT > MAX_FRACTION_DIGITS:
        raise _too_big("each part of a fraction", MAX_FRACTION_DIGITS, "digits")


def _too_big(what: str, limit: int, parts: str) -> SchemeError:
    return SchemeError(f"the result is too big: {what} may have at most {limit:,} {parts}")
