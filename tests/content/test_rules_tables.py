"""The shipped tables are read once, yet a GM may still change them."""

import shutil

import pytest

from game.content import rules_tables
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.folders import ASSETS
from tests.scenes import encounter_of


@pytest.fixture
def add_spell(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "rules", tmp_path / "rules")
    monkeypatch.setattr(rules_tables, "ASSETS", tmp_path)
    file = tmp_path / "rules" / "d20" / "spells.yaml"
    text = file.read_text("utf-8")
    return lambda row: file.write_text(text.replace("\nspells:\n", f"\nspells:\n  {row}\n"), "utf-8")


def test_a_loosely_spelt_row_counts_as_soon_as_it_is_added(add_spell):
    assert "spark" not in read_ruleset(Reader(), "d20").tables.spells
    add_spell("spark: {Niveau: 2, Dégâts: 1d4, touch: oui}")
    spark = read_ruleset(Reader(), "d20").tables.spells["spark"]
    assert (spark.level, str(spark.damage), spark.touch) == (2, "1d4", True)


def test_a_mistake_in_a_shipped_table_is_reported_with_its_file_at_every_reading(add_spell):
    add_spell("spark: {levle: 2, damage: 1d4}")
    for reader in (Reader(), Reader()):
        read_ruleset(reader, "d20")
        assert [(p.file.name, p.cause.key) for p in reader.problems] == [
            ("spells.yaml", "form.unknown_field.near")
        ]


def test_house_rules_do_not_reach_the_next_encounter():
    before = read_ruleset(Reader(), "d20").tables
    house = encounter_of("A", "d20", tables={"spells": {"Fireball": {"level": 9}}}).rules.tables
    assert house.spells["fireball"].level == 9
    assert read_ruleset(Reader(), "d20").tables == before
