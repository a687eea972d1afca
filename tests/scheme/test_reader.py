import io
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from running import message, run
from simply_poker.scheme.data.equality import equal
from simply_poker.scheme.data.errors import SchemeError
from simply_poker.scheme.data.numerals import simplest
from simply_poker.scheme.data.ports import InputPort, Lines
from simply_poker.scheme.data.values import String, Vector, char, make_list
from simply_poker.scheme.text.printer import written
from simply_poker.scheme.text.reader import read

AWKWARD = "ab1.+-/#|\\'\"`,;()[]@ \n\t\r“”‘’eiÉ\u00a0\ufeff"
texts = st.text(max_size=8) | st.text(AWKWARD, max_size=6)
atoms = st.one_of(
    st.booleans(),
    st.integers(),
    st.builds(lambda n, e: n * 7**e, st.integers(), st.integers(0, 7000)),
    st.floats(allow_nan=False),
    st.builds(Fraction, st.integers(), st.integers(1)).map(simplest),
    texts,
    texts.map(String),
    (st.characters(codec="utf-8") | st.sampled_from(AWKWARD)).map(char),
)
data = st.recursive(
    atoms,
    lambda parts: st.one_of(
        st.lists(parts, max_size=4).map(make_list),
        st.builds(make_list, st.lists(parts, max_size=2), parts),
        st.lists(parts, max_size=3).map(Vector),
    ),
    max_leaves=10,
)


@settings(max_examples=600)
@given(data)
def test_what_is_written_reads_back_equal(value):
    port = InputPort.of_text("", written(value))
    assert equal(read(port).value, value)
    assert read(port) is None


PIECES = [
    *"()()()[]'`,.\"|\\;\n\n   “”‘#",
    *"#( #; #| |# ,@ #t #\\a #lang 1 2.5 1/0 1e400 +i x y first se list".split(),  # noqa: SIM905
    *"define lambda let let* letrec do cond case else => if and quote set! trace help".split(),  # noqa: SIM905
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))
def test_any_text_gives_values_or_errors(text):
    assert "internal error" not in run(text, max_depth=100)


def test_every_datum_has_its_place():
    outer = read(InputPort.of_text("f.scm", '; note\n(a\n\t\'(bb "c"))'))
    a, quotation = outer.items
    places = [each.place for each in (outer, a, quotation, *quotation.items[1].items)]
    assert [place[:4] for place in places] == [
        ("f.scm", 2, 1, 2),
        ("f.scm", 2, 2, 1),
        ("f.scm", 3, 2, 9),
        ("f.scm", 3, 4, 2),
        ("f.scm", 3, 7, 3),
    ]


def test_it_takes_no_more_lines_than_it_needs():
    stream = io.StringIO("(a\n b) c\nuntouched\n")
    assert written(read(InputPort(Lines("", stream))).value) == "(a b)"
    assert stream.read() == "untouched\n"


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("'(3rd .5 5. +5 05 - ... 1+ -x)", "(3rd 0.5 5.0 5 5 - ... 1+ -x)"),
        ("'(#T #false CaSe |CaSe|)", "(#t #f case |CaSe|)"),
        ("'(a . (b . (c)))", "(a b c)"),
        ("'(a #;(b c) #| d #| e |# |# f) #;g", "(a f)"),
        ("'(don't can’t a,b)", "(don't can't a,b)"),
        ('(list ‘a ’b “C d” “e")', '(a b "C d" "e")'),
        ('"a “quoted” one"', '"a “quoted” one"'),
        ('"C:\\scheme\\n"', '"C:\\\\scheme\\n"'),
        ("(first'(a b))", "a"),
        ("'(Ab #!no-fold-case Ab #!fold-case Ab)", "(ab |Ab| ab)"),
        ("#!/usr/bin/env simply-poker\n1", "1"),
    ],
)
def test_syntax(text, printed):
    assert run(text) == printed


@pytest.mark.parametrize("mistake", ["#bad", "(a . b", "3+4i", "#\\bad", "(a . b . c"])
@pytest.mark.parametrize("after", ["c", "\n(+ 1\n2)", '"a ( b"', "“)”", "#| ) |# b", "#\\) '(b)"])
def test_reading_goes_on_after_the_datum_with_the_mistake(mistake, after):
    printed = run(f"(list 1 {mistake} {after} {')' * mistake.count('(')} 2)\n'next")
    assert (printed.count("error"), printed.splitlines()[-1]) == (1, "next")


@pytest.mark.parametrize("comment", ["#;a", "#| a |#", "#;a #;b"])
def test_a_comment_is_no_element_before_a_dot(comment):
    assert message(f"'({comment} . b)") == "a dot belongs only just before a list's last element"


def test_nesting_has_a_limit():
    assert run("(length '" + "(" * 9_990 + ")" * 9_990 + ")") == "1"
    assert "the limit is 10,000 levels" in message("'" + "(" * 1_000_000)
    with pytest.raises(SchemeError):
        read(InputPort.of_text("", "'" * 50_000))


@pytest.mark.parametrize(("text", "mark"), [("' #; b", "'"), ("#; #; 1", "#;"), ("#; '", "'")])
def test_a_datum_that_is_commented_out_does_not_finish_what_is_waiting(text, mark):
    assert f"expected something after this {mark}" in run(text)
