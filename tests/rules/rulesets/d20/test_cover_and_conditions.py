import pytest

from game.rules.commands import Command
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.types import ListedConditionEffect
from tests.rules.rulesets.d20.fights import BOW, FIGHTER, HIT, SWORD, attack_numbers, card, conditions, fight
from tests.scenes import refusal

ARCHER = FIGHTER | {"attacks": [BOW | {"increment": 20}]}
NIMBLE = FIGHTER | {"abilities": {"str": 16, "dex": 16}}
ROGUE = FIGHTER | {"sneak_attack": "1d6"}


def afflict(scene, name, condition, by=None):
    apply_effects(scene.ctx(), [ListedConditionEffect(condition)], [scene[name]], Cause(by and scene[by]))
    return scene


@pytest.mark.parametrize(
    ("drawing", "changes", "cover"),
    [
        ("A..cb", {}, {"cover behind a creature": 4}),
        ("A..cb", {"c": FIGHTER | {"hidden": True}}, {}),
        ("A..cb", {"options": {"cover": False}}, {}),
        ("A..cb", {"A": ARCHER | {"feats": ["improved precise shot"]}}, {}),
        ("A...b ...c.", {}, {}),
        ("A...... c...... ....... .....Tb", {}, {"cover": 4}),
    ],
)
def test_cover_is_a_named_part_of_armour_class(drawing, changes, cover):
    scene = fight(drawing, **{"A": ARCHER, "b": FIGHTER, "c": FIGHTER} | changes)
    assert attack_numbers(scene, "A", "longbow", "b")[1] == {"AC": 15} | cover


def test_a_corner_gives_cover_in_melee_and_stops_attacks_of_opportunity():
    scene = fight("...A# ....b", A=FIGHTER, b=FIGHTER)
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "cover": 4}
    scene.move("A", (0, 0))


def test_concealment_foils_a_hit_and_a_sneak_attack():
    scene = afflict(fight("AbC", A=ROGUE, b=FIGHTER, C=FIGHTER), "b", "blurred")
    odds = scene.odds("A", "sword", "b")
    assert (odds.hit, odds.target.lands) == pytest.approx((0.65, 0.65 * 0.8))
    scene.act("A", "sword", "b", dice=[HIT, 20])
    scene.end_turn()
    scene.end_turn()
    scene.end_turn()
    scene.act("A", "sword", "b", dice=[HIT, 21, 1])
    assert scene["b"].hp == 26


@pytest.mark.parametrize(("feats", "lands"), [([], 0.5), (["blind-fight"], 0.75)])
def test_the_blind_miss_half_the_time(feats, lands):
    scene = afflict(fight("Ab", A=FIGHTER | {"feats": feats}, b=FIGHTER), "A", "blinded")
    assert scene.odds("A", "sword", "b").target.lands == pytest.approx(0.55 * lands)


@pytest.mark.parametrize(
    ("feats", "against"), [([], {"AC": 15, "no DEX": -3}), (["uncanny dodge"], {"AC": 15})]
)
def test_an_invisible_attacker_catches_its_target_out(feats, against):
    scene = afflict(fight("Ab", A=FIGHTER, b=NIMBLE | {"feats": feats}), "A", "invisible")
    assert attack_numbers(scene, "A", "sword", "b") == [{"sword": 5, "unseen attacker": 2}, against]


def test_a_changed_score_changes_all_that_draws_on_it():
    greatsword = SWORD | {"name": "greatsword", "damage": "1d8+4"}
    scene = afflict(fight("Ab", A=NIMBLE | {"attacks": [greatsword]}, b=FIGHTER), "A", "exhausted")
    assert (card(scene, "A")["AC"], card(scene, "A")["Ref"]) == ("12", "+0")
    assert attack_numbers(scene, "A", "greatsword", "b")[0] == {"greatsword": 5, "Exhausted": -3}
    assert "cannot charge: Exhausted" in refusal(scene.act, "A", "Charge", "b")
    scene.act("A", "greatsword", "b", dice=[15, 5])
    assert scene["b"].hp == 25


def test_heavy_armour_hides_a_loss_of_dex_that_it_did_not_let_count():
    scene = afflict(
        fight("Ab", A={"hp": 9, "abilities": {"dex": 16}, "armour": "full plate"}, b=FIGHTER),
        "A",
        "entangled",
    )
    assert card(scene, "A")["AC"] == "19"


def test_the_nauseated_can_only_move():
    scene = afflict(fight("Ab.", A=FIGHTER, b=FIGHTER), "b", "nauseated")
    scene.end_turn()
    assert refusal(scene.act, "b", "sword", "A")
    scene.move("b", (2, 0))


def test_the_frightened_flee_unless_they_are_cornered():
    scene = afflict(fight("Ab....", A=FIGHTER, b=FIGHTER), "b", "frightened")
    scene.end_turn()
    assert (scene["b"].at, scene.active) == ((5, 0), "A")
    scene.end_turn()
    assert scene.active == "b"


@pytest.mark.parametrize(("dice", "active", "hp"), [([15], "b", 30), ([40], "c", 30), ([90, 15, 1], "c", 26)])
def test_the_confused_act_at_random(dice, active, hp):
    scene = afflict(fight("A.....b..c", A=FIGHTER, b=FIGHTER, c=FIGHTER), "b", "confused")
    scene.end_turn(dice=dice)
    assert (scene.active, scene["c"].hp) == (active, hp)


def test_the_last_level_drained_kills_but_not_a_sheet_that_gives_none():
    scene = fight("Abc", A=FIGHTER, b=FIGHTER | {"level": 2}, c=FIGHTER)
    for name in "bcbc":
        afflict(scene, name, "energy drain")
    scene.play(Command())
    assert (scene["b"].alive, scene["c"].alive) == (False, True)


def test_strength_drained_to_nothing_leaves_one_helpless():
    touch = {
        "name": "touch",
        "bonus": 5,
        "damage": "0",
        "effects": [{"name": "drain", "to": "str", "amount": 10}],
    }
    scene = fight("Ab", A={"hp": 9, "attacks": [touch]}, b=FIGHTER)
    scene.act("A", "touch", "b", dice=[HIT])
    assert (scene["b"].hp, scene["b"].able) == (30, False)


@pytest.mark.parametrize(
    ("kind", "spared"),
    [
        ("undead", "poisoned paralysed asleep energy_drain fatigued shaken"),
        ("dragon", "paralysed asleep"),
        ("giant", ""),
    ],
)
def test_a_type_brings_its_immunities(kind, spared):
    for condition in ["poisoned", "paralysed", "asleep", "energy_drain", "fatigued", "shaken"]:
        scene = afflict(fight("Ab", A=FIGHTER, b=FIGHTER | {"type": kind}), "b", condition)
        assert bool(conditions(scene["b"])) != (condition in spared)


def test_a_skill_check_costs_nothing_and_shows_its_odds():
    scene = fight("Ab", A=FIGHTER | {"skills": {"tumble": 7}}, b=FIGHTER)
    assert scene.odds("A", "Skill check", "A", {"dc": 20, "modifier": 2}).hit == pytest.approx(0.5)
    scene.act("A", "Skill check", picks={"skill": "spot", "dc": 10}, dice=[10])
    assert (scene.log[-1].endswith("success"), scene.battle.turn.actions) == (True, 1)
