import io

from running import run
from simply_poker import Interpreter


def test_a_rare_hand_is_one_in_so_many():
    lines = run("(show-odds (hand-odds '() 5))").splitlines()
    assert lines[0] == "royal flush                              <0.01%  1 in 649,740"
    assert lines[-1] == "nothing          ███████████             50.12%"


def test_plain_letters_stand_in_where_symbols_cannot_be_encoded():
    program = "(show-hand '(d10 joker)) (show-odds '(1/4))"
    screen = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    Interpreter(stdout=screen).eval(program)
    assert screen.buffer.getvalue().decode().splitlines() == [
        "+-----+ +-----+",
        "|10   | |JOKER|",
        "|  d  | |  *  |",
        "|   10| | wild|",
        "+-----+ +-----+",
        "player 1  #####:                  25.00%",
    ]
