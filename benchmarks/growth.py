"""How time grows with the length of a sentence, or of a file."""

from simply_poker import Interpreter

from .timing import Trial, heading, in_process, race, row

SIZES = (10_000, 100_000)
SETUP = """
(define (plural w) (word w 's))
(define (plurals s) (if (empty? s) '() (se (plural (first s)) (plurals (bf s)))))
(define (wanted? w) (equal? (first w) 'w))
(define (add w total) (+ 1 (if (number? total) total 1)))
"""
JOBS = {
    "recursion with `se`": "(count (plurals words))",
    "`every`": "(count (every plural words))",
    "`keep`": "(count (keep wanted? words))",
    "`accumulate`": "(accumulate add words)",
    "`accumulate se`": "(count (accumulate se words))",
    "reading source": "(count '({text}))",
}


def growth(rounds: int) -> None:
    heading("", *(f"{size:,} words, ms" for size in SIZES), "ratio")
    for name, job in JOBS.items():
        small, large = race({str(size): _trial(job, size) for size in SIZES}, rounds).values()
        row(name, f"{small * 1000:.1f}", f"{large * 1000:.1f}", f"{large / small:.1f}")


def _trial(job: str, size: int) -> Trial:
    words = [f"w{n}" for n in range(size)]
    lines = [" ".join(words[start : start + 10]) for start in range(0, size, 10)]
    program = job.format(text="\n".join(lines))
    scheme = Interpreter()
    scheme.eval(SETUP)
    scheme.define("words", words)
    return in_process(lambda: scheme.eval(program), lambda answer: answer == size)
