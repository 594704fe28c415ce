"""Every shipped kind is complete in both languages, and fights."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import LEVELS
from game.ai.players.next_command import next_command
from game.catalogue import Catalogue
from game.content.creatures.portraits import shipped_portraits
from game.rules.commands import EndTurn, execute
from game.rules.effects.entries import SimpleEntry
from game.rules.forms import forms_in
from game.rules.gm import StartFight
from game.rules.quick_context import QuickContext
from game.ui.board.portraits import Portraits
from tests.rules.rulesets.d20.fights import FIGHTER, fight
from tests.scenes import encounter_of

HEROES = ("knight", "ranger", "mage", "cleric", "rogue")
FIELD = "\n".join([".......", *["......."] * 3, "....A..", *["......."] * 2])
BOW = {"name": "+1 longbow", "bonus": 10, "damage": "3d6"}
DUMMY = {"hp": 40, "ac": 1, "saves": {"fort": -20, "ref": -20, "will": -20}, "attacks": [BOW]}
ENCOUNTER = encounter_of(FIELD, rules="d20", A=DUMMY)
BESTIARY = ENCOUNTER.bestiary


@pytest.fixture(scope="module")
def sheets():
    rules = BESTIARY.rules
    return {k: rules.read(BESTIARY.recruit_of_kind(k).sheet_json, rules.sheet_form) for k in BESTIARY.kinds()}


def test_there_are_a_hundred_rated_monsters_of_every_type(sheets):
    monsters = [sheet for kind, sheet in sheets.items() if kind not in HEROES]
    assert len(monsters) >= 100
    assert all(sheet.cr for sheet in monsters)
    assert len({sheet.creature_type for sheet in monsters}) == 15


def test_all_their_words_are_in_french_too(sheets):
    words = set()
    for sheet in sheets.values():
        words |= {entry.name for entry in (sheet, *sheet.attacks, *sheet.actions, *sheet.traits)}
        words |= {trait.text for trait in sheet.traits}
        words |= {form.text for form, _ in forms_in(sheet) if isinstance(form, SimpleEntry)}
    french = Catalogue("fr").messages
    assert {each for each in words if each and f"term.{each}" not in french} == set()


def test_each_has_a_portrait_that_is_named_and_not_guessed_from_its_type(sheets):
    guess = Portraits({})._guess
    faces = {kind: guess((sheet.portrait, kind), "", None, False) for kind, sheet in sheets.items()}
    assert [kind for kind, face in faces.items() if face == "stranger"] == []
    assert {sheet.portrait for sheet in sheets.values()} <= {None, *shipped_portraits()}


@pytest.mark.parametrize("kind", [kind for kind in BESTIARY.kinds() if kind not in HEROES])
def test_the_computer_harms_a_defenceless_hero_with_each(kind):
    battle = replace(ENCOUNTER, recruits=(*ENCOUNTER.recruits, BESTIARY.recruit_of_kind(kind))).battle()
    players = {"foes": LEVELS["veteran"](AiCache())}
    ctx, hero = QuickContext(battle, Random(1).random), next(c for c in battle.present() if c.is_hero)
    execute(ctx, StartFight())
    while (
        battle.round <= 5 and hero.hp == DUMMY["hp"] and not (hero.tagged("drain") or hero.tagged("helpless"))
    ):
        execute(ctx, EndTurn() if battle.active is hero else next_command(battle, players))
    assert battle.round <= 5


def test_an_arrow_hardly_hurts_a_skeleton():
    archer = FIGHTER | {
        "attacks": [{"name": "longbow", "bonus": 20, "damage": 6}, {"name": "club", "bonus": 20, "damage": 6}]
    }
    scene = fight(
        "Ab", options={"criticals": "none", "fumbles": "miss"}, A=archer, b={"kind": "skeleton", "hp": 20}
    )
    arrow, club = (scene.odds("A", weapon, "b").target.expected_damage for weapon in ("longbow", "club"))
    assert (arrow, club) == pytest.approx((0.95, 5.7))
