"""`Board.load`, on files as programs and spreadsheets write them."""

import json

import pytest

import huescues as hc

BOARD = hc.Board.standard()
LETTERS = "ABCDEFGHIJKLMNOP"
ROWS = [[BOARD[f"{letter}{column}"] for column in range(1, 31)] for letter in LETTERS]
NUMBERS = [str(number) for number in range(1, 31)]
BARE = [[color[1:].upper() for color in row] for row in ROWS]
LEVELS = [[str(s)[0], s.column + 1, *bytes.fromhex(color[1:])] for s, color in BOARD.items()]
NAMED = [[square, color] for square, color in BOARD.items()]
LABELLED = [["", *NUMBERS], *([letter, *row] for letter, row in zip(LETTERS, ROWS, strict=True))]


def table(rows, between=",", end="\n"):
    return "".join(between.join(map(str, row)) + end for row in rows)


def changed(rows, line, cell, value):
    rows = [list(row) for row in rows]
    rows[line - 1][cell] = value
    return table(rows)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "board.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return hc.Board.load(path)

    return load


FORMS = {
    "a grid with a byte-order mark": "\ufeff" + table(BARE),
    "semicolons and CRLF": table(BARE, ";", "\r\n"),
    "tabs and CR": table(ROWS, "\t", "\r"),
    "quotes and spaces": table([[f'"{color} "' for color in row] for row in ROWS]),
    "labels": table(LABELLED),
    "labels on all sides": table([[*row, row[0]] for row in [*LABELLED, LABELLED[0]]]),
    "labels from 0": table([["", *range(30)], *([n, *row] for n, row in enumerate(BARE))]),
    "a title, a margin and blank lines": "sep=;\nMy box, 2nd printing;;\n;;\n"
    + table([["", *row, "", ""] for row in LABELLED], ";", "\n\n"),
    "one color to a line": table([[color] for color in BOARD.values()]),
    "levels under a header": "Fila,Columna,Rojo,Verde,Azul\r\n" + table(LEVELS, end="\r\n"),
    "a header that is not UTF-8": ("Zeile;Spalte;Rot;Grün;Blau\n" + table(LEVELS, ";")).encode(
        "cp1252"
    ),
    "named squares in any order": "色,名\n" + table(reversed(NAMED)),
    "a name and levels": table([f"{row[0]}{row[1]}".lower(), *row[2:]] for row in LEVELS),
    "a row, a column and a color": table([str(s)[0], str(s)[1:], color] for s, color in NAMED),
    "the color first, and a remark": table([color, square, "checked"] for square, color in NAMED),
    "levels as floats, and a remark": table([r[0], *map(float, r[1:]), "ok"] for r in LEVELS),
    "decimal commas": table([f"{r[0]}{r[1]}", *(f"{n},00" for n in r[2:])] for r in LEVELS)
    .replace(",", ";")
    .replace(";00", ",00"),
    "commas in remarks": table([[*line, "dark, warm, red"] for line in NAMED], ";"),
    "a title with a year": "Board,2024\n" + table(ROWS),
    "a title in brackets": "[Draft] Hues and Cues\n" + table(NAMED),
    "one remark that could be a color": table([[*LEVELS[0], "facade"], *LEVELS[1:]]),
    "dates after colors with a hash": table([*line, 240115] for line in NAMED),
    "dates after levels that are headed": "Row,Column,R,G,B,Date\n"
    + table([*line, 240115] for line in LEVELS),
    "both kinds of color": table([*r, BOARD[f"{r[0]}{r[1]}"][1:]] for r in LEVELS),
    "remarks that are headed as channels": "Square,Color,Hue,Saturation\n"
    + table([*line, 30, 50] for line in NAMED),
    "a header in another language": "Pole,Nr,Czerwony,Zielony,Niebieski\n" + table(LEVELS),
    "a header of numbered names": "V1,V2,V3,V4,V5\n" + table(LEVELS),
    "a flat list of levels in CSV": "R,G,B\n" + table(row[2:] for row in LEVELS),
    "levels as floats in JSON": json.dumps([list(map(float, row[2:])) for row in LEVELS]),
    "a list of objects": json.dumps([{"square": str(s), "color": c} for s, c in NAMED]),
    "a flat list": json.dumps(list(BOARD.values())),
    "a flat list of levels": json.dumps([row[2:] for row in LEVELS]),
    "a list of rows": "\ufeff" + json.dumps(BARE, indent=2),
    "an object": json.dumps({str(square): color for square, color in reversed(NAMED)}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_board(load, form):
    assert load(FORMS[form]) == BOARD


def test_a_grid_or_a_list_may_have_another_size(load):
    assert load(table(row[:3] for row in ROWS[:2])) == hc.Board(row[:3] for row in ROWS[:2])
    assert load(table(NAMED[:60])) == hc.Board(ROWS[:2])


FAULTS = {
    "Line 3: 'teal' is not a color": changed(ROWS, 3, 4, "teal"),
    "Line 1: '' is not a color": changed(ROWS, 1, 4, ""),
    r"Line 2: '1\.00E\+12' is not a color.*for a number": changed(BARE, 2, 4, "1.00E+12"),
    "Line 2: '1234' is not a color.*for a number": changed(BARE, 2, 0, "1234"),
    "Line 16 has 29 colors, but line 15 has 30": changed(ROWS, 16, -1, ""),
    "Line 2 is labelled P, but is row 1": table([LABELLED[0], *LABELLED[:0:-1]]),
    "Line 1 holds neither colors nor column numbers in order": table([NUMBERS[::-1], *ROWS]),
    "Line 1 has letters for columns": table([LETTERS, *zip(*ROWS, strict=True)][:17]),
    "Line 17 holds no colors, but 'Total'": table([*ROWS, ["Total", "480"]]),
    "1 to 26 rows, not 30": table(zip(*ROWS, strict=True)),
    "Line 5: .* not three whole numbers from 0 to 255": changed(LEVELS, 5, 2, 256),
    "Line 6: .* not three whole numbers": changed(LEVELS, 6, 2, 0.5),
    "Line 1: 'A n/a' is not a square": changed(LEVELS, 1, 1, "n/a"),
    "Line 1 numbers 30 columns, but 29 have": table([NUMBERS, *(row[:-1] for row in ROWS)]),
    "Line 1 heads the colors .* give R, G and B": "row,col,B,G,R\n" + table(LEVELS),
    "Line 7 gives A1 a second color": changed(NAMED, 7, 0, "a1"),
    "Line 7: 'A0' is not a square": changed(NAMED, 7, 0, "A0"),
    "Line 1: the color may be 87, 46, 11 or 240115": table([*r, 240115] for r in LEVELS),
    "Line 1: the color may be 87, 46, 11 or facade": table([*r, "facade"] for r in LEVELS),
    "Line 1: the color may be 87, 46, 11 or 46, 11, 9": table([*r, 9] for r in LEVELS),
    "Line 1: '#531' is not a color": "#531,#521,#721\n" + table(row[:3] for row in ROWS),
    "Line 1: '1122' is not a color": "1122,1133,2233\n" + table(row[:3] for row in BARE),
    "Line 1: '' is not a color, ": table([["", *ROWS[0][1:]], [*ROWS[1][:-1], ""]]),
    "Line 1: 'teal' is not a color": table([["A3", "teal"], *NAMED[:2]]),
    "Line 2 has 30 colors, but line 1 has 1": table(ROWS[:1], ";") + table(ROWS[1:]),
    "Line 30 opens a quotation mark": table([*NAMED[:29], [*NAMED[29], '"odd'], *NAMED[30:60]]),
    "one board if commas part its cells, and another if semicolons do": "A1;#000000;,A1,#ffffff",
    "Line 1 is neither a row of colors": table(row[1:] for row in LEVELS),
    "Item 1 heads the colors 'square, hsl": '[{"square": "A1", "hsl": [20, 50, 21]}]',
    "Item 2 needs a square": '[{"square": "A1", "color": "#000000"}, {"square": "A2"}]',
    "no board takes so many": table(NAMED * 20),
    "lacks a color for P30": table(NAMED[:-1]),
    "Line 1 is not valid CSV": "x" * 200_000,
    "holds no colors.*UTF-8": table(ROWS).encode("utf-16"),
    "holds no colors such as": "",
    "needs 480 colors, not 479": json.dumps(list(BOARD.values())[1:]),
    "Item 2: 'null' is not a color": json.dumps(["#000000", None]),
    "Row 2 has 29 colors": json.dumps([ROWS[0], ROWS[1][1:]]),
    "The key 'A1' stands twice": '{"A1": "#000000", "A1": "#ffffff"}',
    "The key 'colors': 'colors' is not a square": json.dumps({"colors": ROWS}),
    "not valid JSON.*line 1": json.dumps(ROWS)[:-3],
    "This is not valid JSON": "[" * 100_000,
    "1 to 26 rows, not 0": "[]",
    "at most 1 MiB": " " * 2**20 + table(ROWS),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_what_is_ambiguous_or_incomplete_is_refused_with_the_place_and_the_cause(load, fault):
    with pytest.raises(hc.SetupError, match=fault) as caught:
        load(FAULTS[fault])
    assert "board.csv: " in str(caught.value)


OTHER_CHANNELS = [
    "Square,Blue,Green,Red",
    "Square,B,G,R,Notes",
    "Square,Hue,Saturation,Lightness",
    "Casilla,Azul,Verde,Rojo",
    "Casilla,Tono,Saturación,Valor",
    "Case,Rouge,Bleu,Vert",
    "Case,T,S,L",
    "Case,B,V,R",
    "Feld,Grün,Rot,Blau",
    "Feld,Farbton,Sättigung,Helligkeit",
    "Casa,Azul,Verde,Vermelho",
    "Casa,Matiz,Saturação,Brilho",
    "Square,L*,a*,b*",
    "Square,Color (BGR)",
    "CIELAB",
    "square,blue_level,green_level,red_level",
    "square,blueLevel,greenLevel,redLevel",
    "Square,Blue,G,R",
    "Square,H (deg),S (%),V (%)",
    "Square,Cyan,Magenta,Yellow",
    "Square;B;G;R",
]


@pytest.mark.parametrize("header", OTHER_CHANNELS)
def test_a_header_that_names_other_channels_or_another_order_is_refused(load, header):
    named = table([f"{row[0]}{row[1]}", *row[2:]] for row in LEVELS)
    for body in (named, table(LEVELS), table(row[2:] for row in LEVELS)):
        with pytest.raises(hc.SetupError, match="Line 2 heads the colors"):
            load(f"My board\n{header}\n{body}")
