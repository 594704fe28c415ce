import re
from pathlib import Path
from random import Random

import pytest
from pydantic import BaseModel

from game.content.forms.reader import fields_of
from game.content.loading import load_encounter
from game.folders import MAPS
from game.play.context import Seating
from game.rules.rulesets import adnd
from game.rules.rulesets.adnd import sheet, sheet_entries
from game.saves.game import Game
from tests.playing import play_at_random
from tests.rules.rulesets.adnd.fixtures import FRENCH
from tests.scenes import ENGLISH, encounter_of


@pytest.fixture(scope="module")
def ledge():
    return load_encounter(MAPS / "ledge.yaml")


def test_every_message_and_field_is_in_both_languages():
    code = "".join(file.read_text("utf-8") for file in Path(adnd.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'"((?:adnd|field|roll|form|push)\.[\w.]+)"', code))
    for form in (*vars(sheet).values(), *vars(sheet_entries).values(), adnd.RULESET.options_form):
        if isinstance(form, type) and issubclass(form, BaseModel) and not form.__module__.endswith("tables"):
            keys |= {f"field.{name}" for name in fields_of(form)}
    assert not keys - ENGLISH.messages.keys()
    assert not keys - FRENCH.messages.keys()


def test_all_that_is_shipped_has_a_french_name(ledge):
    rules, tables = ledge.rules, ledge.rules.tables
    groups = (tables.armours, tables.shields, tables.weapons, tables.spells, tables.experience.powers)
    names = {row.name for rows in groups for row in rows.values()}
    for kind in ledge.bestiary.kinds():
        read = rules.read(ledge.bestiary.recruit_of_kind(kind).sheet_json, rules.sheet_form)
        names |= {read.name, *(line.name for line in (*read.entries, *read.proficiencies))}
    assert not {name for name in names if f"term.{name}" not in FRENCH.messages}


def brawl(kinds, luck):
    drawing = "A..O.a.. B....... .#O..b.. C....... D...c... ..O....."
    sheets = {sign: {"kind": luck.choice(kinds)} for sign in "ABCDabc"}
    for sign in "ABCD":
        sheets[sign]["size"] = 1
    return encounter_of(drawing, "adnd", {"wounds_spoil_spells": luck.random() < 0.5}, **sheets)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_among_pits_never_sticks_and_keeps_wear_within_bounds(ledge, seed):
    luck, kinds = Random(seed), [kind for kind in ledge.bestiary.kinds() if kind != "hill_giant"]  # Too big.
    match = Game.begin(brawl(kinds, luck), seed, Seating(), fog=False).match
    for _ in range(150):
        if match.battle.over:
            break
        play_at_random(match, luck)
        battle = match.battle
        figures = [figure for c in battle.present() for figure in battle.rules.card_stats(battle, c)]
        assert all(0 <= figure.gauge <= 1 for figure in figures if figure.gauge is not None)
    assert match.battle.over or match.battle.round > 2
