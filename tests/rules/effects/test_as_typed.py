"""Monsters and spells as a GM types them: each field does what it says, or is refused with the cause."""

import pytest

from game.content.checking import check_file
from game.rules.checks import total
from game.ui.battle.panels.creature_card import condition_facts
from tests.rules.effects.sheets import PLAIN, armed, caster, complaint, every_ruleset, names
from tests.scenes import ENGLISH, Scene


def mean_damage(rules, attack, **defences):
    scene = Scene("Ab", rules=rules, A=armed(rules, damage=6, name=attack), b=PLAIN | defences)
    return scene.odds("A", attack, "b").target.expected_damage


@every_ruleset
@pytest.mark.parametrize("name", ["mace", "marteau de guerre", "great club"])
def test_a_blunt_weapon_gets_past_a_reduction_by_its_name(rules, name):
    assert mean_damage(rules, name, dr="5/bludgeoning") == pytest.approx(mean_damage(rules, name))
    assert mean_damage(rules, "dagger", dr="5/bludgeoning") < mean_damage(rules, "dagger")


@every_ruleset
@pytest.mark.parametrize("defence", [{"immune": ["physical"]}, {"resist": {"physical": 99}}])
def test_a_defence_against_physical_damage_holds_against_a_cut(rules, defence):
    assert mean_damage(rules, "longsword", **defence) == 0


@every_ruleset
def test_a_poisonous_action_drains_nothing_from_the_immune(rules):
    spit = caster({"name": "drain", "to": "str", "amount": 3}, type="poison", damage=2)
    scene = Scene("Ab", rules=rules, A=spit, b=PLAIN | {"immune": ["poison"]})
    scene.act("A", "spell", "b")
    assert (scene["b"].hp, names(scene["b"])) == (40, [])


@pytest.mark.parametrize(
    "spell",
    [
        caster({"name": "damage", "dice": 10}, type="fire"),
        caster({"name": "zone", "effects": [{"name": "damage", "dice": 10}]}, type="fire"),
        caster({"name": "zone", "type": "fire", "effects": [{"name": "damage", "dice": 10}]}),
    ],
)
def test_a_type_with_no_dice_of_its_own_goes_to_the_effects(spell):
    scene = Scene("A.b", A=spell, b=PLAIN | {"resist": {"fire": 4}})
    scene.act("A", "spell", "b")
    assert scene["b"].hp == 34


def test_the_mindless_feel_no_fear():
    dread = caster({"name": "modifier", "amount": -2, "type": "fear"})
    scene = Scene("Ab", rules="d20", A=dread, b=PLAIN | {"type": "undead"})
    scene.act("A", "spell", "b")
    assert not scene["b"].conditions


def test_each_modifier_of_an_aura_has_its_own_filter_and_ends_outside():
    changes = [
        {"name": "modifier", "amount": by, "only": who} for by, who in ((1, "allies"), (-1, "enemies"))
    ]
    priest = PLAIN | {"traits": [{"name": "prayer", "aura": 1, "effects": changes}]}
    scene = Scene("BAc.....", A=priest, c=PLAIN, B=PLAIN)
    scene.end_turn()
    assert [total(scene[name].modifiers("attack")) for name in "Bc"] == [1, -1]
    scene.move("c", (6, 0))
    assert not scene["c"].modifiers("attack")


def test_one_spell_gives_two_bonuses_to_one_stat():
    bonuses = [{"name": "modifier", "to": "ac", "amount": 2, "type": each} for each in ("luck", "deflection")]
    scene = Scene("Ab", rules="d20", A=caster(*bonuses, range="self"), b=PLAIN)
    scene.act("A", "spell")
    assert total(scene["A"].modifiers("defence")) == 4


def test_the_end_of_a_passing_drain_leaves_a_lasting_one():
    drain = {"name": "drain", "to": "str", "amount": 4}
    scene = Scene("Ab", rules="d20", A=caster(drain, drain | {"amount": 1, "turns": 1}), b=PLAIN)
    scene.act("A", "spell", "b")
    assert total(scene["b"].modifiers("str")) == -5
    scene.end_turn()
    scene.end_turn()
    assert total(scene["b"].modifiers("str")) == -4


def test_rolled_negative_levels_each_cost_five_hit_points():
    scene = Scene("Ab", rules="d20", A=caster({"name": "energy drain", "amount": "1d4"}), b=PLAIN)
    assert scene.odds("A", "spell", "b").target.damage == pytest.approx(dict.fromkeys((5, 10, 15, 20), 0.25))
    scene.act("A", "spell", "b", dice=[3])
    assert (scene["b"].hp, total(scene["b"].modifiers("attack"))) == (25, -3)


