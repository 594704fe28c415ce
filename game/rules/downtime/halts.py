"""What a party does between the battles of an expedition: leave the field, tend its wounds and camp."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from math import ceil

from game.rules.actions.action import Action, Order
from game.rules.actions.attacks import Heal
from game.rules.battle import Battle
from game.rules.commands import Command, action_of, actor_for, creature_for
from game.rules.context import Context
from game.rules.creature import DEAD, FOES, REMOVED, Creature, Item
from game.rules.downtime.loot import name_with_count
from game.rules.downtime.party import adventurers, is_summoned, party_of, update_sheet
from game.rules.downtime.rest import TIRING, Rest
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.damage import heal, set_status
from game.rules.effects.types import Condition
from game.rules.errors import RefusalError
from game.rules.events import FightEnded, GearChanged
from game.rules.items.belongings import take_from
from game.rules.items.ground import take_from_ground
from game.rules.items.receiving import give_to
from game.rules.turns.deployment import Recruit, deploy_recruits
from game.rules.turns.rounds import end_fight
from game.text import Text, Who, say

GRAVE_WOUND = Condition("grave_wound", say("halt.grave_wound"), "heart-broken", tags=(TIRING,))
"""Of a hero who has ended a battle down. It will not come round a second time."""


@dataclass(frozen=True, slots=True)
class Gift:
    who: int
    item: Item
    replaces: Item | None = None


@dataclass(frozen=True, slots=True)
class Spoils:
    gifts: tuple[Gift, ...] = ()
    vigour: float = 0
    """The share by which each hero's hit points grow."""
    cure: bool = False
    """Every wound is healed."""
    companions: tuple[Recruit, ...] = ()
    news: tuple[Text, ...] = ()
    """What the party has gained that is not in the battle's state."""


@dataclass(slots=True)
class LeaveField(Command):
    """The party moves on, or retreats if the battle is not over."""

    recovery: float
    """The share of its wounds that each survivor gets back."""
    spoils: Spoils = Spoils()
    brought: tuple[tuple[int, str], ...] = ()
    """Each piece of gear that someone came with, which it picks up again if it has dropped it."""

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        if not battle.over:
            end_fight(ctx, FightEnded(None, True, FOES))
        doomed = lost_on_leaving(battle)
        for creature in battle.present():
            if creature in doomed:
                ctx.note(creature, fate_of(battle, creature), "bad", "skull")
                set_status(ctx, creature, DEAD)
            elif creature.standing and (creature.side != battle.heroes or is_summoned(creature)):
                set_status(ctx, creature, REMOVED)
        for member in party_of(battle):
            self._pick_up_gear(ctx, member)
            if not member.standing:
                ctx.note(member, fate_of(battle, member), "bad", GRAVE_WOUND.icon)
                add_condition(ctx, member, GRAVE_WOUND, quiet=True)
            _restore(ctx, member, self.recovery)
        _share_out(ctx, self.spoils)

    def _pick_up_gear(self, ctx: Context, member: Creature) -> None:
        missing = Counter(name for who, name in self.brought if who == member.id)
        missing.subtract(item.name for item in member.gear)
        for at, item in ctx.battle.ground_items:
            if missing[item.name] > 0:
                missing[item.name] -= 1
                take_from_ground(ctx, member.id, at, item)
                give_to(ctx, member, item)


@dataclass(slots=True)
class MakeCamp(Command):
    """A night's rest under the ruleset, with more healing than that gives."""

    recovery: float
    picks: dict[str, int | str] = field(default_factory=dict)

    def run(self, ctx: Context) -> None:
        Rest(self.picks).run(ctx)
        ctx.note(None, say("halt.camped"), "good", "campfire")
        for member in party_of(ctx.battle):
            _restore(ctx, member, self.recovery)


