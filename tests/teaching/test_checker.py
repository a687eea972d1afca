"""`check-poker-value`, on solutions that are right in their own words and on faulty ones."""

import re
from collections import Counter

import pytest

from running import ROOT, command, message, run
from simply_poker import poker_category
from simply_poker.cards.card import SUITS, Wild
from simply_poker.cards.notation import write_card
from simply_poker.teaching.checker.samples import sample_hands

SOLUTION = (ROOT / "examples" / "poker.scm").read_text(encoding="utf-8").partition(";;; Try it")[0]
PASSED = "Your procedure gets the category right on all 7,462 kinds of hand."


def check(program):
    return run(f"{program} (check-poker-value poker-value)")


def verdicts(report):
    """What the report says of each category that is not right."""
    lines = [line for line in report.splitlines() if line.endswith(" wrong")]
    return {line[:17].strip(): line[17:] for line in lines}


def rewording(clauses):
    return f"""(define right poker-category)
               (define (poker-value hand)
                 (let ((said (accumulate word (right hand))))
                   (case said {clauses})))"""


@pytest.mark.parametrize(
    ("right", "faulty", "wrong"),
    [
        pytest.param(
            "9 8 7 6 5))",
            "9 8 7 6))",
            {"straight flush": "1 of 9 wrong", "straight": "1 of 10 wrong"},
            id="no ace-low straight",
        ),
        pytest.param(
            "all-ranks 'a))\n(define straight-tops '(a k q j 10 9 8 7 6 5))",
            "all-ranks all-ranks))\n(define straight-tops all-ranks)",
            {"flush": "3 of 1,277 wrong", "nothing": "3 of 1,277 wrong"},
            id="straights wrap around",
        ),
    ],
)
@pytest.mark.slow
def test_faulty_straights_are_caught(right, faulty, wrong):
    assert SOLUTION.count(right) == 1
    assert verdicts(check(SOLUTION.replace(right, faulty))) == wrong


@pytest.mark.slow
def test_mishandled_tens_are_caught():
    report = check(SOLUTION.replace("(rank card) (butfirst card)", "(rank card) (last card)"))
    # Three tens go with any two of the other twelve ranks.
    assert verdicts(report)["three of a kind"] == "66 of 858 wrong"
    assert "    but is (three tens)" in report


def test_any_names_will_do_if_they_tell_the_categories_apart():
    report = check(rewording("(else (display 'thinking) (word 'x (bf said)))"))
    assert report.startswith("Answers such as x")
    assert report.endswith(PASSED)


@pytest.mark.slow
def test_no_value_fails():
    report = check(rewording("((nothing) (show said)) (else (right hand))"))
    assert verdicts(report) == {"nothing": "1,277 of 1,277 wrong"}


@pytest.mark.slow
def test_one_answer_for_two_categories_fails():
    report = check(rewording("((pair twopair) 'paar) (else (word 'x (bf said)))"))
    assert verdicts(report) == {"two pair": "858 of 858 wrong"}
    assert "    gave paar, as it does for pair" in report


def test_swapped_names_fail():
    report = check(rewording("((flush) 'straight) ((straight) 'flush) (else (right hand))"))
    assert verdicts(report) == {"flush": "1,277 of 1,277 wrong", "straight": "10 of 10 wrong"}


def test_an_error_fails_and_is_shown_with_its_place():
    program = rewording("((royalflush) (first '())) (else (right hand))")
    result = command("-e", program, "-e", "(check-poker-value poker-value)")
    assert verdicts(result.stdout) == {"royal flush": "1 of 1 wrong"}
    assert "gave an error: <expr>:4:45: first expects a non-empty" in result.stdout
    assert result.returncode == 1


@pytest.mark.slow
def test_giving_back_the_hand_fails():
    assert "only repeats the cards" in check("(define (poker-value hand) hand)")


def test_runaway_recursion_stops_the_check():
    program = "(check-poker-value (lambda (h) (let f () (se h (f)))))"
    assert "The check stopped early" in run(program, max_depth=100)


def test_the_builtin_is_not_checked():
    result = command("-e", "(check-poker-value poker-value)")
    assert "error: you have not defined poker-value" in result.stderr
    assert (result.returncode, result.stdout) == (1, "")