def test_a_touch_that_misses_gives_its_caster_nothing():
    life = {"name": "temporary_hp", "dice": 5, "target": "self"}
    spell = {"name": "vampiric touch", "range": "touch", "damage": "2d6", "effects": [life]}
    scene = Scene("Ab", rules="d20", A=PLAIN | {"spells": [spell]}, b=PLAIN)
    scene.act("A", "vampiric touch", "b", dice=[2])
    assert not scene["A"].conditions


@every_ruleset
def test_a_cone_whose_range_is_self_is_still_aimed(rules):
    scene = Scene("A.b", rules=rules, A=caster(range="self", area="15-foot cone", damage=5), b=PLAIN)
    scene.act("A", "spell", "b")
    assert [scene[name].hp for name in "Ab"] == [40, 35]


@pytest.mark.parametrize("rules", ["d20", "adnd"])
def test_a_spell_that_only_helps_is_no_attack(rules):
    spells = [{"name": name, "effects": [effect]} for name, effect in (("zeal", "hasted"), ("lag", "slowed"))]
    scene = Scene("Ab", rules=rules, A=PLAIN | {"spells": spells}, b=PLAIN)
    assert [scene.action("A", name).hostile for name in ("zeal", "lag")] == [False, True]


def test_an_adnd_cure_has_its_effects_and_its_recharge():
    spell = {"name": "balm", "cures": True, "damage": 4, "effects": ["hasted"], "recharge": 2}
    scene = Scene("AB.c", rules="adnd", A=PLAIN | {"spells": [spell]}, B=PLAIN | {"wounds": 9}, c=PLAIN)
    scene.act("A", "balm", "B")
    assert (scene["B"].hp, names(scene["B"])) == (35, ["Hasted"])
    assert scene.action("A", "balm").turns_to_recharge(scene["A"]) == 2


@pytest.mark.parametrize(
    ("field", "entry"), [("attacks", {"dc": 15, "range": 5}), ("spells", {"save": "will"})]
)
def test_an_adnd_save_needs_no_percentage_and_no_dc(field, entry):
    scene = Scene("Ab", rules="adnd", A=PLAIN | {field: [{"name": "spit", "damage": 10} | entry]}, b=PLAIN)
    assert 5 < scene.odds("A", "spit", "b").target.expected_damage < 10


def test_a_note_is_read_out_as_its_bearer_dies():
    last_words = {"name": "curse", "when": "death", "effects": [{"name": "note", "text": "A curse on you!"}]}
    scene = Scene("Ab.c", A=caster(damage=99), b=PLAIN | {"traits": [last_words]}, c=PLAIN)
    scene.act("A", "spell", "b")
    assert "A curse on you!" in scene.log


@every_ruleset
@pytest.mark.parametrize(
    ("attack", "cause"),
    [
        ({"only": "undead"}, "“only” is for the “effects”"),
        ({"effects": [{"name": "stuck", "repeat": True}]}, "there is none: add a “dc”"),
        ({"range": "self", "effects": ["teleport"]}, "cannot be “self”"),
        ({"range": "self", "area": "wall 3"}, "cannot be “self”"),
        ({"recharge": 0}, "at least 1"),
        ({"effects": [{"name": "heal", "dice": -3}]}, "at least 0"),
    ],
)
def test_a_field_that_would_do_nothing_is_refused(rules, attack, cause):
    assert cause in complaint(rules, **armed(rules, **attack))


@pytest.mark.parametrize(
    ("rules", "sheet", "cause"),
    [
        ("rulebook", armed("rulebook", save="will"), "“dc” is missing"),
        ("brigandyne", armed("brigandyne", on_save="half"), "“dc” is missing"),
        ("d20", {"spells": [{"name": "zap", "damage": "3d6", "on_save": "half"}]}, "“save” is missing"),
        ("rulebook", {"heals": [{"name": "balm", "amount": 3, "dc": 12}]}, "“dc” is for the “effects”"),
        ("brigandyne", {"stats": {"mag": 50}, "spells": [{"name": "bolt", "dc": 12}]}, "“dc” is for the"),
        ("adnd", {"darkvision": 60}, "write “60 ft”, or “60 squares”"),
        ("d20", {"fast healing": 3}, "except: all"),
    ],
)
def test_a_likely_slip_is_refused_with_its_cause(rules, sheet, cause):
    assert cause in complaint(rules, **sheet)


