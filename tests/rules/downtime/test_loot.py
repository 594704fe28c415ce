import random
from collections import Counter
from dataclasses import replace

import pytest

from game.rules.battle import Chest, Trap
from game.rules.downtime.loot import HandOver, Search, unsearched
from game.rules.downtime.purse import ChangePurse, purse
from game.rules.downtime.record import record_of
from game.rules.events import ChestChanged
from game.rules.gm import SetSheet, StopFight
from game.rules.items.belongings import belongings
from game.rules.notation.treasure import LootLine
from game.rules.vision.view import view
from tests.scenes import ENGLISH, Scene, refusal

RULESETS = ("rulebook", "d20", "adnd", "brigandyne")
DEAD = {"wounds": 999}
POTION = {"name": "potion", "amount": "1d6", "uses": 2}
ARMED = {
    "rulebook": {"attacks": [{"name": "dagger", "damage": "1d4"}]},
    "d20": {"hp": 9, "attacks": ["dagger"]},
    "adnd": {"hp": 9, "hit_dice": 2, "attacks": ["dagger"]},
    "brigandyne": {"attacks": ["dagger"]},
}


def camp(drawing="AB..c", rules="rulebook", chest=None, **sheets):
    plain = {sign: {"hp": 10} for sign in drawing if sign.isupper()}
    scene = Scene(drawing, fight=False, rules=rules, **(plain | sheets))
    if chest:
        scene.ctx().emit(ChestChanged(None, 0, chest))
    return scene


def carried(scene, name):
    return [item.name for item in belongings(scene.battle, scene[name])]


def attacks(scene, name):
    return [ENGLISH(attack.name) for attack in scene.battle.rules.attacks(scene[name])]


def take(scene, name, item_name):
    at, item = next(each for each in scene.battle.ground_items if each.item.name == item_name)
    scene.play(HandOver(item, at, scene[name].id))


def give(scene, giver, item_name, taker):
    item = next(item for item in belongings(scene.battle, scene[giver]) if item.name == item_name)
    scene.play(HandOver(item, scene[giver].id, taker and scene[taker].id))


@pytest.mark.parametrize(
    ("written", "name", "quantity", "coin"),
    [
        ("30gp", "gp", "30", "gp"),
        ("1,200 gp", "gp", "1200", "gp"),
        ("2d6 pièces d’argent", "pièces d’argent", "2d6", "sp"),
        ("12 gold pieces", "gold pieces", "12", "gp"),
        ("silver key", "silver key", "1", None),
        ("a potion of healing", "potion of healing", "1", None),
        ("Une pièce d’or", "pièce d’or", "1", "gp"),
        ("ruby (50 gp)", "ruby (50 gp)", "1", None),
        ("torch x3", "torch", "3", None),
        ("+1 longsword", "+1 longsword", "1", None),
    ],
)
def test_a_line_of_loot_is_read_as_people_type_it(written, name, quantity, coin):
    line = LootLine.parse(written)
    assert (line.name, str(line.quantity), line.coin) == (name, quantity, coin)


def test_the_nearest_hero_walks_up_rolls_the_coins_and_shares_them_out():
    scene = camp(c=DEAD | {"gold": 3, "loot": ["2d6 x 10 sp", "ruby", "1d4 gems"]})
    scene.play(Search((scene["c"].at,)), dice=[3, 5, 2])
    assert scene["B"].at == (3, 0)
    assert scene.log[-5:] == [
        "B searches c.",
        "B · Silver pieces ×10: 2d6 [3, 5] = 8",
        "B · gems: 1d4 [2]",
        "B finds 3 gp, 80 sp, ruby, gems ×2.",
        "11 gp shared out: the purse holds 11 gp.",
    ]
    assert (scene["A"].sheet.gold, scene["B"].sheet.gold, scene["c"].sheet.gold) == (6, 5, 0)
    assert refusal(scene.play, Search((scene["c"].at,))) == "There is nothing left to search there."