@pytest.mark.parametrize(
    ("options", "hands"),
    [("'(cards 7)", "hands of 7 cards."), ("'(wild q) '(cards 6)", "of 6 cards, with q wild.")],
)
@pytest.mark.slow
def test_our_own_solution_passes(options, hands):
    report = run(f"{SOLUTION} (check-poker-value poker-value {options})")
    assert report.startswith("Your procedure gets") and report.endswith(hands)


@pytest.mark.parametrize(
    ("right", "faulty", "options", "wrong"),
    [
        ("(plural r) link (plural other)", "(plural other) link (plural r)", "", ["full house"]),
        (
            "top (sentence (high top)",
            "top (sentence (high (of-a-kind 1 ranks 0))",
            "",
            ["straight"],
        ),
        (
            "(equal? top 'a) 'royal",
            "(and (equal? top 'a) (not (equal? long '(d)))) 'royal",
            "",
            ["royal flush"],
        ),
        (
            "(straight-to? top ranks wilds)) straight-tops",
            "(straight-to? top ranks wilds)) (reverse straight-tops)",
            "'(cards 7)",
            ["straight"],
        ),
        (
            "(of-a-kind 2 (without r ranks) 0)",
            "(find (lambda (o) (= 2 (appearances o (without r ranks)))) (reverse all-ranks))",
            "'(cards 7)",
            ["full house", "two pair"],
        ),
        (
            "(straight-to? top (ranks-in-suit s cards) wilds)",
            "(straight-to? top (every rank cards) wilds)",
            "'(cards 6)",
            ["straight flush", "flush"],
        ),
        (
            "held) wilds) 5)",
            "held) (min wilds 2)) 5)",
            "'(wild 3)",
            ["royal flush", "straight flush"],
        ),
    ],
    ids=[
        *("sixes over fours", "ace-high wheel", "one royal flush", "long straights"),
        *("three pairs and two threes", "straight with flush", "many wild cards"),
    ],
)
@pytest.mark.slow
def test_a_planted_fault_is_caught(right, faulty, options, wrong):
    assert SOLUTION.count(right) == 1
    report = run(f"{SOLUTION.replace(right, faulty)} (check-poker-value poker-value {options})")
    assert [*verdicts(report)] == wrong


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("(let loop () (loop))", "was still running after 1 second"),
        ("(exit)", "no value, since it called exit"),
        ("(read)", "waited for the keyboard"),
    ],
)
def test_a_call_that_does_not_finish_fails_with_its_hand(body, said):
    report = run(f"(check-poker-value (lambda (hand) {body})) 'after", time_limit=1)
    assert re.search(rf"(?m)^  \((\w+ ?){{5}}\)\n    gave .*{said}", report)
    assert report.endswith("wrong on 1 of 1 kinds of hand.\nafter")


@pytest.mark.slow
def test_a_loop_around_the_checker_is_stopped():
    program = "(define (f) (check-poker-value (lambda (hand) (exit))) (f)) (f)"
    assert "error: f was still running" in run(program, time_limit=1)


def test_an_undefined_name_is_reported_once():
    assert check("(define (poker-value hand) (lost hand))").count("lost is not defined") == 1


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("'(cards 8)", "expects hands of 5, 6 or 7 cards, but got 8"),
        ("'(wild h3)", "expects one rank to be wild"),
        ("'(board h3)", "has no option board"),
        ("7", "expects an option (cards, wild or samples), but got the number 7"),
    ],
)
def test_wrong_options(options, error):
    assert error in message(f"(check-poker-value first {options})")


def test_longer_hands_cover_each_trap():
    def run_length(ranks):
        rungs = "".join(" x"[rank in ranks] for rank in [14, *range(2, 15)])
        return max(map(len, rungs.split()))

    seen = set()
    for hand in sample_hands(7, Wild()):
        ranks, suits = Counter(c.rank for c in hand), Counter(c.suit for c in hand)
        (suit, length), category = suits.most_common(1)[0], poker_category(map(write_card, hand))
        seen |= {tuple(sorted(ranks.values())), (category, run_length(ranks), length)}
        seen.add((category, suit))
    assert {(1, 2, 2, 2), (1, 3, 3), (3, 4), (2, 2, 3)} <= seen
    assert {("straight", n, 4) for n in (5, 6, 7)} | {("flush", n, 5) for n in (5, 6, 7)} <= seen
    assert {("flush", 3, 7), ("straight flush", 7, 5), ("straight flush", 7, 7)} <= seen
    assert all((category, suit) in seen for category in ("flush", "royal flush") for suit in SUITS)
