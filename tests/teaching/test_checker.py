"""`check-poker-value`, on solutions that are right in their own words and on faulty ones."""

import pytest

from running import ROOT, command, run
from simply_poker.teaching.checker.claims import claimed_categories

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
def test_faulty_straights_are_caught(right, faulty, wrong):
    assert SOLUTION.count(right) == 1
    assert verdicts(check(SOLUTION.replace(right, faulty))) == wrong


def test_mishandled_tens_are_caught():
    report = check(SOLUTION.replace("(rank card) (butfirst card)", "(rank card) (last card)"))
    # Three tens go with any two of the other twelve ranks.
    assert verdicts(report)["three of a kind"] == "66 of 858 wrong"
    assert "    but is (three tens)" in report


def test_any_names_will_do_if_they_tell_the_categories_apart():
    report = check(rewording("(else (display 'thinking) (word 'x (bf said)))"))
    assert report.startswith("Answers such as x")
    assert report.endswith(PASSED)


def test_no_value_fails():
    report = check(rewording("((nothing) (show said)) (else (right hand))"))
    assert verdicts(report) == {"nothing": "1,277 of 1,277 wrong"}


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


def test_giving_back_the_hand_fails():
    assert "only repeats the cards" in check("(define (poker-value hand) hand)")


def test_runaway_recursion_stops_the_check():
    program = "(check-poker-value (lambda (h) (let f () (se h (f)))))"
    assert "The check stopped early" in run(program, max_depth=100)


@pytest.mark.parametrize(
    ("answer", "category"),
    [
        ("(full-house - aces over tens)", "full house"),
        ("(three aces and two tens)", "full house"),
        ("(full house - three kings and a pair of fours)", "full house"),
        ("(pair - tens)", "pair"),
        ("(one pair - two sixes)", "pair"),
        ("(pair of twos)", "pair"),
        ("(pair of threes - ace high)", "pair"),
        ("(flush - clubs)", "flush"),
        ("(five-high straight)", "straight"),
        ("(royal straight flush)", "royal flush"),
        ("(nothing)", "nothing"),
        ("(high card - king)", "nothing"),
        ("(three of a kind - kings)", "three of a kind"),
        ("(three fours)", "three of a kind"),
        ("(4-of-a-kind threes)", "four of a kind"),
        ("(pair of threes and pair of jacks)", "two pair"),
        ("(two-pairs 3 j)", "two pair"),
    ],
)
def test_wordings(answer, category):
    assert [each.words for each in claimed_categories(answer)] == [category]
