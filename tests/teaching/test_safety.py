"""What the grader promises a teacher, whatever is handed in."""

import json
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from running import COMMAND, command, link, write
from simply_poker.teaching.spreadsheets import as_csv
from simply_poker.teaching.work.downloads import files_at, files_in_folder
from simply_poker.teaching.work.unpacking import unpack

TESTS = "; exercise: one\n> (one)\n4321\n; exercise: two\n> (two)\n2\n"
SLOW = "(define (one) (do ((n 0 (+ n 1))) ((= n 200000000) 4321))) (define (two) 2)"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it signals the workers")


def test_a_link_out_of_a_submission_is_not_followed():
    write({"secret.scm": "(define (one) 4321)", "class/al/own.scm": "", "class/bo/b.scm": ""})
    for name, target in {"out": "secret.scm", "near": "class/bo/b.scm"}.items():
        if not link(f"class/al/{name}.scm", Path(target).resolve()):
            pytest.skip("there are no links here")
    files = files_in_folder(Path("class").resolve(), is_a_class=True)
    assert {each.name for each in files if each.problem} == {"al/out.scm", "al/near.scm"}


def test_a_link_that_is_named_like_a_zip_is_still_called_a_link():
    write({"al/a.scm": "", "other.zip": ""})
    if not link("al/work.zip", Path("other.zip").resolve()):
        pytest.skip("there are no links here")
    assert "work.zip is a link" in unpack(files_at(["al"])).problems[0]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@a", " =1"])
def test_a_name_is_never_a_formula(name):
    assert as_csv([[name]]) == f"'{name}\r\n"


def test_gradescope_hides_the_answers_if_asked():
    write({"t.txt": TESTS, "a.scm": "(define (one) 1)"})
    command("--grade", "t.txt", "a.scm", "--gradescope", "r.json", "--hide-answers")
    output = json.loads(Path("r.json").read_text())["tests"][0]["output"]
    assert "got:" in output and "4321" not in output


def marks_after(interfere):
    """Do something to the worker, once it is well into the first exercise."""
    write({"t.txt": TESTS, "a.scm": SLOW})
    arguments = ["--grade", "t.txt", "a.scm", "--time-limit", "60"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as grader:
        while grader.poll() is None and not (busy := busy_worker(grader.pid)):
            time.sleep(0.02)
        interfere(busy)
        return next(line.split() for line in grader.stdout if line.startswith("a.scm"))


def busy_worker(pid):
    with suppress(psutil.Error):
        return next((p for p in psutil.Process(pid).children() if p.cpu_times().user > 0.7), None)


@on_linux
def test_a_dead_worker_costs_only_the_exercise_that_it_was_in():
    assert marks_after(psutil.Process.kill) == ["a.scm", "0", "1", "1", "2"]


@on_linux
def test_the_system_itself_refuses_a_worker_much_more_than_its_gigabyte():
    limits = []
    marks_after(lambda worker: (limits.append(worker.rlimit(psutil.RLIMIT_DATA)[0]), worker.kill()))
    assert 2**30 <= limits[0] <= 1.2 * 2**30


@on_linux
def test_a_pause_uses_none_of_the_time():
    script = """import os, signal, time
from simply_poker.teaching.grader.worker import end_if_stuck
end_if_stuck(0.3)
time.sleep(0.1)
os.kill(os.getpid(), signal.SIGSTOP)
time.sleep(0.1)"""
    with subprocess.Popen([sys.executable, "-c", script]) as worker:
        while psutil.Process(worker.pid).status() != psutil.STATUS_STOPPED:
            time.sleep(0.02)
        time.sleep(0.5)
        worker.send_signal(signal.SIGCONT)
    assert worker.returncode == 0
