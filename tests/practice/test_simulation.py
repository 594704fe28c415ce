import json
import signal

import pygame
import pytest

from game.ai.players.levels import LEVELS
from game.board.paths import Reach, Walker
from game.board.terrain import Terrain
from game.cli import main
from game.practice.auto_battle import MOST_ROUNDS, AutoBattle
from game.practice.random_map import generate_battlefield, place_in_camp
from game.practice.simulation import Simulation
from game.practice.tally import Tally, rate
from game.rules.rulesets import ruleset_names
from game.ui.app import App
from game.ui.balance.dialog import BalanceDialog
from tests.drawings import all_squares
from tests.scenes import ENGLISH, ROOT, encounter_of
from tools.benchmarks.strength import SIDES, Mirrors

SWORD = {"attacks": [{"name": "sword", "damage": "1d6+4"}]}
BOW = {"attacks": [{"name": "bow", "damage": "1d6+2", "range": "ranged"}]}


def skirmish(**more):
    return encounter_of("A...#...c B...+.... ........d", A=SWORD, B=BOW, c=SWORD, d=BOW | more)


def rout(**more):
    return encounter_of("Ab", A=SWORD | {"hp": 200}, b=SWORD | {"hp": 1} | more)


def finished(simulation):
    with simulation:
        while not simulation.poll(wait=1):
            pass
    return simulation.tally


@pytest.fixture
def duel(tmp_path):
    file = tmp_path / "duel.yaml"
    creatures = "[{kind: knight, side: heroes, name: '[b]Sir', at: [2, 7]}, {kind: orc, at: [6, 7]}]"
    file.write_text(f"map: {json.dumps(str(ROOT / 'maps/bridge.tmx'))}\ncreatures: {creatures}")
    return str(file)


def test_a_seed_gives_the_same_tally_for_any_number_of_jobs():
    battle, alone = skirmish().battle(), Tally()
    auto_battle = AutoBattle(battle, dict.fromkeys(("heroes", "foes"), "veteran"), seed=5)
    for number in range(12):
        auto_battle.play(number, alone)
    assert finished(Simulation(battle, {}, battles=12, seed=5, jobs=3, method="spawn")) == alone
    assert alone.wins.total() == 12
    assert alone.fall_squares.total() >= alone.falls.total() >= 24


def test_without_a_number_it_stops_at_the_first_battle_that_makes_each_rate_known():
    def is_known(tally):
        rates = map(tally.win_rate, ("heroes", "foes"))
        return all(share - 0.05 <= low and high <= share + 0.05 for share, low, high in rates)

    battle, alone = encounter_of("Ab", A=SWORD | {"hp": 16}, b=SWORD | {"hp": 6}).battle(), Tally()
    auto_battle = AutoBattle(battle, dict.fromkeys(("heroes", "foes"), "veteran"), seed=2)
    while not is_known(alone):
        auto_battle.play(alone.battles, alone)
    assert 73 < alone.battles <= 385
    assert finished(Simulation(battle, {}, seed=2, jobs=3)) == alone


@pytest.mark.parametrize("rules", ruleset_names())
def test_every_level_finishes_legally_whatever_it_has_played_before(rules):
    battle = Mirrors(rules).battle(seed=4, members=2)
    for level in LEVELS:
        levels = dict(zip(SIDES, (level, "veteran"), strict=True))
        used, after_others, first = AutoBattle(battle, levels, 0), Tally(), Tally()
        used.play(0, Tally())
        used.play(1, after_others)
        if level == "master":
            AutoBattle(battle, levels, 0).play(1, first)
            assert after_others == first
        assert not after_others.draws


def test_foes_who_cannot_get_at_each_other_draw():
    tally = Tally()
    AutoBattle(
        encounter_of("A.O.b", A=SWORD, b=SWORD).battle(), {"heroes": "veteran", "foes": "novice"}, 0
    ).play(0, tally)
    assert (tally.draws, tally.lengths, tally.turns) == (1, {MOST_ROUNDS: 1}, 2 * MOST_ROUNDS)


def test_a_lurker_that_nobody_comes_near_is_brought_out_in_the_end():
    tally = Tally()
    battle = encounter_of(
        "A.......#.... ........+.... ........#...b", A=SWORD, b=SWORD | {"hidden": True}
    ).battle()
    AutoBattle(battle, dict.fromkeys(("heroes", "foes"), "veteran"), 0).play(0, tally)
    assert tally.wins.total() == 1


def test_the_interval_is_wilsons():
    assert rate(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert rate(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("seed", range(8))
def test_a_battlefield_can_be_walked_from_end_to_end(seed):
    field = generate_battlefield(seed, 14 + 3 * seed, 20)
    assert field == generate_battlefield(seed, 14 + 3 * seed, 20)
    board = field.board
    doorless = type(board)(board.width, board.height, board.ground, board.costs)
    walkable = set(Reach(doorless, Walker(field.camps[0][0]), 9999).costs())
    assert walkable == {square for square in all_squares(board) if doorless.terrain(square) is Terrain.FLOOR}
    assert len(set(place_in_camp(field.camps[1], [1, 2, 1, 2])) & walkable) == 4


def test_the_command_prints_one_object_and_draws_a_picture(duel, tmp_path, capsys):
    picture = tmp_path / "balance.png"
    assert main(["simulate", duel, "-n", "6", "--ai", "Héros=maître", "--json", "--plot", str(picture)]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["battles"] == sum(figures["wins"].values()) + figures["draws"] == 6
    assert figures["levels"] == {"heroes": "master", "foes": "veteran"}
    assert figures["turns"] >= 6
    assert pygame.image.load(picture).width == 1920


def test_the_table_shows_names_as_typed(duel, capsys):
    assert main(["simulate", duel, "-n", "2", "--seed", "3"]) == 0
    assert "[b]Sir" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--ai", "foes=mastre"], "did you mean “Master”"),
        (["--ai", "pirates=novice"], "no side is called “pirates”"),
        (["--ai", "foes=novice", "--ai", "foes=master"], "two different levels"),
        (["--plot", "nowhere/out.png"], "does not exist"),
    ],
)
def test_bad_usage_says_why(duel, capsys, words, cause):
    assert main(["simulate", duel, *words]) == 2
    assert cause in capsys.readouterr().err


def test_a_map_with_nobody_on_it_is_refused(capsys):
    assert main(["simulate", str(ROOT / "maps/bridge.tmx")]) == 1
    assert "two sides" in capsys.readouterr().err


def test_an_interruption_gives_the_result_so_far(duel, capsys, monkeypatch):
    poll = Simulation.poll

    def poll_then_interrupt(simulation, wait):
        done = poll(simulation, wait)
        if simulation.tally.battles:
            signal.raise_signal(signal.SIGINT)
        return done

    monkeypatch.setattr(Simulation, "poll", poll_then_interrupt)
    assert main(["simulate", duel, "-n", "1000000", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["interrupted"]
    assert 0 < figures["battles"] < 1000000


def test_the_dialog_fills_in(monkeypatch):
    app, written = App(ENGLISH, (1280, 720)), []
    monkeypatch.setattr(app.gui.fonts, "write", lambda surface, words, *_: written.append(words))
    dialog = BalanceDialog(app, rout(hidden=True, name="Lurker"), {})
    app.open(dialog)
    finished(dialog.simulation)
    app.tick([], 0)
    app.quit()
    assert "The computer has played 73 battles." in written
    assert "Lurker" in written
