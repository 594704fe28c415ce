"""Random play among creatures that have every feat and manoeuvre, with undo, the GM's edits and a save."""

from random import Random

import pytest

from game.rules.actions.action import order_against
from game.rules.quick_context import QuickContext
from game.rules.rulesets.d20 import tags
from game.saves.save_file import SaveFile, read_game
from tests.playing import play_roughly, state_of
from tests.rules.rulesets.d20.fights import FIGHTER, fight
from tests.scenes import encounter_of

YARD = "A.B....O .C.d.... ..e..g.. .f....T. ........ ........"
FEATS = ["power attack", "combat expertise", "cleave", "great cleave", "combat reflexes", "dodge", "mobility"]
FEATS += ["improved trip", "improved grapple", "two-weapon fighting", "rapid shot", "pounce"]
HERO = {"class": "fighter", "level": 6, "abilities": {"str": 16, "dex": 14}, "skills": {"tumble": 8}}
BEAR = {"name": "2 claws", "bonus": 8, "damage": "1d4", "on_hit": "grapple"}
SHEETS = {
    "A": HERO | {"feats": FEATS, "attacks": ["flail", "dagger", "shortbow"]},
    "B": {
        "class": "cleric",
        "level": 5,
        "slots": [1, 2],
        "attacks": ["spear"],
        "spells": ["bless", "cause fear"],
    },
    "C": HERO | {"attacks": ["guisarme"], "sneak_attack": "1d6"},
    "d": {"kind": "skeleton", "hp": 30},
    "e": {"hp": 40, "feats": FEATS, "attacks": [BEAR, {"name": "bite", "on_hit": "trip"}]},
    "f": {"hp": 40, "size": "large", "attacks": [BEAR]},
    "g": HERO | {"feats": FEATS, "attacks": ["short sword", "short sword"]},
}


def play(seed, folder):
    game = play_roughly(encounter_of(YARD, rules="d20", **SHEETS), seed, steps=150)
    battle = game.match.battle
    for creature in battle.creatures.values():
        for hold in creature.tagged(tags.GRAPPLING):
            if hold.source is not None:
                assert creature.id in [each.source for each in battle.creatures[hold.source].conditions]
    SaveFile.create(folder / "match.escarmouche", game).close()
    assert state_of(read_game(folder / "match.escarmouche").match.battle) == state_of(battle)


@pytest.mark.parametrize("seed", range(4))
def test_a_hold_always_has_two_ends_and_a_save_gives_all_back(seed, tmp_path):
    play(seed, tmp_path)


@pytest.mark.parametrize("action", ["Trip", "Disarm", "Bull rush", "Grapple"])
def test_the_odds_of_a_manoeuvre_agree_with_playing_it(action):
    scene = fight(
        "Ab...", options={"attacks_of_opportunity": False}, A=HERO | {"attacks": ["rapier"]}, b=FIGHTER
    )
    chosen, luck, worked = scene.action("A", action), Random(1), 0
    for _ in range(1500):
        battle = scene.battle.copy()
        actor, target = battle.creatures.values()
        chosen.perform(QuickContext(battle, luck.random), actor, order_against(battle, actor, chosen, target))
        worked += bool(target.conditions) or not target.gear or target.at != (1, 0)
    assert worked / 1500 == pytest.approx(scene.odds("A", action, "b").hit, abs=0.03)
