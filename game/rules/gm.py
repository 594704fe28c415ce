"""The GM's last word: commands that no rule can refuse. Each is logged, and undone like any other."""

from dataclasses import dataclass, replace
from typing import Literal

from game.board.squares import Square, footprint
from game.board.terrain import Door, Terrain
from game.rules.budget import GM_MODIFIER, spend
from game.rules.commands import Command, creature_for
from game.rules.conditions import afflict, relieve
from game.rules.creature import Condition, Status
from game.rules.deployment import MOST_CREATURES, Recruit, enlist
from game.rules.dice import Dice
from game.rules.events import (
    Concealed,
    Counted,
    Enlisted,
    Equipped,
    Explored,
    FightEnded,
    Fogged,
    Healed,
    Launched,
    Noted,
    Ordered,
    Painted,
    Rewritten,
    TrapChanged,
    Wounded,
)
from game.rules.harm import heal, set_status, wound
from game.rules.placement import relocate
from game.rules.refusals import RefusalError
from game.rules.scouting import change_door
from game.rules.table import Table
from game.rules.turns import begin_fight, end_fight, join_fight, reveal
from game.text import Phrase, Text, say, term


def _rule(table: Table, who: int | None, text: Text, *, secret: bool = False) -> None:
    table.emit(Noted(who, text, "gm", "crown", secret))


def _on_board(table: Table, *squares: Square) -> None:
    if not all(square in table.battle.board for square in squares):
        raise RefusalError(say("refusal.off_board"))


@dataclass(slots=True)
class Place(Command):
    who: int
    at: Square

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        _on_board(table, *footprint(self.at, creature.size))
        relocate(table, creature, [self.at], "place")


@dataclass(slots=True)
class SetHitPoints(Command):
    who: int
    hp: int

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        change = self.hp - creature.hp
        table.emit(
            Healed(self.who, change, self.hp)
            if change > 0
            else Wounded(self.who, -change, self.hp, say("log.gm"))
        )
        set_status(table, creature, table.battle.rules.status_for(creature))
        join_fight(table, creature)


@dataclass(slots=True)
class SetStatus(Command):
    """Also removes a creature, and brings one back."""

    who: int
    status: Status

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        if self.status is Status.STANDING and creature.hp <= 0:
            table.emit(Healed(self.who, 1 - creature.hp, 1))
        set_status(table, creature, self.status)
        join_fight(table, creature)


@dataclass(slots=True)
class Afflict(Command):
    who: int
    condition: Condition

    def run(self, table: Table) -> None:
        afflict(table, creature_for(table.battle, self.who), self.condition)


@dataclass(slots=True)
class Relieve(Command):
    who: int
    key: str

    def run(self, table: Table) -> None:
        relieve(table, creature_for(table.battle, self.who), self.key)


@dataclass(slots=True)
class SetSide(Command):
    who: int
    side: str

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        table.emit(Enlisted(self.who, self.side))
        _rule(table, self.who, say("gm.side", who=creature.who, side=term(self.side)))


@dataclass(slots=True)
class SetBudget(Command):
    who: int
    modifier: int

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        table.emit(Counted(self.who, GM_MODIFIER, self.modifier))
        _rule(table, self.who, say("gm.budget", who=creature.who, modifier=self.modifier))


@dataclass(slots=True)
class GrantAction(Command):
    def run(self, table: Table) -> None:
        if not (turn := table.battle.turn):
            raise RefusalError(say("refusal.no_turns"))
        spend(table, turn._replace(actions=turn.actions + 1))
        _rule(table, turn.who, say("gm.action", who=table.battle.creatures[turn.who].who))


@dataclass(slots=True)
class Reorder(Command):
    """Swap a creature with its living neighbour in the order: -1 for earlier, 1 for later."""

    who: int
    way: Literal[-1, 1]

    def run(self, table: Table) -> None:
        battle, creature = table.battle, creature_for(table.battle, self.who)
        order = [number for number in battle.order if battle.creatures[number].alive]
        if self.who not in order or not 0 <= (other := (place := order.index(self.who)) + self.way) < len(
            order
        ):
            raise RefusalError(say("refusal.order"))
        order[place], order[other] = order[other], order[place]
        table.emit(Ordered(None, tuple(order), battle.acted))
        key = "gm.earlier" if self.way < 0 else "gm.later"
        _rule(table, self.who, say(key, who=creature.who, other=battle.creatures[order[place]].who))


@dataclass(slots=True)
class Hide(Command):
    who: int
    hidden: bool

    def run(self, table: Table) -> None:
        creature = creature_for(table.battle, self.who)
        if self.hidden:
            for number in (self.who, creature.rides, creature.carries):
                if number is not None:
                    table.emit(Concealed(number, True))
        else:
            reveal(table, creature)


@dataclass(slots=True)
class Add(Command):
    recruit: Recruit

    def run(self, table: Table) -> None:
        battle = table.battle
        if len(battle.creatures) >= MOST_CREATURES:
            raise RefusalError(say("sheet.too_many", limit=MOST_CREATURES))
        _on_board(
            table,
            *footprint(self.recruit.at, battle.rules.read(self.recruit.card, battle.rules.sheet_form).size),
        )
        enlist(table, [self.recruit])
        newcomer = battle.creatures[len(battle.creatures) - 1]
        _rule(table, newcomer.id, say("gm.added", who=newcomer.who))


