"""Effects that go off by themselves: on a hit, when hit, each turn, on a fall, on entering a zone."""

from collections.abc import Collection, Sequence

from game.board.areas import circle, squares_covered
from game.rules.aimed import Aimed
from game.rules.battle import Trap
from game.rules.context import Context
from game.rules.creature import REMOVED, STANDING, Creature
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.damage import set_status
from game.rules.effects.defences import passes_filter
from game.rules.effects.entry_effects import effects_of
from game.rules.effects.regeneration import stopped_by
from game.rules.effects.types import INSIDE, SUMMONED, Condition, SavingThrow, Trigger
from game.rules.effects.words import SaveType
from game.rules.effects.zones import auras_on, update_presence
from game.rules.events import ActionUsed
from game.rules.sheet import TrapSheet
from game.rules.vision.view import is_unknown_to
from game.text import say, term

MOST_CHAINED = 12
"""How many times in a row effects may set off further effects."""
_DEATH_THROES = "death_throes"
"""The counter that keeps one fall from setting a creature's traits off twice."""
_ROSE_AGAIN = "used:death_throes"
"""The counter of one whom its own trait has raised. That happens once a rest, or it would never stay down."""


def follows_hit(aimed: Aimed, victim: Creature) -> bool:
    """Whether `after_hit` would do anything."""
    return bool(aimed.effects) or any(trigger.on == "hit" for trigger, _ in _triggers(victim))


def after_hit(ctx: Context, attacker: Creature, victim: Creature, aimed: Aimed) -> None:
    """An attack has landed and dealt its damage: its own effects follow, then the victim's traits."""
    if aimed.effects and passes_filter(aimed.only, victim, attacker):
        apply_effects(ctx, aimed.hit_effects(), [victim], Cause(attacker, term(aimed.name)))
    if victim.sheet.traits or victim.conditions:
        run_triggers(ctx, victim, "hit", [attacker] if aimed.in_melee and not aimed.area else [])


def after_trap(ctx: Context, trap: Trap, sheet: TrapSheet, victim: Creature, save: SaveType = "fort") -> None:
    """A trap has caught its victim and dealt its damage, and its effects follow."""
    again = SavingThrow(trap.name, save, sheet.dc)
    cause = Cause(None, trap.name, "alert-decagram", victim, save=again, at=victim.at, squares=trap.squares)
    apply_effects(ctx, effects_of(sheet.effects, trap.name), [victim], cause)


def run_triggers(
    ctx: Context, bearer: Creature, event: str, targets: Sequence[Creature] | None = None
) -> None:
    for trigger, condition in _triggers(bearer):
        # An earlier trigger may have ended it, as a fall ends all bleeding under some rulesets.
        if trigger.on == event and (condition is None or bearer.condition(condition.key)):
            run_trigger(ctx, bearer, trigger, condition, targets)


def run_trigger(
    ctx: Context,
    bearer: Creature,
    trigger: Trigger,
    condition: Condition | None = None,
    targets: Sequence[Creature] | None = None,
) -> None:
    """On its bearer, unless there are other `targets` or it has a radius."""
    battle, name = ctx.battle, trigger.name or (condition.name if condition else "")
    source = battle.find(condition.source) if condition else None
    # A trait is its bearer's doing; bleeding is nobody's.
    cause = Cause(
        bearer if trigger.name else source, name, roller=bearer, at=bearer.at, squares=bearer.squares
    )
    if trigger.radius:
        if bearer.hidden:
            return
        area = squares_covered(battle.board, circle(trigger.radius, bearer.size), bearer.at)
        targets = [each for each in battle.living_on(area) if each is not bearer]
        cause = cause._replace(squares=area, area=area, unseen=is_unknown_to(battle, bearer, battle.party))
        if ctx.forecasting:
            targets = ctx.targets_to_play(targets, actor_too=True)
        elif ctx.narrating and (targets or trigger.on == "death"):
            ctx.emit(ActionUsed(bearer.id, name, "blast", bearer.at, covered=tuple(sorted(area))))
    apply_effects(ctx, trigger.effects, [bearer] if targets is None else targets, cause)


def settle(ctx: Context, among: Collection[Creature] | None = None) -> None:
    """Play what follows from where creatures now are, and from who has fallen.

    It looks at the state instead of waiting for events, so that no way of moving or falling is missed.
    """
    battle = ctx.battle
    for _ in range(MOST_CHAINED):
        # Odds leave auras as they are, since only their effects at a turn's start are rolled.
        zones = battle.zones if ctx.forecasting else (*battle.zones, *auras_on(battle))
        acted = False
        for creature in tuple(battle.creatures.values()) if among is None else among:
            if zones or (creature.conditions and not ctx.forecasting and creature.tagged(INSIDE)):
                acted |= update_presence(ctx, creature, zones)
            if creature.status is STANDING:
                if creature.counters.get(_DEATH_THROES):
                    ctx.count(creature, _DEATH_THROES, -1)
            elif creature.sheet.traits or creature.conditions:
                acted |= _after_fall(ctx, creature)
        if not acted:
            return
    ctx.note(None, say("effect.cut_off", limit=MOST_CHAINED), "gm", "link-variant-off")


def _after_fall(ctx: Context, fallen: Creature) -> bool:
    if fallen.status is REMOVED:
        return False
    triggers = _triggers(fallen)
    if not (triggers or fallen.condition(SUMMONED)) or stopped_by(fallen) is not None:
        return False
    spent = fallen.counters.get(_DEATH_THROES) or fallen.counters.get(_ROSE_AGAIN)
    if due := not spent and any(trigger.on == "death" for trigger, _ in triggers):
        ctx.count(fallen, _DEATH_THROES)
        run_triggers(ctx, fallen, "death")
        if fallen.standing:
            ctx.count(fallen, _ROSE_AGAIN)
    if not fallen.standing and fallen.condition(SUMMONED):
        set_status(ctx, fallen, REMOVED)
    return due


def _triggers(bearer: Creature) -> list[tuple[Trigger, Condition | None]]:
    own = bearer.sheet.triggers
    found: list[tuple[Trigger, Condition | None]] = [(trigger, None) for trigger in own] if own else []
    for condition in bearer.conditions:
        if condition.triggers:
            found += [(trigger, condition) for trigger in condition.triggers]
    return found
