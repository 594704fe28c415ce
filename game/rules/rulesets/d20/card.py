"""The figures on a creature's card."""

from game.rules.actions.gear import hands_in_use, hands_of, held
from game.rules.actions.spell_slots import slots_stat
from game.rules.battle import Battle
from game.rules.checks import Modifiers, total
from game.rules.creature import Creature
from game.rules.ruleset import CardStat
from game.rules.rulesets.d20.bonus_stacking import TypedBonus
from game.rules.rulesets.d20.combat.defences import armour_class, save_score
from game.rules.rulesets.d20.conditions import DAMAGED_ARMOUR, armour_lost
from game.rules.rulesets.d20.daily_spells import slots_of
from game.rules.rulesets.d20.derived_stats import SAVES, stats_of
from game.rules.rulesets.d20.sheet_entries import BOARD_SKILLS
from game.rules.rulesets.d20.skills import skill_modifiers
from game.rules.rulesets.d20.tables import options_of
from game.text import Text, say, term


def card_stats(battle: Battle, creature: Creature) -> list[CardStat]:
    stats, passive = stats_of(creature), options_of(battle).passive_saves
    ac, base_ac = armour_class(battle, creature), stats.passive["ref"] if passive else stats.ac
    worn = sum(part.value for part in base_ac.parts if part.type in ("armour", "shield"))
    lost = sum(shield.wear for shield in held(creature, "shield"))
    lost += sum(map(armour_lost, creature.tagged(DAMAGED_ARMOUR)))
    gauge = max(0, worn - lost) / worn if lost and worn > 0 else None
    name, touch = say("d20.card.ref" if passive else "d20.ac"), armour_class(battle, creature, touch=True)
    card = [
        CardStat(name, ac.sum, _breakdown(base_ac.parts, ac.modifiers), gauge),
        CardStat(say("d20.card.touch"), touch.sum, say("d20.touch.hint")),
    ]
    for save in SAVES:
        if not (passive and save == "ref"):
            score = save_score(battle, creature, save)
            hint = _breakdown((stats.passive if passive else stats.saves)[save].parts, score.modifiers)
            card.append(CardStat(say(f"d20.card.{save}"), score.sum if passive else _signed(score.sum), hint))
    if resistance := stats.sheet.spell_resistance:
        card.append(CardStat(say("d20.card.spell_resistance"), resistance, say("d20.spell_resistance.hint")))
    card.append(CardStat(say("d20.card.initiative"), _signed(stats.initiative), say("roll.initiative")))
    scores = tuple(
        say("modifier.score", name=say(f"field.{ability}"), value=score)
        for ability, score in stats.sheet.abilities.model_dump(by_alias=True).items()
    )
    card.append(CardStat(say("field.str"), _signed(stats.modifier["str"]), say("plain", text=scores)))
    if any(entry.hands for entry in stats.sheet.attacks) or creature.gear:
        names = tuple(term(item.name) for item in held(creature)) or say("d20.nothing")
        busy = f"{hands_in_use(creature)}/{hands_of(creature)}"
        card.append(CardStat(say("stat.hands"), busy, say("d20.in_hand", items=names)))
    return card + _lists(creature)


def _lists(creature: Creature) -> list[CardStat]:
    """Feats, skills and spell slots: a count on the card, and the list in its tip."""
    stats, lists = stats_of(creature), []
    if feats := tuple(
        feat.name if feat.row else say("d20.card.for_gm", name=feat.name) for feat in stats.feat_list
    ):
        lists.append(CardStat(say("field.feats"), len(feats), say("plain", text=feats)))
    named = (skill.name for skill in stats.sheet.skills if skill.name not in BOARD_SKILLS)
    if skills := [skill_modifiers(creature, name) for name in named]:
        totals = tuple(say("modifier.signed", name=parts[0].name, value=total(parts)) for parts in skills)
        lists.append(CardStat(say("d20.card.skills"), len(totals), say("plain", text=totals)))
    if slots := slots_of(stats):
        lists.append(slots_stat(creature, slots))
    return lists


def _signed(value: int) -> Text:
    return say("d20.signed", value=value)


def _breakdown(parts: tuple[TypedBonus, ...], changes: Modifiers) -> Text:
    """The sheet's parts, then what has changed since."""
    named = [(name, value) for name, value, _ in parts] + list(changes[1:]) or changes
    return say("plain", text=tuple(say("modifier.signed", name=name, value=value) for name, value in named))
