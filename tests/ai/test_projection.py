"""The rounds that the master plays out in odds after each turn that it tries."""

import pytest

from game.ai.matchups.ai_cache import AiCache
from game.ai.positioning.position import Position
from game.ai.search.projection import ROUND_WEIGHTS, Projection, Risk
from game.ai.value_net.encoding import Encoder
from tests.ai.test_veteran import SWORD
from tests.scenes import Scene


def projected(scene, *turns):
    """The gain after each turn of A's, given by its last square and its risks."""
    position = Position(AiCache(), scene.battle, scene["A"])
    encoder = Encoder(position)
    batch = encoder.batch([at for at, _ in turns])
    return Projection(position, *encoder.sides).gains(batch, [risks for _, risks in turns])


def test_nothing_is_gained_or_lost_far_from_the_enemy_nor_after_its_fall():
    far = Scene("A" + "." * 40 + "b", A=SWORD | {"move": 3}, b=SWORD | {"move": 3})
    assert projected(far, ((0, 0), [])) == [pytest.approx(0, abs=1e-4)]
    near = Scene("Ab", A=SWORD, b=SWORD)
    assert projected(near, ((0, 0), [Risk(near["b"].id, [(0, 1)])])) == [pytest.approx(0, abs=1e-4)]


def test_a_foe_that_is_left_standing_costs_what_the_rules_odds_say():
    scene = Scene("Ab", A={"hp": 12, "attacks": []}, b=SWORD)
    position = Position(AiCache(), scene.battle, scene["A"])
    blow = position.valuation.rated_attacks(scene["b"])[scene["A"].id][0].cost(12)
    assert ROUND_WEIGHTS[0] * blow < -projected(scene, ((0, 0), []))[0] < 2 * sum(ROUND_WEIGHTS) * blow


def test_it_is_better_to_end_where_a_friend_can_help():
    slow = SWORD | {"move": 2}
    scene = Scene("B......... ....A..... ......c...", A=SWORD, B=slow, c=SWORD)
    with_friend, alone = projected(scene, ((1, 0), []), ((9, 2), []))
    assert with_friend > alone
