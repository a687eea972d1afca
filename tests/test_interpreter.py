"""Scheme embedded in a Python program."""

import gc
import io
import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from simply_poker import Interpreter, SchemeError

DEEP = "(define (deep n) (if (= n 0) 0 (+ 1 (deep (- n 1)))))"


def test_values_come_out_as_pythons_own():
    results = list(Interpreter().eval("""(list 1 1/2 0.5 #f 'a "B c" (if #f #f))"""))
    assert results == [1, Fraction(1, 2), 0.5, False, "a", "B c", None]
    assert list(map(type, results[:4])) == [int, Fraction, float, bool]


def test_a_list_is_written_as_scheme_writes_it():
    result = Interpreter().eval("(every first '(ace king))")
    assert (str(result), len(result), list(result)) == ("(a k)", 2, ["a", "k"])


def test_interpreters_share_nothing():
    one, other = Interpreter(seed=1), Interpreter(seed=1)
    one.eval("(define first last) (define x 1) (strings-are-numbers #f)")
    assert other.eval("""(+ (first 12) "1")""") == 2
    assert one.eval("(deal 9)") == other.eval("(deal 9)")
    with pytest.raises(SchemeError, match="x is not defined"):
        other.eval("x")


def test_own_streams(capsys):
    output = io.StringIO()
    Interpreter(io.StringIO("to be\n"), output).eval("(show (every first (read-line))) 'unseen")
    assert (output.getvalue(), capsys.readouterr().out) == ("(t b)\n", "")


def test_functions_and_procedures_call_each_other():
    scheme = Interpreter()
    scheme.define("Twice", lambda function, value: function(function(value)))
    scheme.define("hand", ("h4", ["Ah", 3]))
    assert scheme.eval("(twice bf 'stone)") == "one"
    assert str(scheme.eval("hand")) == '(h4 ("Ah" 3))'
    assert scheme.eval("(call/cc (lambda (out) (twice out 'escaped)))") == "escaped"


def test_an_exception_in_a_function_is_a_scheme_error():
    scheme = Interpreter()
    scheme.define("invert", lambda n: 1 / n)
    with pytest.raises(SchemeError, match="1:6: invert raised ZeroDivisionError") as caught:
        scheme.eval("(+ 1 (invert 0))")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_an_error_has_its_message_and_place_and_loses_nothing():
    scheme = Interpreter()
    with pytest.raises(SchemeError) as caught:
        scheme.eval("(define kept 7)\n  (car kept)", name="mine.scm")
    error = caught.value
    assert error.message == "car expects a non-empty list, but got the number 7"
    assert (error.place.file, error.place.line, error.place.column) == ("mine.scm", 2, 3)
    assert scheme.eval("kept") == 7


def test_what_scheme_has_no_value_for_is_refused():
    with pytest.raises(TypeError, match="dict"):
        Interpreter().define("table", {})


def test_the_process_gets_its_settings_back():
    before = sys.getrecursionlimit(), gc.get_threshold()
    assert Interpreter().eval(f"{DEEP} (deep 50000)") == 50_000
    with pytest.raises(SchemeError, match="recursed too deeply"):
        Interpreter(max_depth=100).eval(f"{DEEP} (deep -1)")
    assert (sys.getrecursionlimit(), gc.get_threshold()) == before


def test_recursion_through_python_ends_in_an_error():
    scheme = Interpreter()
    scheme.define("via", lambda procedure: procedure())
    with pytest.raises(SchemeError, match="recursed too deeply"):
        scheme.eval("(define (again) (+ 1 (via again))) (again)")


def test_threads_each_have_their_own():
    def work(n):
        output = io.StringIO()
        Interpreter(stdout=output).eval(f"{DEEP} (display (deep {n}))")
        return int(output.getvalue())

    depths = list(range(10_000, 90_000, 10_000))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, depths)) == depths


def in_a_process(script):
    """What a Python script prints. A fault in these is a crash."""
    whole = "from simply_poker import *\n" + textwrap.dedent(script)
    return subprocess.check_output([sys.executable, "-c", whole], text=True)


def test_a_function_that_recurses_in_c_is_no_crash():
    script = """
        import json
        scheme = Interpreter()
        scheme.define("parse", lambda: json.loads("[" * 200000))
        scheme.define("one", lambda: 1)
        print(scheme.eval("(define (deep n) (if (= n 0) 0 (+ (one) (deep (- n 1))))) (deep 9000)"))
        try:
            scheme.eval("(parse)")
        except SchemeError as error:
            print(error.message)"""
    assert (
        in_a_process(script)
        == "9000\nthe program recursed too deeply: the limit is 200,000 calls\n"
    )


