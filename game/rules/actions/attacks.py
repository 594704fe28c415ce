"""Actions aimed like a weapon: the board decides whom they reach, and a ruleset what they do."""

from abc import abstractmethod
from collections.abc import Sequence

from game.board.squares import Square, heading
from game.fuzzy_match import fold
from game.rules.actions.action import AT_CREATURE, AT_NOTHING, Action, Aim, Order, order_against
from game.rules.actions.targeting import covered, line_refusal
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.apply import Cause, apply_effects
from game.rules.effects.types import HealEffect
from game.rules.events import ActionUsed, AttackRolled, Faced, Style
from game.rules.sheet import Aimed, Cure
from game.rules.turns.bystanders import turn_against
from game.rules.vision.hiding import reveal
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, Text, say, term

_ICONS = {"melee": "sword", "reach": "spear", "burst": "fire", "explosion": "bomb", "room": "access-point"}
_ICONS_BY_WORD = {
    "axe-battle": ("axe", "hatchet", "hache"),
    "knife-military": ("dagger", "knife", "dague"),
    "mace": ("mace", "club", "star", "flail", "masse", "gourdin", "cudgel"),
    "hammer": ("hammer", "marteau"),
    "paw": ("bite", "claw", "morsure", "griffe"),
    "hand-back-right": ("fist", "slam", "touch", "poing"),
    "magic-staff": ("staff", "baton"),
}


class AimedAction(Action):
    """Anything that names a square within range and line, and may spread from it."""

    def __init__(self, key: str, aimed: Aimed) -> None:
        self.key, self.aimed, self.name, self.uses = key, aimed, term(aimed.name), aimed.uses
        self.aim = Aim.CREATURE if aimed.area is None else Aim.NOTHING if aimed.area == "room" else Aim.SQUARE
        self.style: Style = "blast" if aimed.area else "blow" if aimed.in_melee else "shot"
        by_word = (
            icon for icon, words in _ICONS_BY_WORD.items() if any(word in fold(aimed.name) for word in words)
        )
        by_range = _ICONS.get(aimed.area or str(aimed.range), "bow-arrow")
        self.icon = by_range if aimed.area else next(by_word, by_range)

    @abstractmethod
    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        """Roll and apply it. An attack emits `AttackRolled` for each target, from which odds count hits."""

    def reach_hint(self) -> tuple[Text, ...]:
        aimed = self.aimed
        how_far = (
            say("range.squares", squares=aimed.range)
            if isinstance(aimed.range, int)
            else say(f"value.{aimed.range}")
        )
        if aimed.area is None:
            return (how_far,)
        return (say("value.room"),) if aimed.area == "room" else (how_far, say(f"value.{aimed.area}"))

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if self.aim is AT_NOTHING:
            return None
        reason = line_refusal(battle, actor, self.aimed, order.at)
        if reason is None and self.aim is AT_CREATURE and not self.affected(battle, actor, order):
            return say("refusal.nobody")
        return reason

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        return covered(battle, actor, self.aimed, order.at)

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        if self.aim is AT_CREATURE:
            return super().affected(battle, actor, order)
        spared = actor if self.aimed.area == "room" and self.hostile else None
        return [each for each in battle.living_on(self.covers(battle, actor, order)) if each is not spared]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        targets = self.affected(ctx.battle, actor, order)
        at = actor.at if self.aim is AT_NOTHING else order.at
        if at not in actor.squares and (facing := heading(actor.at, at)) != actor.facing:
            ctx.emit(Faced(actor.id, facing))
        if ctx.narrating and self.aim is AT_CREATURE:
            ctx.emit(ActionUsed(actor.id, self.name, self.style, at, targets[0].id))
        elif ctx.narrating:
            area = tuple(sorted(self.covers(ctx.battle, actor, order)))
            ctx.emit(ActionUsed(actor.id, self.name, self.style, at, covered=area))
        self.resolve(ctx, actor, order, ctx.targets_to_play(targets))
        if self.aim is AT_CREATURE and targets[0].is_bystander and self.harms(targets[0]):
            turn_against(ctx, targets[0], actor)


class Attack(AimedAction):
    hostile = True
    needs_own_action = False
    """True of a spell or a charge, which is never a further strike nor a free attack."""

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        paid_for = battle.turn is not None and battle.turn.strikes > 0
        return paid_for and not (self.aimed.area or self.needs_own_action)

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        """Whether it could be used for a free attack, out of turn."""
        return not (self.aimed.area or self.needs_own_action) and self.uses_left(actor) != 0

    def reaches(self, battle: Battle, actor: Creature, target: Creature) -> bool:
        return self.aim_refusal(battle, actor, order_against(battle, actor, self, target)) is None

    def make_free_attack(self, ctx: Context, actor: Creature, target: Creature) -> None:
        self.spend_use(ctx, actor)
        ctx.note(actor, say("attack.free", who=actor.who, other=target.who), icon="flash")
        self.perform(ctx, actor, order_against(ctx.battle, actor, self, target)._replace(free=True))


class Heal(AimedAction):
    out_of_fight = True

    def __init__(self, key: str, cure: Cure) -> None:
        super().__init__(key, cure)
        self.cure, self.style, self.icon = cure, "cure", "bottle-tonic-plus"

    def hint(self) -> Phrase:
        return say("action.heal.hint", dice=str(self.cure.amount), reach=self.reach_hint())

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        reason = super().aim_refusal(battle, actor, order)
        if reason is None and all(
            c.hp >= c.sheet.hp or is_unknown_to(battle, c, actor.side)
            for c in self.affected(battle, actor, order)
        ):
            return say("refusal.unhurt")
        return reason

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        apply_effects(ctx, [HealEffect(self.cure.amount)], targets, Cause(actor))


def announce_attack(ctx: Context, actor: Creature, targets: Sequence[Creature], hit: bool) -> None:
    """One roll has decided for all targets. Only a hit gives away those who hide."""
    if hit:
        reveal(ctx, *targets)
    for target in targets:
        if not target.hidden:
            ctx.emit(AttackRolled(target.id, actor.id, hit))
