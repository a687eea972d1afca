"""Seeded random programs, and their comparison with the oracle.

For a long run: `make fuzz PROGRAMS=100000`.
"""

import io
import random
import re
import sys
from functools import partial
from multiprocessing import Pool

from oracle import Oracle, TooLong
from simply_poker.scheme.data.errors import SchemeError
from simply_poker.scheme.data.ports import InputPort
from simply_poker.scheme.evaluator import evaluate
from simply_poker.scheme.text.printer import written
from simply_poker.scheme.text.reader import read
from simply_poker.session.state import Session
from simply_poker.topics import TOPICS

INTEGERS = "0 1 2 3 -1 7"
LISTS = "'() '() '(1) '(1_2_3) '(a_b) '((a_._1)_(2_._b))"
OTHERS = r"""1/2 2.0 -0.0 10000000000 #t #f 'a 'tide "3" "" #\a '#(1_2) '(a_._b) car (if_#f_#f)"""

# Most programs keep to one kind of value, or they would all end in an early error.
NUMERIC = (INTEGERS, "- add1 sub1 abs", "+ + - - * max min", "< = > <= eqv?")
DECIMAL = (INTEGERS + " 0.5 2.0 -0.0 1/2", *NUMERIC[1:])
LISTY = (LISTS, "list reverse", "cons append list", "eq? equal? member")
WORDY = (
    """'a 'e 'tide 'a05 'b52 7 120 "" "Up" '(a_b) '(x_7_tide) '(e) '()""",
    "first bf last bl count empty? se word",
    "word word se se se item appearances",
    "equal? member? before?",
)
TEXTY = (
    '"" "a" "tide" "Up_and_down" (make-string_2)',
    "string-copy (lambda_(s)_(substring_s_0_1)) (lambda_(s)_(substring_s_1_(string-length_s)))",
    "string-append",
    "string=? string<? equal?",
)
MIXED = (
    f"{INTEGERS} {INTEGERS} {LISTS} {OTHERS}",
    "- zero? even? not car cdr null? pair? first bf empty? number? se vector length force",
    "+ - * / quotient remainder modulo cons list se word assq vector-ref apply",
    "eq? eqv? equal? < =",
)
MISUSED = ["car", "add1", "list", "lost"]
NAMES = ["f", "g", "h"]

# Their temporaries have the programs' own names. To the oracle, they are special forms.
MACROS = """
    (define-syntax either (syntax-rules ()
      ((_ x) x)
      ((_ x y ...) (let ((a x)) (if a a (either y ...))))))
    (define-syntax exchange! (syntax-rules () ((_ x y) (let ((c x)) (set! x y) (set! y c)))))
    (define-syntax do-twice (syntax-rules ()
      ((_ x) (let loop ((i #t) (n #f)) (define (k) x) (if n (k) (begin (k) (loop n i)))))))
    (define-macro (by-value name . operands) `(,(eval name) ,@operands))
    (define-syntax global-total (syntax-rules () ((_) total)))
    (define-syntax define-both (syntax-rules ()
      ((_ x y value) (begin (define b value) (define x b) (define y b)))))"""


