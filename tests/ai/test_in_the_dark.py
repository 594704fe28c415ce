"""The computer in the dark: it knows what its senses give, and no more."""

import pytest

from game.ai.players.levels import LEVELS
from game.practice.auto_battle import AutoBattle
from game.practice.tally import Tally
from game.rules.commands import Act, EndTurn
from game.rules.rulesets import ruleset_names
from game.rules.vision.sight import sees
from game.rules.vision.stealth_commands import Sneak
from game.rules.vision.view import view
from tests.scenes import Scene, encounter_of

DARK = {"lighting": "dark"}
SWORD = {"hp": 40, "attacks": [{"name": "sword", "damage": "1d6"}]}
BOW = {"hp": 40, "attacks": [{"name": "bow", "damage": "1d6", "range": "ranged"}]}


def hall(**places):
    rows = [["."] * 24 for _ in range(9)]
    for sign, (x, y) in places.items():
        rows[y][x] = sign
    return " ".join(map("".join, rows))


def whole_turn(scene, level="veteran"):
    """The commands of the active creature's turn. Every attack misses."""
    player, actor, commands = LEVELS[level](), scene.battle.active, []
    while type(command := player.command(view(scene.battle, actor.side), actor.side)) is not EndTurn:
        commands.append(command)
        scene.play(command, dice=[90] * (type(command) is Act and command.action.startswith("attack")))
    return commands


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_alike_wherever_an_unseen_enemy_stands(level):
    turns = [
        whole_turn(Scene(hall(b=(2, 4), A=at), options=DARK, b=BOW | {"darkvision": 3}, A=SWORD), level)
        for at in ((20, 0), (22, 8), (16, 4))
    ]
    assert turns[0] and turns[0] == turns[1] == turns[2]


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_alike_wherever_a_hero_hides(level):
    def turn(at):
        drawing = hall(b=(2, 4), B=(6, 4), A=at)
        scene = Scene(drawing, options={"lighting": "dusk"}, A=SWORD, b=BOW, B=SWORD)
        scene.play(Sneak(scene["A"].id), dice=[10])
        scene.end_turn()
        return whole_turn(scene, level)

    assert turn((20, 0)) == turn((14, 8))


def test_an_archer_shoots_a_torchbearer_and_stays_in_the_dark():
    scene = Scene(hall(b=(12, 4), A=(4, 4)), options=DARK, b=BOW, A=SWORD | {"light": 4, "move": 1})
    assert sees(scene.battle, scene["A"], scene["b"])
    assert any(type(command) is Act for command in whole_turn(scene))
    assert not sees(scene.battle, scene["A"], scene["b"])


@pytest.mark.parametrize("archer", [(22, 4), (1, 4)])
def test_it_goes_towards_where_a_shot_came_from(archer):
    scene = Scene(hall(b=archer, A=(12, 4)), options=DARK, b=BOW, A=SWORD | {"light": 1, "move": 4})
    scene.act("b", "bow", "A", dice=[90])
    scene.end_turn()
    whole_turn(scene)
    assert scene["A"].distance(scene["b"]) <= abs(archer[0] - 12) - 4


def test_with_nothing_better_to_do_it_shoots_back_on_a_guess():
    scene = Scene(hall(b=(22, 4), A=(4, 4)), options=DARK, b=BOW, A=BOW | {"light": 1, "move": 0})
    scene.act("b", "bow", "A", dice=[90])
    scene.end_turn()
    (shot,) = whole_turn(scene)
    assert shot.guess and shot.at[0] > 8


def test_it_lights_a_torch_to_search_but_not_to_shoot_at_a_lit_foe():
    packed = BOW | {"equipment": ["torch"]}
    assert whole_turn(Scene(hall(A=(2, 4), b=(20, 4)), options=DARK, A=packed, b={}))[0] == Act(0, "light_up")
    scene = Scene(hall(A=(2, 4), b=(20, 4)), options=DARK, A=packed, b={"light": 2})
    assert Act(0, "light_up") not in whole_turn(scene) and scene.battle.turn.actions == 0


def test_it_fetches_a_dropped_torch_before_it_searches_on():
    scene = Scene("A......#b", fight=False, options=DARK, A=SWORD | {"light": "torch"}, b={})
    scene.act("A", "throw_light", (5, 0))
    player = LEVELS["veteran"]()
    for _ in range(2):
        scene.play(player.command(scene.battle, "heroes"))
    assert scene["A"].at == (4, 0) and not scene.battle.ground_items


@pytest.mark.parametrize("rules", ruleset_names())
@pytest.mark.parametrize("level", ["novice", "veteran"])
@pytest.mark.parametrize("senses", [({}, {}), ({"light": 4}, {"darkvision": 12}), ({"darkvision": 6}, {})])
def test_battles_end_in_a_dark_dungeon(rules, level, senses):
    drawing = "AB..#.....#..c ....+.....#... ....#..#..+... ######.####... d............."
    hero, foe = ({"kind": "orc"} | each for each in senses)
    start = encounter_of(drawing, rules, DARK, A=hero, B=hero, c=foe, d=foe | {"kind": "goblin"}).battle()
    tally, battles = Tally(), AutoBattle(start, dict.fromkeys(start.sides(), level), 1)
    for number in range(2):
        battles.play(number, tally)
    assert sum(tally.wins.values()) == 2


def test_it_hides_in_the_dark_while_it_waits_for_a_torchbearer():
    scene = Scene(
        hall(b=(2, 4), A=(16, 4)), options=DARK, b=SWORD | {"darkvision": 12}, A=SWORD | {"light": 1}
    )
    assert type(whole_turn(scene)[-1]) is Sneak and scene["b"].sneaking
