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


def test_the_declarations_export_each_definition_under_a_name_that_hides_no_global(capsys):
    assert cli.main(["schema", "--typescript"]) == 0
    exported = set(re.findall(r"^export type (\w+) =", capsys.readouterr().out, re.MULTILINE))
    assert set(DEFS) - exported == {"Error", "Event", "Record"}
    assert exported - set(DEFS) == {"GameError", "GameEvent", "GameRecord"}


def test_the_manuals_typescript_and_javascript_come_from_the_examples_that_are_run():
    root = Path(__file__).parents[2]
    files = [*root.glob("examples/typescript/*.ts"), *root.glob("examples/pyodide/*.mjs")]
    examples = "".join(path.read_text("utf-8") for path in files)
    page = (root / "docs" / "json.md").read_text("utf-8")
    blocks = re.findall(r"^```(?:type|java)script\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert len(blocks) == 3
    assert [block for block in blocks if block not in examples] == []
