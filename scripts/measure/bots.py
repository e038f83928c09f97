"""Measure how well the bots guess, and how they behave at a table.

    python scripts/measure/bots.py {names,languages,people,tables} [--package FOLDER] [--games N]

`names` needs what data/lexicon.py needs.
"""

from __future__ import annotations

import argparse
import csv
import functools
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean, median

from ciede2000 import nearest

import huescues as hc
from huescues.bots import LexiconBot, forms, guessing
from huescues.bots.lexicon import Lexicon, data_lines, shipped
from huescues.bots.mind import Mind

sys.path.insert(0, str(Path(__file__).parents[1] / "data"))

import lexicon as build

from huescues.bots.translation import read
from huescues.lab.estimates import Sums
from huescues.lab.games import play, seats

FOLDS = 20
BOARD = hc.Board.standard()


def before_clue(*variants: str) -> hc.State:
    """Start a game, and choose a target."""
    state = hc.new_game(["Ana", "Ben", "Cy"], seed=1, variants=variants)
    return hc.apply(state, hc.Choose("Ana", state.card[0]))


TWO_WORDS = before_clue("words:first=2")


@functools.cache
def unjudged(language: str) -> hc.State:
    """Start a game in which any text passes as a clue."""
    return before_clue("spoken", f"language:codes={language}")


def hearing(clue: str, language: str = "en") -> hc.View:
    """Give the first guesser's view after a clue."""
    return hc.view(hc.apply(unjudged(language), hc.GiveClue("Ana", clue)), "Ben")


def points(guess: hc.Square, target: hc.Square) -> int:
    """Score a marker as printed."""
    return max(3 - guess.distance(target), 0)


def show(label: str, values: Iterable[int]) -> None:
    """Print a mean with its 95% interval."""
    sums = Sums()
    for value in values:
        sums.add(value)
    mean = sums.mean()
    print(f"{label:44} {mean.value:.3f} [{mean.low:.3f}, {mean.high:.3f}]  n={mean.games}")


def best_guess(clue: str, lexicon: Lexicon, language: str = "en") -> hc.Square:
    """Give the first guess of a bot with no imprecision."""
    return next(guessing.squares(hearing(clue, language), lexicon, Mind("", 0)))


def scores(names: Iterable[build.Name], lexicon: Lexicon) -> list[int]:
    """Score the first guess for each name against the square that is most like its color."""
    return [points(best_guess(name.text, lexicon), nearest(name.colors[0])[1]) for name in names]


def held_out(names: list[build.Name]) -> list[int]:
    """Score each name with a lexicon that has it, singular or plural, from no source."""
    lines = data_lines("lexicon.tsv")
    keyed = [(build.key(line.partition("\t")[0]), line) for line in lines]
    found = []
    for fold in range(FOLDS):
        tested = [name for name in names if zlib.crc32(name.text.encode()) % FOLDS == fold]
        gone = {form for name in tested for form in forms.numbers(build.key(name.text))}
        found += scores(tested, Lexicon(line for key, line in keyed if key not in gone))
    return found


def legal(names: Iterable[build.Name]) -> list[build.Name]:
    """Keep the names that are legal clues of one or two words."""
    return [name for name in names if not hc.check_clue(TWO_WORDS, name.text)]


def measure_names(package: Path | None) -> None:
    """Print points per guess against the colors that people gave to names."""
    survey = legal(build.survey())
    best = legal(build.paints(package, "colornames.bestof.csv"))
    show("xkcd names, held out", held_out(survey))
    show("best-of names, held out", held_out(best))
    used = {build.key(name.text) for name in (*survey, *best)}
    things = build.merged(build.things()).keys() - used
    unused = [n for n in build.paints(package, "colornames.csv") if build.key(n.text) in things]
    show("labelled things, against unused paint colors", scores(legal(unused), shipped()))
    chance = fmean(points(s, nearest(name.colors[0])[1]) for name in best for s in BOARD)
    print(f"{'a random square, on the best-of names':44} {chance:.3f}")


def measure_languages() -> None:
    """Print how well the bot reads everyday clues, and their English translations."""
    for language in LexiconBot.languages[1:]:
        with (build.SOURCES / "held_out" / f"{language}.csv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        earned = {}
        for column, code in (("clue", language), ("english", "en")):
            meanings = [read(row[column], [code], shipped()) for row in rows]
            show(f"{language}, {column}: share known", map(guessing.is_understood, meanings))
            earned[column] = [
                points(best_guess(row[column], shipped(), code), nearest(row["color"])[1])
                for row in rows
            ]
            show(f"{language}, {column}: points a guess", earned[column])
        share = sum(earned["clue"]) / sum(earned["english"])
        print(f"{f'{language}: share of the points in English':44} {share:.3f}")


def measure_people() -> None:
    """Print how well two bots of imprecision 1 agree on the words that bots say."""
    words = [entry.name for entry in shipped().entries.values() if entry.said]
    gaps = []
    for pair in range(8):
        one, other = (LexiconBot(f"{pair}{side}", imprecision=1) for side in "ab")
        for view in map(hearing, words):
            mine, theirs = next(one.choices(view)), next(other.choices(view))
            assert isinstance(mine, hc.Guess)
            assert isinstance(theirs, hc.Guess)
            gaps.append(mine.square.distance(theirs.square))
    show("share within one square of each other", (gap <= 1 for gap in gaps))
    show("points against each other's square", (max(3 - gap, 0) for gap in gaps))


def measure_tables(games: int) -> None:
    """Print how often givers stop, and how bots of imprecision 1 fare at coop."""
    print("players  stops at 0  stops at 1  coop won  median points per marker")
    for players in (2, 3, 4, 6, 10):

        def played(imprecision: float, *variants: str, players: int = players) -> list[hc.State]:
            starts = (hc.new_game(seats(players), seed=n, variants=variants) for n in range(games))
            return [play(state, str(n), imprecision, 200) for n, state in enumerate(starts)]

        stops = [
            f"{fmean(len(r.clues) == 1 for game in played(level) for r in game.history):.1%}"
            if players > 2
            else "-"
            for level in (0, 1)
        ]
        coop = played(1, "coop")
        won = fmean(bool(game.winners) for game in coop)
        markers = len(coop[0].history) * 2 * (players - 1)
        typical = median(sum(game.scores.values()) for game in coop) / markers
        print(f"{players:7}  {stops[0]:>10}  {stops[1]:>10}  {won:8.1%}  {typical:.2f}")


def main() -> None:
    """Print one group of figures."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("names", "languages", "people", "tables"))
    parser.add_argument("--package", type=Path, help="an unpacked color-name-list")
    parser.add_argument("--games", type=int, default=400, help="per figure, for tables")
    args = parser.parse_args()
    if args.what == "names":
        measure_names(args.package)
    elif args.what == "languages":
        measure_languages()
    elif args.what == "people":
        measure_people()
    else:
        measure_tables(args.games)


if __name__ == "__main__":
    main()
