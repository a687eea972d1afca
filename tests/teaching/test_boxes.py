"""A structure can be read back from its boxes and pointers, at any width."""

import random
import re
from itertools import pairwise

import pytest

from simply_poker.page.events import drawing
from simply_poker.scheme.data.values import NIL, Pair, String, Vector
from simply_poker.session.display import Page
from simply_poker.teaching.pictures.pairs import pairs_picture

ATOMS = {"a": "a", "longword": "longword", "7": 7, '"a"': String("a"), "/": NIL, "'/": "/"}
ATOMS |= {"'...": "...", "'●": "●", "#()": Vector([]), "|#1|": "#1"}


def structure(seed):
    """Give a value, and a dict from each of its parts to whether it is a vector and its fields."""
    rng = random.Random(seed)
    sizes = [rng.choice([0, 0, 0, 0, 1, 2, 9]) for _ in range(rng.randint(1, 13))]
    parts = [Vector([None] * size) if size else Pair() for size in sizes]
    wanted = {}
    for number, (part, size) in enumerate(zip(parts, sizes, strict=True)):
        onward = min(number + 1, len(parts) - 1)
        choices = [[*ATOMS], [*ATOMS], [onward], range(len(parts))]
        fields = [rng.choice(rng.choice(choices)) for _ in range(size or 2)]
        values = [ATOMS[each] if isinstance(each, str) else parts[each] for each in fields]
        if size:
            part.items[:] = values
        else:
            part.car, part.cdr, part.tag = *values, None
        wanted[number] = bool(size), fields
    return parts[0], wanted


def canonical(graph, root):
    """Number the parts in the order in which they are reached, so that sharing counts."""
    order = [root]
    for part in order:
        for field in graph[part][1]:
            order += [] if isinstance(field, str) or field in order else [field]
    return [
        (graph[part][0], [f if isinstance(f, str) else order.index(f) for f in graph[part][1]])
        for part in order
    ]


def joined(graph, numbers):
    """Follow the numbers, and join up the pieces of each long vector."""

    def fields_of(box):
        *fields, last = graph[box][1]
        if isinstance(last, str) and last.startswith("more "):
            return fields + fields_of(numbers[last.removeprefix("more ")])
        return [*fields, last]

    assert len(set(numbers.values())) == len(numbers)
    return {box: (graph[box][0], [numbers.get(f, f) for f in fields_of(box)]) for box in graph}


def read_text(lines):
    """A box is known by the row and column of its top left corner."""
    graph, numbers, heads = {}, {}, []

    def follow(row, column):
        if lines[row][column + 1] == "─":
            end = re.compile("●─┼─*▶").match(lines[row], column).end()
            heads.append((row - 1, end))
        else:
            below = "".join(line[column : column + 1] or " " for line in lines[row:])
            heads.append((row + re.match("●┼│*▼", below).end(), column - 2))
        return heads[-1]

    for row, line in enumerate(lines):
        for top in re.finditer(r"┌(#\d+)?[─┬]*┐|╔(#\d+)?[═╤]*╗", line):
            box, bottom = (row, top.start()), lines[row + 2]
            edges = [n for n in range(*top.span()) if bottom[n] in "└┴┘╚╧╝"]
            texts = {a + 2: lines[row + 1][a + 1 : b].strip(" ─") for a, b in pairwise(edges)}
            fields = [follow(row + 1, at) if text == "●" else text for at, text in texts.items()]
            graph[box] = top[0][0] == "╔", fields
            numbers |= {number: box for number in top.groups() if number}
    assert len(set(heads)) == len(heads) == sum(map("".join(lines).count, "▶▼"))
    return canonical(joined(graph, numbers), (0, 0))


def read_event(event):
    """Read what the page is told to draw. No arrow may meet another, or pass through a box."""
    owners, graph, numbers = {}, {}, {}
    for box in event["boxes"]:
        row, edges = box["row"], box["edges"]
        for column in range(edges[0], edges[-1] + 1):
            assert owners.setdefault((row, column), (row, edges[0])) == (row, edges[0])
    leads_to, crossed = {}, []
    for row, column, to_row, to_column in event["arrows"]:
        assert (row == to_row) != (column == to_column)
        path = [(r, c) for r in range(row, to_row + 1) for c in range(column, to_column + 1)]
        assert {owners.get(spot) for spot in path[:-1]} <= {owners[row, column], None}
        leads_to[row, column] = owners[to_row, to_column]
        crossed += path[:-1]
    assert len(set(crossed)) == len(crossed) and len(set(leads_to.values())) == len(leads_to)
    for box in event["boxes"]:
        row, edges = box["row"], box["edges"]
        cells = zip(edges, box["texts"], strict=False)
        graph[row, edges[0]] = box["isVector"], [t or leads_to.pop((row, e + 2)) for e, t in cells]
        numbers |= {box["number"]: (row, edges[0])} if box["number"] else {}
    assert not leads_to
    return canonical(joined(graph, numbers), (0, 0))


@pytest.mark.parametrize("width", [1, 26, 31, 45, 80, 200])
def test_a_picture_says_just_what_the_structure_is(width):
    for seed in range(300):
        value, graph = structure(seed)
        picture, page = pairs_picture(value), Page(width)
        lines = picture.lines(page)
        assert max(map(len, lines)) < max(width, 26), seed
        assert read_text(lines) == canonical(graph, 0), (seed, "\n".join(lines))
        assert read_event(drawing(picture, page)) == canonical(graph, 0), seed
