import gc
import os
import sys
from textwrap import dedent

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "full",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("quick", settings.get_profile("full"), max_examples=12)
settings.register_profile(
    "thorough", deadline=None, max_examples=1000, suppress_health_check=[HealthCheck.too_slow]
)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests, and more examples")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --all, as in .ci/run")
    profile = "full" if config.getoption("all") else "quick"
    settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", profile))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("all"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    gc.freeze()  # The collector would otherwise go through thousands of tests, again and again.


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a plugin package, given its name and the source of its one module."""
    modules = []

    def install(package, source):
        folder, module = tmp_path / "site" / package, package.replace("-", "_")
        info = folder / f"{module}-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[huescues]\n{module} = {module}\n")
        (folder / f"{module}.py").write_text("import attrs, huescues as hc\n" + dedent(source))
        monkeypatch.syspath_prepend(folder)
        modules.append(module)
        return folder

    yield install
    for module in modules:
        sys.modules.pop(module, None)


def pytest_runtest_setup(item):
    """Under mutmut, empty the caches, or they would answer in place of the mutated code."""
    mutant = os.environ.get("MUTANT_UNDER_TEST")
    # "stats" is the run that finds out which tests reach which functions.
    if mutant == "stats" or (mutant and item is item.session.items[0]):
        for name, module in list(sys.modules.items()):
            if name.startswith(("huescues._referee", "huescues._engine.rule_sets")):
                for value in vars(module).values():
                    getattr(value, "cache_clear", lambda: None)()
