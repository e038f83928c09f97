"""Squares and the board of colors."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import attrs

from .._words.message import Message
from ..errors import IllegalActionError, SetupError, quote
from .frozen import Immutable
from .numbers import whole_number

ROW_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MAX_COLUMNS = 99

SQUARE_NAME = r"([A-Za-z])[ ]*-?[ ]*([0-9]{1,9})|([0-9]{1,9})[ ]*-?[ ]*([A-Za-z])"


@attrs.frozen(order=True)
class Square:
    """A place on a board. `str(Square(7, 14))` is `"H15"`.

    Attributes:
        row: From 0, which is row A.
        column: From 0, which is column 1.
    """

    row: int
    column: int

    def __attrs_post_init__(self) -> None:
        if type(self.row) is not int or type(self.column) is not int:
            row, column = whole_number(self.row), whole_number(self.column)
            if type(row) is not int or type(column) is not int:
                raise IllegalActionError("A square's row and column are whole numbers.")
            object.__setattr__(self, "row", row)
            object.__setattr__(self, "column", column)

    @classmethod
    def parse(cls, name: str) -> Square:
        """Read a name such as `H15`, `h 15`, `h-15` or `15H`.

        Full-width characters and look-alike letters of other alphabets are read as in a clue.

        Raises:
            IllegalActionError: With the code `malformed`, if this is no square's name.
        """
        text = name.strip() if isinstance(name, str) and len(name) < 100 else ""
        found = re.fullmatch(SQUARE_NAME, text if text.isascii() else _as_the_referee_reads(text))
        if found is None:
            raise IllegalActionError(
                Message(
                    "{text} is not a square; give a row letter and a column number, like H15.",
                    text=quote(name),
                )
            )
        letter, number = found[1] or found[4], found[2] or found[3]
        return cls(ROW_LETTERS.index(letter.upper()), int(number) - 1)

    def distance(self, other: Square | str) -> int:
        """Count the king's moves from this square to another."""
        if not isinstance(other, Square):
            other = Square.parse(other)
        down, across = abs(self.row - other.row), abs(self.column - other.column)
        return down if down > across else across

    def __str__(self) -> str:
        if 0 <= self.row < len(ROW_LETTERS) and -1 <= self.column < 10**9:
            return f"{ROW_LETTERS[self.row]}{self.column + 1}"
        return f"Square({quote(self.row)}, {quote(self.column)})"


def _as_the_referee_reads(text: str) -> str:
    from .._words.characters import fold
    from .._words.disguises import TWINS

    return fold(text).translate(TWINS).strip()


def as_square(square: Square | str) -> Square:
    """Take a square or its name."""
    return square if isinstance(square, Square) else Square.parse(square)


@functools.lru_cache(maxsize=16)
def grid(rows: int, columns: int) -> tuple[Square, ...]:
    """List the squares of a board of this size, row by row."""
    return tuple(Square(row, column) for row in range(rows) for column in range(columns))


class Board(Immutable, Mapping[Square, str]):
    """A read-only mapping from each square, or its name, to a color like `"#8a6fd1"`.

    Args:
        colors: Up to 26 rows of equal length, each of up to 99 `"#rrggbb"` strings.

    Attributes:
        rows: How many rows there are.
        columns: How many columns there are.
    """

    __slots__ = ("_colors", "columns", "rows")
    _colors: tuple[tuple[str, ...], ...]
    rows: int
    columns: int

    def __init__(self, colors: Iterable[Sequence[str]]) -> None:
        table = _color_table(colors)
        object.__setattr__(self, "_colors", table)
        object.__setattr__(self, "rows", len(table))
        object.__setattr__(self, "columns", len(table[0]))

    @staticmethod
    def standard() -> Board:
        """Return the board of 16 rows by 30 columns that games use by default."""
        return _standard()

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Board:
        """Read a file of at most 1 MiB: a grid or a list of squares in CSV, or JSON.

        Raises:
            SetupError: With the place and the cause, if it is ambiguous or incomplete.
            OSError: If it cannot be read.
        """
        from .board_files import MAX_BYTES, rows_of

        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return Board(rows_of(data))
        except SetupError as error:
            raise SetupError(f"{os.fspath(path)}: {error}") from None

    def __getitem__(self, square: Square | str) -> str:
        if square not in self:
            raise KeyError(square)
        square = as_square(square)
        return self._colors[square.row][square.column]

    def __contains__(self, square: object) -> bool:
        if not isinstance(square, Square):
            try:
                square = Square.parse(square)  # type: ignore[arg-type]
            except IllegalActionError:
                return False
        return 0 <= square.row < self.rows and 0 <= square.column < self.columns

    def __iter__(self) -> Iterator[Square]:
        return iter(grid(self.rows, self.columns))

    def __len__(self) -> int:
        return self.rows * self.columns

    def __eq__(self, other: object) -> bool:
        return self._colors == other._colors if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.rows, self._colors[0]))

    def __repr__(self) -> str:
        return f"<Board of {self.rows} rows by {self.columns} columns>"

    def __reduce__(self) -> tuple[Any, ...]:
        # One string, so that equal boards pickle to equal bytes however they were built.
        return _from_text, ("\n".join(map(" ".join, self._colors)),)

    def _repr_svg_(self) -> str:
        from ..render import svg

        return svg(self)


def _color_table(colors: Iterable[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
    try:
        table = [list(row) for row in colors]
    except TypeError:
        raise SetupError('A board is built from rows of "#rrggbb" strings.') from None
    if not 1 <= len(table) <= len(ROW_LETTERS):
        raise SetupError(f"A board has 1 to {len(ROW_LETTERS)} rows, not {len(table)}.")
    if not 1 <= len(table[0]) <= MAX_COLUMNS:
        raise SetupError(f"A board has 1 to {MAX_COLUMNS} columns, not {len(table[0])}.")
    is_color = re.compile("#[0-9a-fA-F]{6}").fullmatch
    for letter, row in zip(ROW_LETTERS, table, strict=False):
        if len(row) != len(table[0]):
            raise SetupError(f"Row {letter} has {len(row)} colors, but row A has {len(table[0])}.")
        for color in row:
            if not (isinstance(color, str) and is_color(color)):
                raise SetupError(f'Row {letter} holds {quote(color)}; write colors as "#rrggbb".')
    return tuple(tuple(color.lower() for color in row) for row in table)


@functools.lru_cache(maxsize=16)
def _from_text(text: str) -> Board:
    return Board(line.split() for line in text.splitlines())


@functools.cache
def _standard() -> Board:
    from importlib.resources import files

    return _from_text(files(__package__).joinpath("board.txt").read_text("ascii"))
