"""Effects, defences and traits in a few words, for buttons, cards and tips."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects.condition_table import condition_name
from game.rules.effects.traits import TraitEntry, auras_in, triggers_in
from game.rules.effects.words import IMMUNITIES
from game.text import Phrase, Text, name_from_key, say, term


def describe_effects(effects: Iterable[fx.Effect]) -> tuple[Text, ...]:
    return tuple(map(_describe, effects))


def describe_save(save: fx.SavingThrow) -> Text:
    return say("describe.save", save=say(f"stat.{save.type}"), dc=save.dc)


def describe_defences(defences: fx.Defences) -> Iterator[Text]:
    for damage_type, amount in defences.resist:
        yield say("describe.resist", type=say(f"value.{damage_type}"), amount=amount)
    if defences.immune:
        yield say("describe.immune", to=tuple(map(word_for, defences.immune)))
    if defences.vulnerable:
        yield say("describe.vulnerable", to=_words(defences.vulnerable))
    if reduction := defences.reduction:
        options = [_joined("describe.and", _words(option)) for option in reduction.bypassed_by]
        yield say("describe.reduction", amount=reduction.amount, unless=_joined("describe.or", options))
    if defences.incorporeal:
        yield say("field.incorporeal")
    if regeneration := defences.regeneration:
        stopped_by = regeneration.stopped_by
        key = (
            "fast_healing" if stopped_by is None else "regeneration_except" if stopped_by else "regeneration"
        )
        yield say(f"describe.{key}", amount=regeneration.amount, types=_words(stopped_by or ()))


def describe_trigger(trigger: fx.Trigger) -> Text:
    effects = say("plain", text=describe_effects(trigger.effects))
    if trigger.radius:
        effects = say("describe.within", effects=effects, squares=trigger.radius)
    return say(f"describe.on.{trigger.on}", effects=effects)


def describe_zone(zone: fx.Zone) -> tuple[Text, ...]:
    modifiers = (
        say("modifier.signed", name=stat_name(each.stat), value=each.value) for each in zone.modifiers
    )
    terrain = [say("describe.difficult")] * zone.difficult + [say("describe.fog")] * zone.fog
    only = [say("describe.only", who=_words(zone.only))] * bool(zone.only)
    return *modifiers, *describe_effects((*zone.filtered_modifiers, *zone.effects)), *terrain, *only


def describe_aura(aura: fx.Aura) -> Text:
    return say("describe.within", effects=describe_zone(aura.zone), squares=aura.radius)


def describe_trait(trait: TraitEntry) -> tuple[Text, ...]:
    """What the rules play of it, which is nothing for one that is only text."""
    return *map(describe_trigger, triggers_in((trait,))), *map(describe_aura, auras_in((trait,)))


def describe_condition(condition: fx.Condition, *, withhold: bool = False) -> tuple[Text, ...]:
    """`withhold` leaves out its defences and the DC of its save."""
    parts = [
        say("modifier.signed", name=stat_name(stat), value=value) for stat, value, _ in condition.modifiers
    ]
    parts += [say("card.idle")] * condition.idle
    parts += [say(f"card.pace.{condition.pace}")] * (condition.pace != "full")
    parts += [say("describe.until_wounded")] * (fx.UNTIL_WOUNDED in condition.tags)
    if condition.defences and not withhold:
        parts += describe_defences(condition.defences)
    parts += [*map(describe_trigger, condition.triggers), *map(describe_aura, condition.auras)]
    if save := condition.repeated_save:
        which = say(f"stat.{save.type}") if withhold else describe_save(save)
        parts.append(say("describe.save_ends", save=which))
    return tuple(parts)


def word_for(word: str) -> Text:
    """A type, a family or the name of a listed condition."""
    return say(f"value.{word}") if word in IMMUNITIES else condition_name(word)


def stat_name(stat: str) -> Text:
    return say(f"stat.{'defence' if stat == 'ac' else stat}")


def _describe(effect: fx.Effect) -> Text:
    match effect:
        case fx.DamageEffect(type=None | "physical"):
            return say("describe.damage", dice=str(effect.amount))
        case fx.DamageEffect():
            return say("describe.typed_damage", dice=str(effect.amount), type=say(f"value.{effect.type}"))
        case fx.HealEffect():
            return say("describe.heal", dice=str(effect.amount))
        case fx.TemporaryHpEffect():
            return _lasting(say("effect.temporary_hp", points=str(effect.amount)), effect.turns)
        case fx.ConditionEffect(condition=condition):
            what = tuple(map(describe_trigger, condition.triggers)) or condition.name
            return _lasting(say("plain", text=what), effect.turns, effect.repeat)
        case fx.ListedConditionEffect():
            return _lasting(condition_name(effect.name), effect.turns, effect.repeat)
        case fx.ModifierEffect(amount=amount):
            signed = ("" if str(amount)[0] == "-" else "+") + str(amount).replace("-", "−")
            change = say("describe.modifier", stat=stat_name(effect.stat), amount=signed)
            return _lasting(change, effect.turns, effect.repeat)
        case fx.RemoveConditionEffect():
            return say("describe.cure", what=word_for(effect.key))
        case fx.DropEffect():
            return say(f"value.drop_{effect.what}")
        case fx.DamageGearEffect():
            return say(f"value.damage_{effect.piece}")
        case fx.NoteEffect():
            return effect.text
        case fx.ZoneEffect():
            return _lasting(
                say("describe.zone", effects=describe_zone(effect.zone) or effect.zone.name), effect.turns
            )
        case fx.SummonEffect():
            kind = term(name_from_key(effect.kind))
            return _lasting(say("describe.summon", count=str(effect.count), kind=kind), effect.turns)
        case fx.ConditionalEffect():
            return _describe_conditional(effect)
        case fx.PushEffect(squares=int(squares)):
            return say("describe.push", squares=squares)
        case fx.PushEffect() | fx.DeathEffect() | fx.TeleportEffect() | fx.VanishEffect():
            return say(f"value.{effect.effect}")
        case _:
            assert_never(effect)


def _describe_conditional(effect: fx.ConditionalEffect) -> Text:
    terms = [describe_save(effect.save)] if effect.save else []
    if terms and any(isinstance(each, fx.DamageEffect) and each.on_save == "half" for each in effect.effects):
        terms = [say("describe.save_halves", save=terms[0])]
    terms += [say("describe.only", who=_words(effect.only))] * bool(effect.only)
    terms += [say("describe.on_self")] * effect.on_self
    effects = say("plain", text=describe_effects(effect.effects))
    return say("log.because", what=effects, why=tuple(terms)) if terms else effects


def _lasting(what: Text, turns: Dice | None, repeat: bool = False) -> Text:
    if turns:
        what = say("describe.lasting", what=what, turns=str(turns), most=turns.chances()[-1][0])
    return say("describe.repeat", what=what) if repeat else what


def _words(words: Iterable[str]) -> tuple[Text, ...]:
    return tuple(say(f"value.{word}") for word in words)


def _joined(key: str, parts: Iterable[Phrase]) -> Phrase:
    first, *rest = [*parts] or ["—"]
    for part in rest:
        first = say(key, one=first, other=part)
    return first
