import traceback
import typing

import attrs
import pytest

import huescues as hc
from huescues._engine import fold
from huescues._model import echoes
from huescues._model.quick import builder


@attrs.frozen
class Checked:
    size: int = attrs.field(validator=attrs.validators.ge(0))


@pytest.mark.parametrize("cls", [hc.Award, Checked, hc.Square])
def test_a_builder_refuses_a_class_whose_own_code_it_would_skip(cls):
    with pytest.raises(TypeError, match=f"{cls.__name__} would skip"):
        builder(cls)


def test_a_builders_code_shows_in_a_traceback(monkeypatch):
    build = builder(hc.Marker)
    monkeypatch.setitem(build.__globals__, "twin", None)
    with pytest.raises(TypeError) as caught:
        build("Ana", None)
    frame = traceback.extract_tb(caught.tb)[-1]
    assert frame.name == "build_Marker"
    assert frame.line == "new = twin()"


@pytest.mark.parametrize("kind", typing.get_args(hc.Action))
def test_the_table_of_echoes_turns_every_action_into_its_event_and_back(kind):
    values = {"player": "Ana", "square": "H15", "text": "mist", "question": "q", "value": 2}
    action = kind(**{name: values[name] for name in attrs.fields_dict(kind) if name != "turn"})
    assert echoes.action_of(echoes.ECHO_OF[kind](action, "Ana")) == action


def test_the_theory_of_operation_explains_every_private_field_of_a_state():
    private = [field.name for field in attrs.fields(hc.State) if field.name.startswith("_")]
    explained = {name for line in fold.__doc__.splitlines() for name in line.split(":")[0].split()}
    assert [name for name in private if not {name, f"{name},"} & explained] == []
