"""An encounter, with the creatures that have been added, moved or sent away by clicking."""

from dataclasses import replace

from game.board.paths import fits
from game.board.squares import Square, footprint
from game.content.encounter import Encounter
from game.rules.creature import HEROES
from game.rules.deployment import Recruit
from game.rules.sheet import Sheet
from game.text import Text, say


class Lineup:
    """The changes are kept apart from the file's own creatures, so they outlast a reload."""

    def __init__(self, loaded: Encounter) -> None:
        self.loaded = loaded
        self.added: list[Recruit] = []
        self.withdrawn: list[Recruit] = []
        self.portraits: dict[str, bytes] = {}
        """Of those added."""

    @property
    def encounter(self) -> Encounter:
        loaded = self.loaded
        recruits = [recruit for recruit in loaded.recruits if recruit not in self.withdrawn]
        recruits += [
            recruit for recruit in self.added if fits(loaded.map.board, recruit.at, self.sheet(recruit).size)
        ]
        bench = list(loaded.bench)
        for placed in self.withdrawn:
            if placed in bench:
                bench.remove(placed)
        portraits = self.portraits | dict(loaded.portraits)
        return replace(loaded, recruits=tuple(recruits), bench=tuple(bench), portraits=portraits)

    def follow(self, loaded: Encounter) -> None:
        if loaded.rules.name != self.loaded.rules.name:
            self.added, self.withdrawn = [], []
        self.loaded = loaded

    def sheet(self, recruit: Recruit) -> Sheet:
        return self.loaded.rules.read(recruit.card, self.loaded.rules.sheet_form)

    def recruit_at(self, square: Square) -> Recruit | None:
        return next(
            (r for r in self.encounter.recruits if square in footprint(r.at, self.sheet(r).size)), None
        )

    def free_start(self, recruit: Recruit) -> Square | None:
        starts = self.loaded.map.starts if recruit.side == HEROES else ()
        return next((start for start in starts if self.objection(recruit, start) is None), None)

    def objection(self, recruit: Recruit, at: Square) -> Text | None:
        size = self.sheet(recruit).size
        if not fits(self.loaded.map.board, at, size):
            return say("refusal.no_room")
        return (
            say("refusal.taken")
            if any(self.recruit_at(square) not in (None, recruit) for square in footprint(at, size))
            else None
        )

    def remove(self, recruit: Recruit) -> None:
        if recruit in self.added:
            self.added.remove(recruit)
        else:
            self.withdrawn.append(recruit)
