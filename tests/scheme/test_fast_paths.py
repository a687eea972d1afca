"""Random programs print the same, errors included, with the fast paths on or off."""

import random

import pytest

from running import run

UNARY = "- add1 sub1 zero? even? odd? not car cdr null? pair? first bf empty? number? se".split()  # noqa: SIM905
BINARY = "+ + - - * = < > <= quotient remainder modulo max min cons eq? equal? se word".split()  # noqa: SIM905
INTEGERS = ["0", "1", "2", "3", "-1", "7"]
OTHERS = ["1/2", "2.0", "#t", "#f", "'a", '"3"', "'()", "'(1 2 3)", "'(a b)"]
NAMES = ["f", "g", "h"]


class Programs:
    """Each procedure takes `n`, and passes on less of it, so every program ends."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        # Some programs keep to integers, since it is those that get the fastest paths.
        self.tame = rng.random() < 0.5
        self.constants = INTEGERS if self.tame else INTEGERS * 2 + OTHERS
        self.binary = ["+", "-", "*", "max"] if self.tame else BINARY

    def program(self):
        forms = [self.definition(name) for name in NAMES]
        for _ in range(6):
            if self.rng.random() < 0.2:
                forms.append(self.rng.choice([self.change(), self.definition("f")]))
            a, b = self.rng.choices(INTEGERS * 3 + OTHERS, k=2)
            forms.append(f"({self.rng.choice(NAMES)} {self.rng.randrange(4)} {a} {b})")
        return "\n".join(forms)

    def definition(self, name):
        self.callees = [name] if self.rng.random() < 0.6 else NAMES
        body = self.expression(["a", "b"], 3)
        callees, self.callees = self.callees, []
        base, self.callees = self.expression(["a", "b"], 1), callees
        return f"(define ({name} n a b) (if (< n 1) {base} {body}))"

    def change(self):
        return self.rng.choice(
            ["(set! + *)", "(set! car cdr)", "(set! f g)", "(trace f)", "(trace *)", "(untrace f)"]
        )

    def expression(self, names, depth):
        choice = self.rng.choice
        if depth == 0:
            return choice(choice([self.constants, names, [*names, "n"]]))

        def part(*more):
            return self.expression([*names, *more], self.rng.randrange(depth))

        def call():
            return (
                f"({choice(self.callees)} (sub1 n) {part()} {part()})" if self.callees else part()
            )

        usual = [
            call,
            lambda: f"({choice(self.binary)} {part()} {part()})",
            lambda: f"({choice(self.binary)} {call()} {part()})",
            lambda: f"(if (< {part()} {part()}) {part()} {call()})",
            lambda: f"(let ((c {part()})) {part('c')})",
        ]
        unusual = [
            lambda: f"({choice(UNARY)} {part()})",
            lambda: f"({choice(['and', 'or', 'if'])} {part()} {part()} {part()})",
            lambda: f"(begin (set! {choice(names)} {part()}) {part()})",
            lambda: f"(begin (display {part()}) {part()})",
            lambda: f"(begin {self.change()} {part()})",
            lambda: f"(let () (define c {part('d')}) (define d {part()}) {call()})",
            lambda: f"((lambda (c) {part('c')}) {part()})",
            lambda: f"(let ((k (lambda () (set! a {part()})))) (+ a (begin (k) a)))",
            lambda: f"(let loop ((i 2) (c {part()})) (if (< i 1) c (loop (sub1 i) {part('c')})))",
        ]
        return choice(unusual if self.rng.random() < (0.1 if self.tame else 0.5) else usual)()


def without_callers(output):
    """A tail call of itself that has become a loop is not listed."""
    return [line for line in output.splitlines() if not line.startswith(("  from ", "  ... "))]


@pytest.mark.parametrize("batch", range(4))
def test_fast_paths_change_nothing(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        program = Programs(seed).program()
        fast, plain = run(program), run(program, fast_paths=False)
        assert without_callers(fast) == without_callers(plain), program
        assert "internal error" not in fast, program
