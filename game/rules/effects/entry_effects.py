"""Turns the written entries of `effects` into the effects that the rules play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects import words
from game.rules.effects.entries import EffectEntry, SaveFields, SimpleEntry
from game.text import Phrase, say, term

_ONGOING_ICONS = {"fire": "fire", "acid": "flask", "poison": "bottle-tonic-skull", "cold": "snowflake"}
_LOOKS: dict[str, words.ZoneLook] = {
    "fire": "fire",
    "poison": "poison",
    "acid": "poison",
    "cold": "ice",
    "entangled": "web",
    "stuck": "web",
    "prone": "grease",
    "piercing": "thorns",
}
"""How a zone is drawn if it does not say, by the first of these words that its effects use."""


def effects_of(
    entries: Iterable[SimpleEntry], source: Phrase, on_save: words.OnSave = "negates"
) -> tuple[fx.Effect, ...]:
    """`source` names the attack, spell or trait, and `on_save` is what its own save leaves of damage."""
    return tuple([effect_of(entry, source, on_save) for entry in entries])


def effect_of(entry: SimpleEntry, source: Phrase, on_save: words.OnSave = "negates") -> fx.Effect:
    if isinstance(entry, EffectEntry) and entry.name == "zone":
        return _zone_effect(entry, source, on_save)
    save = entry.saving_throw(source, "will" if entry.type in words.MIND_AFFECTING else "fort")
    effect = _unconditional(entry, source, entry.on_save or (usual_on_save(save) if save else on_save))
    # Plain damage meets immunity on its way, where the log shows the sum.
    plain = entry.type in words.BONUS_TYPES or (isinstance(effect, fx.DamageEffect) and not save)
    family = "" if plain else entry.type or ("death" if entry.name == "death" else "")
    if save or entry.only or entry.target or family:
        return fx.ConditionalEffect((effect,), entry.only, save, family, entry.target == "self")
    return effect


def usual_on_save(save: fx.SavingThrow | None) -> words.OnSave:
    return "half" if save and save.type == "ref" else "negates"


def _unconditional(entry: SimpleEntry, source: Phrase, on_save: words.OnSave) -> fx.Effect:
    """What it does to a target that its filter lets through and that has not saved."""
    dice, amount, turns = entry.dice or Dice(), entry.amount or Dice(), entry.turns
    match entry.name:
        case "damage" | "heal" | "bleed":
            once = fx.HealEffect(dice) if entry.name == "heal" else _damage(entry, dice, on_save)
            return _each_turn(entry, source, once) if turns or entry.repeat or entry.name == "bleed" else once
        case "temporary_hp":
            return fx.TemporaryHpEffect(dice, turns)
        case "modifier":
            return _modifier(entry, amount)
        case "drain":
            return fx.ModifierEffect(entry.to, amount.negated(), turns=turns, drains=True)
        case "cure":
            return fx.RemoveConditionEffect(entry.condition or "", quiet=False)
        case "push":
            return fx.PushEffect(entry.flat_amount)
        case "drop_one" | "drop_all":
            return fx.DropEffect("one" if entry.name == "drop_one" else "all")
        case "damage_armour" | "damage_weapon":
            piece: Literal["armour", "weapon"] = "armour" if entry.name == "damage_armour" else "weapon"
            return fx.DamageGearEffect(piece, entry.flat_amount or 1, entry.repair)
        case "death":
            return fx.DeathEffect()
        case "note":
            return fx.NoteEffect(say("plain", text=term(entry.text or "")))
        case "teleport":
            return fx.TeleportEffect()
        case "summon":
            return fx.SummonEffect(entry.kind or "", entry.count or Dice((), 1), turns)
    size = amount if amount.sides else entry.flat_amount
    return fx.ListedConditionEffect(entry.name, size, turns, entry.repeat)


def _damage(entry: SimpleEntry, dice: Dice, on_save: words.OnSave) -> fx.DamageEffect:
    """Armour is for the blow itself, so it counts again only against another cut or thrust."""
    damage_type = words.damage_type(entry.type)
    past_armour = damage_type not in words.PHYSICAL_TYPES
    return fx.DamageEffect(dice, damage_type, on_save=on_save, ignores_armour=past_armour)


def _modifier(entry: SimpleEntry, amount: Dice) -> fx.ModifierEffect:
    """Its `type` is that of a bonus, such as `morale`, or else a family, such as `poison`."""
    word = entry.type or ""
    bonus_type, family = (word, "") if word in words.BONUS_TYPES else ("", "" if word == fx.DRAIN else word)
    # A rolled loss with no end is how a stat block's poison is typed.
    drains = entry.turns is None and any(side < 0 for side in amount.sides)
    return fx.ModifierEffect(entry.to, amount, bonus_type, entry.turns, entry.repeat, drains, family)


def _each_turn(entry: SimpleEntry, source: Phrase, effect: fx.Effect) -> fx.ConditionEffect:
    triggers, dice = (fx.Trigger("turn_start", (effect,)),), str(entry.dice)
    if entry.name == "bleed":
        name, tags = say("effect.bleeding", dice=dice), (fx.BLEEDING,)
        bleeding = fx.Condition(f"bleeding:{dice}", name, "water", triggers=triggers, tags=tags)
        return fx.ConditionEffect(bleeding, "separate", turns=entry.turns, repeat=entry.repeat)
    heals = entry.name == "heal"
    icon = "heart-plus" if heals else _ONGOING_ICONS.get(entry.type or "", "heart-minus")
    key, family = f"{entry.name}:{source}:{entry.type}", (entry.type,) if entry.type else ()
    condition = fx.Condition(key, source, icon, triggers=triggers, tags=family, boon=heals)
    return fx.ConditionEffect(condition, "longest", turns=entry.turns, repeat=entry.repeat)


def _zone_effect(entry: EffectEntry, source: Phrase, on_save: words.OnSave) -> fx.ZoneEffect:
    name, energy = term(entry.label) if entry.label else source, words.damage_type(entry.type)
    inner = [each.typed(energy) if energy and each.name == "damage" else each for each in entry.effects]
    zone = zone_of(entry, inner, name, "ref", on_save, entry.type or "")
    look = entry.look or ("fog" if entry.fog and zone.look == "magic" else zone.look)
    zone = replace(zone, look=look, difficult=entry.difficult, fog=entry.fog, ground=entry.ground)
    return fx.ZoneEffect(zone, entry.turns)


def zone_of(
    fields: SaveFields,
    entries: Sequence[SimpleEntry],
    name: Phrase,
    usual_save: words.SaveType,
    on_save: words.OnSave = "negates",
    family: str = "",
) -> fx.Zone:
    """A zone or an aura, with no squares yet. A modifier with no end or save holds while one is inside."""
    save = fields.saving_throw(name, usual_save)
    effects, modifiers, filtered = [], [], []
    for effect in effects_of(entries, name, fields.on_save or (usual_on_save(save) if save else on_save)):
        guard = effect if isinstance(effect, fx.ConditionalEffect) else fx.ConditionalEffect((effect,))
        change = guard.effects[0]
        if not isinstance(change, fx.ModifierEffect) or any(
            (save, guard.save, guard.on_self, change.turns, change.drains, change.repeat)
        ):
            effects.append(effect)
        elif guard.only or guard.family or family:
            filtered.append(replace(guard, family=guard.family or family))
        else:
            modifiers.append(change.at_its_mean)
    if effects and (save or family):
        effects = [fx.ConditionalEffect(tuple(effects), (), save, family)]
    said = {word for entry in entries for word in (entry.name, entry.type)}
    look: words.ZoneLook = next((look for word, look in _LOOKS.items() if word in said), "magic")
    zone = fx.Zone(str(name), name, frozenset(), tuple(effects), tuple(modifiers), fields.only, look)
    return replace(zone, filtered_modifiers=tuple(filtered))
