"""A sheet added up: every number that a fight needs, in parts that keep their types."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.rules.dice import Dice
from game.rules.refusals import MisprintError
from game.rules.systems.d20.bonuses import WORN, Part, Tally, stacked
from game.rules.systems.d20.lines import AttackLine, Spell
from game.rules.systems.d20.notation import Save
from game.rules.systems.d20.tables import ArmourEntry, ClassEntry, D20Tables, entry_named, unlisted
from game.text import Phrase, say, term

if TYPE_CHECKING:
    from game.rules.systems.d20.sheet import D20Sheet

SAVES: Mapping[Save, str] = {"fort": "con", "ref": "dex", "will": "wis"}
_BASE, _OTHER = Part(say("d20.base"), 10), say("d20.other")


class Arms(NamedTuple):
    """An attack in the hands of one creature."""

    strikes: tuple[Tally, ...]
    """The attack bonus of each strike that one action gives."""
    damage: Dice


class Profile:
    def __init__(self, sheet: D20Sheet, tables: D20Tables) -> None:
        self.sheet = sheet
        scores: dict[str, int] = sheet.abilities.model_dump(by_alias=True)
        self.modifier = {ability: score // 2 - 5 for ability, score in scores.items()}
        self.calling = self._calling(tables)
        self.armour = protection(tables.armours, sheet.armour)
        self.shield = protection(tables.shields, sheet.shield)
        hands = {line.hands for line in sheet.attacks if line.hands}
        self.shield_is_for_show = sheet.ac is not None and hands == {2}
        """A written total stands as it is when no weapon on the sheet would ever leave the shield a hand."""
        self.size = 1 if sheet.small else (0, -1, -2, -4, -4, -8)[min(sheet.size, 6) - 1]
        self.base_attack = self._base_attack()
        self.caster_level = sheet.caster_level or sheet.level
        quick = tables.improved_initiative * ("improved_initiative" in sheet.feats)
        self.initiative = _written_or(sheet.initiative, self.modifier["dex"] + quick)
        self.heal = _written_or(sheet.heal, self.modifier["wis"])
        self.craft = _written_or(sheet.craft, self.modifier["int"])
        self.concentration = _written_or(sheet.concentration, self.modifier["con"] + self.caster_level)
        self.penetration = tables.spell_penetration * (
            2 if "greater_spell_penetration" in sheet.feats else "spell_penetration" in sheet.feats
        )

        self.ac = Tally.of(say("d20.ac"), self._armour_class())
        self.saves = {save: Tally.of(say(f"stat.{save}"), self._save(save)) for save in SAVES}
        self.passive = {
            save: Tally.of(say(f"stat.{save}"), (_BASE, *tally.parts)) for save, tally in self.saves.items()
        }
        # Armour class folds into Reflex, where DEX counts once and bonuses of one type overlap.
        reflexes = (part for part in self.saves["ref"].parts if part.kind != "dex")
        self.passive["ref"] = Tally.of(say("stat.ref"), (*self.ac.parts, *reflexes))
        self.damage = Tally.of("", self._typed("damage"))

    def casting(self, spell: Spell) -> str:
        """The ability that a spell draws on."""
        by_magic = "int" if spell.magic == "arcane" else "wis"
        return self.sheet.casting or (self.calling and self.calling.casting) or by_magic

    def attack_bonus(self, name: Phrase, *, melee: bool, finesse: bool = False, plus: int = 0) -> Tally:
        ability = self.modifier["str" if melee else "dex"]
        if finesse and "weapon_finesse" in self.sheet.feats:
            ability = max(ability, self.modifier["dex"])
        own = Part(name, self.base_attack + ability + self.size)
        return Tally.of(name, (own, Part(name, plus, "enhancement"), *self._typed("attack")))

    def arms(self, line: AttackLine, *, borrowed: bool = False) -> Arms:
        """A borrowed weapon keeps its dice, but not its owner's totals."""
        name, dice = term(line.name), line.damage or line.dice or Dice()
        first = self.attack_bonus(
            name, melee=line.in_melee, finesse=line.quality == "finesse", plus=line.enhancement
        )
        if line.bonus is not None and not borrowed:
            first, further = Tally.of(name, _made_up(first.parts, line.bonus)), line.further
        else:
            count = min(3, (self.base_attack - 1) // 5) if line.hands and line.quality != "crossbow" else 0
            further = tuple(first.sum - 5 * later for later in range(1, count + 1))
        strikes = (first, *(first.plus(Part(say("d20.further"), bonus - first.sum)) for bonus in further))
        if line.damage and not borrowed:
            return Arms(strikes, dice)
        flat = (0 if line.damage else dice.bonus) + self._might(line) + line.enhancement + self.damage.sum
        return Arms(strikes, Dice(dice.sides, flat))

    def _might(self, line: AttackLine) -> int:
        might = self.modifier["str"]
        if line.area or line.dc is not None or line.quality == "crossbow":
            return 0
        if line.in_melee:
            return might * 3 // 2 if line.hands == 2 and might > 0 else might
        return might if line.quality == "thrown" else min(0, might)

    def _calling(self, tables: D20Tables) -> ClassEntry | None:
        return entry_named(tables.classes, self.sheet.calling) if self.sheet.calling else None

    def _base_attack(self) -> int:
        if self.sheet.base_attack is not None:
            return self.sheet.base_attack
        if self.calling:
            return int(self.calling.base_attack * self.sheet.level)
        # A sheet of totals gives it away in its first attack.
        for line in self.sheet.attacks:
            if line.bonus is not None:
                ability = self.modifier["str" if line.in_melee else "dex"]
                return line.bonus - ability - self.size - stacked(self._typed("attack"))
        return 0

    def _typed(self, *stats: str) -> list[Part]:
        return [
            Part(say(f"value.{bonus.type}") if bonus.type else _OTHER, bonus.amount, bonus.type or "")
            for bonus in self.sheet.bonuses
            if bonus.to in stats
        ]

    def _save(self, save: Save) -> list[Part]:
        level, ability = self.sheet.level, SAVES[save]
        parts = [Part(say(f"field.{ability}"), self.modifier[ability], ability), *self._typed(save, "saves")]
        by_class = 0 if not self.calling else 2 + level // 2 if save in self.calling.saves else level // 3
        written: int | None = getattr(self.sheet.saves, save)
        return [*parts, Part(say("d20.level"), by_class if written is None else written - stacked(parts))]

    def _armour_class(self) -> list[Part]:
        sheet, dex = self.sheet, min(self.modifier["dex"], self.armour.max_dex, self.shield.max_dex)
        parts = [
            _BASE,
            Part(say("field.dex"), dex, "dex"),
            Part(say("value.armour"), self.armour.bonus, "armour"),
            Part(say("value.shield"), self.shield.bonus, "shield"),
            Part(say("value.natural"), sheet.natural, "natural"),
            Part(say("value.size"), self.size if sheet.ac is None else 0, "size"),
            *self._typed("ac"),
        ]
        ac = _written_or(sheet.ac, stacked(parts))
        if sheet.flat_footed is not None:
            nimble = max(0, dex) + sum(max(0, part.value) for part in parts if part.kind == "dodge")
            parts.append(Part(say("value.dodge"), max(0, ac - sheet.flat_footed - nimble), "dodge"))
        if sheet.touch is not None:
            parts.append(Part(_OTHER, sheet.touch - stacked(p for p in parts if p.kind not in WORN)))
        # What a total does not account for is armour, unless the armour is named.
        if sheet.armour is None:
            return [*parts, Part(say("value.armour"), rest := ac - stacked(parts), _as_armour(parts, rest))]
        return [*parts, Part(_OTHER, ac - stacked(parts), "" if sheet.touch is None else "worn")]


def _as_armour(parts: list[Part], rest: int) -> str:
    """The type of the rest of a total: armour, but for where that would overlap with a part of it."""
    return "worn" if rest < 0 or any(part.value and part.kind == "armour" for part in parts) else "armour"


def _made_up(parts: tuple[Part, ...], total: int) -> tuple[Part, ...]:
    return (*parts, Part(_OTHER, total - stacked(parts)))


def _written_or(written: int | None, built: int) -> int:
    return built if written is None else written


def protection(entries: Mapping[str, ArmourEntry], written: str | None) -> ArmourEntry:
    """From a name, a name and its magic such as `chainmail +1`, or a bonus."""
    if written is None or re.fullmatch(r"\+?\d{1,2}", written, re.ASCII):
        return ArmourEntry(bonus=int(written or 0))
    name, _, magic = written.partition("+")
    entry = entry_named(entries, name.strip())
    if entry is None or not re.fullmatch(r"\s*\d?", magic, re.ASCII):
        raise MisprintError(unlisted(entries, written, "armour"))
    return entry.model_copy(update={"bonus": entry.bonus + int(magic.strip() or 0)})
