"""Bring the catalogs in line with the `Message` templates in the source, and list what they lack.

    python scripts/docs/update_catalogs.py [CODE ...]

A code that has no catalog yet starts one. It exits with 1 while anything is left to translate.
"""

from __future__ import annotations

import ast
import re
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import huescues as hc
from huescues._house.clues import THEMES

SOURCE = Path(__file__).parents[2] / "src" / "huescues"
LOCALE = SOURCE / "narration" / "locale"
# Texts that reach a narrator as plain strs, by the file that they come from.
PLAIN = {
    "_house/__init__.py": [
        variant.summary for variant in hc.installed_variants() if variant.package == "huescues"
    ],
    "_house/clues.py": ["theme", *THEMES],
    "_house/challenge.py": ["struck clue"],
    "_house/coop.py": ["goal"],
    "_house/impostor.py": ["impostor"],
    "_house/teams.py": ["teams"],
}


def templates(source: Path = SOURCE) -> Catalog:
    """Collect every text that needs a translation."""
    catalog = Catalog()
    for path in sorted(source.rglob("*.py")):
        place = path.relative_to(source).as_posix()
        for forms in [*_messages(path), *((text,) for text in PLAIN.get(place, ()))]:
            # Parameters with only spaces, brackets or a full stop read alike in each language.
            if not re.sub(r"\{[^{}]*\}|[ ()\[\]]|\.$", "", "".join(forms)):
                continue
            key = forms if len(forms) > 1 else forms[0]
            if forms[0] in catalog and catalog[forms[0]].id != key:
                raise ValueError(f"{place}: {forms[0]!r} has another plural elsewhere.")
            catalog.add(key, locations=[(place, None)])
    return catalog


def _messages(path: Path) -> Iterator[tuple[str, ...]]:
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    for node in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
        if ast.unparse(node.func).split(".")[-1] == "Message":
            if not all(isinstance(argument, ast.Constant) for argument in node.args):
                raise ValueError(f"{path}:{node.lineno}: a Message's template must be a literal.")
            forms = tuple(argument.value for argument in node.args if argument.value is not None)
            given = {keyword.arg for keyword in node.keywords}
            if None not in given and (absent := _parameters(*forms) - given):
                raise ValueError(f"{path}:{node.lineno}: no value is given for {sorted(absent)}.")
            yield forms


def _parameters(*forms: str) -> set[str]:
    parts = (part for form in forms for part in string.Formatter().parse(form))
    return {name for _, name, _, _ in parts if name is not None}


def read(path: Path) -> Catalog:
    """Read a catalog."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    """List the entries that are missing, unfinished or unused, or that have other parameters."""
    for message in filter(lambda message: message.id, wanted):
        english = message.id if message.pluralizable else (message.id,)
        found = catalog.get(english[0])
        forms = () if found is None else found.string if found.pluralizable else (found.string,)
        if not (forms and all(forms)) or found.fuzzy or found.id != message.id:
            yield f"not translated: {english[0]!r}"
            continue
        full = _parameters(*english)
        # Only a form for the count 1 may do without what the English singular does without.
        if _parameters(forms[0]) not in (full, _parameters(english[0])) or any(
            _parameters(form) != full for form in forms[1:]
        ):
            yield f"other parameters: {english[0]!r}"
    yield from (f"unused: {m.id!r}" for m in catalog if m.id and m.id not in wanted)


def main(codes: list[str]) -> int:
    """Update each catalog."""
    wanted, unfinished = templates(), False
    for path in sorted({*LOCALE.glob("*.po"), *(LOCALE / f"{code}.po" for code in codes)}):
        catalog = read(path) if path.exists() else Catalog(path.stem, project="huescues")
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        catalog.fuzzy = False
        with path.open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True)
        for fault in faults(catalog, wanted):
            print(f"{path.name}: {fault}")
            unfinished = True
    return int(unfinished)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
