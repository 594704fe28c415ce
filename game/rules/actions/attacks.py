"""Actions aimed like a weapon: the board decides whom they reach, and a ruleset what they do."""

from abc import abstractmethod
from collections.abc import Sequence

from game.board.squares import Square, heading
from game.fuzzy_match import fold
from game.rules.actions.action import AT_CREATURE, AT_NOTHING, Action, Aim, Order, Picks, order_against
from game.rules.actions.targeting import covered, landing_square, line_refusal, meets_unseen_obstacle
from game.rules.aimed import Aimed, Cure
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.conditions import remove_tagged
from game.rules.effects.defences import passes_filter
from game.rules.effects.describe import describe_effects
from game.rules.effects.placing import arrival_refusal
from game.rules.effects.types import (
    ConditionalEffect,
    DamageEffect,
    Effect,
    HealEffect,
    ZoneEffect,
    flattened,
)
from game.rules.effects.words import PHYSICAL_TYPES
from game.rules.events import ActionUsed, AttackRolled, Faced, Style
from game.rules.turns.bystanders import turn_against
from game.rules.turns.joining import draw_in
from game.rules.vision.hiding import note_unseen_attacker, reveal
from game.rules.vision.senses import UNTIL_ATTACK
from game.rules.vision.sight import sees_all_in_line
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, Text, say, term

