"""The GM's commands on creatures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.board.squares import Square, footprint
from game.rules.battle import MOST_CREATURES
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.creature import Item, Status
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.conditions import add_condition, remove_condition, stacked
from game.rules.effects.damage import forget_healed_wounds, set_status
from game.rules.effects.types import Condition
from game.rules.errors import RefusalError
from game.rules.events import (
    CounterChanged,
    GearChanged,
    Healed,
    HiddenChanged,
    SheetChanged,
    SideChanged,
    Wounded,
)
from game.rules.gm.common import announce, on_board
from game.rules.movement.budget import GM_MODIFIER
from game.rules.movement.placement import relocate
from game.rules.turns.deployment import Recruit, deploy_recruits
from game.rules.turns.initiative import join_fight
from game.rules.vision.exploration import look
from game.rules.vision.hiding import reveal
from game.text import Phrase, say, term


@dataclass(slots=True)
class Place(Command):
    who: int
    at: Square

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        on_board(ctx, *footprint(self.at, creature.size))
        relocate(ctx, creature, [self.at], "place")


@dataclass(slots=True)
class SetHitPoints(Command):
    who: int
    hp: int

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        change = self.hp - creature.hp
        ctx.emit(
            Healed(self.who, change, self.hp)
            if change > 0
            else Wounded(self.who, -change, self.hp, say("log.gm"))
        )
        forget_healed_wounds(ctx, creature)
        set_status(ctx, creature, ctx.battle.rules.status_for(creature))


@dataclass(slots=True)
class SetStatus(Command):
    """Also removes a creature, and brings one back."""

    who: int
    status: Status

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        if self.who in ctx.battle.departed:
            raise RefusalError(say("travel.elsewhere", who=creature.who))
        if self.status is Status.STANDING and creature.hp <= 0:
            ctx.emit(Healed(self.who, 1 - creature.hp, 1))
        set_status(ctx, creature, self.status)
        if creature.is_alert:
            join_fight(ctx, creature)


@dataclass(slots=True)
class AddCondition(Command):
    who: int
    condition: Condition

    def run(self, ctx: Context) -> None:
        """No immunity stops it. A listed one still stacks, and brings what its row says."""
        creature, condition = creature_for(ctx.battle, self.who), self.condition
        row = ctx.battle.rules.tables.conditions.get(condition.key)
        add_condition(ctx, creature, stacked(creature, condition, "add" if row and row.stacks else "replace"))
        if row:
            apply_effects(
                ctx, row.on_gaining(condition), [creature], Cause(None, condition.name, roller=creature)
            )


@dataclass(slots=True)
class RemoveCondition(Command):
    who: int
    key: str

    def run(self, ctx: Context) -> None:
        remove_condition(ctx, creature_for(ctx.battle, self.who), self.key)


@dataclass(slots=True)
class SetSide(Command):
    who: int
    side: str

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        ctx.emit(SideChanged(self.who, self.side))
        announce(ctx, self.who, say("gm.side", who=creature.who, side=term(self.side)))


@dataclass(slots=True)
class SetBudget(Command):
    who: int
    modifier: int

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        ctx.emit(CounterChanged(self.who, GM_MODIFIER, self.modifier))
        announce(ctx, self.who, say("gm.budget", who=creature.who, modifier=self.modifier))


@dataclass(slots=True)
class Hide(Command):
    who: int
    hidden: bool

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        if self.hidden:
            for number in creature.id_and_partner:
                ctx.emit(HiddenChanged(number, True))
        else:
            reveal(ctx, creature)


@dataclass(slots=True)
class AddCreature(Command):
    recruit: Recruit

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        if len(battle.creatures) >= MOST_CREATURES:
            raise RefusalError(say("sheet.too_many", limit=MOST_CREATURES))
        sheet = battle.rules.read(self.recruit.sheet_json, battle.rules.sheet_form)
        on_board(ctx, *(squares := footprint(self.recruit.at, sheet.size)))
        for other in battle.living_on(squares):
            if not other.hidden and not sheet.shares_with(other.sheet):
                ctx.refuse(say("refusal.taken_by", who=other.who))
        deploy_recruits(ctx, [self.recruit])
        look(ctx)
        newcomer = battle.creatures[len(battle.creatures) - 1]
        announce(ctx, newcomer.id, say("gm.added", who=newcomer.who))


@dataclass(slots=True)
class SetSheet(Command):
    """Give a creature another sheet. A higher maximum adds to its hit points; a lower one only caps them."""

    who: int
    name: Phrase
    sheet_json: str

    def run(self, ctx: Context) -> None:
        creature, rules = creature_for(ctx.battle, self.who), ctx.battle.rules
        before, sheet = creature.sheet, rules.read(self.sheet_json, rules.sheet_form)
        size = sheet.size if creature.rides is None else creature.size
        on_board(ctx, *footprint(creature.at, size))
        ctx.emit(SheetChanged(self.who, self.name, self.sheet_json, size))
        if (new := rules.starting_gear(sheet)) != (old := rules.starting_gear(before)):
            ctx.emit(GearChanged(self.who, _regeared(creature.gear, old, new)))
        announce(ctx, self.who, say("gm.sheet", who=creature.who))
        if (sheet.hp > before.hp or sheet.hp < creature.hp) and creature.standing:
            SetHitPoints(self.who, min(sheet.hp, creature.hp + max(0, sheet.hp - before.hp))).run(ctx)


def _regeared(gear: Sequence[Item], old: Sequence[Item], new: Sequence[Item]) -> tuple[Item, ...]:
    """A new sheet's gear in place of the old one's. What was found stays, and what was lost stays lost."""
    found = [replace(item, held=False) for item in _without(gear, old)]
    return *_without(new, _without(old, gear)), *found


def _without(items: Sequence[Item], others: Sequence[Item]) -> list[Item]:
    """Less one of the same name for each of the others."""
    names, left = [other.name for other in others], []
    for item in items:
        if item.name in names:
            names.remove(item.name)
        else:
            left.append(item)
    return left
