import doctest
import inspect
import re
import runpy
import sys
import tomllib
import types
import unittest
from importlib import import_module
from pathlib import Path

import pytest
from helpers import run_mypy
from hypothesis import settings

import huescues as hc
from huescues._plugins import hookspecs

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(pattern):
    return "\n".join(path.read_text("utf-8") for path in sorted(ROOT.glob(pattern)))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_every_example_runs(page, tmp_path, monkeypatch):
    """A page is one module: its blocks run in order, and then the tests that they define."""
    module, text = types.ModuleType("example"), page.read_text("utf-8")
    monkeypatch.setitem(sys.modules, "example", module)
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "python":
            exec(compile("\n" * line + block[2], page, "exec"), vars(module))
        else:
            test = doctest.DocTestParser().get_doctest(block[2], {}, page.name, str(page), line)
            test.globs = vars(module)
            outcome = doctest.DocTestRunner().run(test, clear_globs=False)
            assert (outcome.failed, outcome.attempted > 0) == (0, True)
    for name, value in list(vars(module).items()):
        if name.startswith("test_"):
            value()
        elif inspect.isclass(value) and issubclass(value, unittest.TestCase):
            value.settings = settings(max_examples=10)
            value().runTest()


@pytest.mark.slow
@pytest.mark.parametrize("page", ["frontends.md", "engine.md"])
def test_the_examples_for_frontends_pass_strict_type_checking(page, tmp_path):
    blocks = BLOCK.findall(read(f"docs/{page}"))
    done = run_mypy("\n".join(code for _, code in blocks), tmp_path)
    assert done.returncode == 0, done.stdout


def test_the_generated_tables_and_pictures_are_up_to_date(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts/docs")
    outdated = runpy.run_path(ROOT / "scripts/docs/update_docs.py")["outdated"]()
    assert not list(outdated), "run scripts/docs/update_docs.py"


def test_the_table_of_error_codes_lists_those_that_are_raised():
    table = read("docs/events.md").partition("| Code | When |")[2].partition("\n\n")[0]
    source = read("src/huescues/*.py") + read("src/huescues/_engine/*.py")
    raised = re.findall(r'\bcode(?:=|: str = )"([\w-]+)"', source)
    assert set(re.findall(r"^\| `([\w-]+)`", table, re.MULTILINE)) == set(raised)


def test_every_violation_code_is_documented():
    codes = set(re.findall(r'Violation\(\s*"([\w-]+)"', read("src/huescues/**/*.py")))
    pages = read("docs/clues.md") + read("docs/house-rules.md")
    assert len(codes) == 9
    assert [code for code in codes if f"`{code}`" not in pages] == []


def test_every_hook_is_in_the_manual():
    hooks = [name for name in vars(hookspecs) if name.startswith("huescues_")]
    assert [hook for hook in hooks if f"| `{hook}`" not in read("docs/hooks.md")] == []


def test_every_rule_that_the_source_cites_is_in_the_manual():
    cited, stated = (
        set(re.findall(r"\bR\d+\b", read(files))) for files in ("src/**/*.py", "docs/rules.md")
    )
    assert cited
    assert cited <= stated


def test_the_changelog_has_every_release_up_to_this_one():
    version = tomllib.loads(read("pyproject.toml"))["project"]["version"]
    sections = re.findall(r"^## (\d\S+)\n\n\S", read("CHANGELOG.md"), re.MULTILINE)
    assert sections[0] == version
    assert sections[-2:] == ["0.2.0", "0.1.0"]


def test_the_reference_lists_every_public_name_and_each_has_a_docstring():
    packages = ["bots", "daily", "hosting", "lab", "narration", "render", "steps", "testing"]
    modules = [hc, *(import_module(f"huescues.{name}") for name in packages)]
    public = [(module, name) for module in modules for name in module.__all__]
    listed = re.findall(r"^## `(\w+)`", read("docs/api/*.md"), re.MULTILINE)
    assert sorted([*listed, "steps"]) == sorted(name for _, name in public)
    # The others are unions, which the reference describes by their members.
    things = [getattr(module, name) for module, name in public]
    written = [thing for thing in things if inspect.isclass(thing) or inspect.isfunction(thing)]
    assert [thing for thing in written if not thing.__doc__] == []


def test_the_tutorial_builds_the_example_plugin():
    tutorial, plugin = read("docs/variants.md"), "examples/huescues-comeback"
    definitions = read(f"{plugin}/huescues_comeback.py").strip().split("\n\n\n")[1:]
    for piece in [*definitions, read(f"{plugin}/pyproject.toml")]:
        assert piece in tutorial
