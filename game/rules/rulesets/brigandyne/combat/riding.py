"""Riders and mounts: mounting, dismounting and falling off."""

from collections.abc import Iterable

from game.board.squares import Square
from game.rules.actions.action import Aim, Order
from game.rules.actions.gear import MinorAction
from game.rules.actions.manoeuvres import TakeMount
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Status
from game.rules.effects.clocks import pass_moment
from game.rules.effects.damage import Damage, deal_damage
from game.rules.effects.types import PRONE
from game.rules.events import HiddenChanged, MountChanged, SideChanged
from game.rules.movement.placement import are_adjacent, over_a_pit, relocate, spring_traps, squares_beside
from game.rules.movement.pushes import fall_if_over_pit
from game.rules.rulesets.brigandyne.conditions import inflict
from game.rules.rulesets.brigandyne.rolls import Needs, RollResult, as_modifier, roll_ru, roll_test, score
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import Text, say

_SADDLE, _FALL = say("brigandyne.roll.saddle"), say("roll.fall")


def rider_of(battle: Battle, creature: Creature) -> Creature | None:
    """The one in the saddle, whether this is the rider or its mount."""
    if creature.carries is not None:
        return battle.creatures[creature.carries]
    return creature if creature.rides is not None else None


def has_mounted_style(creature: Creature) -> bool:
    return creature.rides is not None and "mounted_combat" in sheet_of(creature).styles


def unhorsing_quality(battle: Battle, victims: Iterable[Creature]) -> int | None:
    """The quality that throws a rider with no test; None if nobody rides, so that odds need not read it."""
    mounted = any(rider_of(battle, victim) for victim in victims)
    return tables_of(battle).riding.unhorsing_quality if mounted else None


def put_in_saddle(ctx: Context, rider: Creature, mount: Creature) -> None:
    if rider.at != mount.at:
        relocate(ctx, rider, [mount.at], "walk")
    ctx.emit(MountChanged(rider.id, mount.id, None, mount.size))
    ctx.emit(MountChanged(mount.id, None, rider.id, mount.size))
    if mount.side != rider.side:
        ctx.emit(SideChanged(mount.id, rider.side))
    if mount.hidden != rider.hidden:
        ctx.emit(HiddenChanged(mount.id, rider.hidden))


def leave_saddle(ctx: Context, rider: Creature, to: Square | None = None) -> None:
    """The rider lands on `to`, or else beside its mount unless that is dead or over a pit."""
    if rider.rides is None:
        return
    battle, mount = ctx.battle, ctx.battle.creatures[rider.rides]
    ctx.emit(MountChanged(rider.id, None, None, rider.sheet.size))
    ctx.emit(MountChanged(mount.id, None, None, mount.sheet.size))
    # Looking for a square is slow, and odds do not depend on which it is.
    if to is None and mount.alive and rider.status is not Status.REMOVED and not ctx.forecasting:
        beside = [] if over_a_pit(battle, mount.at, mount.size) else squares_beside(battle, mount, rider.size)
        to = next(iter(beside), None)
    if to is not None:
        relocate(ctx, rider, [to], "walk")
        spring_traps(ctx, rider)
    elif rider.standing:
        fall_if_over_pit(ctx, rider)


def fall(ctx: Context, rider: Creature, roll: RollResult | None, by: Creature | None) -> None:
    """A fall deals the RU of the roll that caused it, or else of a d10, whatever the armour."""
    ctx.note(rider, say("brigandyne.unhorsed", who=rider.who), "drama", "horse-variant")
    leave_saddle(ctx, rider)
    if rider.standing:
        inflict(ctx, rider, PRONE)
        deal_damage(ctx, rider, Damage((roll or roll_ru(ctx, rider)).points, by, _FALL))


def check_unhorsing(
    ctx: Context, victim: Creature, by: Creature | None, roll: RollResult | None, anti_cavalry: bool = False
) -> None:
    """After a wound to a rider or its mount. `roll` is that of the attack or spell, if there was one."""
    if (rider := rider_of(ctx.battle, victim)) is None:
        return
    riding = tables_of(ctx.battle).riding
    if not victim.standing or (roll and roll.degree >= riding.unhorsing_quality):
        fall(ctx, rider, roll, by)
        return
    parts = score(rider, "mou", "riding") + as_modifier("anti_cavalry", riding.anti_cavalry * anti_cavalry)
    if not (test := roll_test(ctx, rider, _SADDLE, parts, Needs(ru=True, only_if_passed=False))).passed:
        fall(ctx, rider, test, by)


