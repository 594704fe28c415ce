"""The schema, judged by a validator that is not ours."""

import json

import jsonschema
import pytest
import yaml

from game.cli import main
from game.content.campaign import make_campaign
from game.content.forms.reader import overlay
from game.content.json_schema import SCHEMA_FILE, schema_text
from game.content.rules_tables import table_files
from game.folders import ASSETS, MAPS
from game.rules.rulesets import ruleset_names


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft7Validator(json.loads(schema_text()))


def test_every_shipped_file_fits(validator):
    for file in (*MAPS.glob("*.yaml"), *MAPS.glob("parties/*.yaml"), *ASSETS.glob("campaign/*.yaml")):
        validator.validate(yaml.safe_load(file.read_bytes()))


@pytest.mark.parametrize("rules", ruleset_names())
def test_each_rulesets_bestiary_and_tables_fit(validator, rules):
    kinds = yaml.safe_load((ASSETS / "rules" / rules / "bestiary.yaml").read_bytes())
    tables = {}
    for file in table_files(rules):
        part = yaml.safe_load(file.read_bytes())
        assert part.keys() & tables.keys() <= {"conditions"}
        tables = overlay(tables, part)
    validator.validate({"rules": rules, "tables": tables, "creatures": list(kinds.values())})


def test_a_wrong_shape_is_refused_under_the_rules_that_the_file_names(validator):
    assert not validator.is_valid({"rules": "d20", "creatures": [{"saves": [1, 2]}]})
    assert not validator.is_valid([{"stats": 50}])
    assert validator.is_valid({"rules": "d20", "creatures": [{"pv": "12", "saves": {"fort": "+2"}}]})


def test_the_command_prints_one_rulesets_fields(capsys):
    assert main(["schema", "--rules", "adnd"]) == 0
    jsonschema.Draft7Validator.check_schema(schema := json.loads(capsys.readouterr().out))
    assert list(schema["definitions"]) == ["adnd"]
    assert schema["definitions"]["adnd"]["definitions"]["creature"]["properties"]["thac0"]["title"] == "THAC0"


def test_the_command_writes_a_file_in_utf8_but_never_over_an_encounter(tmp_path, capsys):
    assert main(["--lang", "fr", "schema", "--rules", "adnd", "-o", str(tmp_path / "adnd.json")]) == 0
    assert "é" in str(json.loads((tmp_path / "adnd.json").read_text("utf-8")))
    assert main(["schema", "-o", str(tmp_path / "encounter.yaml")]) == 2
    assert "must end in .json" in capsys.readouterr().err


def test_a_new_campaign_points_its_files_at_the_schema(tmp_path):
    make_campaign(tmp_path)
    assert (tmp_path / SCHEMA_FILE).read_text() == schema_text()
    assert SCHEMA_FILE in (tmp_path / "party.yaml").read_text("utf-8").splitlines()[0]
