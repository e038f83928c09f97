"""Rewrites the manual's tables and pictures that are made from the code."""

from __future__ import annotations

import inspect
import re
import typing
from collections.abc import Iterable
from pathlib import Path

import attrs

import huescues as hc
from huescues import render
from huescues._json.convert import TAGS
from huescues._model.actions import TRANSITIONS
from huescues._plugins import hookspecs
from huescues.testing import play_round

DOCS = Path(__file__).parents[1] / "docs"
HOOKS = (*hookspecs.VARIANT_HOOKS, *hookspecs.MODULE_HOOKS, *hookspecs.FRONTEND_HOOKS)


def table(heads: str, rows: Iterable[Iterable[str]]) -> str:
    """Write a Markdown table."""
    lines = [heads, "|".join("---" for _ in heads.split("|")), *map(" | ".join, rows)]
    return "".join(f"| {line} |\n" for line in lines)


def prose(documented: object) -> str:
    """Give a docstring on one line."""
    return " ".join((documented.__doc__ or "").split())


def codes(names: Iterable[str]) -> str:
    """List names as code."""
    return ", ".join(f"`{name}`" for name in names)


def event_row(event: type) -> list[str]:
    """Describe an event."""
    return [f"`{event.__name__}`<br>`{TAGS[event]}`", codes(attrs.fields_dict(event)), prose(event)]


def hook_row(hook: typing.Any) -> list[str]:
    """Describe a hook."""
    signature = inspect.signature(hook)
    returns = signature.return_annotation.removesuffix(" | None")
    call = f"`{hook.__name__}`<br>({codes(signature.parameters)})"
    return [call + ("" if returns == "None" else f"<br>→ `{returns}`"), prose(hook)]


def variant_row(info: hc.VariantInfo) -> list[str]:
    """Describe a variant."""
    defaults = {
        o.name: "+".join(o.default) if isinstance(o.default, tuple) else str(o.default).lower()
        for o in info.options
    }
    return [f"`{info.name}`", codes(f"{k}={v}" for k, v in defaults.items()), info.summary]


def tables() -> dict[str, str]:
    """Make each table, by the name that its place in a page gives."""
    ours = [info for info in hc.installed_variants() if info.package == "huescues"]
    return {
        "events": table(
            "Event, JSON type | Fields | Meaning", map(event_row, typing.get_args(hc.Event))
        ),
        "hooks": table("Hook | What it does", map(hook_row, HOOKS)),
        "variants": table("Variant | Options and defaults | Effect", map(variant_row, ours)),
    }


def round_picture() -> str:
    """Draw the reveal of a round."""
    state = hc.new_game(["Ana", "Ben", "Cy", "Di"], deck=[["G7"]])
    guesses = {"Ben": ["I9", "G7"], "Cy": ["E5", "F8"], "Di": ["H11", "H6"]}
    state = play_round(state, clues=["papaya", "ripe persimmon"], guesses=guesses)
    return render.svg(state, reveal=state.history[0]) + "\n"


def phase_diagram() -> str:
    """Draw the phases in a column, with the ways to end a round at their right."""
    top = {phase: 20 + 80 * place for place, phase in enumerate(TRANSITIONS)}
    bottom = max(top.values()) + 36

    def box(x: int, y: int, height: int, label: str) -> str:
        return (
            f'<rect x="{x}" y="{y}" width="140" height="{height}" rx="8" '
            'fill="#eef" stroke="#447"/>'
            f'<text x="{x + 70}" y="{y + height // 2 + 5}" text-anchor="middle">{label}</text>'
        )

    def arrow(path: str, x: int, y: int, label: str) -> str:
        return (
            f'<path d="{path}" fill="none" stroke="#447" marker-end="url(#head)"/>'
            f'<text x="{x}" y="{y}" font-size="12">{label}</text>'
        )

    parts = [box(380, 20, bottom - 20, "the round ends"), box(380, bottom + 50, 36, hc.Phase.OVER)]
    for phase, moves in TRANSITIONS.items():
        y = top[phase]
        parts.append(box(60, y, 36, phase))
        for then in dict.fromkeys(moves.values()):
            label = ", ".join(action.__name__ for action in moves if moves[action] == then)
            if then is None:
                parts.append(arrow(f"M200 {y + 18}H378", 220, y + 12, label))
            else:
                parts.append(arrow(f"M130 {y + 36}V{top[then] - 2}", 138, y + 62, label))
    parts.append(arrow(f"M480 {bottom}V{bottom + 48}", 488, bottom + 30, "game over"))
    parts.append(arrow(f"M410 {bottom}v25H25V38H58", 150, bottom + 42, "next round or tie-break"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="570" height="{bottom + 105}" '
        'font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="#fff"/>\n'
        '<marker id="head" markerWidth="9" markerHeight="8" refX="8" refY="4" orient="auto">'
        '<path d="M0 0L9 4L0 8z" fill="#447"/></marker>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def outdated() -> dict[Path, str]:
    """Give the right text of each file that does not have it."""
    made = tables()
    wanted = {DOCS / "img/round.svg": round_picture(), DOCS / "img/phases.svg": phase_diagram()}
    for page in DOCS.glob("*.md"):
        wanted[page] = re.sub(
            r"(<!-- generated: (\w+) -->\n).*?(?=<!-- end -->)",
            lambda found: f"{found[1]}\n{made.pop(found[2])}\n",
            page.read_text("utf-8"),
            flags=re.DOTALL,
        )
    if made:
        raise LookupError(f"No page has a place for: {', '.join(made)}")
    return {p: text for p, text in wanted.items() if not p.exists() or p.read_text("utf-8") != text}


if __name__ == "__main__":
    for path, text in outdated().items():
        path.write_text(text, "utf-8")
        print("Updated", path.relative_to(DOCS.parent))
