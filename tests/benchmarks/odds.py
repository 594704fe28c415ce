"""The odds of a d20 attack with its tables, against icepool."""

import icepool
import pytest

from tests.benchmarks.timing import Result, interleaved
from tests.scenes import Scene


def run(folder):
    for count, sides in ((1, 8), (4, 6)):
        sword = {"name": "sword", "bonus": 5, "damage": f"{count}d{sides}+3", "critical": "19-20/x2"}
        scene = Scene(
            "..... .Ab.. .....",
            rules="d20",
            A={"hp": 24, "ac": 17, "attacks": [sword]},
            b={"hp": 15, "ac": 15},
        )

        def ours(scene=scene):
            return scene.odds("A", "sword", "b").target

        def theirs(count=count, sides=sides):
            def outcome(face, second, row, rolled):
                if face < 10:
                    return 0, False
                confirmed = face >= 19 and second >= 10
                dealt = (rolled + 3) * (2 if confirmed else 1)
                return dealt, dealt >= 15 or (face >= 19 and not confirmed and row == 20)

            # Faces that read alike are merged first, as a careful user of icepool would.
            first = icepool.d20.map(lambda face: 19 if face >= 19 else 10 if face >= 10 else 1)
            second, row = (
                icepool.d20.map(lambda face: 10 * (face >= 10)),
                icepool.d20.map(lambda face: 20 * (face == 20)),
            )
            return icepool.map(outcome, first, second, row, count @ icepool.d(sides))

        damage = theirs().marginals[0]
        assert ours().damage == pytest.approx({dealt: float(damage.probability(dealt)) for dealt in damage})
        yield Result(f"Odds of a d20 attack, {count}d{sides}+3", *interleaved(ours, theirs, rounds=21), 0.5)