@dataclass(slots=True)
class Tend(Command):
    """A potion or a healing spell, wherever the two stood when the battle ended."""

    who: int
    cure: str
    patient: int

    def run(self, ctx: Context) -> None:
        battle, healer = ctx.battle, actor_for(ctx, self.who)
        cure, patient = action_of(battle, healer, self.cure), creature_for(battle, self.patient)
        if battle.round or cure not in cures_of(battle, healer):
            raise RefusalError(cure.refusal(battle, healer) or say("refusal.no_such_action"))
        if patient.hp >= patient.sheet.hp:
            raise RefusalError(say("refusal.unhurt"))
        order = Order(patient.at, patient.id)
        cure.pay(ctx, healer, order)
        cure.perform(ctx, healer, order)


def cures_of(battle: Battle, healer: Creature) -> list[Action]:
    """Those that it could use now."""
    cures = (action for action in battle.rules.actions(healer) if isinstance(action, Heal))
    usable = (cure for cure in cures if cure.offered(battle, healer) and not cure.refusal(battle, healer))
    return list(usable) if healer.able else []


def heroes_down(battle: Battle) -> list[Creature]:
    return [c for c in battle.present() if c.side == battle.heroes and not (c.standing or is_summoned(c))]


def lost_on_leaving(battle: Battle) -> list[Creature]:
    """The dead, those who are down a second time and, unless the party has won, all who cannot walk."""
    won = battle.winner == battle.heroes
    return [c for c in heroes_down(battle) if not (won and c.alive) or c.condition(GRAVE_WOUND.key)]


def fate_of(battle: Battle, fallen: Creature) -> Text:
    """What becomes of one who is down as the party leaves."""
    if not fallen.alive:
        return say("halt.dead", who=fallen.who)
    if battle.winner != battle.heroes:
        return say("halt.left_behind", who=fallen.who)
    return say("halt.succumbs" if fallen.condition(GRAVE_WOUND.key) else "halt.comes_round", who=fallen.who)


def _restore(ctx: Context, member: Creature, share: float) -> None:
    """Wounds below 0 hit points all heal, so that it stands."""
    if member.hp < member.sheet.hp:
        left = max(0, member.hp)
        heal(ctx, member, left - member.hp + ceil(share * (member.sheet.hp - left)))


def _share_out(ctx: Context, spoils: Spoils) -> None:
    battle = ctx.battle
    takers = defaultdict[str, list[Who]](list)
    for gift in spoils.gifts:
        give(ctx, gift)
        takers[gift.item.name].append(battle.creatures[gift.who].who)
    for name, who in takers.items():
        found = say(
            "halt.gift",
            item=name_with_count(name, len(who)),
            who=tuple({w.creature: w for w in who}.values()),
        )
        ctx.note(None, found, "good", "treasure-chest")
    if spoils.vigour:
        for hero in adventurers(battle):
            more = ceil(spoils.vigour * hero.sheet.hp)
            update_sheet(ctx, hero, hp=hero.sheet.hp + more)
            heal(ctx, hero, more)
        ctx.note(None, say("halt.vigour", percent=round(100 * spoils.vigour)), "good", "heart-plus")
    if spoils.cure:
        for member in party_of(battle):
            remove_condition(ctx, member, GRAVE_WOUND.key, quiet=True)
            _restore(ctx, member, 1)
        ctx.note(None, say("halt.cured"), "good", "water-plus")
    for companion in spoils.companions:
        deploy_recruits(ctx, [companion])
        ctx.note(None, say("halt.joins", name=companion.name), "good", "account-plus")
    for news in spoils.news:
        ctx.note(None, news, "good", "map-marker-path")


def give(ctx: Context, gift: Gift) -> None:
    taker, old = ctx.battle.creatures[gift.who], gift.replaces
    if old:
        take_from(ctx, taker, old)
    give_to(ctx, taker, gift.item)
    if old and old.held:
        ctx.emit(GearChanged(taker.id, (*taker.gear[:-1], replace(taker.gear[-1], held=True))))
