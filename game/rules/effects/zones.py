"""Zones and auras: who is in one, and what it does to them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from game.board.areas import circle, squares_covered
from game.board.squares import Square, footprint
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import STANDING, Creature
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import SOMETHING_UNSEEN, Cause
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.defences import is_immune_to_family, passes_filter
from game.rules.effects.types import INSIDE, Aura, Condition, ModifierEffect, StatModifier, Zone
from game.rules.effects.words import ZoneLook
from game.rules.events import Noted, ZoneChanged
from game.rules.movement.flight import flying_speed
from game.rules.vision.sight import in_view
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, say

ICONS: dict[ZoneLook, str] = {
    "magic": "creation",
    "web": "spider-web",
    "grease": "oil",
    "fire": "fire",
    "fog": "weather-fog",
    "poison": "skull-crossbones-outline",
    "ice": "snowflake",
    "thorns": "grass",
    "darkness": "weather-night",
    "light": "white-balance-sunny",
}


def auras_on(battle: Battle) -> list[Zone]:
    """Each aura as a zone round its bearer. One who is hidden or has fallen has none."""
    zones = []
    for bearer in battle.creatures.values():
        if bearer.status is STANDING and not bearer.hidden and (bearer.conditions or bearer.sheet.traits):
            for radius, zone in _auras_of(bearer):
                squares = squares_covered(battle.board, circle(radius, bearer.size), bearer.at)
                zones.append(
                    replace(zone, key=f"aura:{zone.key}", squares=squares, source=bearer.id, aura=True)
                )
    return zones


def acts_on(battle: Battle, zone: Zone, creature: Creature) -> bool:
    """Whether a zone would act on a creature that was in it."""
    if (zone.aura and zone.source == creature.id) or (zone.ground and flying_speed(battle, creature)):
        return False
    return creature.alive and (not zone.only or passes_filter(zone.only, creature, battle.find(zone.source)))


def reaches(battle: Battle, zone: Zone, creature: Creature, at: Square | None = None) -> bool:
    """Whether a zone acts on a creature where it is, or would on another square."""
    inside = not zone.squares.isdisjoint(footprint(at or creature.at, creature.size))
    return inside and acts_on(battle, zone, creature)


def first_entry(battle: Battle, creature: Creature, path: Sequence[Square]) -> int | None:
    """The index of the first square of a path on which a zone would act on a creature."""
    acting, before = [zone for zone in battle.zones if zone.effects], creature.at
    for index, at in enumerate(path if acting else ()):
        if any(
            reaches(battle, zone, creature, at) and not reaches(battle, zone, creature, before)
            for zone in acting
        ):
            return index
        before = at
    return None


def update_presence(
    ctx: Context, creature: Creature, zones: Collection[Zone], crossed: Collection[Square] = ()
) -> bool:
    """Note which zones a creature is in, and let those that it has just entered act. Whether any did."""
    battle, under = ctx.battle, [s for at in (creature.at, *crossed) for s in footprint(at, creature.size)]
    around = {z.key: z for z in zones if not z.squares.isdisjoint(under) and acts_on(battle, z, creature)}
    left = []
    for condition in creature.tagged(INSIDE):
        if (zone := around.pop(condition.key, None)) is None:
            remove_condition(ctx, creature, condition.key, quiet=True)
            left.append(condition.name)
        elif zone.aura and (condition.name == SOMETHING_UNSEEN) != _is_unseen_aura(battle, zone):
            add_condition(ctx, creature, presence_in(battle, zone, creature), quiet=True)
    for zone in around.values():
        presence = presence_in(battle, zone, creature)
        add_condition(ctx, creature, presence, quiet=not (presence.modifiers or zone.effects))
    for name in left:
        _release(ctx, creature, name)
    entered = [zone for zone in around.values() if zone.effects and not zone.aura]
    for zone in entered:
        suffer_zone(ctx, zone, creature)
    return bool(entered)


def _release(ctx: Context, creature: Creature, zone_name: Phrase) -> None:
    """One who is pushed or teleported out of a web is no longer stuck in it, unless it lands in a second."""
    if all(presence.name != zone_name for presence in creature.tagged(INSIDE)):
        for hold in _caused_by(creature, zone_name):
            if hold.pace == "none" and not hold.idle:
                remove_condition(ctx, creature, hold.key)


def _caused_by(creature: Creature, zone_name: Phrase) -> list[Condition]:
    """Its conditions that last until it saves against a zone of that name."""
    return [c for c in creature.conditions if c.repeated_save and c.repeated_save.against == zone_name]


def start_turn_in_zones(ctx: Context, creature: Creature) -> None:
    """Two auras of one name count as one."""
    if creature.conditions and creature.tagged(INSIDE):
        zones = (*ctx.battle.zones, *auras_on(ctx.battle))
        for zone in {each.key: each for each in zones if reaches(ctx.battle, each, creature)}.values():
            suffer_zone(ctx, zone, creature)


def remove_zone(ctx: Context, zone: Zone) -> None:
    """What it holds by a repeated save ends with it: one stuck in a web is freed, unless in a second web."""
    battle = ctx.battle
    if ctx.narrating:
        in_sight = in_view(battle) if battle.fog else None
        unseen = in_sight is not None and not any(in_sight[battle.board.index(at)] for at in zone.squares)
        ctx.emit(Noted(None, say("effect.zone_gone", zone=zone.name), icon=ICONS[zone.look], secret=unseen))
    ctx.emit(ZoneChanged(None, zone.key, None))
    namesakes = [other for other in battle.zones if other.name == zone.name]
    for creature in battle.living_on(zone.squares):
        if not any(reaches(battle, other, creature) for other in namesakes):
            for condition in _caused_by(creature, zone.name):
                remove_condition(ctx, creature, condition.key)


def _auras_of(bearer: Creature) -> Iterator[Aura]:
    yield from bearer.sheet.auras
    for condition in bearer.conditions:
        yield from condition.auras


def modifiers_in(battle: Battle, zone: Zone, creature: Creature) -> tuple[StatModifier, ...]:
    """Those that hold for a creature while it is inside."""
    source = battle.find(zone.source)
    own = (
        effect.at_its_mean
        for guard in zone.filtered_modifiers
        if passes_filter(guard.only, creature, source) and not is_immune_to_family(creature, guard.family)
        for effect in guard.effects
        if isinstance(effect, ModifierEffect)
    )
    stat_named = battle.rules.tables.stat_named
    return tuple(StatModifier(stat_named(stat), value, type) for stat, value, type in (*zone.modifiers, *own))


def presence_in(battle: Battle, zone: Zone, creature: Creature) -> Condition:
    """The condition of one who is inside."""
    modifiers = modifiers_in(battle, zone, creature)
    helps = zone.only == ("allies",) or (bool(modifiers) and all(each.value > 0 for each in modifiers))
    name = SOMETHING_UNSEEN if _is_unseen_aura(battle, zone) else zone.name
    return Condition(zone.key, name, ICONS[zone.look], modifiers=modifiers, tags=(INSIDE,), boon=helps)


def suffer_zone(ctx: Context, zone: Zone, creature: Creature) -> None:
    source, unseen = ctx.battle.find(zone.source), _is_unseen_aura(ctx.battle, zone)
    cause = Cause(source, zone.name, ICONS[zone.look], roller=creature, at=creature.at, unseen=unseen)
    apply_effects(ctx, zone.effects, [creature], cause)


def _is_unseen_aura(battle: Battle, zone: Zone) -> bool:
    bearer = battle.find(zone.source) if zone.aura else None
    return bearer is not None and is_unknown_to(battle, bearer, battle.party)
