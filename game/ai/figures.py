"""A creature in an outline of the next turns, where it has only a chance of still standing."""

from __future__ import annotations

from game.ai.position import Position
from game.ai.prospects import Harm, hit_points, vigour
from game.ai.stakes import Menace, Menaces
from game.ai.zones import Zones, zones_of
from game.board.squares import Square
from game.rules.creature import Creature

Rivalry = tuple["Figure", Menace | None, Menace | None]
"""An enemy, and what can be done to it in melee and from afar."""


class Figure:
    def __init__(self, position: Position, creature: Creature) -> None:
        self._position, self.creature = position, creature
        self.side, self.size = creature.side, creature.size
        self.scale = position.stakes.ratings[creature.id].scale
        self.pace = position.stakes.pace(position.battle, creature)
        self.menaces = position.stakes.menaces(creature)
        self.fresh: list[Rivalry] = []
        self.tired: list[Rivalry] = []
        """The same with no attack that has few uses."""
        self._arms: Menaces = next(iter(self.menaces.values()), (None, None))
        self._places: dict[Square, tuple[int, Zones]] = {}
        self.reset()

    def meet(self, figures: dict[int, Figure]) -> None:
        tired = self._position.stakes.menaces(self.creature, tired=True)
        self.fresh = [(rival, *self.menaces[n]) for n, rival in figures.items() if n in self.menaces]
        self.tired = [(rival, *tired[n]) for n, rival in figures.items() if n in tired]

    def reset(self) -> None:
        creature = self.creature
        self.rivals, self.idle = self.fresh, not creature.able
        self.alive, self.hp, self.vigour = 1.0, creature.hp, vigour(creature.hp)
        self.place(creature.at)

    def place(self, square: Square) -> None:
        if (known := self._places.get(square)) is None:
            known = self._places[square] = (
                self._position.chart.box(square, 0, self.size),
                self.zones_from(square),
            )
        self.at, (self.body, self.zones) = square, known

    def zones_from(self, square: Square, plugs: int = 0) -> Zones:
        position = self._position
        return zones_of(
            position.chart, position.battle, self.creature, square, self.pace, self._arms, 1, plugs
        )

    def suffer(self, harm: Harm, times: float) -> float:
        """What its side loses by so many blows, of which the last may be only a chance."""
        if not harm.chances:
            return 0
        before = self.alive * self.vigour
        while times > 0 and self.alive:
            chance, times = times if times < 1 else 1, times - 1
            survives = 1 - chance * harm.drop_chance(self.hp)
            self.alive *= survives if survives > 1e-6 else 0
            if self.alive:
                self.vigour *= (1 - chance * harm[self.hp] / vigour(self.hp)) / survives
                self.hp = round(hit_points(self.vigour)) or 1
        return self.scale * (before - self.alive * self.vigour)

    def mend(self, amount: float) -> None:
        self.hp = min(self.creature.sheet.hp, round(self.hp + amount))
        self.vigour = vigour(self.hp)