class Programs:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        kind = rng.choice([NUMERIC, NUMERIC, DECIMAL, LISTY, WORDY, WORDY, TEXTY, MIXED, MIXED])
        self.literals, self.unary, self.binary, self.tests = map(_words, kind)
        self.oddness = rng.choice([0.1, 0.3, 0.6])
        self.callees, self.defined = [], []

    def program(self):
        rng = self.rng
        forms = [f"(define total {self.literal()}) (define kept '())"]
        forms += [self.definition(name) for name in rng.sample(NAMES, 3)]
        for _ in range(6):
            if rng.random() < 0.2:
                forms.append(rng.choice([self.change(), self.definition(rng.choice(NAMES))]))
            forms.append(
                f"({rng.choice(NAMES)} {rng.randrange(4)} {self.literal()} {self.literal()})"
            )
        return "\n".join([*forms, "(list total (map (lambda (k) (k)) kept))"])

    def literal(self):
        return self.rng.choice(_words(MIXED[0]) if self.rng.random() < 0.03 else self.literals)

    def definition(self, name):
        self.callees = []
        base = self.expression(["a", "b"], self.rng.randrange(2))
        self.callees = self.rng.choice([[], [name], [name], NAMES, NAMES])
        text = f"(define ({name} n a b) (if (< n 1) {base} {self.expression(['a', 'b'], 3)}))"
        text, self.defined = self.with_procedures_inside(text), [*self.defined, name]
        return text

    def with_procedures_inside(self, definition):
        """Sometimes the code holds a procedure itself, where its name would be."""
        names = "|".join(map(re.escape, [*self.defined, "add1", "cons", "+"]))
        call, way = rf"(?<!define )(?<!')\(({names}) ", self.rng.randrange(5)
        if way > 1 or "(eval" in definition:
            return definition
        if way == 0:
            return "(eval `" + re.sub(call, r"(,\1 ", definition) + ")"
        return re.sub(call, r"(by-value \1 ", definition)

    def change(self):
        """A redefinition. Through `eval`, no compiler can see it coming."""
        name, value = self.rng.choice(
            [("+", "-"), ("max", "+"), ("cons", "list"), ("eqv?", "equal?"), ("f", "g"), ("h", "f")]
            + [(each, f"(lambda (n a b) {self.literal()})") for each in NAMES]
            + [("abs", "(lambda (a) (apply - (list a)))"), ("apply", "(lambda (p s) s)")]
        )
        return self.rng.choice([f"(set! {name} {value})", f"(eval '(define {name} {value}))"])

    def expression(self, names, depth):
        choice = self.rng.choice
        if depth == 0:
            return choice([self.literal(), self.literal(), *[choice(names)] * 3, "total"])

        def part(*more):
            return self.expression([*names, *more, *more], self.rng.randrange(depth))

        def call(*more):
            if not self.callees:
                return part(*more)
            return f"({choice(self.callees)} (sub1 n) {part(*more)} {part(*more)})"

        def test():
            return choice(
                [f"({choice(self.tests)} {part()} {part()})", f"(pair? {part()})", part()]
            )

        def loop(again):
            return f"(let loop ((i 2) (c {part()})) (if (< i 1) {part('c')} {again}))"

        def again():
            return f"(loop (sub1 i) {part('c')})"

        def keep(*more):
            return f"(set! kept (append kept (list (lambda () {choice([*names, *more, *more])}))))"

        usual = [
            call,
            lambda: f"({choice(self.unary)} {part()})",
            lambda: f"({choice(self.binary)} {part()} {part()})",
            lambda: f"({choice(self.binary)} {call()} {part()})",
            lambda: f"(if {test()} {part()} {call()})",
            lambda: f"(let ((c {part()})) {part('c')})",
        ]
        unusual = [
            lambda: f"({choice(self.binary)} {part()} {part()} {part()})",
            lambda: f"({choice(['and', 'or', 'if'])} {test()} {part()} {call()})",
            lambda: f"(case {part()} ((0 a ()) {part()}) ((1 2.0 #t) {call()}) (else {part()}))",
            lambda: f"(begin (set! {choice([*names, 'total'])} {part()}) {call()})",
            lambda: f"(begin (display {part()}) {part()})",
            lambda: f"(begin {self.change()} {part()})",
            lambda: f"(begin {keep('n')} {call()})",
            lambda: f"(let () (define c {part('d')}) (define d {part()}) {call('c')})",
            lambda: f"(let () (define (k) {part('d')}) (define d {choice([part(), '(k)'])}) (k))",
            lambda: f"(let () (define (k c) {call('c')}) {choice(['', keep()])} (k (k {part()})))",
            lambda: f"((lambda (c . d) {part('c')}) {part()} {part()})",
            lambda: f"(let ((k (lambda () (set! a {part()})))) (list a (begin (k) a)) a)",
            lambda: f"(car (map (lambda (c) {call('c')}) (list {part()} {part()})))",
            lambda: f"(car (map {choice(self.binary)} (list {part()}) (list {part()} 0)))",
            lambda: f"(apply {choice(self.binary)} (list {part()} {part()}))",
            lambda: f"(let ((p (delay {call()}))) (force p) (force p))",
            lambda: f"(either {test()} {test()} {call()})",
            lambda: f"(let ((c {part()})) (exchange! c {choice(names)}) {part('c')})",
            lambda: f"(let ((total {part()}) (if 0)) (either #f (global-total)))",
            lambda: f"(let () (define-both c d {choice(['a', 'b'])}) {part('c', 'd')})",
            lambda: f"(guard (c (#t {self.literal()})) ({choice(MISUSED)} {call()}))",
            lambda: f"(do-twice {call()})",
            lambda: loop(f"(do-twice {again()})"),
            lambda: loop(again()),
            lambda: loop(f"({choice(self.binary)} c {again()})"),
            lambda: loop(f"(begin {keep('i', 'c')} {again()})"),
            lambda: loop(f"(let ((d c)) {keep('d')} (set! {choice('cd')} {part()}) {again()})"),
            lambda: loop(f"(if {test()} {again()} {call('c')})"),
            lambda: choice([f"({part()})", "(f 0)", "(lost 1)", "(error 'oops)", *[part()] * 9]),
        ]
        return choice(unusual if self.rng.random() < self.oddness else usual)()


