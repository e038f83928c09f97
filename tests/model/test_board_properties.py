"""A board's file comes back as that board or is refused, and never as another."""

import csv
import io
import json
import random
import re
from string import ascii_uppercase

from hypothesis import given, settings
from hypothesis import strategies as st

import huescues as hc
from huescues._model.board_files import rows_of

MANY = settings(max_examples=3 * settings().max_examples)
SMALL = st.tuples(st.integers(1, 4), st.integers(1, 4))


@st.composite
def boards(draw, sizes=SMALL):
    """Draw rows of colors. Those of digits alone, and the small levels, are the hard ones."""
    (rows, columns), pick = draw(sizes), random.Random(draw(st.integers())).choice
    digits = draw(st.sampled_from(["0123456789abcdef", "0123456789", "abcdef", "0001e"]))
    return [
        ["#" + "".join(pick(digits) for _ in range(6)) for _ in range(columns)] for _ in range(rows)
    ]


def levels(color):
    return list(bytes.fromhex(color[1:]))


def squares(board):
    rows = zip(ascii_uppercase, board, strict=False)
    return [(letter, n, color) for letter, row in rows for n, color in enumerate(row, 1)]


AS_HEX = st.sampled_from([lambda c: [c], lambda c: [c[1:]], lambda c: [c[1:].upper()]])
AS_CELLS = AS_HEX | st.just(levels)
STANDARD_SIZE = boards(st.just((16, 30)))


@st.composite
def grids(draw):
    board, write = draw(boards()), draw(AS_HEX)
    lines = [[write(color)[0] for color in row] for row in board]
    numbers = list(range(1, len(board[0]) + 1))
    if draw(st.booleans()):
        lines = [[letter, *line] for letter, line in zip(ascii_uppercase, lines, strict=False)]
        numbers = ["", *numbers]
    return board, [numbers, *lines] if draw(st.booleans()) else lines


@st.composite
def lists(draw):
    board, write, is_parted = draw(boards()), draw(AS_CELLS), draw(st.booleans())
    lines = [
        [*([letter, n] if is_parted else [f"{letter}{n}"]), *write(color)]
        for letter, n, color in draw(st.permutations(squares(board)))
    ]
    return board, lines


@st.composite
def flat_lists(draw):
    board, write = draw(STANDARD_SIZE), draw(AS_CELLS)
    lines = [write(color) for row in board for color in row]
    is_one_line = write is not levels and draw(st.booleans())
    return board, [[line[0] for line in lines]] if is_one_line else lines


@st.composite
def json_files(draw):
    write = draw(AS_CELLS)

    def value(color):
        return cells if len(cells := write(color)) == 3 else cells[0]

    form = draw(st.sampled_from(["rows", "object", "objects", "flat"]))
    board = draw(STANDARD_SIZE if form == "flat" else boards())
    named = {f"{letter}{n}": value(color) for letter, n, color in squares(board)}
    data = {
        "rows": [list(map(value, row)) for row in board],
        "object": named,
        "objects": [{"square": square, "color": color} for square, color in named.items()],
        "flat": list(named.values()),
    }
    return board, json.dumps(data[form], indent=draw(st.sampled_from([None, 2])))


TABLES = grids() | lists() | flat_lists()
DELIMITERS = st.sampled_from(",;\t")
WORDS = st.one_of(
    st.sampled_from(["Board", "2024", "240115", "facade", "#531", "#52301b", "1.00E+12"]),
    st.sampled_from(["A", "B", "A1", "B2", "H15", "0", "1", "2", "3", "82", "255", "82,00"]),
    st.sampled_from(["R", "G", "Red", "Green", "Blue", "Hue", "Notes", '"', "sep=;", "[", "{"]),
    st.sampled_from(["", "dark, warm, red", "a;b", "1,2,3", "two\nlines", "A1,#ffffff"]),
    st.text(max_size=6),
)
TEXT_LINES = st.lists(WORDS, max_size=6)


def written(lines, delimiter, *, quoting=True):
    if not quoting:
        return "".join(delimiter.join(map(str, line)) + "\n" for line in lines)
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(lines)
    return text.getvalue()


def read(text):
    return rows_of(text.encode(errors="replace"))


def read_or_refused(text, board):
    try:
        return read(text)
    except hc.SetupError:
        return board


def is_of_colors(line):
    """Whether a title is itself a line of the board, which no reader could tell."""
    return re.search(r"(^|[,;\t\n\r\"])\s*#?[0-9a-fA-F]{6}", written([line], ",", quoting=False))


@MANY
@given(TABLES, DELIMITERS)
def test_a_board_loads_from_any_form_of_csv(drawn, delimiter):
    board, lines = drawn
    assert read(written(lines, delimiter)) == board


@MANY
@given(json_files())
def test_a_board_loads_from_any_form_of_json(drawn):
    board, text = drawn
    assert read(text) == board


@MANY
@given(TABLES, st.lists(TEXT_LINES, max_size=3), DELIMITERS, st.booleans())
def test_no_title_or_header_makes_another_board(drawn, titles, delimiter, quoting):
    board, lines = drawn
    titles = [title for title in titles if not is_of_colors(title)]
    text = written([*titles, *lines], delimiter, quoting=quoting)
    assert read_or_refused(text, board) == board


@MANY
@given(lists(), TEXT_LINES, st.lists(TEXT_LINES, min_size=1, max_size=3), DELIMITERS, st.booleans())
def test_no_remarks_make_another_board(drawn, header, remarks, delimiter, quoting):
    board, lines = drawn
    lines = [[*line, *remarks[place % len(remarks)]] for place, line in enumerate(lines)]
    text = written([header] * (not is_of_colors(header)) + lines, delimiter, quoting=quoting)
    assert read_or_refused(text, board) == board


@MANY
@given(grids() | lists(), st.data(), DELIMITERS)
def test_no_damaged_cell_makes_another_board(drawn, data, delimiter):
    board, lines = drawn
    line = data.draw(st.sampled_from(lines))
    damage = st.sampled_from(["#531", "1122", "1.00E+12", "#N/A", "#52301", "#52301bb"])
    line[data.draw(st.integers(0, len(line) - 1))] = data.draw(damage)
    assert read_or_refused(written(lines, delimiter), board) == board
