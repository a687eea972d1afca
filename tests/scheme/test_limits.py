"""Depth and size. A fault here could be a crash, so most of these run the real command."""

import sys
import tracemalloc

import pytest

from running import command, message, mostly_slow, run

RECURSIONS = {
    "direct": "(+ 1 (deep (- n 1)))",
    "apply": "(+ 1 (apply deep (list (- n 1))))",
    "every": "(+ 1 (first (every deep (se (- n 1)))))",
    "keep": "(first (keep (lambda (m) (deep (- m 1))) (se n)))",
    "accumulate": "(accumulate (lambda (a b) (+ a (deep b))) (se 1 (- n 1)))",
    "map": "(+ 1 (car (map deep (list (- n 1)))))",
    "map of two": "(car (map (lambda (a b) (+ a (deep b))) '(1) (list (- n 1))))",
    "map of three": "(car (map (lambda (a b c) (+ a (deep b))) '(1) (list (- n 1)) '(0)))",
    "sort": "(car (sort (list n n) (lambda (a b) (not (deep (- a 1))))))",
    "force": "(force (delay (+ 1 (deep (- n 1)))))",
    "call/cc": "(call/cc (lambda (k) (+ 1 (deep (- n 1)))))",
    "rest": "(+ 1 ((lambda all (deep (car all))) (- n 1) 0 0 0 0))",
}


def deep(step):
    return f"(define (deep n) (if (= n 0) 0 {step}))"


def within_two_gigabytes():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))


def capped(*arguments):
    return command(*arguments, preexec_fn=within_two_gigabytes if sys.platform == "linux" else None)


@mostly_slow("way", RECURSIONS)
def test_recursion_goes_200000_deep(way):
    result = capped("-e", deep(RECURSIONS[way]) + "(deep 200000)")
    assert (result.stdout, result.stderr) == ("200000\n", "")


@pytest.mark.slow
def test_max_depth_reaches_a_million():
    result = capped("--max-depth", 10**6, "-e", deep(RECURSIONS["apply"]) + "(deep 1000000)")
    assert (result.stdout, result.stderr) == ("1000000\n", "")


def test_traced_recursion_goes_deep():
    result = capped("-e", deep(RECURSIONS["direct"]) + "(trace deep) (deep 50000)")
    assert result.stdout.endswith("\n|  49999\n50000\n50000\n")


@pytest.mark.parametrize("way", RECURSIONS)
def test_runaway_recursion_names_the_procedure(way):
    assert (
        message(deep(RECURSIONS[way]) + "(deep -1)", max_depth=999)
        == "deep recursed too deeply: the limit is 999 calls"
    )


@pytest.mark.slow
def test_runaway_recursion_at_the_usual_depth_loses_nothing():
    result = capped("-k", "-e", deep(RECURSIONS["every"]) + "(deep -1) (deep 3)")
    assert "deep recursed too deeply" in result.stderr
    assert (result.stdout, result.returncode) == ("3\n", 1)


def test_runaway_recursion_through_a_very_wide_call_is_no_crash():
    call = f"(wide {' '.join(f'a{n}' for n in range(40))})"
    result = capped("-e", f"(define {call} (+ 1 {call})) (wide {'0 ' * 40})")
    assert "wide recursed too deeply" in result.stderr


def test_runaway_recursion_through_eval_ends_at_its_own_limit():
    result = capped(
        "-k", "-e", "(define n 0) (define (r) (set! n (+ n 1)) (+ 1 (eval '(r)))) (r) n"
    )
    assert "r recursed too deeply: the limit through eval is 20,000 calls" in result.stderr
    assert 20_000 < int(result.stdout) <= 25_000


def test_a_runaway_that_eats_memory_names_the_procedure():
    def small():
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (2**28, 2**28))

    program = "(define (up w) (se w (up (word w 'a)))) (up 'a)"
    result = command("-e", program, preexec_fn=small if sys.platform == "linux" else None)
    assert "up ran out of memory" in result.stderr
    assert "base case" in result.stderr


