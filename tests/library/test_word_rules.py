"""Making a word never changes its letters."""

import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from running import run
from simply_poker.library.book.word_rules import make_word, text_of


@settings(max_examples=500)
@given(
    st.text("0019.-+abZé٣ ", max_size=8) | st.from_regex(r"-?[0-9]{1,20}\.[0-9]+", fullmatch=True)
)
@example("0.00001")
@example("3.14159265358979323846")
def test_a_word_keeps_its_text_and_takes_the_first_type_that_fits(text):
    word = make_word(text)
    assert text_of(word) == text
    assert (type(word) is int) == bool(re.fullmatch("0|-?[1-9][0-9]*", text))
    assert (type(word) is str) == bool(re.fullmatch(r"[ab][-+.ab019]*|[-+]|\.\.\.", text))


def test_changing_a_word_that_is_a_string_changes_no_later_word():
    program = r"""(define (made) (word 'ab "C")) (string-set! (made) 0 #\x) (made)"""
    assert run(program) == run(program, draft_rounds=0) == '"abC"'
