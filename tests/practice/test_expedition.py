"""Expeditions: their routes, their generated battles, their rewards and their saves.

`EXPEDITION_SEEDS=20 pytest tests/practice/test_expedition.py` tries that many times more battles.
"""

import os
import shutil
from dataclasses import replace
from random import Random

import pytest

from game.ai.matchups.ai_cache import AiCache
from game.board.paths import Walker, route
from game.catalogue import Catalogue
from game.content.checking import check_file
from game.content.loading import load_encounter
from game.play.context import Seating
from game.practice.expedition import battles, danger
from game.practice.expedition.battles import BattleWriter
from game.practice.expedition.route import deal_route
from game.practice.expedition.run import Expedition, plan, set_out
from game.practice.expedition.spoils import spoils_of
from game.practice.expedition.story import story_of
from game.practice.expedition.tables import expedition_tables
from game.practice.skirmish.heroes import hero_choices
from game.practice.skirmish.warbands import FACTIONS
from game.rules import gm
from game.rules.commands import EndTurn, execute
from game.rules.creature import DEAD, FOES, HEROES
from game.rules.downtime.halts import LeaveField, Tend, cures_of
from game.rules.downtime.party import adventurers
from game.rules.movement.budget import budget
from game.rules.quick_context import QuickContext
from game.rules.rulesets import ruleset_names
from game.saves.folder import branch_at, read_summary
from game.saves.game import Game
from game.saves.save_file import SaveFile
from game.session.session import Session
from game.text import say, term
from game.ui.toolkit.fonts import glyph_of
from tests.scenes import ENGLISH
from tests.session.test_session import Host
from tools.benchmarks.expeditions import fight

TABLES = expedition_tables()
MISSIONS = [*TABLES.missions, *TABLES.bosses]


@pytest.fixture(autouse=True)
def no_trials(monkeypatch):
    """They only tune the foes' strength, and take most of the time."""
    monkeypatch.setattr(battles, "_TRIAL_BATTLES", 0)


def usual_party(rules):
    return [hero.entry for hero in hero_choices(rules) if hero.usual]


def begin(rules="rulebook", seed=1, stages=7):
    game = set_out(rules, usual_party(rules), "novice", seed)
    game.keep_expedition(replace(game.expedition, route=game.expedition.route[-stages:]))
    return Expedition(Session(game, Host()))


def take(run, road=0):
    assert run.take(road, run.next_battle(road)())


def fell(run, creatures, status=DEAD):
    for creature in creatures:
        run.session.play(gm.SetStatus(creature.id, status))


def win(run):
    fell(run, [creature for creature in run.battle.present() if creature.side == FOES])
    assert run.leave_field()


def test_every_fork_offers_two_unlike_roads_and_no_place_comes_twice():
    for seed in range(200):
        *forks, (boss,) = deal_route(seed, "d20")
        assert (len(forks), boss.mission in TABLES.bosses) == (6, True)
        for easier, harder in (sorted(roads, key=lambda road: road.toll) for roads in forks):
            assert (easier.mission, easier.landscape) != (harder.mission, harder.landscape)
            assert [TABLES.rewards[road.reward].great for road in (easier, harder)] == [False, True]
        assert len({road.place for roads in forks for road in roads}) == 12


