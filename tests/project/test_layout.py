import ast
import graphlib
import inspect
import typing
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

import huescues as hc

SOURCE = Path(hc.__file__).parent
FILES = {
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.rglob("*.py")
}
PUBLIC = [
    name
    for name in FILES
    if name.count(".") < 2 and "._" not in name and hasattr(import_module(name), "__all__")
]


def imports(node, package):
    """List the modules that some code imports, lazily and for types too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        for alias in node.names:
            yield f"{module}.{alias.name}" if f"{module}.{alias.name}" in FILES else module
    elif getattr(node, "name", None) != "_repr_svg_":
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package)


def test_no_files_import_each_other_in_a_circle():
    graph = {}
    for name, path in FILES.items():
        package = name if path.stem == "__init__" else name.rpartition(".")[0]
        graph[name] = set(imports(ast.parse(path.read_text("utf-8")), package)) & FILES.keys()
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("huescues.errors") < order.index("huescues") < order.index("huescues.cli")


@pytest.mark.parametrize("module", PUBLIC)
def test_the_annotations_of_every_public_class_can_be_resolved(module):
    names = import_module(module).__all__
    for cls in filter(inspect.isclass, (getattr(import_module(module), name) for name in names)):
        # GameMachine inherits annotations that Hypothesis defines for type checkers alone.
        if cls.__name__ != "GameMachine":
            assert typing.get_type_hints(cls).keys() >= inspect.get_annotations(cls).keys()


def test_errors_keep_the_module_that_doctests_spell():
    for error in (hc.HuesCuesError, *hc.HuesCuesError.__subclasses__()):
        assert error.__module__ == "huescues.errors"
