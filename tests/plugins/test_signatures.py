"""The ways in which a hook implementation may be written."""

import functools
import sys

import attrs
import pytest
from helpers import game, hit

import huescues as hc


def by_position(function):
    @functools.wraps(function)
    def decorated(*arguments):
        return function(*arguments)

    return decorated


def by_name(function):
    @functools.wraps(function)
    def decorated(self, **arguments):
        return function(self, **arguments)

    return decorated


def points(state):
    return [hc.Award("Ana", len(state.players), "seats")]


def scorer(method):
    return attrs.frozen(type("Rule", (), {"name": "rule", "huescues_score_round": method}))()


@pytest.mark.parametrize(
    "function",
    [
        lambda self, state, /: points(state),
        lambda self, state, round, /: points(state),
        lambda self, round, /, *, state: points(state),
        lambda self, other=None, state=None, /: other or points(state),
        lambda self, other=None, state=None: other or points(state),
        lambda self, state, *rest, **more: rest or more or points(state),
        by_position(lambda self, state: points(state)),
        by_position(by_position(lambda self, state, round: points(state))),
        by_name(lambda self, state: points(state)),
        functools.cache(lambda self, round: [hc.Award("Ana", len(round.present), "seats")]),
        staticmethod(lambda state, /: points(state)),
        classmethod(lambda cls, state, /: points(state)),
    ],
)
def test_a_hook_gets_the_arguments_that_it_names_however_it_takes_them(function):
    assert hit(game(4, scorer(hc.hookimpl(function)))).scores["Ana"] == 4


def test_a_wrapper_may_be_decorated():
    adding = by_position(lambda self, state: [*(yield), *points(state)])
    assert hit(game(4, scorer(hc.hookimpl(adding, wrapper=True)))).scores["Ana"] == 4


def test_a_wrapper_that_cannot_yield_is_refused_at_set_up():
    with pytest.raises(hc.PluginError, match="has wrapper=True, so it must yield"):
        game(4, scorer(hc.hookimpl(lambda self: [], wrapper=True)))


@attrs.frozen
class TwoWrappers:
    name = "two-wrappers"
    small: int = 1

    @hc.hookimpl(specname="huescues_score_round", wrapper=True)
    def add_ten(self):
        return [*(yield), hc.Award("Ana", 10, "ten")]

    @hc.hookimpl(specname="huescues_score_round", wrapper=True)
    def add_small(self):
        return [*(yield), hc.Award("Ana", self.small, "small")]


@pytest.mark.parametrize(("small", "total"), [(1, 11), (2, 12)])
def test_each_of_two_wrappers_for_one_hook_runs_once_with_its_own_instance(small, total):
    assert hit(game(4, TwoWrappers(small))).scores["Ana"] == total


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are lazy from Python 3.14")
def test_annotations_may_name_what_only_a_type_checker_imports():
    @attrs.frozen
    class Typed:
        name = "typed"
        unknown: Imported = 1  # noqa: F821
        words: tuple[str, ...] | None = None

        @hc.hookimpl
        def huescues_score_round(self, state: State) -> list[Award]:  # noqa: F821
            return points(state)

    assert hit(game(4, Typed)).scores["Ana"] == 4
    with pytest.raises(hc.SetupError, match="It takes a list of texts"):
        game(4, Typed(words=3))