def test_a_rest_parameter_recurs_through_apply_on_a_long_list():
    total = "(define (total n . more) (if (null? more) n (+ n (apply total more))))"
    assert run(f"{total} (apply total (vector->list (make-vector 1000 2)))") == "2000"


TAIL_CALLS = [
    "(loop (- n 1))",
    "(other n 0 0 0 0)",
    "(cond (#f 1) ((- n 1) => loop))",
    "(case 1 ((1) (and #t (or #f (when #t (unless #f (loop (- n 1))))))))",
    "(let* ((m (- n 1))) (letrec ((f (lambda () (loop m)))) (begin 0 (f))))",
    "(do () (#t (loop (- n 1))))",
    "(apply loop (list (- n 1)))",
    "((lambda () (loop (- n 1))))",
    "(eval (list 'loop (- n 1)))",
    "(call-with-values (lambda () (- n 1)) loop)",
]


@pytest.mark.parametrize("fast_paths", [True, False])
@pytest.mark.parametrize("step", TAIL_CALLS)
def test_tail_calls_take_no_depth(step, fast_paths):
    program = f"""(define (other n . more) (loop (- n 1)))
                  (define (loop n) (if (= n 0) 'done {step}))
                  (loop 5000)"""
    assert run(program, max_depth=100, fast_paths=fast_paths) == "done"


def test_a_tail_loop_takes_constant_memory():
    def peak(rounds):
        tracemalloc.start()
        run(f"""(define (a n) (or (= n 0) (b (list n))))
                (define (b s) (a (- (car s) 1)))
                (a {rounds})""")
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(30_000) < peak(1) + 50_000