@pytest.mark.parametrize("rules", RULESETS)
def test_a_looted_weapon_and_what_is_left_of_a_potion_serve_their_new_owner(rules):
    scene = camp(rules=rules, A={"hp": 10, "wounds": 8}, c=ARMED[rules] | DEAD | {"heals": [POTION]})
    scene.ctx().count(scene["c"], "used:heal:0")
    scene.play(Search((scene["c"].at,)))
    assert [item.name for _, item in scene.battle.ground_items] == ["dagger", "potion"]
    take(scene, "A", "dagger")
    take(scene, "A", "potion")
    assert "dagger" in attacks(scene, "A") and "dagger" not in attacks(scene, "c")
    scene.act("A", "potion", "A", dice=[5])
    assert (scene["A"].hp, carried(scene, "A"), carried(scene, "c")) == (7, ["dagger"], [])


@pytest.mark.parametrize("rules", RULESETS)
def test_a_chest_holds_what_the_ruleset_knows_by_name_or_by_its_dice(rules):
    loot = (
        "2 potions of healing",
        "dagger +1",
        "elixir (2d4)",
        "fire flask (2d6)",
        "dagger sheath",
        "torch x2",
    )
    scene = camp("AB...", rules, Chest("Coffer", ((4, 0),), loot))
    scene.play(Search(((4, 0),)))
    assert Counter((item.name, item.kind) for _, item in scene.battle.ground_items) == {
        ("potion of healing", "potion"): 2,
        ("dagger +1", "weapon"): 1,
        ("elixir", "potion"): 1,
        ("fire flask", "weapon"): 1,
        ("dagger sheath", "equipment"): 1,
        ("torch", "equipment"): 2,
    }
    for _, item in scene.battle.ground_items:
        take(scene, "A", item.name)
    assert {"dagger +1", "fire flask"} <= set(attacks(scene, "A"))
    assert scene.action("A", "potion of healing").uses_left(scene["A"]) == 2


@pytest.mark.parametrize("rules", RULESETS[1:])
def test_a_potion_that_is_picked_up_with_the_action_can_be_drunk(rules):
    scene = camp("AB", rules, B={"hp": 9, "heals": [POTION]})
    give(scene, "B", "potion", None)
    scene.act("A", "pick_up", scene["B"].at)
    assert (scene["A"].gear, scene.action("A", "potion").uses_left(scene["A"])) == ((), 1)


def test_a_torch_that_is_lit_or_dropped_is_no_longer_in_the_pack():
    scene = Scene("AB", fight=False, options={"lighting": "dark"}, A={"equipment": ["torch", "rope"]}, B={})
    scene.act("A", "light_up")
    assert carried(scene, "A") == ["rope"]
    assert len(record_of(scene.battle, scene["A"])["equipment"]) == 2
    scene.act("A", "drop_light")
    take(scene, "B", "torch")
    assert [len(record_of(scene.battle, scene[name])["equipment"]) for name in "AB"] == [1, 1]
    scene.act("B", "light_up")


def test_a_weapon_that_the_ruleset_would_refuse_is_found_as_equipment():
    scene = camp("A.", "adnd", Chest("Coffer", ((1, 0),), ("longsword +50",)))
    scene.play(Search(((1, 0),)))
    assert [item.kind for _, item in scene.battle.ground_items] == ["equipment"]


def test_teeth_and_spells_are_no_loot():
    wolf = {"attacks": [{"name": "bite", "damage": "1d6"}, {"name": "spark", "damage": "1d6", "range": 8}]}
    scene = camp(c=wolf | DEAD | {"heals": [{"name": "mending", "amount": "1d6", "uses": 2}]})
    scene.play(Search((scene["c"].at,)))
    assert scene.log[-1] == "B finds nothing."


def test_a_weapon_that_comes_back_is_wielded_with_the_skill_that_was_bought_for_it():
    fighter = {"class": "warrior", "attacks": [{"name": "longsword", "bought": 20}]}
    scene = camp("AB", "adnd", A=fighter, B={"class": "warrior"})
    before = scene.action("A", "longsword").stats.hit
    give(scene, "A", "longsword", "B")
    assert "longsword" not in attacks(scene, "A")
    assert sum(part.value for part in scene.action("B", "longsword").stats.hit) == 40
    give(scene, "B", "longsword", "A")
    assert (scene.action("A", "longsword").stats.hit, attacks(scene, "B").count("longsword")) == (before, 0)


def test_spent_uses_follow_their_weapon_and_no_other():
    flask, bolt = ({"name": name, "damage": 3, "uses": 3} for name in ("fire flask", "bolt"))
    scene = camp("AB", A={"attacks": [flask, bolt]})
    scene.ctx().count(scene["A"], "used:attack:0", 2)
    give(scene, "A", "fire flask", "B")
    assert scene.action("B", "fire flask").uses_left(scene["B"]) == 1
    assert scene.action("A", "bolt").uses_left(scene["A"]) == 3