def test_all_that_the_tables_hold_has_its_words_and_its_icon():
    families = {"mission": MISSIONS, "name": TABLES.bosses, "reward": TABLES.rewards, "faction": FACTIONS}
    keys = {f"expedition.{family}.{key}" for family, keys in families.items() for key in keys}
    assert keys <= ENGLISH.messages.keys()
    places = [*sum(TABLES.places.values(), ()), *(boss.lair.place for boss in TABLES.bosses.values())]
    assert [place for place in places if Catalogue("fr")(term(place)) == place] == []
    assert all(glyph_of(each.icon) for each in (*map(TABLES.mission, MISSIONS), *TABLES.rewards.values()))


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_generated_battle_passes_check_and_its_objectives_can_be_met(rules):
    writer, party, first = BattleWriter(rules), usual_party(rules), 3 * ruleset_names().index(rules)
    for seed in range(first, first + 3 * int(os.environ.get("EXPEDITION_SEEDS", "1"))):
        record, mission = plan(rules, party, seed), MISSIONS[seed % len(MISSIONS)]
        road = replace(record.route[seed % 7][0], mission=mission)
        file = writer.write(replace(record, route=((road,),)), 0, 0, threat=Random(seed).choice((0.85, 1, 3)))
        assert check_file(file) == []
        encounter = load_encounter(file)
        match = Game.begin(encounter, seed, Seating()).match
        battle, limits = match.battle, [each.rounds for each in encounter.objectives if each.kind == "within"]
        assert battle.round, "the fight begins at once"
        goal, hero = battle.objectives[0], adventurers(battle)[1]
        ctx = QuickContext(battle, Random(seed).random)
        if goal.squares:
            opened = replace(
                battle.board, doors=tuple(replace(door, open=True) for door in battle.board.doors)
            )
            way = route(opened, Walker(hero.at), goal.squares)
            assert way[-1].spent <= budget(battle, hero) * (min(limits, default=99) - 2)
            execute(ctx, gm.Place(hero.id, way[-1].to))
        elif goal.kind != "survive":
            victims = goal.who if goal.kind == "fell" else [foe.id for foe in battle.enemies_of(hero)]
            assert all(can_hurt(battle, hero, battle.creatures[victim]) for victim in victims)
            for victim in victims:
                execute(ctx, gm.SetStatus(victim, DEAD))
        while not battle.over and battle.round <= goal.rounds:
            execute(ctx, EndTurn())
        assert battle.winner == HEROES, (mission, seed)


def best_damage(battle, hero, foe, name=None):
    attacks = [attack for attack in battle.rules.attacks(hero) if name in (None, attack.aimed.name)]
    return max(AiCache().damage(battle, hero, attack, foe) for attack in attacks)


def can_hurt(battle, hero, foe):
    return foe.sheet.defences is None or best_damage(battle, hero, foe) > 0


@pytest.mark.parametrize("rules", ruleset_names())
def test_every_reward_is_of_use(rules):
    run = begin(rules)
    take(run)
    battle, rng = run.battle.copy(), Random(1)
    ctx, foe = QuickContext(battle, rng.random), next(c for c in battle.present() if c.side == FOES)
    for key in ("hoard", "magic_weapons", "vigour", "companion"):
        before, spoils = battle.copy(), spoils_of(TABLES.rewards[key], battle, run.game.bestiary, rng)
        execute(ctx, LeaveField(0, spoils))
        weapons = [gift for gift in spoils.gifts if gift.replaces]
        assert len(weapons) == TABLES.rewards[key].weapons
        for gift in weapons:
            was, now = before.creatures[gift.who], battle.creatures[gift.who]
            old = best_damage(before, was, foe, gift.replaces.name)
            assert best_damage(battle, now, foe, gift.item.name) > old
            assert next(item for item in now.gear if item.name == gift.item.name).held == gift.replaces.held
            assert "+" in (french := Catalogue("fr")(term(gift.item.name))) and french != gift.item.name
    first, *_, companion = adventurers(battle)
    assert (len(adventurers(battle)), companion.is_hero) == (5, True)
    assert first.hp == first.sheet.hp > run.battle.creatures[first.id].sheet.hp
    cures = [(hero, cure) for hero in adventurers(battle) for cure in cures_of(battle, hero)]
    assert sum(cure.aimed.name == "potion of healing" for _, cure in cures) == 3
    for hero, cure in cures:
        execute(ctx, gm.SetHitPoints(companion.id, 1))
        if cure in cures_of(battle, hero):
            execute(ctx, Tend(hero.id, cure.key, companion.id))
            assert companion.hp > 1, ENGLISH(cure.name)


