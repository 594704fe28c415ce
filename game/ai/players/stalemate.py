"""How long a side may hang back. Two sides that each waited for the other would never finish."""

from game.rules.battle import Battle

_LONGEST_LULL = 6


class Patience:
    def __init__(self, rounds: int) -> None:
        """After holding back for so many rounds with nothing to show for it, a side stops minding danger."""
        self._rounds = rounds
        self._round = self._waited = self.lull = 0
        """`lull` is for how many rounds the side has wounded nobody."""
        self._held_back = False
        self._hp: dict[int, int] = {}
        self._last_blow = -2
        """The last round in which the side is known to have attacked, or anyone to have been wounded."""

    def caution(self, belief: Battle, side: str) -> float:
        """1, or 0 once patience has run out."""
        if belief.round != self._round:
            lost = {True: 0, False: 0}
            # One who takes a fight over, as the coach does, cannot tell how fresh the wounds are.
            joins_late = not self._hp and belief.round > 1
            found_hurt = joins_late and any(c.hp < c.sheet.hp for c in belief.creatures.values())
            for number, creature in belief.creatures.items():
                lost[creature.side == side] += max(0, self._hp.get(number, creature.hp) - creature.hp)
                self._hp[number] = creature.hp
            if found_hurt or any(lost.values()):
                self._last_blow = belief.round - 1
            if belief.round < self._round or lost[False]:
                self._waited = self.lull = 0
            else:
                self.lull += 1
                self._waited += self._held_back * (2 if lost[True] else 1)
            self._round, self._held_back = belief.round, False
        return float(self._waited < self._rounds and self.lull < _LONGEST_LULL)

    @property
    def blows_struck(self) -> bool:
        """In this round or the last."""
        return 0 <= self._round - self._last_blow <= 1

    def strike(self, round_number: int) -> None:
        self._last_blow = round_number

    def hold_back(self) -> None:
        self._held_back = True