@pytest.mark.parametrize("rules", RULESETS)
def test_editing_a_sheet_keeps_what_was_looted(rules):
    scene = camp("AB", rules, A=ARMED[rules] | {"attacks": []}, B=ARMED[rules])
    give(scene, "B", "dagger", "A")
    sheet = scene["A"].sheet
    edited = sheet.model_copy(update={"attacks": scene["B"].sheet.attacks[:1]})
    scene.play(SetSheet(scene["A"].id, "A", edited.to_json()))
    assert carried(scene, "A") == ["dagger", "dagger"]


def test_a_locked_chest_waits_for_the_gm_and_a_hidden_one_cannot_be_searched():
    chest = Chest("Coffer", ((3, 0),), ("5 gp",), locked=True)
    scene = camp("A...", chest=replace(chest, hidden=True))
    assert unsearched(view(scene.battle, "heroes")) == []
    assert refusal(scene.play, Search(((3, 0),))) == "There is nothing left to search there."
    scene = camp("A...", chest=chest)
    assert not view(scene.battle, "heroes").chests[0].locked
    scene.play(Search(((3, 0),)))
    assert scene.log[-1] == "A tries Coffer: it is locked." and view(scene.battle, "heroes").chests[0].locked
    assert refusal(scene.play, Search(((3, 0),))) == "Coffer is locked."
    scene.play(Search(((3, 0),)), lenient=True)
    assert purse(scene.battle) == 500


@pytest.mark.parametrize("key", ["brass key", "The brass key"])
def test_a_friends_key_opens_a_locked_chest(key):
    chest = Chest("Coffer", ((2, 0),), ("5 gp",), locked=True, key=key)
    scene = camp("AB.", chest=chest, A={"equipment": ["Brass Key"]})
    scene.play(Search(((2, 0),)))
    assert f"B unlocks it with {key}." in scene.log and purse(scene.battle) == 500


def test_a_trap_on_the_way_breaks_off_the_search():
    trap = Trap("Darts", ((2, 0),), '{"damage": "1", "dc": 15}')
    scene = Scene("A...c", fight=False, traps=(trap,), A={}, c=DEAD | {"gold": 5})
    scene.play(Search((scene["c"].at,)), dice=[99])
    assert (scene["A"].at, scene["A"].hp, purse(scene.battle)) == ((2, 0), 13, 0)


def test_nothing_changes_hands_in_a_fight_or_through_a_wall_unless_the_gm_allows_it():
    scene = Scene("A#B.c", A={"equipment": ["rope"]}, B={}, c={})
    assert refusal(give, scene, "A", "rope", "B") == "That must wait until the fight is over."
    scene.play(StopFight())
    assert refusal(give, scene, "A", "rope", "B") == "B cannot get to it (rope)."


def test_the_purse_pays_evenly_as_far_as_each_can():
    scene = camp("ABC", A={"gold": 1}, B={"gold": "1,000"}, C={"gold": 50.5})
    scene.play(ChangePurse(-2100))
    assert [scene[name].sheet.gold for name in "ABC"] == [0, 990, 40.5]
    assert refusal(scene.play, ChangePurse(-200_000)) == "That costs 2000 gp, and the purse holds 1030.5."


@pytest.mark.parametrize("rules", RULESETS)
def test_however_things_change_hands_none_is_made_or_lost(rules):
    kit = ARMED[rules] | {"heals": [POTION], "equipment": ["rope", "torch", "torch"]}
    scene, luck = camp("ABC", rules, A=kit, B=kit), random.Random(rules)

    def everything():
        owned = [(item, scene[name].id) for name in "ABC" for item in belongings(scene.battle, scene[name])]
        return owned + [(item, at) for at, item in scene.battle.ground_items]

    before = Counter(item.name for item, _ in everything())
    for _ in range(40):
        item, giver = luck.choice(everything())
        takers = [who for who in (0, 1, 2, None) if who != giver and (who is not None or giver in (0, 1, 2))]
        scene.play(HandOver(item, giver, luck.choice(takers)))
        assert Counter(item.name for item, _ in everything()) == before
        assert all(("dagger" in carried(scene, name)) == ("dagger" in attacks(scene, name)) for name in "ABC")
