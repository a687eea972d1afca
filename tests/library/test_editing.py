"""Reloading, editing, tracing and a procedure's source."""

import os
import sys
from pathlib import Path

from running import command, message, run


def saving(text):
    return f'(with-output-to-file "work.scm" (lambda () (display "{text}")))'


def test_reload_keeps_traces_on():
    program = (
        f'{saving("(define (f x) 1)")} (load "work.scm") (trace f) {saving("(define (f x) 2)")}'
    )
    assert run(program + "(reload) (f 0) (untrace f) (f 0)") == "(f 0)\n2\n2\n2"


def test_reload_takes_the_files_that_the_command_started_with():
    Path("a.scm").write_text('(show 1) (require "c.scm")')
    Path("b.scm").write_text("(show 3)")
    Path("c.scm").write_text("(show 2)")
    assert command("a.scm", "b.scm", "-e", "(reload)").stdout.split() == ["1", "2", "3"] * 2


def test_a_transcript_can_reload_as_the_prompt_does():
    Path("a.scm").write_text("(show 1)")
    Path("t.txt").write_text('> (load "a.scm")\n1\n> (reload)\n1\n')
    assert command("--check", "t.txt").stdout == "t.txt: 2 cases, 0 failed\n"


def test_a_definition_that_has_left_the_file_but_is_in_use():
    first = saving(
        "(define (helper) 1) (define (unused) 2) (define (mine) 3) (define (f) (helper))"
    )
    second = saving("(define (f) (helper) (mine))")
    printed = run(f'{first} (load "work.scm") (define (mine) 4) {second} (reload) (f)')
    assert printed.startswith("work.scm:1:14: warning: helper is no longer in the file")
    assert printed.count("warning") == 1
    assert printed.endswith("\n4")


def test_a_file_that_failed_can_be_reloaded():
    printed = run(f'{saving("(car")} (load "work.scm") {saving("(show 1)")} (reload)')
    assert printed.endswith("\n1")
    assert message("(reload)") == "no file has been loaded, so there is nothing to reload"


def test_edit_runs_the_editor_and_reloads():
    Path("my work; $x.scm").write_text("(define n 1)")
    Path("my editor.py").write_text("import sys; open(sys.argv[1], 'w').write('(define n 2)')")
    env = os.environ | {"VISUAL": f'"{sys.executable}" "my editor.py"'}
    assert command("my work; $x.scm", "-e", "(edit) n", env=env).stdout == "2\n"
    env |= {"VISUAL": "", "EDITOR": ""}
    assert "which editor" in command("my work; $x.scm", "-e", "(edit)", env=env).stderr


def test_help_shows_the_source_as_it_was_written():
    source = "(define (f x)\n  ;; Why.\n  (+ x   1))"
    assert run(source + "(trace f) (help f)").endswith("\n\n  " + source.replace("\n", "\n  "))
    assert run("(define f (let () (lambda (x) 'a))) (help f)").endswith("  (lambda (x) 'a)")


def test_tracing_a_runaway_stops_soon():
    printed = run("(define (bad n) (+ 1 (bad (add1 n)))) (trace bad add1) (bad 0)", max_depth=5000)
    assert len(printed.splitlines()) < 110
    assert "the deeper calls are not shown" in printed
    assert "bad recursed too deeply" in printed


def test_a_deep_trace_that_ends_is_whole_and_in_order():
    program = "(define (f n) (if (= n 0) (show 'foot) (f (- n 1))) n) (trace f) (f 250)"
    lines = run(program).splitlines()
    assert (len(lines), lines[250:253]) == (504, ["[250] (f 0)", "foot", "[250] 0"])


def test_a_traced_call_is_listed_once_in_an_error():
    assert run("(define (sq x) (* x x)) (trace sq) (sq 'a)").endswith("(sq 'a) at test.scm:1:36")