@pytest.mark.parametrize(
    ("program", "error"),
    [
        ("(define (grow w) (grow (word w w))) (grow 'ab)", "at most 10,000,000 letters"),
        ('(define (grow s) (grow (string-append s s))) (grow "a")', "at most 10,000,000 letters"),
        ("(define (grow n) (grow (* n n))) (grow 3)", "at most 1,000,000 digits"),
        ("(make-list 5000001)", "at most 5,000,000 elements"),
        ("(string->list (make-string 5000001))", "at most 5,000,000 elements"),
        ('(define s (make-string 6000000)) (format "~a~a" s s)', "at most 10,000,000 letters"),
        ("(expt 10 (expt 10 12))", "at most 1,000,000 digits"),
        ("(expt 2/3 (expt 10 12))", "at most 100,000 digits"),
        ("#e1e99999999999", "at most 1,000,000 digits"),
        ("(make-vector (expt 10 12))", "at most 5,000,000 elements"),
        ("(make-string (expt 10 12))", "at most 10,000,000 letters"),
        ("(align 1 (expt 10 12))", "at most 10,000,000 letters"),
        ("((repeated (lambda (x) (list x x)) 99) 0)", "too big to print"),
        ("(+ 1 " * 501 + ")" * 501, "the limit is 500 levels"),
        ("(define c (list 'f)) (set-cdr! c (list c)) (eval c)", "the limit is 500 levels"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_too_big_is_refused(program, error):
    assert error in message(program)


@pytest.mark.parametrize(
    ("program", "value"),
    [
        ("(+ 1 " * 495 + "0" + ")" * 495, "495"),
        ("((lambda () " * 245 + "1" + "))" * 245, "1"),
        ("(let ((x 1)) " * 495 + "x" + ")" * 495, "1"),
        ("(if 1 " * 495 + "2" + " 0)" * 495, "2"),
        ("(list (cond " + "".join(f"((= n {i}) {i})" for i in range(2000)) + "))", "(1999)"),
        ("(cond " + "".join(f"((= n {i}) {i})" for i in range(2000)) + ")", "1999"),
        ("(list (and " + "n " * 2000 + ") (or " + "#f " * 2000 + "n))", "(1999 1999)"),
        ("(+ " + "1 " * 5000 + ")", "5000"),
    ],
    ids=lambda text: text[:14],
)
def test_large_code_compiles(program, value):
    result = command(stdin=f"(define (f n) {program}) (f 1999)")
    assert (result.stdout, result.stderr) == (value + "\n", "")


def test_deep_and_long_data_prints_and_compares():
    size = 100_000
    result = capped(
        "-e",
        f"""(define (nest) ((repeated list {size}) 'x))
            (define (long) (vector->list (make-vector {size} 'x)))
            (list (equal? (nest) (nest)) (equal? (nest) (list (nest))) (equal? (long) (long)))
            (nest) (long)""",
    )
    lines = ["(#t #f #t)", "(" * size + "x" + ")" * size, "(" + " ".join("x" * size) + ")"]
    assert result.stdout.splitlines() == lines


def test_circular_data_prints_and_compares():
    ring = "(define (ring . all) (set-cdr! (list-tail all (- (length all) 1)) all) all)"
    assert (
        run(f"{ring} (equal? (ring 1 2) (ring 1 2 1 2)) (equal? (ring 1) (ring 1 2))") == "#t\n#f"
    )
    assert run(f"{ring} (list? (ring 1)) (ring 1 2)") == "#f\n#0=(1 2 . #0#)"
    assert run("(define v (vector 1 2)) (vector-set! v 1 v) v") == "#0=#(1 #0#)"
    assert message(f"{ring} (length (ring 1))") == "length expects a list, but got a circular list"


def test_huge_integers_print_and_read():
    assert run(f"(expt 10 9000) (- {'9' * 9000} (expt 10 9000))") == "1" + "0" * 9000 + "\n-1"


def test_a_chain_of_tail_calls_takes_no_room_in_a_recursion():
    chain = "".join(f"(define (f{n} n) (f{n + 1} n))" for n in range(15))
    program = f"{chain} (define (f15 n) (if (= n 0) 0 (+ 1 (next (- n 1))))) (define next #f)"
    assert run(f"{program} (set! next f0) (f0 1000)", max_depth=1000) == "1000"


def test_an_error_under_a_very_wide_call_shows_its_arguments():
    program = "(define (f . all) (car 0)) (apply f (iota 2)) (apply f (iota 40))"
    assert run(program).count("error: car expects") == 2


@pytest.mark.parametrize("use", ["(m)", "(lambda () (m))"])
def test_runaway_recursion_through_a_macro_is_no_crash(use):
    result = capped("-e", f"(define-macro (m) (eval '{use})) (m)")
    assert "recursed too deeply" in result.stderr


@pytest.mark.parametrize(
    "call", ["(apply g '(0 1))", "(call-with-values (lambda () (values 0 1)) g)"]
)
def test_a_call_that_is_passed_on_is_shown_as_it_was_made(call):
    assert "from (g 0 1) at" in run(f"(define (g a b) (car a)) {call}")


def test_the_variable_that_is_used_too_early_is_the_one_that_is_named():
    loop = "(let loop ((i n)) (if (< i 1) 0 (list (loop (- i 1)))))"
    body = "(let () (define c (g (- n 1) d d)) (define d 1) c)"
    program = f"(define (g n a b) (if (< n 1) {loop} {body}))"
    assert run(program + "(g 1 0 0)" * 20).count("d is used before its definition") == 20


def test_a_loop_gets_its_fast_paths_during_its_first_call():
    """Python's calls stand for time here, since a clock is not steady. A fast round makes none."""

    def calls_for(rounds):
        events = []
        sys.setprofile(lambda frame, event, argument: events.append(event))
        try:
            printed = run(f"(define (down n) (if (= n 0) 'done (down (- n 1)))) (down {rounds})")
        finally:
            sys.setprofile(None)
        assert printed == "done"
        return events.count("call")

    run("(define (f n) (- n 1)) (f 1)")  # What is loaded at first use must not be counted.
    few = calls_for(1000)
    assert calls_for(11_000) - few < 10_000


def test_a_line_that_is_too_long_is_refused():
    assert "at most 10,000,000 letters" in message("(read-line)", stdin="a" * 10_000_001)
