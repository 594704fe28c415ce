"""Sending creatures to another map: which map a file means, what awaits there, and where they come in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.board.paths import fits
from game.board.places import Exit
from game.board.squares import Square, footprint
from game.content.creatures.portraits import add_portrait
from game.content.encounter import Encounter
from game.content.exits import exit_named
from game.content.loading import load_encounter
from game.content.maps.files import is_file, path_from_text, same_file
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError, Problem
from game.play.context import Seating
from game.rules.battle import Battle
from game.rules.creature import FOES, HEROES, NEUTRAL
from game.rules.movement.travel import Travel, floor_nearest, party_on
from game.rules.turns.deployment import Deploy, Recruit
from game.saves.game import Game, GameMap
from game.text import say


@dataclass(frozen=True)
class Destination:
    map: GameMap
    as_left: Battle | None = None
    encounter: Encounter | None = None
    """What its files hold, less their own heroes, if it has not been visited."""

    @classmethod
    def visited(cls, game: Game, number: int) -> "Destination":
        battle = game.match.battle
        return cls(game.maps[number], battle.adventure.left.get(number, battle))

    @classmethod
    def of_file(cls, game: Game, file: Path, squares: Squares | None = None) -> "Destination":
        """A visited map needs no file. Raises FileRefusedError."""
        file = game.locate(file)
        for number in game.visited():
            if game.is_file_of(number, file):
                return cls.visited(game, number)
        if not is_file(file):
            raise FileRefusedError(Problem(file, say("file.missing")))
        encounter = _without_heroes(
            load_encounter(file, squares=squares, house=game.bestiary), game.match.battle
        )
        new = GameMap.of(encounter)
        for number in game.visited():
            known = game.maps[number]
            # It was played without its encounter, or comes from a save of format 1, which names no file.
            unnamed = known.file == Path() and (known.name, known.board) == (new.name, new.board)
            if unnamed or same_file(game.locate(known.file), new.map_file):
                return cls.visited(game, number)
        return cls(new, encounter=encounter)

    def arrival(self, game: Game, way: Exit | None = None) -> Sequence[Square]:
        """Where those come in who take that exit, or whom the GM sends. Empty if nothing says."""
        battle, there = game.match.battle, self.as_left
        exits = there.exits if there else self.encounter.map.exits if self.encounter else ()
        back = [
            e
            for e in exits
            if e.to and e != way and game.is_file_of(battle.adventure.here, path_from_text(e.to))
        ]
        if way:
            # Of two flights of stairs between the same maps, each leads to its own.
            back.sort(key=lambda e: (not exit_named([way], e.arrive), not exit_named([way], e.name)))
        entrance = (way and exit_named(exits, way.arrive)) or next(iter(back), None)
        friends = [creature.at for creature in party_on(there, battle.heroes)] if there else []
        last_stood = [there.creatures[number].at for number in sorted(there.departed)] if there else []
        by_exit, starts = entrance.squares if entrance else (), self.map.starts
        return (by_exit or starts or last_stood) if way else (friends or by_exit or last_stood or starts)

    def command(self, game: Game, who: Iterable[int], at: Sequence[Square], by_exit: int | None) -> Travel:
        """A new map takes the next number, so it must join the game before the command is played."""
        if self.encounter is None:
            return Travel(tuple(who), game.maps.index(self.map), tuple(at), None, by_exit)
        return Travel(
            tuple(who), len(game.maps), tuple(at), _deployment(game, self.encounter, at[0]), by_exit
        )


def with_new_sides(seating: Seating, game: Game, newcomers: Iterable[Recruit]) -> Seating:
    """A side that has not been met is played as the foes are."""
    battle = game.match.battle
    states = (battle, *battle.adventure.left.values())
    met = dict.fromkeys(c.side for state in states for c in state.creatures.values() if c.side != NEUTRAL)
    seated = {battle.heroes, NEUTRAL, *met, *seating.computer, *seating.real_dice}
    model = FOES if FOES in seated else next((side for side in met if side != battle.heroes), FOES)
    new = [side for side in dict.fromkeys(recruit.side for recruit in newcomers) if side not in seated]
    computer = dict.fromkeys(new, seating.computer[model]) if model in seating.computer else {}
    real_dice = new if model in seating.real_dice else []
    return replace(seating, computer=seating.computer | computer, real_dice=(*seating.real_dice, *real_dice))


def _without_heroes(encounter: Encounter, battle: Battle) -> Encounter:
    """The party takes their place, and their squares if the map has no start squares."""
    names = [creature.name for creature in battle.creatures.values() if creature.side == battle.heroes]
    # A side that is only guessed to be the encounter's party may well be its monsters.
    met_again = any(
        recruit.side == encounter.party and isinstance(recruit.name, str) and recruit.name in names
        for recruit in (*encounter.recruits, *encounter.unplaced)
    )
    replaced = {HEROES, battle.heroes, encounter.party if met_again else encounter.party_side}
    starts = encounter.map.starts or tuple(r.at for r in encounter.recruits if r.side in replaced)
    return replace(
        encounter,
        map=replace(encounter.map, starts=starts),
        recruits=tuple(recruit for recruit in encounter.recruits if recruit.side not in replaced),
        unplaced=tuple(recruit for recruit in encounter.unplaced if recruit.side not in replaced),
    )


def _deployment(game: Game, encounter: Encounter, entrance: Square) -> Deploy:
    """Their portraits join the game's. Those whom the files give no square hide far from the entrance."""
    battle, rules, board = game.match.battle, encounter.rules, encounter.map.board
    recruits, taken = [], set[Square]()
    farthest = list(floor_nearest(board, entrance))[::-1] if encounter.unplaced else []
    for index, recruit in enumerate((*encounter.recruits, *encounter.unplaced)):
        sheet = rules.read(recruit.sheet_json, rules.sheet_form)
        if index >= len(encounter.recruits):
            free = (
                at
                for at in farthest
                if taken.isdisjoint(footprint(at, sheet.size)) and fits(board, at, sheet.size)
            )
            recruit = replace(recruit, at=next(free, (0, 0)), hidden=True)
        taken.update(footprint(recruit.at, sheet.size))
        picture = encounter.portraits.get(sheet.portrait or "")
        recruits.append(add_portrait(game.portraits, recruit, sheet, picture))
    return replace(encounter.deployment(battle.party), recruits=tuple(recruits), heroes=battle.heroes)
