import os
import signal
import subprocess
from pathlib import Path

import pytest

from running import COMMAND, command


def outcome(*arguments, **options):
    """What was printed, the first line of each error, and the exit status."""
    result = command(*arguments, **options)
    assert "Traceback" not in result.stderr
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    return result.stdout, errors, result.returncode


def test_the_main_job():
    printed = "(full house - fours over sixes)\n"
    assert outcome("-e", "(poker-value '(h4 s4 c6 s6 c4))") == (printed, [], 0)


def test_files_share_an_environment_and_come_before_expressions():
    Path("a.scm").write_text("(define x 1)")
    Path("b.scm").write_text('(display x) "Text" (if #f #f)')
    assert outcome("-e", "(+ x 1)", "a.scm", "b.scm", "-e", "x") == ('1\n"Text"\n2\n1\n', [], 0)


def test_what_happens_after_an_error():
    Path("a.scm").write_text("(define x 1)\nx\n  y\n2")
    errors = ["a.scm:3:3: error: y is not defined"]
    assert outcome("a.scm", "-e", "3") == ("1\n", errors, 1)
    assert outcome("-k", "a.scm", "-e", "3") == ("1\n2\n3\n", errors, 1)
    assert outcome("-i", "a.scm", stdin="(+ x 3)") == ("1\n4\n", errors, 1)


def test_piped_input_goes_on_after_an_error():
    printed, errors, status = outcome(stdin="(define x 1)\n(car x))\n(+ x\n 1)\nexit\n3")
    assert [error.partition(" ")[0] for error in errors] == ["<stdin>:2:1:", "<stdin>:2:8:"]
    assert (printed, status) == ("2\n", 1)


def test_a_program_reads_from_the_line_after_its_call():
    typed = "(read-line) 'same-line\nGo to 5\n(read)\n(a\nb)\n(read-string)\nlast\n(read)"
    printed = '("Go" to 5)\nsame-line\n(a b)\n"last"\n#<end-of-file>\n'
    assert outcome(stdin=typed) == (printed, [], 0)
    assert outcome("-e", "(read-line) 1", stdin="\ufeffyes\r\n") == ("(yes)\n1\n", [], 0)


def test_output_comes_before_the_error_that_follows_it():
    with Path("log").open("wb") as log:
        subprocess.run([*COMMAND, "-e", "(begin (display 'half) x)"], stdout=log, stderr=log)
    assert Path("log").read_text(encoding="utf-8").startswith("half\n<expr>:1:24: error:")


def test_quiet_and_upper():
    assert outcome("-q", "-e", "1 (show 2)") == ("2\n", [], 0)
    assert outcome("--upper", "-e", """(show 'a) '(b "c")""") == ('A\n(B "c")\n', [], 0)


def test_a_seed_repeats_the_deal():
    deals = [outcome("--seed", seed, "-e", "(deal 9) (random 9999)") for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["-e", "(exit 7) (car 1)"], 7),
        (["-e", "(check (+ 1 1) => 2) (check-report)"], 0),
        (["-e", "(check (+ 1 1) => 3) 'on"], 1),
        (["-e", "(check (+ 1 1) => 3) (exit)"], 1),
        (["--version"], 0),
        (["missing.scm"], 2),
        (["."], 2),
        (["--check"], 2),
        (["--max-depth", "0"], 2),
        (["--no-such-flag"], 2),
    ],
    ids=str,
)
def test_exit_status(arguments, status):
    assert outcome(*arguments)[2] == status


def test_a_closed_pipe_ends_quietly_and_is_no_success():
    program = "(let again () (show 'more) (again))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "-e", program], **pipes) as process:
        assert process.stdout.readline().strip() == b"more"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_check_reports_each_difference():
    Path("t.txt").write_text("> (+ 1\n   1)\n3\n> (car 1)\n1\n\n> 'fine\nfine\n> 4\nerror\n")
    result = command("--check", "t.txt")
    assert result.stdout.splitlines() == [
        "t.txt:1:3: this differs from the transcript",
        "  > (+ 1",
        "  expected: 3",
        "  but got:  2",
        "t.txt:4:3: this differs from the transcript",
        "  > (car 1)",
        "  expected: 1",
        "  but got:  error: car expects a non-empty list, but got the number 1",
        "t.txt:9:3: this differs from the transcript",
        "  > 4",
        "  expected: error",
        "  but got:  4",
        "t.txt: 4 cases, 3 failed",
    ]
    assert result.returncode == 1


