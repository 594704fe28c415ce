"""Sheets as they are copied from a book: sizes, hit dice, feet, feats, skills and slots."""

import pytest

from game.rules.checks import total
from game.rules.rulesets.d20.skills import skill_modifiers
from tests.rules.rulesets.d20.fights import FIGHTER, SWORD, card, complaint, fight
from tests.scenes import ENGLISH, refusal


def sheet_of(**written):
    return fight("A..\n...\n...", fight=False, A={"hp": 5} | written)["A"].sheet


def tip(scene, name):
    figures = scene.battle.rules.card_stats(scene.battle, scene["A"])
    return next(ENGLISH(figure.hint) for figure in figures if ENGLISH(figure.name) == name)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"size": "large", "reach": 10}, {"size": 2, "stature": "large", "reach": 2}),
        ({"taille": "grande", "allonge": "3 m"}, {"size": 2, "reach": 2}),
        ({"size": "Small", "reach": 5}, {"size": 1, "stature": "small", "reach": 1}),
        ({"size": 3, "reach": 5}, {"reach": 5}),
        ({"hp": "6d8+36"}, {"hp": 63, "hit_dice": 6}),
        ({"hp": "2d8+2 (12 hp)"}, {"hp": 12, "hit_dice": 2}),
        ({"hp": "1d4−3"}, {"hp": 1}),
        ({"speed": 20}, {"move": 4}),
        ({"vitesse": "9 m"}, {"move": 6}),
        ({"speed": "40 ft. (8 squares)"}, {"move": 8}),
        ({"race": "halfling"}, {"small": True}),
        ({"class": "fighter", "hp": None, "feats": ["toughness", "toughness"]}, {"hp": 16}),
    ],
)
def test_figures_may_be_written_as_printed(written, read):
    sheet = sheet_of(**written)
    assert {field: getattr(sheet, field) for field in read} == read


def test_a_long_reach_reads_back_as_it_was():
    scene = fight("A", fight=False, A={"hp": 5, "attacks": [SWORD | {"reach": "50 ft"}]})
    assert scene["A"].sheet.attacks[0].reach == 10
    assert '"reach":"50 ft"' in scene["A"].sheet.to_json()


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"speed": 9}, "needs one figure and its unit"),
        ({"kind": "wolf", "speed": 40}, "already has a “move”"),
        ({"size": "larg"}, "did you mean “large”"),
        ({"hp": "6d8+"}, "6d8+"),
        ({"feats": ["power atack"]}, "did you mean “Power Attack”"),
        ({"skills": {"tumbel": 4}}, "did you mean “Tumble”"),
        ({"skills": {"hide": "lots"}}, "whole number"),
        ({"skills": ["dahs"]}, "did you mean “dash”"),
        ({"feats": ["combat reflex"]}, "left to the GM; did you mean “Combat Reflexes”"),
        ({"feats": ["weapon focus (lance)"], "attacks": ["dagger"]}, "none of this creature’s attacks"),
        ({"bonuses": [{"to": "fort", "amount": 1, "when": "charging"}]}, "cannot depend on “charging”"),
        ({"bonuses": [{"to": "skill", "amount": 1}]}, "“skill” is missing"),
        ({"slots": [3, 1], "spells": ["fireball"]}, "of level 3"),
    ],
)
def test_what_is_doubtful_gets_its_cause(written, cause):
    assert cause in complaint(A={"hp": 5} | written)


@pytest.mark.parametrize(
    "skills",
    [
        {"hide": 16, "Move Silently": "+14", "dash": True},
        ["Hide +16", "move silently 14", "dash"],
        [{"discrétion": 16}, {"name": "Déplacement silencieux", "bonus": 14}, "ruée"],
        "Hide +16*, Move Silently +14, dash",
    ],
)
def test_skills_are_a_mapping_or_a_list_beside_those_of_the_board(skills):
    scene = fight("A", fight=False, A={"hp": 5, "skills": skills})
    assert tip(scene, "Skills") == "Hide +16, Move Silently +14"
    assert scene["A"].sheet.skill("dash")


def test_an_unwritten_skill_comes_from_ability_size_armour_and_feats():
    gnome = {"hp": 5, "race": "gnome", "abilities": {"dex": 14}, "armour": "chain shirt"}
    scene = fight("A", fight=False, A=gnome | {"feats": ["stealthy", "skill focus (spot)"]})
    bonuses = [
        total(skill_modifiers(scene["A"], skill)) for skill in ("hide", "move_silently", "spot", "swim")
    ]
    assert bonuses == [2 + 4 - 2 + 2, 2 - 2 + 2, 3, -4]


def test_what_is_not_automated_is_kept_on_the_card():
    scene = fight(
        "A",
        fight=False,
        A={"hp": 5, "feats": ["Track", "cleave"], "skills": {"Knowledge (arcana)": 8, "Juggling": 2}},
    )
    assert tip(scene, "Feats") == "Track (left to the GM), Cleave"
    assert tip(scene, "Skills") == "Knowledge (arcana) +8, Juggling +2"


def test_static_feats_add_to_what_is_built_up_and_not_to_a_written_total():
    feats = [
        "weapon focus (épée longue)",
        "weapon specialization",
        "improved critical longsword",
        "iron will",
    ]
    built = {"class": "fighter", "level": 4, "feats": feats, "attacks": ["longsword", "dagger"]}
    written = built | {"saves": {"will": 1}, "attacks": [SWORD | {"name": "longsword"}]}
    scene = fight("AB", fight=False, A=built, B=written)
    hints = [ENGLISH(scene.action(*pair).hint()) for pair in (("A", "longsword"), ("B", "longsword"))]
    assert hints == ["+5, 1d8+2, 17–20/×2, melee", "+5, 1d8+3, 19–20/×2, melee"]
    assert ENGLISH(scene.action("A", "dagger").hint()).startswith("+4, 1d4, 19–20")
    assert [card(scene, name)["Will"] for name in "AB"] == ["+3", "+1"]


def test_spells_of_one_level_share_its_slots():
    wand = {"name": "magic missile", "uses": 5}
    mage = {
        "class": "wizard",
        "slots": [2, 1],
        "spells": ["ray of frost", "mage armour", "burning hands", wand],
    }
    scene = fight("A..b", A=mage, b=FIGHTER)
    scene.act("A", "mage armour", "A")
    scene.end_turn()
    scene.end_turn()
    assert refusal(scene.act, "A", "burning hands", (2, 0)) == "A has no spell slot of level 1 left."
    assert tip(scene, "Slots") == "level 0: 2 of 2, level 1: 0 of 1"
    scene.act("A", "magic missile", "b", dice=[1])