_ICONS = {"melee": "sword", "reach": "spear", "burst": "fire", "explosion": "bomb", "room": "access-point"}
_ICONS |= {"cone": "signal-variant", "line": "flash", "circle": "circle-double", "wall": "wall-fire"}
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
        self.recharge, self.save, self.placed = aimed.recharge, aimed.usual_save(), aimed.placed_effects()
        self._on_itself = aimed.range == "self" and not aimed.area
        if aimed.area == "room" or aimed.range == "self":
            self.aim = Aim.NOTHING
        else:
            only_placed = self.placed and not self.acts_on_targets()
            self.aim = Aim.SQUARE if aimed.area or only_placed else Aim.CREATURE
        self.style: Style = "blast" if aimed.area else "blow" if aimed.in_melee else "shot"
        by_word = (
            icon for icon, words in _ICONS_BY_WORD.items() if any(word in fold(aimed.name) for word in words)
        )
        by_range = _ICONS.get(aimed.shape.shape or str(aimed.range), "bow-arrow")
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
        from_actor = aimed.area == "room" or aimed.shape.starts_at_attacker
        return (aimed.shape.describe(),) if from_actor else (how_far, aimed.shape.describe())

    def effect_hints(self) -> tuple[Text, ...]:
        recharge = (say("describe.recharge", turns=str(self.recharge)),) if self.recharge else ()
        return *self.type_hints(), *describe_effects(self.described_effects()), *recharge

    def type_hints(self) -> tuple[Text, ...]:
        return tuple(say(f"value.{word}") for word in self.aimed.type if word not in PHYSICAL_TYPES)

    def described_effects(self) -> tuple[Effect, ...]:
        """Those that its own hint does not already give."""
        return *self.aimed.hit_effects(), *self.placed

    def acts_on_targets(self) -> bool:
        """False for what only lays a zone, summons or teleports, and so is aimed at a square."""
        return bool(self.aimed.target_effects() or self.aimed.has_dice)

    def damage_types(self) -> set[str]:
        """All that its damage may count as."""
        effects = list(flattened(self.aimed.own_effects()))
        effects += flattened(e for each in effects if isinstance(each, ZoneEffect) for e in each.zone.effects)
        return {*self.aimed.counts_as(), *(e.type for e in effects if isinstance(e, DamageEffect) and e.type)}

    def cause(self, battle: Battle, actor: Creature, order: Order) -> Cause:
        """For effects that it has as a spell would, and not by way of a weapon's hit."""
        squares, at = self.covers(battle, actor, order), actor.at if self.aim is AT_NOTHING else order.at
        area, save = squares if self.aimed.area else None, self.save and self.save._replace(by=actor.id)
        return Cause(actor, self.name, self.icon, is_spell=True, save=save, at=at, squares=squares, area=area)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if self.aim is AT_NOTHING:
            return None
        reason = line_refusal(battle, actor, self.aimed, order.at)
        if reason is None and self.aim is AT_CREATURE and not self.affected(battle, actor, order):
            return say("refusal.nobody")
        if reason is None and self.aim is AT_CREATURE and self.aimed.only and self.filters_targets:
            target = self.affected(battle, actor, order)[0]
            if not passes_filter(self.aimed.only, target, actor):
                only = tuple(say(f"value.{word}") for word in self.aimed.only)
                return say("refusal.filtered", action=self.name, only=only)
        # Beside a blow or a blast, what arrives takes the nearest free square.
        if reason is None and self.placed and not self.acts_on_targets():
            return arrival_refusal(battle, actor, self.placed, order.at)
        return reason

    @property
    def filters_targets(self) -> bool:
        """A weapon strikes anyone: its `only` is for the effects that follow the hit."""
        return not (self.hostile and self.aimed.is_weapon)

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        return covered(battle, actor, self.aimed, order.at)

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        if self.aim is AT_CREATURE:
            return super().affected(battle, actor, order)
        aimed = self.aimed
        if not aimed.area:
            return [actor] if aimed.range == "self" else battle.living_on((order.at,))
        spared = (
            actor if self.hostile and (self.aim is AT_NOTHING or aimed.shape.starts_at_attacker) else None
        )
        caught = [each for each in battle.living_on(self.covers(battle, actor, order)) if each is not spared]
        return [each for each in caught if passes_filter(aimed.only, each, actor)] if aimed.only else caught

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        at = actor.at if self.aim is AT_NOTHING else order.at
        stopped = not ctx.forecasting and meets_unseen_obstacle(ctx.battle, actor, self.aimed, at)
        # A cone or a line takes only its direction from the square.
        falls_short = stopped and self.aim is Aim.SQUARE and not self.aimed.shape.starts_at_attacker
        if falls_short:
            order = order._replace(at=(at := landing_square(ctx.battle, actor, at)))
        targets = self.affected(ctx.battle, actor, order)
        if at not in actor.squares and (facing := heading(actor.at, at)) != actor.facing:
            ctx.emit(Faced(actor.id, facing))
        if ctx.narrating and self.aim is AT_CREATURE:
            ctx.emit(ActionUsed(actor.id, self.name, self.style, at, None if order.guess else targets[0].id))
        elif ctx.narrating:
            area = tuple(sorted(self.covers(ctx.battle, actor, order)))
            ctx.emit(ActionUsed(actor.id, self.name, self.style, at, covered=area))
        if falls_short:
            ctx.note(actor, say("attack.falls_short"), "bad", "help")
        elif stopped and self.aim is AT_CREATURE:
            order, targets = order._replace(guess=True), []
        if order.guess and not ctx.forecasting:
            self._resolve_blindly(ctx, actor, order, targets)
        else:
            self.resolve(ctx, actor, order, ctx.targets_to_play(targets, actor_too=self._on_itself))
        if self.placed:
            self.place_effects(ctx, actor, order)
        for target in targets if self.hostile and not ctx.forecasting else ():
            if self.harms(target):
                alarm(ctx, actor, target, singled_out=self.aim is AT_CREATURE)
        if actor.conditions and self.hostile and not ctx.forecasting:
            remove_tagged(ctx, actor, UNTIL_ATTACK)

    def _resolve_blindly(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        """Players learn only whether it drew blood, since even a die would tell that someone is there."""
        wounds_before, party = [target.hp for target in targets], ctx.battle.party
        ctx.secret = actor.side == party and all(is_unknown_to(ctx.battle, each, party) for each in targets)
        self.resolve(ctx, actor, order, targets)
        ctx.secret = False
        if hurt := [each for each, hp in zip(targets, wounds_before, strict=True) if each.hp < hp]:
            ctx.note(actor, say("guess.hit", who=actor.who), "good", "target")
            reveal(ctx, *hurt)
        else:
            ctx.note(actor, say("guess.miss", who=actor.who), "bad", "help")

    def place_effects(self, ctx: Context, actor: Creature, order: Order) -> None:
        """A flask of oil burns where it falls, whether or not it hit."""
        placed = ConditionalEffect(self.placed, self.aimed.only, self.save)
        apply_effects(ctx, [placed], [], self.cause(ctx.battle, actor, order))


class Attack(AimedAction):
    hostile = True
    needs_own_action = False
    """True of a spell or a charge, which is never a further strike nor a free attack."""

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        paid_for = battle.turn is not None and battle.turn.strikes > 0
        return paid_for and not (self.aimed.area or self.needs_own_action)

    @property
    def can_guess(self) -> bool:
        return self.aim is AT_CREATURE and not self.needs_own_action

    def guess_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if order.at in actor.squares:
            return say("refusal.own_square")
        return line_refusal(battle, actor, self.aimed, order.at)

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        """Whether it could be used for a free attack, out of turn."""
        return not (self.aimed.area or self.needs_own_action) and self.uses_left(actor) != 0

    def reaches(self, battle: Battle, actor: Creature, target: Creature) -> bool:
        return self.aim_refusal(battle, actor, order_against(battle, actor, self, target)) is None

    def make_free_attack(
        self, ctx: Context, actor: Creature, target: Creature, picks: Picks | None = None
    ) -> None:
        self.spend_use(ctx, actor)
        ctx.note(actor, say("attack.free", who=actor.who, other=target.who), icon="flash")
        self.perform(
            ctx, actor, order_against(ctx.battle, actor, self, target)._replace(picks=picks or {}, free=True)
        )


class Heal(AimedAction):
    out_of_fight = True

    def __init__(self, key: str, cure: Cure) -> None:
        super().__init__(key, cure)
        self.cure, self.style, self.icon = cure, "cure", "bottle-tonic-plus"

    def hint(self) -> Phrase:
        reach = (*self.reach_hint(), *self.effect_hints())
        return say("action.heal.hint", dice=str(self.cure.amount), reach=reach)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        reason = super().aim_refusal(battle, actor, order)
        if (
            reason is None
            and not self.aimed.effects
            and all(
                c.hp >= c.sheet.hp or is_unknown_to(battle, c, actor.side)
                for c in self.affected(battle, actor, order)
            )
        ):
            return say("refusal.unhurt")
        return reason

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        apply_effects(ctx, [HealEffect(self.cure.amount)], targets, Cause(actor))
        if self.aimed.effects:
            apply_effects(ctx, self.aimed.hit_effects(), targets, self.cause(ctx.battle, actor, order))


def alarm(ctx: Context, actor: Creature, target: Creature, *, singled_out: bool) -> None:
    """What an attack tells its target, whether or not it has hit."""
    battle = ctx.battle
    if not target.standing or target.hidden:
        return
    if target.is_bystander and singled_out:
        turn_against(ctx, target, actor)
    if target.opposes(actor):
        draw_in(ctx, target)
        if not sees_all_in_line(battle, target) or actor.conditions or battle.rules.options.sight:
            note_unseen_attacker(ctx, target, actor)


def announce_attack(ctx: Context, actor: Creature, targets: Sequence[Creature], hit: bool) -> None:
    """One roll has decided for all targets. Only a hit gives away those who hide."""
    if hit:
        reveal(ctx, *targets)
    for target in targets:
        if not target.hidden:
            ctx.emit(AttackRolled(target.id, actor.id, hit))
