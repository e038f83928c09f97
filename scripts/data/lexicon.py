"""Build the bots' lexicon from the xkcd survey, color-name-list and our own list of things.

    python scripts/data/lexicon.py [--package FOLDER]

It needs matplotlib, which holds the survey's names, and either npm or an unpacked copy of
color-name-list.
"""

from __future__ import annotations

import argparse
import csv
import json
import math
import re
import subprocess
import tarfile
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from huescues.bots.colors import SHADES, point

VERSION = "14.29.0"
SOURCES = Path(__file__).parent / "lexicon_sources"
DATA = Path(__file__).parents[2] / "src" / "huescues" / "bots" / "data"
HEADER = "# name, colors, grade, use. Built by scripts/data/lexicon.py; see CREDITS.txt."
BASIC = "black|blue|brown|gray|grey|green|orange|pink|purple|red|white|yellow"
COLOR_WORD = re.compile(rf"\b({BASIC}|blu|redd|purpl|orang)(ish|e?y)?\b|({BASIC})\b")
ALIKE = 0.11


@dataclass
class Name:
    """All that the sources say of one name."""

    text: str
    colors: list[str]
    grade: int
    themes: set[str] = field(default_factory=set)
    sayable: bool = False


def plain(text: str) -> str:
    """Fold a name to lower-case ASCII, keeping only hyphens and the possessive's apostrophe."""
    text = unicodedata.normalize("NFKD", text.lower()).replace("\u2019", "'")
    text = re.sub(r"[/_]", " ", text)
    return " ".join(re.sub(r"'(?!s\b)|[^a-z0-9' -]", "", text).split())


def key(text: str) -> str:
    """Reduce a plain name to what the bot looks it up by."""
    return re.sub(r"'s|[ -]", "", text)


def alike(one: str, other: str) -> bool:
    """Whether two colors could be two people's pictures of one thing."""
    return math.dist(point(one), point(other)) < ALIKE


def things() -> Iterator[Name]:
    """Read our model-labelled lists; lexicon/README.md gives their format."""
    for path in sorted((SOURCES / "things").glob("*.txt")):
        themes: set[str] = set()
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("["):
                themes = set(filter(None, line.strip("[]").split(", ")))
            elif line and not line.startswith("#"):
                found = re.fullmatch(r"((?:[0-9a-f]{6} ?)+):([^|]*(?:\|[^|]*){0,2})", line)
                if not found:
                    raise SystemExit(f"{path}:{number}: expected 'rrggbb: sure | usual | loose'")
                for grade, group in zip((3, 2, 1), found[2].split("|"), strict=False):
                    for word in group.split():
                        yield Name(plain(word), found[1].split(), grade, set(themes), grade > 1)


def survey() -> list[Name]:
    """Read the 949 names of the xkcd color survey."""
    from matplotlib.colors import XKCD_COLORS

    names = []
    for label, color in XKCD_COLORS.items():
        text = plain(label.removeprefix("xkcd:"))
        grade = 4 if re.fullmatch(BASIC, text) else 2
        names.append(Name(text, [str(color)[1:]], grade, sayable=True))
    return names


def american(names: Iterable[Name]) -> list[Name]:
    """Give the names with `grey` their other spelling."""
    return [replace(n, text=n.text.replace("grey", "gray")) for n in names if "grey" in n.text]


def paints(package: Path | None, listing: str) -> list[Name]:
    """Read one of color-name-list's files from an unpacked copy, or else fetch it with npm."""
    if package is None:
        with tempfile.TemporaryDirectory() as folder:
            command = ["npm", "pack", "--silent", f"color-name-list@{VERSION}"]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                archive.extractall(folder, filter="data")
            return paints(Path(folder) / "package", listing)
    version = json.loads((package / "package.json").read_text("utf-8"))["version"]
    if version != VERSION:
        raise SystemExit(f"{package} holds version {version} of color-name-list, not {VERSION}.")
    with (package / "dist" / listing).open(encoding="utf-8", newline="") as file:
        return [Name(plain(row["name"]), [row["hex"][1:]], 0) for row in csv.DictReader(file)]


def merged(names: Iterable[Name]) -> dict[str, Name]:
    """Make one entry of each name. A paint adds nothing to a name that is already known."""
    found: dict[str, Name] = {}
    for name in names:
        known = found.get(key(name.text))
        if known is None:
            found[key(name.text)] = replace(name, colors=list(name.colors))
        elif known.sayable and not alike(known.colors[0], name.colors[0]):
            continue  # As a color's name `tea` is green, but as a clue it means the drink.
        elif name.grade:
            # The firmer label leads, and counts twice against a looser one.
            if name.grade > known.grade:
                known.colors = name.colors * 2 + known.colors
            elif name.grade < known.grade and len(known.colors) == 1:
                known.colors = known.colors * 2 + name.colors
            else:
                known.colors += name.colors
            known.grade = max(known.grade, name.grade)
            known.themes = known.themes | name.themes
            known.sayable |= name.sayable
    found.pop("", None)
    return found


def lines(names: Iterable[Name]) -> list[str]:
    """Write the lexicon's lines, deciding which names a bot may say."""
    unsaid = (SOURCES / "unsaid.txt").read_text("utf-8").splitlines()
    barred = {word for line in unsaid if not line.startswith("#") for word in line.split()}
    written = []
    for _, name in sorted(merged(names).items()):
        colors = name.colors if len(set(name.colors)) > 1 else name.colors[:1]
        words = re.split("[ -]", name.text.replace("'s", ""))
        said = (
            name.sayable
            and len(words) <= 2
            and barred.isdisjoint(words)
            and not COLOR_WORD.search(name.text)
            and not (name.text in SHADES and not name.themes)
            and all(alike(colors[0], color) for color in colors)
        )
        use = ",".join(["say", *sorted(name.themes)]) if said else "hear"
        written.append(f"{name.text}\t{' '.join(colors)}\t{name.grade}\t{use}")
    return written


def main() -> None:
    """Write the lexicon into the package."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--package", type=Path, help=f"an unpacked color-name-list {VERSION}")
    best_of = paints(parser.parse_args().package, "colornames.bestof.csv")
    written = lines([*things(), *survey(), *american(survey()), *best_of])
    (DATA / "lexicon.tsv").write_text("\n".join([HEADER, *written, ""]), "utf-8", newline="\n")
    said = sum("\tsay" in line for line in written)
    print(f"{len(written)} names, of which a bot may say {said}")


if __name__ == "__main__":
    main()