def _words(text):
    return [word.replace("_", " ") for word in text.split()]


def outcomes(program, evaluator):
    """For each form, what it printed with its value, and its error."""
    output, port = io.StringIO(), InputPort.of_text("random.scm", program)
    session = Session(TOPICS, io.StringIO(), output)
    run = evaluator(session)
    while syntax := read(port):
        error = ""
        try:
            output.write(written(run(syntax)))
        except SchemeError as caught:
            error = caught.message
        yield [
            re.sub(r"#<procedure[^>]*>|the procedure .*", "", t) for t in (output.getvalue(), error)
        ]


MACRO_FORMS = list(iter(partial(read, InputPort.of_text("macros.scm", MACROS)), None))


def compiler(session, fast_paths=True, draft_rounds=0):
    session.environment.fast_paths = fast_paths
    session.environment.draft_rounds = draft_rounds
    for syntax in MACRO_FORMS:
        session.run(partial(evaluate, syntax, session.environment))
    return lambda syntax: session.run(lambda: evaluate(syntax, session.environment))


def oracle(session):
    plain = Oracle({name: session.environment.get(name) for name in session.environment})
    plain.globals["eval"] = plain.top_level

    def run(syntax):
        def attempt():
            try:
                return plain.top_level(syntax.value)
            except SchemeError as error:
                raise SchemeError(error.message) from None

        return session.run(attempt)

    return run


def disagreement(seed):
    """None if all is well, and "" if the program ran too long to be of use."""
    program = Programs(seed).program()
    try:
        wanted = list(outcomes(program, oracle))
    except TooLong:
        return ""
    # One program in five is run with no fast paths. In one of three, they start at the third call.
    draft_rounds = 0 if seed % 3 else 2
    got = outcomes(program, lambda session: compiler(session, seed % 5 != 0, draft_rounds))
    for (text, error), (right_text, right_error) in zip(got, wanted, strict=True):
        if text != right_text or right_error not in error or bool(error) != bool(right_error):
            return f"seed {seed}:\n{program}\ngave {text} {error}\nnot {right_text} {right_error}"
    return None


if __name__ == "__main__":
    with Pool() as pool:
        results = pool.map(disagreement, range(int(sys.argv[1])), chunksize=100)
    wrong = sorted(filter(None, results), key=len)
    print(*wrong[:3], f"{results.count(None):,} agreed, {len(wrong)} disagreed", sep="\n\n")
    sys.exit(bool(wrong))
