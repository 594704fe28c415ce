"""`python -m tools.puzzles SECONDS` adds to assets/puzzles/positions.yaml, wherever it has fewest.

With `--check`, it first drops the positions that no longer make a puzzle, as after a change to a rule.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from time import process_time

from game.practice.puzzles.generator import STOCK, StockPosition, read_stock
from game.practice.puzzles.position import Position
from game.practice.puzzles.proof import DIFFICULTIES, THEMES, Prover
from game.rules.rulesets import ruleset_names
from tools.puzzles.drafts import DRAFTS

_HEADER = """\
# Positions that `python -m tools.puzzles` has proved. A change here changes the daily puzzles.
# Theme, difficulty, the size of the search, rules, drawing, the heroes in order, each with its movement.
# In a drawing: # wall, O pit, = furniture, ~ difficult ground, * the flag; letters are those of roles.yaml.
"""
_LARGEST = {2: 2000, 3: 4000}
"""By the number of heroes, the commands that a proof may play, so that a puzzle is ready in time."""
_SLOTS = [s for s in product(THEMES, DIFFICULTIES, ruleset_names()) if (s[0], s[2]) != ("flanks", "adnd")]
"""AD&D has no rule for flanking."""
_ENOUGH = 6
_MOST_ON_ONE_GROUND = 3


class Search:
    """Varies the positions that can be won, and above all the longest, until their solutions fit a theme."""

    def __init__(self, stock: list[StockPosition]) -> None:
        self.stock, self._rng, self._prover = stock, Random(), Prover()
        self._models = {(each.theme, each.position): 4.0 for each in stock}
        """How promising each is."""

    def try_one(self) -> None:
        rng, counts = self._rng, Counter(map(_slot, self.stock))
        grounds = Counter(_ground(each.position) for each in self.stock)
        [slot] = rng.choices(_SLOTS, [3.0 ** -counts[slot] for slot in _SLOTS])
        theme, difficulty, rules = slot
        heroes = 3 if difficulty == "hard" and rng.random() < 0.8 else 2
        taken = {
            _ground(each.position)
            for each in self.stock
            if (each.theme, each.position.rules) == (theme, rules)
        }
        models = {
            position: 2.0**promise
            for (its_theme, position), promise in self._models.items()
            if (its_theme, len(position.order)) == (theme, heroes)
            and grounds[ground := _ground(position)] < _MOST_ON_ONE_GROUND
            and ground not in taken
        }
        if models and rng.random() < 0.6:
            [model] = rng.choices(list(models), list(models.values()))
            self._models[theme, model] -= 0.3
            position = replace(model, rules=rules)
            position = position.varied(rng) if model.rules == rules or rng.random() < 0.3 else position
        else:
            position = DRAFTS[theme].draft(rules, heroes, rng)
        if (found := self.vetted(theme, position)) and counts[_slot(found)] < _ENOUGH:
            self.stock.append(found)
            _write(self.stock)

    def vetted(self, theme: str, position: Position) -> StockPosition | None:
        """It must hold mirrored and with other figures too, since the game falls back on it."""
        # Where a stray shot goes depends on which way its target faces, which the search leaves out.
        if position.rules == "brigandyne" and "A" in position.drawing:
            return None
        found, prover = [], self._prover
        for _ in range(2):
            before = prover.played
            limit = before + _LARGEST[len(position.order)]
            if not (proof := prover.prove(position.turned(self._rng), self._rng, limit)):
                return None
            self._models.setdefault(
                (theme, position), min(5, len(proof.steps)) - 2 * (not proof.shows(theme))
            )
            if not (proof.difficulty and proof.best > proof.novice + 0.36 and proof.shows(theme)):
                return None
            found.append(StockPosition(theme, proof.difficulty, prover.played - before, position))
        return max(found, key=lambda each: each.size) if found[0].difficulty == found[1].difficulty else None


def _slot(each: StockPosition) -> tuple[str, str, str]:
    return each.theme, each.difficulty, each.position.rules


def _ground(position: Position) -> str:
    return re.sub("[^# ]", ".", position.drawing)


def _write(stock: list[StockPosition]) -> None:
    rows = (
        json.dumps([*each[:3], each.position.rules, each.position.drawing, " ".join(each.position.order)])
        for each in sorted(stock, key=_slot)
    )
    STOCK.write_text(_HEADER + "".join(f"- {row}\n" for row in rows), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--check", action="store_true")
    args, search = parser.parse_args(), Search(stock := read_stock())
    if args.check:
        stock[:] = [new for old in stock if (new := search.vetted(old.theme, old.position))]
        _write(stock)
    end = process_time() + args.seconds
    while process_time() < end:
        search.try_one()
    counts = Counter(map(_slot, stock))
    print(f"{len(stock)} positions. None for:", *("/".join(slot) for slot in _SLOTS if not counts[slot]))


if __name__ == "__main__":
    main()
