import re
from pathlib import Path

import jsonschema
import pytest

import huescues as hc
from huescues import cli

DEFS = hc.json_schema()["$defs"]
SOURCE = Path(hc.__file__).parent


def known_codes(name):
    return set(DEFS[name]["anyOf"][0]["enum"])


def test_the_schema_lists_the_codes_that_the_library_uses():
    source = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    engine = "".join(path.read_text("utf-8") for path in SOURCE.glob("_engine/*.py"))
    general = {"malformed", "setup-error", "record-error", "plugin-error", "error"}
    assert known_codes("ErrorCode") == set(re.findall(r'\bcode="([\w-]+)"', engine)) | general
    assert known_codes("ViolationCode") == set(re.findall(r'Violation\(\s*"([\w-]+)"', source))


@pytest.mark.parametrize(
    ("message", "is_valid"),
    [
        ({"type": "guess", "square": "F12", "turn": 4.0}, True),
        ({"type": "answer", "question": "wager", "value": 2.0, "turn": None}, True),
        ({"type": "answer", "question": "challenge"}, True),
        ({"type": "leave", "player": "Ben"}, True),
        ({"type": "answer", "question": "wager", "value": 2.5}, False),
        ({"type": "answer", "question": "wager", "value": None}, False),
        ({"type": "guess"}, False),
        ({"type": "leave", "trun": 4}, False),
    ],
    ids=str,
)
def test_the_schema_of_what_a_client_sends_agrees_with_the_reader(message, is_valid):
    schema = jsonschema.Draft202012Validator({"$ref": "#/$defs/ClientAction", "$defs": DEFS})
    assert schema.is_valid(message) == is_valid
    if is_valid:
        assert hc.action_from_json(message, player="Ben").player == "Ben"
    else:
        with pytest.raises(hc.IllegalActionError):
            hc.action_from_json(message, player="Ben")


def parts(node):
    """Give each object in a schema, but for the maps from names to properties."""
    if isinstance(node, dict):
        yield node
        node = [list(v.values()) if key == "properties" else v for key, v in node.items()]
    if isinstance(node, list):
        for child in node:
            yield from parts(child)


def test_each_constant_and_enum_states_its_type_as_code_generators_need():
    fixed = [part for part in parts(DEFS) if part.keys() & {"const", "enum"}]
    assert {"type": "string", "const": "guess"} in fixed
    assert [part for part in fixed if "type" not in part] == []


def test_no_type_is_a_list_which_strict_validators_refuse():
    assert [part for part in parts(DEFS) if isinstance(part.get("type"), list)] == []


@pytest.mark.parametrize(
    ("value", "is_valid"), [([1, ["a", True, None]], True), ([[1.5]], False), ([[{}]], False)]
)
def test_the_lists_of_a_value_hold_only_values(value, is_valid):
    schema = jsonschema.Draft202012Validator({"$ref": "#/$defs/Value", "$defs": DEFS})
    assert schema.is_valid(value) == is_valid


def test_a_value_is_declared_with_its_lists(capsys):
    cli.main(["schema", "--typescript"])
    assert (
        "type Value = number | string | boolean | null | SquareValue | Value[];"
        in capsys.readouterr().out
    )


def test_the_declarations_export_each_definition_under_a_name_that_hides_no_global(capsys):
    assert cli.main(["schema", "--typescript"]) == 0
    exported = set(re.findall(r"^export type (\w+) =", capsys.readouterr().out, re.MULTILINE))
    assert set(DEFS) - exported == {"Error", "Event", "Record", "Screen"}
    assert exported - set(DEFS) == {"GameError", "GameEvent", "GameRecord", "GameScreen"}


def test_the_manuals_typescript_and_javascript_come_from_the_examples_that_are_run():
    root = Path(__file__).parents[2]
    files = [*root.glob("examples/typescript/*.ts"), *root.glob("examples/pyodide/*.mjs")]
    files.append(root / "examples/web/static/rebuild.js")
    examples = "".join(path.read_text("utf-8") for path in files)
    page = (root / "docs" / "json.md").read_text("utf-8")
    blocks = re.findall(r"^```(?:type|java)script\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert len(blocks) == 3
    assert [block for block in blocks if block not in examples] == []