def test_lengths_and_durations_are_read_as_a_book_prints_them():
    gust = caster(
        {"name": "push", "amount": "10 ft"}, {"name": "stuck", "turns": "2 rounds"}, recharge="3 tours"
    )
    scene = Scene("Ab...", rules="d20", A=gust | {"darkvision": 60, "fly": "60 ft. (good)"}, b=PLAIN)
    scene.act("A", "spell", "b")
    assert (scene["A"].sheet.darkvision, scene["A"].sheet.fly) == (12, 12)
    assert (scene["b"].at, scene["b"].condition("stuck").turns) == ((3, 0), 2)
    assert scene.action("A", "spell").turns_to_recharge(scene["A"]) == 3


def test_what_a_blow_summons_arrives_beside_its_target():
    scene = Scene("Ab..", A=caster({"name": "summon", "kind": "wolf"}, damage=3), b=PLAIN)
    scene.act("A", "spell", "b")
    assert (scene["b"].hp, scene["Wolf"].at) == (37, (2, 0))


def test_withholding_keeps_a_foes_recharge_and_temporary_hit_points_from_the_log():
    vigour = caster({"name": "temporary_hp", "dice": "1d8+70", "turns": 1}, range="self", recharge="1d6+50")
    scene = Scene("Ab", b=vigour, A=PLAIN)
    scene.act("b", "spell", dice=[3, 7])
    scene.end_turn()
    scene.end_turn()
    told = " ".join(ENGLISH(line.text) for line in scene.battle_log.lines(for_players=True, withhold=True))
    assert all(figure in " ".join(scene.log) and figure not in told for figure in ("53", "77"))
    assert "temporary" in told.lower()
    facts = condition_facts(ENGLISH, scene.battle, scene["b"], withholding=True)
    assert [ENGLISH(fact.full) for _, fact in facts] == names(scene["b"])


def test_a_mistake_in_a_kind_is_told_once_at_its_own_line(tmp_path):
    file = tmp_path / "kinds.yaml"
    file.write_text("imp:\n  hp: 5\n  ac: fish\nbig imp: {kind: imp}\nbad imp: {kind: imp, size: many}\n")
    assert [problem.line for problem in check_file(file, "d20")] == [3, 5]


@pytest.mark.parametrize("field", ["actions", "attacks", "spells"])
def test_improved_evasion_halves_every_die_of_a_blast_wherever_it_is_written(field):
    frost = {"name": "damage", "dice": 20, "type": "cold"}
    blast = {"name": "blast", "dc": 11, "save": "ref", "on_save": "half", "damage": 10, "effects": [frost]}
    scene = Scene("Ab", rules="d20", A=PLAIN | {field: [blast]}, b=PLAIN | {"feats": ["improved evasion"]})
    assert scene.odds("A", "blast", "b").target.damage == pytest.approx({0: 0.5, 15: 0.5})


def test_the_undead_take_damage_that_no_fortitude_save_would_avoid():
    shout = caster("dazed", damage=10, type="sonic", dc=30, save="fort", on_save="partial")
    scene = Scene("Ab", rules="d20", A=shout, b=PLAIN | {"type": "undead"})
    scene.act("A", "spell", "b")
    assert (scene["b"].hp, names(scene["b"])) == (30, [])


def test_an_adnd_save_against_venom_leaves_the_blow_whole():
    venom = {"name": "damage", "dice": 20, "type": "poison"}
    scene = Scene(
        "Ab", rules="adnd", A=armed("adnd", damage=6, dc=15, on_save="half", effects=[venom]), b=PLAIN
    )
    assert set(scene.odds("A", "blade", "b").target.damage) == {0, 16, 26}


@pytest.mark.parametrize(
    "grounding", [{"name": "cure", "condition": "flying"}, {"name": "modifier", "to": "fly", "amount": -12}]
)
def test_one_who_loses_its_flight_over_a_pit_falls(grounding):
    scene = Scene("AbO.c", A=caster("flying", "push", grounding), b=PLAIN, c=PLAIN)
    scene.act("A", "spell", "b", dice=[3, 4])
    assert scene["b"].hp == 33


def test_gear_that_a_ruleset_cannot_wear_down_is_left_to_the_gm():
    scene = Scene("Ab", A=caster("damage_armour"), b=PLAIN)
    scene.act("A", "spell", "b")
    assert scene.log[-1].startswith("For the GM to apply to b")


def test_a_cure_for_poison_ends_a_poisons_penalty():
    venom, antidote = (
        {"name": "modifier", "amount": -2, "type": "poison"},
        {"name": "cure", "condition": "poison"},
    )
    scene = Scene("Ab", A=caster(venom), b=caster(antidote, range="self"))
    scene.act("A", "spell", "b")
    assert total(scene["b"].modifiers("attack")) == -2
    scene.end_turn()
    scene.act("b", "spell")
    assert not scene["b"].conditions
