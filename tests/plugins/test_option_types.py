"""How an option's annotation and validators decide what it takes."""

import sys

import numpy as np
import pytest
from helpers import game

import huescues as hc
from huescues._words.message import Message

PLUGIN = """
import typing
from typing import Annotated, ClassVar, Literal, TypeVar
from attrs.validators import *
from typing_extensions import TypeAliasType
{before}

@attrs.frozen
class Rule:
    name = "rule"
    {fields}

@hc.hookimpl
def huescues_variants():
    return [Rule]
"""


@pytest.fixture
def declare(install):
    def declare(*fields, before=""):
        install("typed", PLUGIN.format(before=before, fields="\n    ".join(fields)))

    return declare


def refusal(named):
    with pytest.raises(hc.SetupError) as caught:
        game(4, named)
    assert isinstance(caught.value.args[0], Message)
    return str(caught.value)


@pytest.mark.parametrize(
    "faulty",
    [
        'table: "ClassVar[Unknown]" = None',
        'other: "Unknown" = 1',
        'other: "typing.Unknown" = 1',
        'other: "any text at all" = 1',
        'other: tuple["Unknown", ...] = ()',
    ],
)
def test_an_annotation_that_cannot_be_resolved_costs_no_other_option_its_type(declare, faulty):
    declare(faulty, """level: 'Literal["easy", "hard"]' = 'easy'""")
    assert game(4, "rule:level=hard").variants[0].level == "hard"
    assert refusal("rule:level=bogus").endswith("It takes one of these: easy, hard.")


def statement(*case):
    old = pytest.mark.skipif(sys.version_info < (3, 12), reason="`type` is new in Python 3.12")
    return pytest.param(*case, marks=old)


@pytest.mark.parametrize(
    ("alias", "annotation", "listed"),
    [
        ('Words = TypeAliasType("Words", tuple[str, ...])', "Words", "tuple[str, ...]"),
        ('Word = TypeAliasType("Word", Annotated[str, 1])', "tuple[Word, ...]", "tuple[str, ...]"),
        (
            'T = TypeVar("T"); Many = TypeAliasType("Many", tuple[T, ...], type_params=(T,))',
            "Many[str] | None",
            "tuple[str, ...] | None",
        ),
        statement("type Words = tuple[str, ...]", "Words", "tuple[str, ...]"),
        statement("type A = B | None\ntype B = tuple[str, ...]", "A", "tuple[str, ...] | None"),
        statement("type Pair[T] = tuple[T, T]", "Pair[str]", "tuple[str, str]"),
        statement("type A = Literal['a']", "tuple[Literal[A, 'b'], ...]", "tuple[str, ...]"),
        statement("type Tree = int | tuple[Tree, ...]", "Tree", "int | tuple[any, ...]"),
    ],
)
def test_an_alias_stands_for_its_type(declare, alias, annotation, listed):
    declare(f"words: {annotation}", before=alias)
    assert game(4, "rule:words=a+b").variants[0].words == ("a", "b")
    [option] = next(info.options for info in hc.installed_variants() if info.name == "rule")
    assert option.type == listed


@pytest.mark.parametrize(
    ("annotation", "validator", "text", "ending"),
    [
        ("int", "gt(0)", "0", "The option size of rule must be at least 1, not 0."),
        ("int", "lt(5)", "5", "The option size of rule must be at most 4, not 5."),
        ("int", "in_({2, 1})", "3", "cannot be 3. It takes one of these: 1, 2."),
        ("int", "in_(range(3))", "3", "The option size of rule cannot be 3."),
        ("str", "min_len(2)", "a", "needs at least 2 characters."),
        ("str", "max_len(1)", "ab", "takes at most 1 character."),
        ("tuple[int, ...]", "max_len(2)", "1+2+3", "takes at most 2 items."),
        ("tuple[int, ...]", "deep_iterable(ge(1))", "1+0", "must be at least 1, not 0."),
        ("tuple[int, ...]", "None", "a", "It takes a list of whole numbers, such as 1+2."),
        ("tuple[Literal['a', 'b'], ...]", "None", "c", "with + between them: a, b."),
        ("tuple[bool, ...]", "None", "c", "It takes a list, with + between its items."),
    ],
)
def test_a_refused_value_is_explained_in_plain_words(declare, annotation, validator, text, ending):
    declare(f"_size: {annotation} = attrs.field(validator={validator})")
    assert refusal(f"rule:size={text}").endswith(ending)


def test_an_option_takes_any_integer_and_holds_a_plain_int(declare):
    declare("size: int = 0", "sizes: tuple[int, ...] = ()")
    options = {"size": np.int64(3), "sizes": (np.int8(1), 2)}
    [named] = game(4, {"name": "rule", "options": options}).variants
    [instance] = game(4, type(named)(**options)).variants
    assert repr(named) == repr(instance) == "Rule(size=3, sizes=(1, 2))"
    assert "It takes a whole number" in refusal({"name": "rule", "options": {"size": np.True_}})
