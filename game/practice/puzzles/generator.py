"""Makes the puzzle that a request stands for, the same on every machine, and writes its files."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle
from random import Random
from typing import NamedTuple

import yaml

from game.catalogue import Catalogue, SafeLoader
from game.content.maps.painting.landscapes import LANDSCAPES
from game.content.maps.painting.painter import paint
from game.practice.puzzles.position import PUZZLES, Position
from game.practice.puzzles.proof import THEMES, Proof, Prover
from game.text import say

STOCK = PUZZLES / "positions.yaml"
_DIFFICULTY_BY_WEEKDAY = "easy", "easy", "fair", "fair", "fair", "hard", "hard"
_MOST_COMMANDS = 5000
"""Variations are tried for as long as proving the stock position would still fit in this."""
_LANDSCAPES = "crypt", "crypt", "mountain"


class PuzzleRequest(NamedTuple):
    seed: str
    theme: str
    difficulty: str
    rules: str | None = None
    """None leaves it to the seed."""


class StockPosition(NamedTuple):
    """One that is known to make a puzzle."""

    theme: str
    difficulty: str
    size: int
    """About how many commands its proof plays."""
    position: Position


class Puzzle(NamedTuple):
    request: PuzzleRequest
    proof: Proof

    def files(self, stem: str, tileset: str) -> dict[str, bytes]:
        """Its map and its encounter, by name. Their words are English, which the glossary translates."""
        rng, english = Random(self.request.seed), Catalogue("en")
        tmx = paint(self.proof.position.board(), LANDSCAPES[rng.choice(_LANDSCAPES)], rng).tmx(tileset)
        fields = {
            "name": english(say(f"puzzle.theme.{self.request.theme}")),
            "description": english(say("puzzle.description")),
            "map": f"{stem}.tmx",
            **self.proof.fields,
        }
        written = yaml.safe_dump(
            fields, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
        )
        return {f"{stem}.tmx": tmx.encode(), f"{stem}.yaml": written.encode()}


def read_stock() -> list[StockPosition]:
    rows = yaml.load(STOCK.read_bytes(), SafeLoader) or []
    return [
        StockPosition(theme, difficulty, size, Position(rules, drawing, tuple(order.split())))
        for theme, difficulty, size, rules, drawing, order in rows
    ]


def daily_request(day: date) -> PuzzleRequest:
    """Themes take turns, and the week grows harder."""
    theme = list(THEMES)[day.toordinal() % len(THEMES)]
    return PuzzleRequest(day.isoformat(), theme, _DIFFICULTY_BY_WEEKDAY[day.weekday()])


def matching(stock: Sequence[StockPosition], request: PuzzleRequest) -> list[StockPosition]:
    return [
        each
        for each in stock
        if (each.theme, each.difficulty) == (request.theme, request.difficulty)
        and request.rules in (None, each.position.rules)
    ]


def make_puzzle(request: PuzzleRequest) -> Puzzle:
    """A variation on a stock position if one proves good in time, or else that position with new figures."""
    rng, prover, stock = Random(request.seed), Prover(), matching(read_stock(), request)
    rng.shuffle(stock)
    first, limit = stock[0].position, _MOST_COMMANDS - stock[0].size
    while prover.played + stock[0].size < limit:
        proof = prover.prove(first.varied(rng).turned(rng), rng, limit)
        if proof and proof.difficulty == request.difficulty and proof.shows(request.theme):
            return Puzzle(request, proof)
    proofs = (prover.prove(each.position.turned(rng), rng) for each in cycle(stock))
    return Puzzle(request, next(filter(None, proofs)))
