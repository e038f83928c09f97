"""Rewrites the manual's tables, pictures and reference pages that are made from the code."""

from __future__ import annotations

import inspect
import re
import typing
from collections.abc import Iterable
from pathlib import Path

import attrs
import reference

import huescues as hc
from huescues import render
from huescues._json.forms import TAGS
from huescues._plugins import hookspecs
from huescues.testing import play_round

DOCS = Path(__file__).parents[2] / "docs"
HOOKS = dict.fromkeys(
    (*hookspecs.VARIANT_HOOKS, *hookspecs.MODULE_HOOKS, *hookspecs.FRONTEND_HOOKS)
)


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


def step_row(step: type) -> list[str]:
    """Describe a step."""
    signature = inspect.signature(step)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    call = signature.replace(parameters=bare, return_annotation=signature.empty)
    module = "steps" if step.__name__ in hc.steps.__all__ else "hc"
    text = " ".join(inspect.getdoc(step).partition("Attributes:")[0].split())
    return [f"`{module}.{step.__name__}{call}`", text]


def setting_rows() -> Iterable[list[str]]:
    """Describe each setting."""
    listed = inspect.getdoc(hc.Settings).partition("Attributes:")[2]
    for name, meaning in re.findall(r"^    (\w+): (.*)", listed.replace("\n" + " " * 8, " "), re.M):
        default = "Board.standard()" if name == "board" else repr(getattr(hc.Settings(), name))
        allowed = attrs.fields_dict(hc.Settings)[name].metadata["allowed"]
        yield [f"`{name}`", f"`{default}`", allowed, meaning]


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
        "steps": table("Step | What it does", map(step_row, typing.get_args(hc.steps.Step))),
        "settings": table("Setting | Default | Takes | Meaning", setting_rows()),
        "hooks": table("Hook | What it does", map(hook_row, HOOKS)),
        "variants": table("Variant | Options and defaults | Effect", map(variant_row, ours)),
    }


def pictures() -> dict[str, str]:
    """Draw the manual's pictures, by their files' stems."""
    state = hc.new_game(["Ana", "Ben", "Cy", "Di"], deck=[["G7"]])
    guesses = {"Ben": ["I9", "G7"], "Cy": ["E5", "F8"], "Di": ["H11", "H6"]}
    state = play_round(state, clues=["papaya", "ripe persimmon"], guesses=guesses)
    fresh = hc.new_game(state.players, seed=1)
    color_blind = hc.new_game(state.players, variants=["color-blind"])
    return {
        "round": render.svg(state, reveal=state.history[0]),
        "tall": render.svg(state, reveal=state.history[0], layout="tall"),
        "close": render.svg(state, reveal=state.history[0], layout="close"),
        "card": render.svg(hc.view(fresh, fresh.giver), layout="card"),
        "color-blind": render.svg(color_blind.settings.board),
    }


def outdated() -> dict[Path, str]:
    """Give the right text of each file that does not have it."""
    made = tables()
    wanted = {DOCS / f"img/{stem}.svg": svg + "\n" for stem, svg in pictures().items()}
    wanted |= {DOCS / f"api/{stem}.md": text for stem, text in reference.pages().items()}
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
