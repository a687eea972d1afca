"""The limit on memory, as it is kept where the system has none."""

import subprocess
import sys

SCRIPT = """
from simply_poker import Interpreter, SchemeError
from simply_poker.session.clock import raise_in_thread
from simply_poker.session.memory import watch_memory
from threading import main_thread

watch_memory(200 * 2**20, lambda: raise_in_thread(main_thread().ident, MemoryError))
scheme = Interpreter()
scheme.eval("(define (up w) (se w (up (word w 'a))))")
for _ in range(2):
    try:
        scheme.eval("(up 'a)")
    except SchemeError as error:
        print(error.message)
print(scheme.eval("(count (iota 1000))"))
"""


def test_a_runaway_is_stopped_each_time_and_scheme_goes_on():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert printed == "up ran out of memory\n" * 2 + "1000\n"