def test_a_thread_that_goes_deep_meanwhile_is_no_crash():
    script = """
        import sys, threading
        arrived, finished = threading.Event(), threading.Event()
        def down(n):
            if n:
                return down(n - 1)
            arrived.set(), finished.wait(), (lambda: None)()
        def go():
            try:
                down(3000)
            except RecursionError:
                print("it has its usual limit")
            arrived.set()
        thread = threading.Thread(target=go)
        class Starter:
            def write(self, text): thread.start(), arrived.wait()
            def flush(self): pass
        Interpreter(stdout=Starter()).eval("(display 1)")
        finished.set(), thread.join()
        print(sys.getrecursionlimit())"""
    assert in_a_process(script) == "it has its usual limit\n1000\n"


TIMED_CALLS = """
    import threading, time
    class Litter:  # Its finalizer lets other threads run, as closing a file does.
        def __init__(self): self.itself = self
        def __del__(self): time.sleep(0.0002)
    scheme, threads = Interpreter(time_limit=60), set()
    for size in range(CALLS):
        Litter()
        scheme.eval(f"(define kept (vector->list (make-vector {size % 900} 0)))")
        threads.update(threading.enumerate())
        if size % 10 == 0:
            threading.Thread(target=time.sleep, args=[0.001], name="host").start()
    print(sum(each.name != "host" for each in threads) < CALLS // 100)"""


@pytest.mark.parametrize("calls", [1000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_many_short_timed_calls_share_a_thread_and_are_no_crash(calls):
    assert in_a_process(TIMED_CALLS.replace("CALLS", str(calls))) == "True\n"


@pytest.mark.slow
def test_a_limit_that_comes_at_any_moment_stays_inside_its_call():
    scheme = Interpreter(time_limit=1e-6)
    for size in range(0, 40_000, 100):
        try:
            assert scheme.eval(f"(length (iota {size}))") == size
        except SchemeError as error:
            assert "was still running" in error.message


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_the_limit_holds_in_a_forked_process():
    script = """
        import os, warnings
        warnings.simplefilter("ignore")
        scheme = Interpreter(time_limit=0.1)
        scheme.eval("(define (spin) (spin))")
        if os.fork():
            os.wait()
        else:
            try:
                scheme.eval("(spin)")
            except SchemeError as error:
                print(error.message)"""
    assert in_a_process(script) == "spin was still running after 0.1 seconds\n"


LOOPS = """
    (define (size s) (if (null? s) 0 (+ 1 (size (cdr s)))))
    (define (spin n) (spin (size (iota 50))))
    (define (ping n) (pong (size (iota 50))))
    (define (pong n) (ping n))
    (define (each s) (if (null? s) 0 (+ (spin 1) (each (cdr s)))))
    (define (main) (each '(1 2)))
    (define (again n) (spin n) (again n))"""


@pytest.mark.parametrize(
    ("call", "names"),
    [("(main)", ["spin"]), ("(ping 1)", ["ping", "pong"]), ("(again 1)", ["again"])],
)
def test_a_time_limit_names_the_loop_and_not_its_helper(call, names):
    scheme = Interpreter(time_limit=0.1)
    with pytest.raises(SchemeError, match="was still running") as caught:
        scheme.eval(LOOPS + call)
    assert caught.value.message.split()[0] in names
    assert ("look at spin too" in caught.value.hint) == (call == "(again 1)")


def test_a_closed_stream_gives_a_plain_error():
    stream = io.StringIO()
    stream.close()
    with pytest.raises(SchemeError, match="cannot write to the output"):
        Interpreter(stdout=stream).eval("(show 1)")
    with pytest.raises(SchemeError, match="cannot read <stdin>"):
        Interpreter(stdin=stream).eval("(read)")


def test_a_warning_goes_through_warnings():
    with pytest.warns(UserWarning, match="always true"):
        assert Interpreter().eval("(cond (empty? 3) (else 9))") == 3


def test_a_guard_does_not_catch_an_interrupt():
    def interrupt():
        raise KeyboardInterrupt

    scheme = Interpreter()
    scheme.define("interrupt", interrupt)
    with pytest.raises(KeyboardInterrupt):
        scheme.eval("(guard (e (#t 'caught)) (interrupt))")
    assert scheme.eval("(guard (e (#t e)) (raise 7))") == 7


def test_an_error_in_what_a_macro_made_is_the_same_each_time():
    program = "(define-syntax m (syntax-rules () ((_) (begin (h2) (define (h2) 1))))) (m)"
    for _ in range(2):
        with pytest.raises(SchemeError, match=r": h2 is not defined$"):
            Interpreter().eval(program)


def test_threads_that_take_turns_leave_the_process_as_it_was():
    def work():
        scheme = Interpreter()
        for _ in range(1500):
            scheme.eval("1")

    before, interval = (gc.get_threshold(), sys.getrecursionlimit()), sys.getswitchinterval()
    threads = [threading.Thread(target=work) for _ in range(4)]
    sys.setswitchinterval(1e-6)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert (gc.get_threshold(), sys.getrecursionlimit()) == before
