import typing

import attrs
import pytest

import huescues as hc
from huescues._model import echoes
from huescues._model.quick import builder


@attrs.frozen
class Checked:
    size: int = attrs.field(validator=attrs.validators.ge(0))


@pytest.mark.parametrize("cls", [hc.Award, Checked, hc.Square])
def test_a_builder_refuses_a_class_whose_own_code_it_would_skip(cls):
    with pytest.raises(TypeError, match=f"{cls.__name__} would skip"):
        builder(cls)


@pytest.mark.parametrize("kind", typing.get_args(hc.Action))
def test_the_table_of_echoes_turns_every_action_into_its_event_and_back(kind):
    values = {"player": "Ana", "square": "H15", "text": "mist", "question": "q", "value": 2}
    action = kind(**{name: values[name] for name in attrs.fields_dict(kind) if name != "turn"})
    assert echoes.action_of(echoes.ECHO_OF[kind](action, "Ana")) == action
