"""The threat overlay against the rules, square by square."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.matchups.ai_cache import AiCache
from game.ai.positioning.threat_overlay import threat_map
from game.board.paths import fits
from game.board.squares import footprint
from game.board.terrain import Room
from game.rules.actions.action import Order
from game.rules.actions.targeting import covered, line_refusal
from game.rules.odds.forecast import odds_of
from game.rules.vision.view import view
from tests.drawings import all_squares, random_board
from tests.scenes import Scene

WEAPONS = [
    {},
    {"range": "reach"},
    {"range": 2},
    {"range": 5},
    {"area": "burst"},
    {"range": 3, "area": "burst"},
    {"range": 2, "area": "explosion"},
    {"range": 4, "area": "explosion"},
]


def all_threats(known, creature):
    return threat_map(known, creature, AiCache(), all_squares(known.board))


def armed(move, size=1, **weapon):
    return {"move": move, "size": size, "attacks": [{"name": "it", "damage": "2d6"} | weapon]}


def test_threats_add_up_over_foes_and_leave_out_the_hidden():
    scene = Scene("b.....c.....A.d", A={}, b=armed(2), c=armed(2), d=armed(7) | {"hidden": True})
    threats = all_threats(view(scene.battle, "heroes"), scene["A"])
    assert sorted(x for x, _ in threats) == list(range(10))
    assert threats[3, 0] == pytest.approx(2 * threats[2, 0])


@pytest.mark.parametrize("rules", ["rulebook", "d20"])
@pytest.mark.parametrize("drawing", ["b..TA.", "b..TA#", "b..OA.", "b...TA", "b..#A.", "b..=A."])
def test_an_explosion_beyond_furniture_shows_the_damage_that_the_rules_give(drawing, rules):
    bomb = armed(0, range=3, area="explosion") | {"hp": 9}
    # The overlay supposes the best defence, and the odds a dodge.
    dodger = {"stats": {"hab": 70, "con": 5}} if rules == "rulebook" else {}
    scene = Scene(drawing, rules=rules, A={"hp": 40} | dodger, b=bomb)
    battle, foe, hero, attack = scene.battle, scene["b"], scene["A"], scene.action("b", "it")
    orders = (Order(at) for at in all_squares(battle.board))
    damage = [
        odds_of(battle, foe, attack, order, hero).target.expected_damage
        for order in orders
        if not attack.aim_refusal(battle, foe, order) and hero in attack.affected(battle, foe, order)
    ]
    assert bool(damage) == ("#A" not in drawing and "=" not in drawing)
    assert all_threats(battle, hero).get(hero.at, 0) == pytest.approx(max(damage, default=0), rel=0.03)


def squares_caught(scene):
    """By trying every square to stand on and every square to aim at."""
    battle, foe, hero = scene.battle, scene["b"], scene["A"]
    del battle.creatures[hero.id]
    aimed, caught = foe.sheet.attacks[0], set()
    for foe.at in scene.reach("b").costs():
        for at in all_squares(battle.board):
            if not line_refusal(battle, foe, aimed, at):
                caught |= covered(battle, foe, aimed, at)
    room = (at for at in all_squares(battle.board) if fits(battle.board, at, hero.size))
    return {at for at in room if caught.intersection(footprint(at, hero.size))}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("weapon", [*WEAPONS, {"area": "room"}], ids=str)
def test_a_square_is_threatened_exactly_if_the_rules_let_the_foe_get_at_it(weapon, seed):
    rng = Random(f"{weapon}{seed}")
    options = {
        "diagonals": rng.choice(("uniform", "alternating")),
        "reach": rng.choice(("up_to_two", "exactly_two")),
        "creatures_block_shots": rng.random() < 0.5,
        "room_distance": 3,
    }
    sizes = rng.choices((1, 1, 2), k=2)
    scene = Scene(
        "b.A.CD ......", options=options, b=armed(2, sizes[0], **weapon), A={"size": sizes[1]}, C={}, D={}
    )
    hall = Room("hall", frozenset(footprint((2, 2), 6)))
    board = scene.battle.board = replace(random_board(rng, 13, 10), rooms=(hall,))
    free = set(all_squares(board))
    for creature in scene.battle.creatures.values():
        places = [at for at in sorted(free) if free.issuperset(footprint(at, creature.size))]
        creature.at = rng.choice([at for at in places if fits(board, at, creature.size)])
        free -= set(creature.squares)
    assert set(all_threats(scene.battle, scene["A"])) == squares_caught(scene)