def test_wounds_and_losses_are_carried_and_a_kill_loses_nothing(tmp_path):
    run = begin()
    take(run)
    mage, ranger, *_ = adventurers(run.battle)
    fell(run, [mage])
    run.session.play(gm.SetHitPoints(ranger.id, 2))
    win(run)
    take(run)
    # A kill leaves the file as it is now, since nothing waits to be written.
    save, game = SaveFile.open(shutil.copy(run.session.autosave.path, tmp_path / "killed.escarmouche"))
    save.close()
    assert game.expedition == run.record
    heroes = [(hero.name, hero.hp) for hero in adventurers(game.match.battle)]
    assert heroes == [("Maëlle", 7), ("Aldric", 18), ("Pipo", 14)]
    assert [hero.name for hero, _ in story_of(game).fallen] == ["Ysolde"]
    assert "Stage 2 of 7" in ENGLISH(read_summary(save.path).progress)
    assert not game.match.can_undo
    assert branch_at(game, game.match.done).expedition is None


def test_undo_stays_within_a_battle():
    run = begin()
    take(run)
    match, arrived = run.game.match, run.game.match.done
    run.session.play(EndTurn())
    run.session.undo()
    assert (match.done, match.can_undo) == (arrived, False)
    assert run.leave_field()
    assert not match.can_undo


def test_camps_and_retreats_strengthen_the_boss():
    run = begin(stages=2)
    assert not run.camp()
    take(run)
    assert run.leave_field()
    assert run.camp()
    assert not run.camp()
    assert run.threat() == pytest.approx(1 + 3 * TABLES.threat_a_day)
    unhurried = load_encounter(BattleWriter("rulebook").write(run.record, 1, 0)).battle()
    take(run)
    hp = [sum(c.hp for c in battle.present() if c.side == FOES) for battle in (unhurried, run.battle)]
    assert hp[0] < hp[1]
    assert run.leave_field()
    assert run.record.ending == "lost"


def test_a_rout_ends_it():
    run = begin()
    take(run)
    fell(run, adventurers(run.battle))
    run.leave_field()
    assert ENGLISH(run.record.progress) == "Lost at stage 1 of 7"
    assert story_of(run.game).chapters[0].outcome == say("expedition.outcome.rout")


def test_a_win_counts_at_the_weakest_level_met_and_never_with_the_gms_help():
    run = begin()
    take(run)
    run.leave_field()
    run.session.seat(Seating({FOES: "master"}))
    take(run)
    assert run.level == "novice"
    run.session.play(gm.SetHitPoints(0, 99))
    assert run.level is None
    run.session.undo()
    assert run.level == "novice"
    run.session.seat(Seating({FOES: "novice", HEROES: "novice"}))
    fight(run)
    run.leave_field()
    run.session.seat(Seating({FOES: "master"}))
    assert run.level is None


def test_a_damaged_battle_is_made_again_the_same():
    run = begin()
    file = run.next_battle(0)().map.file
    written = file.read_bytes()
    file.with_suffix(".tmx").write_bytes(b"<map")
    file.write_bytes(written[:40])
    take(run)
    assert file.read_bytes() == written


def test_danger_is_that_of_the_party_as_it_stands(monkeypatch):
    monkeypatch.setattr(danger, "BATTLES", 3)
    run = begin("adnd")
    destination = run.next_battle(0)()
    *_, (easy,) = danger.dangers(run.game, [destination])
    knight = adventurers(run.battle)[2]
    fell(run, [hero for hero in adventurers(run.battle) if hero is not knight])
    run.session.play(gm.SetHitPoints(knight.id, 1))
    *_, (hard,) = danger.dangers(run.game, [destination])
    assert (easy.battles, hard.difficulty) == (3, "deadly")
    assert easy.wins > hard.wins
