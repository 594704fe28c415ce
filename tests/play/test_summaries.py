from game.catalogue import Catalogue
from game.play.summaries import summarise
from game.rules.gm import StartFight
from tests.scenes import ENGLISH, Scene

SWORD = {"stats": {"for": 80}, "attacks": [{"name": "sword", "damage": "1d6"}]}
BOMB = {"stats": {"per": 80}, "attacks": [{"name": "bomb", "damage": "1d6", "range": 6, "area": "circle 1"}]}
HIT, MISS, CRITICAL, PASS, FAIL = 30, 90, 1, 20, 80


def told(scene, for_players=False, withhold=False, finished=True):
    entries = scene.battle_log.entries
    summaries = summarise(entries, for_players=for_players, withhold=withhold, finished=finished)
    return [summary for summary in summaries if summary.line.style not in ("turn", "round")]


def sentences(scene, **how):
    return [ENGLISH(summary.line.text) for summary in told(scene, **how)]


def duel(dice, choose=(), **target):
    scene = Scene("... Ab. ...", A=SWORD, b=target)
    scene.act("A", "sword", "b", dice=dice, choose=choose)
    return scene


def test_an_attack_is_one_sentence_whatever_its_outcome():
    assert sentences(duel([MISS])) == ["A misses b (sword)."]
    assert sentences(duel([HIT, PASS])) == ["b avoids A’s attack (sword)."]
    assert sentences(duel([HIT, FAIL, 4])) == ["A hits b (sword) for 4 damage."]
    assert sentences(duel([CRITICAL, FAIL, 4])) == ["Critical! A hits b (sword) for 8 damage."]
    assert sentences(duel([HIT, FAIL, 4], hp=4)) == ["A fells b (sword)."]
    assert Catalogue("fr")(told(duel([HIT, FAIL, 1]))[0].line.text).endswith("et lui inflige 1 dégât.")


def test_its_details_are_the_whole_of_the_long_log():
    scene = duel([HIT, FAIL, 4])
    (summary,) = told(scene)
    assert [ENGLISH(line.text) for line in summary.details] == scene.log[-4:]


def test_a_defence_is_not_announced_before_the_action_is_over():
    assert sentences(duel([HIT, PASS]), finished=False) == ["A attacks b (sword)."]


def test_an_area_names_the_fallen_first_and_those_who_escape_last():
    scene = Scene("..... A..bc ...d. .....", A=BOMB, b={}, c={}, d={"hp": 3})
    scene.act("A", "bomb", "b", dice=[HIT, PASS, FAIL, FAIL, 3])
    assert sentences(scene) == ["A uses bomb: d takes 3 damage and falls; c takes 3 damage; b escapes it."]


def test_those_who_fare_alike_share_a_clause():
    scene = Scene("..... A..bc ...d. .....", A=BOMB, b={}, c={}, d={})
    scene.act("A", "bomb", "b", dice=[HIT, FAIL, FAIL, FAIL, 3])
    assert sentences(scene) == ["A uses bomb: b, c and d take 3 damage."]


def test_a_condition_is_told_in_its_own_words():
    club = {"name": "club", "damage": "1d6", "effects": ["prone"]}
    scene = Scene("... Ab. ...", A=SWORD | {"attacks": [club]}, b={})
    scene.act("A", "club", "b", dice=[HIT, FAIL, 4])
    assert Catalogue("fr")(told(scene)[0].line.text).endswith("4 dégâts\xa0; b tombe à terre.")


def test_withheld_figures_stay_out_of_the_details_and_the_rolls():
    scene = duel([HIT, FAIL, 4])
    (summary,) = told(scene, for_players=True, withhold=True)
    assert not any("against" in ENGLISH(line.text) or "HP" in ENGLISH(line.text) for line in summary.details)
    rolls = [entry.roll(for_players=True, withhold=True) for entry in scene.battle_log.entries]
    assert [roll.against for roll in rolls if roll] == [(), (), ()]


def test_players_are_told_nothing_of_a_hidden_creature_that_an_area_misses():
    def bombed(drawing, **lurkers):
        scene = Scene(drawing, A=BOMB, b={}, **lurkers)
        scene.act("A", "bomb", "b", dice=[MISS])
        return sentences(scene, for_players=True)

    assert bombed("A..bc", c={"hidden": True}) == bombed("A..b.")


def test_a_spell_that_is_resisted_has_not_missed():
    def cast(spell, die, **target):
        scene = Scene("A..b", rules="d20", A={"hp": 9, "spells": [spell]}, b={"hp": 9} | target)
        scene.act("A", spell, "b", dice=[die])
        return sentences(scene)

    assert cast("hold person", 20) == ["A uses hold person on b, in vain."]
    assert cast("magic missile", 2, sr=20) == ["A uses magic missile on b, in vain."]
    assert cast("ray of frost", 2) == ["A misses b (ray of frost)."]


def test_initiative_is_told_once_though_criticals_come_between_its_rolls():
    scene = Scene("Abc", fight=False, A={}, b={}, c={})
    scene.play(StartFight(), dice=[CRITICAL, 100, PASS])
    (initiative,) = [each for each in told(scene) if ENGLISH(each.line.text) == "Initiative is rolled."]
    assert len(initiative.details) == 3