def test_check_compares_printed_lines_that_look_like_comments():
    Path("t.txt").write_text('> (show "; a")\n; a note\n; a\n> (show "; b")\n; a note\n')
    assert command("--check", "t.txt").stdout.endswith(
        "  but got:  ; b\nt.txt: 2 cases, 1 failed\n"
    )


def test_only_the_books_library_is_skipped():
    Path("put-simply.scm").write_text("1")
    assert outcome("a/simply.scm", "b\\simply.scm", "put-simply.scm") == ("1\n", [], 0)


def test_a_pasted_colour_code_is_named():
    assert "a colour code" in command("-e", "\x1b[32m; green\x1b[0m").stderr


def test_an_error_sends_the_terminal_none_of_the_programs_escapes():
    assert "\x1b" not in command("-e", '(error "\x1b[2J" \'a\x1bb)').stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_check_on_a_full_disk_fails():
    Path("t.txt").write_text("> 1\n1\n")
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, "--check", "t.txt"], stdout=full, stderr=subprocess.PIPE)
    assert (
        result.stderr.strip()
        == b"simply-poker: error: cannot write to the output: no space left on device"
    )
    assert result.returncode == 1


def test_redirected_output_is_utf_8_in_any_locale():
    result = command("-e", '(write "café")', env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert result.stdout == '"café"'


def test_ctrl_c_while_the_command_loads():
    Path("lark.py").write_text("raise KeyboardInterrupt")
    result = command("-e", "1")
    assert (result.stderr, result.returncode) == ("Interrupted.\n", 130)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_failing_after_thunk_does_not_swallow_ctrl_c():
    program = "(dynamic-wind list (lambda () (show 'in) (read)) (lambda () (car 1))) (show 'on)"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "-k", "-e", program], **pipes) as process:
        assert process.stdout.readline() == b"in\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stdout.read()) == (130, b"")


def test_a_transcript_file_holds_what_was_typed():
    command(stdin='(transcript-on "t.txt")\n(+ 1\n2)\n(read)\nace\n(transcript-off)\n')
    wanted = "> (+ 1\n  2)\n3\n> (read)\nace\nace\n> (transcript-off)\n"
    assert Path("t.txt").read_text() == wanted


@pytest.mark.skipif(not hasattr(os, "set_blocking"), reason="Windows has it from Python 3.12")
def test_char_ready_on_a_pipe():
    program = "(char-ready?) (read-line) (char-ready?) (read-line) (char-ready?) (flush-output)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "-e", program], **pipes) as process:
        assert process.stdout.readline() == "#f\n"
        process.stdin.write("a\nb\n")
        process.stdin.flush()
        assert process.stdout.read() == "(a)\n#t\n(b)\n#f\n"


def test_a_warning_changes_neither_the_value_nor_the_status():
    result = command("-e", "(define (f) (cond (empty? 3) (else 9))) (f) (f)")
    assert (result.stdout, result.returncode) == ("3\n3\n", 0)
    assert result.stderr.count("warning: ") == 1


def test_the_error_port_is_standard_error():
    result = command("-e", "(display 1) (display 2 (current-error-port))")
    assert (result.stdout, result.stderr) == ("1", "2")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--lint --book a", "--lint and --book cannot be used together"),
        ("--book a --excel b", "--excel goes with --grade"),
        ("a --csv b", "--csv goes with --book or --grade"),
        ("--grade t a --roster r", "--roster needs --csv"),
        ("--grade t a --column c", "--column goes with --roster"),
        ("--grade t a --out-of 0", "a number of points over 0"),
    ],
)
def test_options_that_do_not_go_together(arguments, reason):
    result = command(*arguments.split())
    assert result.returncode == 2 and reason in result.stderr
