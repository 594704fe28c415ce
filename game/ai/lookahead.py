"""The next turns in outline: in initiative order, each goes for its best target and then for safety.

No die is rolled. Each attack takes from its victim what the rules' odds promise, and a creature acts and is
attacked in proportion to its chance of still standing. Two moves thus differ by no luck at all.
"""

from copy import copy

from game.ai.deeds import Deed
from game.ai.figures import Figure
from game.ai.position import Position
from game.ai.stakes import Menace
from game.board.squares import Square, distance
from game.rules.actions import Order

FADING = 0.93
"""What is left of an outline's credit after each turn of it."""
DEPTH = 0.9
"""In rounds. A longer outline strays so far from real play that it loses more battles."""
_GONE = 0.03
_PRESENT = 0.4
"""One who is less likely than this to be standing is in nobody's way."""
_PARTING = 0.6
"""The share of a blow that leaving an enemy's side is taken to cost, where the rules punish it."""
_SPLASH = 0.7
"""The share of a blast that those near its target are taken to suffer."""


class Lookahead:
    def __init__(self, position: Position) -> None:
        self._position = position
        battle, actor = position.battle, position.actor
        self._figures = {c.id: Figure(position, c) for c in (actor, *position.friends, *position.foes)}
        for figure in self._figures.values():
            figure.meet(self._figures)
        order = [self._figures[number] for number in battle.order if number in self._figures]
        waiting = [figure for figure in order if figure.creature.id not in battle.acted]
        self._queue = (waiting + order * round(DEPTH + 1))[: round(DEPTH * len(order))]

    def sequel(self, end: Square, deed: Deed | None = None, stand: Square | None = None) -> float:
        """What the actor's side should gain in the turns after it does a deed and ends on a square."""
        actor = self._position.actor
        for figure in self._figures.values():
            figure.reset()
        self._figures[actor.id].place(end)
        if deed:
            self._do(deed, stand or end)
        total, credit = 0.0, 1.0
        for figure in self._queue:
            if figure.idle:
                figure.idle = False
            elif figure.alive > _GONE and figure.rivals:
                total += self._turn(figure) * (credit if figure.side == actor.side else -credit)
            credit *= FADING
        return total

    def _do(self, deed: Deed, stand: Square) -> None:
        position, targets = self._position, [deed.target]
        doer = self._figures[position.actor.id]
        if deed.means.area:
            actor = copy(position.actor)
            actor.at = stand
            targets = [c.id for c in deed.action.affected(position.battle, actor, Order(deed.at or stand))]
        for number, figure in self._figures.items():
            if number in targets:
                kind = position.stakes.ratings[number].build if deed.action.hostile else deed.means.build
                prospect = position.yard.usual(deed.means, kind)
                figure.suffer(prospect.dealt, deed.blows)
                doer.suffer(prospect.suffered, deed.blows)
                if prospect.healing:
                    figure.mend(prospect.healing)
        if deed.action.hostile and deed.action.uses_left(position.actor) == 1:
            doer.rivals = doer.tired

    def _turn(self, figure: Figure) -> float:
        chart, size = self._position.chart, figure.size
        friends = foes = 0
        for other in self._figures.values():
            if other.alive > _PRESENT and other is not figure:
                if other.side == figure.side:
                    friends |= other.body
                else:
                    foes |= other.body
        here, ground, taken = chart.bit(figure.at), figure.zones.ground, friends | foes
        if plugs := ground & foes & chart.narrows:
            ground = figure.zones_from(figure.at, plugs).ground
        if size > 1:
            ground &= ~chart.touching(chart.whole & ~ground, size) & chart.patch(size).room
            taken = chart.touching(taken, size)
        ground, parting = ground & ~taken | here, self._parting_cost(figure, foes)
        options: list[tuple[float, int, Figure, Menace, int]] = []
        for rival, close, afar in figure.rivals:
            for menace in (close, afar) if rival.alive > _GONE else ():
                if menace and (
                    posts := chart.posts(rival.at, rival.size, menace.near, menace.far, size) & ground
                ):
                    worth = menace.cost(rival.hp, figure.hp) - (0 if posts & here else parting)
                    options.append((worth, -len(options), rival, menace, posts))
        if not options:
            self._withdraw(figure, ground, friends, shots=False)
            return 0
        options.sort(reverse=True)
        gain, posts = self._attack(figure, options)
        start = figure.at
        if not posts & here:
            gain -= parting * figure.alive
            figure.place(chart.nearest(posts, start))
        spare = figure.pace - distance(start, figure.at)
        if spare > 0 and not self._parting_cost(figure, foes):
            self._withdraw(figure, ground & chart.box(figure.at, spare), 0, shots=True)
        return gain

    def _attack(
        self, figure: Figure, options: list[tuple[float, int, Figure, Menace, int]]
    ) -> tuple[float, int]:
        """It turns to the next target as often as the better ones have fallen. The gain, and from where."""
        gain, unspent, likeliest, usual_posts, struck = 0.0, 1.0, 0.0, 0, []
        for _, _, rival, menace, posts in options:
            if rival in struck:
                continue
            struck.append(rival)
            share, blows = unspent * rival.alive, unspent * menace.strikes
            gain -= figure.suffer(menace.backlash, blows * rival.alive)
            gain += rival.suffer(menace.harm, blows * figure.alive)
            for other, _, afar in figure.rivals if menace.spread else ():
                if afar and other is not rival and distance(other.at, rival.at) <= menace.spread:
                    gain += other.suffer(afar.harm, _SPLASH * share * figure.alive)
            if share > likeliest:
                likeliest, usual_posts = share, posts
            if menace.scarce and share > _PRESENT:
                figure.rivals = figure.tired
            if (unspent := unspent - share) < _GONE:
                break
        return gain, usual_posts

    def _parting_cost(self, figure: Figure, foes: int) -> float:
        if not self._position.yard.sticky:
            return 0
        cost, near = 0.0, self._position.chart.box(figure.at, 1, figure.size) & foes
        for rival, _, _ in figure.rivals if near else ():
            if rival.body & near and (close := rival.menaces[figure.creature.id][0]):
                cost += rival.alive * close.scale * close.harm[figure.hp]
        return cost * _PARTING

    def _withdraw(self, figure: Figure, squares: int, friends: int, *, shots: bool) -> None:
        """Go as near the enemy as is safe. A foe who can already get at one of `friends` deters nobody."""
        nearest, least = None, 0
        for rival, _, _ in figure.rivals:
            if rival.alive > _PRESENT:
                if not rival.zones.blow & friends:
                    squares = squares & ~rival.zones.blow or squares
                if shots:
                    squares = squares & ~rival.zones.shot or squares
                gap = distance(figure.at, rival.at)
                if nearest is None or gap < least:
                    nearest, least = rival, gap
        chart = self._position.chart
        if nearest and not (shots and squares & chart.bit(figure.at)):
            figure.place(chart.nearest(squares, nearest.at))