@dataclass(slots=True)
class Rewrite(Command):
    """Give a creature another sheet. It keeps its wounds."""

    who: int
    name: Phrase
    card: str

    def run(self, table: Table) -> None:
        creature, rules = creature_for(table.battle, self.who), table.battle.rules
        before, sheet = creature.sheet, rules.read(self.card, rules.sheet_form)
        size = sheet.size if creature.rides is None else creature.size
        _on_board(table, *footprint(creature.at, size))
        table.emit(Rewritten(self.who, self.name, self.card, size))
        if rules.starting_gear(sheet) != rules.starting_gear(before):
            table.emit(Equipped(self.who, rules.starting_gear(sheet)))
        _rule(table, self.who, say("gm.sheet", who=creature.who))
        if sheet.hp != before.hp and creature.standing:
            SetHitPoints(self.who, max(1, creature.hp + sheet.hp - before.hp)).run(table)


@dataclass(slots=True)
class SetDoor(Command):
    number: int
    open: bool = False
    locked: bool = False
    secret: bool = False

    def run(self, table: Table) -> None:
        was = table.battle.board.doors[self.number]
        door = Door(was.squares, was.edges, self.open, self.locked, self.secret)
        change_door(table, None, self.number, door)
        state = "open" if door.open else "secret" if door.secret else "locked" if door.locked else "shut"
        # Players see the door itself if it is in view; the log must not tell of one that is not.
        _rule(table, None, say(f"gm.door.{state}"), secret=True)


@dataclass(slots=True)
class SetTrap(Command):
    number: int
    hidden: bool
    sprung: bool

    def run(self, table: Table) -> None:
        trap = replace(table.battle.traps[self.number], hidden=self.hidden, sprung=self.sprung)
        table.emit(TrapChanged(None, self.number, trap))
        state = "hidden" if trap.hidden else "disarmed" if trap.sprung else "revealed"
        _rule(table, None, say(f"gm.trap.{state}", trap=trap.name), secret=trap.hidden)


@dataclass(slots=True)
class Paint(Command):
    squares: tuple[Square, ...]
    terrain: Terrain
    cost: int = 1

    def run(self, table: Table) -> None:
        _on_board(table, *self.squares)
        table.emit(Painted(None, self.squares, self.terrain, self.cost))
        kind = "difficult" if self.cost > 1 else self.terrain.name.lower()
        _rule(
            table,
            None,
            say("gm.painted", squares=len(self.squares), terrain=say(f"terrain.{kind}")),
            secret=True,
        )


@dataclass(slots=True)
class Unveil(Command):
    """The reveal brush: mark squares as explored, or as not."""

    squares: tuple[Square, ...]
    known: bool = True

    def run(self, table: Table) -> None:
        _on_board(table, *self.squares)
        table.emit(
            Explored(
                None, tuple((at, at + 1) for at in map(table.battle.board.index, self.squares)), self.known
            )
        )
        _rule(
            table,
            None,
            say("gm.unveiled" if self.known else "gm.veiled", squares=len(self.squares)),
            secret=True,
        )


@dataclass(slots=True)
class SetFog(Command):
    fog: bool

    def run(self, table: Table) -> None:
        table.emit(Fogged(None, self.fog, table.battle.party))
        _rule(table, None, say("gm.fog_on" if self.fog else "gm.fog_off"))


@dataclass(slots=True)
class StartFight(Command):
    def run(self, table: Table) -> None:
        if table.battle.round:
            raise RefusalError(say("refusal.in_fight"))
        if not table.battle.fighters():
            raise RefusalError(say("refusal.nobody"))
        _rule(table, None, say("gm.fight_on"))
        begin_fight(table)


@dataclass(slots=True)
class StopFight(Command):
    def run(self, table: Table) -> None:
        battle = table.battle
        if not battle.round:
            raise RefusalError(say("refusal.no_turns"))
        _rule(table, None, say("gm.fight_off"))
        met = tuple(
            c.id for c in battle.fighters() if not battle.fog or c.side == battle.party or c.id in battle.seen
        )
        end_fight(table, FightEnded(None, truce=met))


@dataclass(slots=True)
class Stunt(Command):
    """Any spell or feat that the rules lack: dice, and what they do to everyone on some squares."""

    who: int | None
    name: Phrase
    squares: tuple[Square, ...] = ()
    dice: str = ""
    effect: Literal["nothing", "damage", "healing"] = "nothing"
    condition: Condition | None = None

    def run(self, table: Table) -> None:
        _on_board(table, *self.squares)
        actor = None if self.who is None else creature_for(table.battle, self.who)
        if self.squares:
            style: Literal["cure", "spell"] = "cure" if self.effect == "healing" else "spell"
            table.emit(
                Launched(self.who, self.name, style, self.squares[len(self.squares) // 2], None, self.squares)
            )
        amount = max(0, table.roll(self.who, self.name, Dice.parse(self.dice))) if self.dice else 0
        for creature in table.battle.living_on(self.squares):
            if self.effect == "damage":
                wound(table, creature, amount, actor, self.name)
            elif self.effect == "healing":
                heal(table, creature, amount)
            if self.condition:
                afflict(table, creature, self.condition)