def mount_on_arrival(ctx: Context, creature: Creature) -> None:
    """Those who arrive on one square are rider and mount. A `mounted` rider may also take one nearby."""
    free = [c for c in ctx.battle.creatures.values() if c.standing and rider_of(ctx.battle, c) is None]
    if creature not in free:
        return
    if rider := next((c for c in free if _can_carry(creature, c) and not c.distance(creature)), None):
        put_in_saddle(ctx, rider, creature)
        return
    mounts = [c for c in free if _can_carry(c, creature)]
    near = [mount for mount in mounts if not mount.distance(creature)]
    if not near and sheet_of(creature).mounted:
        spare = (mount for mount in mounts if all(c.distance(mount) for c in free if c.sheet.fights))
        near = [mount for mount in spare if mount.side == creature.side and mount.distance(creature) <= 2]
    if near:
        put_in_saddle(ctx, creature, min(near, key=creature.distance))
    elif sheet_of(creature).mounted:
        ctx.note(creature, say("brigandyne.no_mount_near", who=creature.who), "bad", "horse-variant")


def check_saddle(ctx: Context, rider: Creature) -> None:
    """Allow for what bleeding or the GM, rather than a blow, has done to a rider or its mount."""
    if rider.rides is None:
        return
    mount = ctx.battle.creatures[rider.rides]
    if rider.standing and mount.status in (Status.UNCONSCIOUS, Status.DEAD):
        fall(ctx, rider, None, None)
    elif not rider.standing or not mount.standing or rider.condition(PRONE) or not _can_carry(mount, rider):
        leave_saddle(ctx, rider)
    elif (rider.size, rider.side) != (mount.size, mount.side):
        put_in_saddle(ctx, rider, mount)


def tick_mounts(ctx: Context) -> None:
    """A mount takes no turn, so it bleeds and its conditions run out as the round ends."""
    for mount in ctx.battle.present():
        if mount.conditions and not mount.sheet.fights and not mount.hidden:
            pass_moment(ctx, mount, "turn_start")
            pass_moment(ctx, mount, "turn_end")


def _is_free_mount(creature: Creature) -> bool:
    return creature.standing and creature.carries is None and not (creature.sheet.fights or creature.hidden)


def _can_carry(mount: Creature, rider: Creature) -> bool:
    return rider.sheet.fights and not mount.sheet.fights and rider.sheet.size <= mount.sheet.size


class Mount(TakeMount):
    key, name, icon, aim = "mount", say("action.mount"), "horse-human", Aim.CREATURE

    def offered(self, battle: Battle, actor: Creature) -> bool:
        mounts = filter(_is_free_mount, battle.creatures.values())
        return actor.rides is None and any(actor.distance(mount) <= 1 for mount in mounts)

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if any(c.key == PRONE or c.pace == "none" for c in actor.conditions):
            return say("brigandyne.refusal.grounded", who=actor.who)
        return super().refusal(battle, actor)

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        return [c for c in battle.living_on([order.at]) if _is_free_mount(c) and _can_carry(c, actor)][:1]

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if not (mounts := self.affected(battle, actor, order)):
            return say("brigandyne.refusal.no_mount")
        return None if are_adjacent(battle, actor, mounts[0]) else say("refusal.out_of_arm")

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        for mount in self.affected(ctx.battle, actor, order):
            ctx.note(actor, say("brigandyne.mounts", who=actor.who, other=mount.who), icon=self.icon)
            put_in_saddle(ctx, actor, mount)


class Dismount(MinorAction):
    key, name, icon, aim = "dismount", say("action.dismount"), "horse-variant", Aim.SQUARE

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return actor.rides is not None

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if order.at in squares_beside(battle, actor, actor.sheet.size):
            return None
        return say("brigandyne.refusal.no_footing")

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        ctx.note(actor, say("brigandyne.dismounts", who=actor.who), icon=self.icon)
        leave_saddle(ctx, actor, None if self.aim_refusal(ctx.battle, actor, order) else order.at)
