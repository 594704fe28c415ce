"""What follows from a sheet: AC, saves and attack bonuses, as typed bonuses that can stack."""

from collections.abc import Container, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar, cast

from game.rules.creature import Creature, Item
from game.rules.notation.named_rows import find_row, gear_row, key_within
from game.rules.rulesets.d20.bonus_stacking import ARMOUR_TYPES, BonusStack, TypedBonus, stacked_total
from game.rules.rulesets.d20.feat_rows import BonusEntry
from game.rules.rulesets.d20.feats import Feat, feats_of, same_weapon
from game.rules.rulesets.d20.notation import CreatureType, Save
from game.rules.rulesets.d20.sheet import D20Sheet
from game.rules.rulesets.d20.sheet_entries import AimedEntry, WeaponEntry
from game.rules.rulesets.d20.sizes import SIZES, stature_of
from game.rules.rulesets.d20.skill_stats import skill_stats
from game.rules.rulesets.d20.spell_entry import SpellEntry
from game.rules.rulesets.d20.tables import ArmourRow, D20Tables, WeaponRow, armour_row
from game.text import Phrase, say

if TYPE_CHECKING:
    from game.rules.rulesets.d20.checked_sheet import DerivedSheet

SAVES: Mapping[Save, str] = {"fort": "con", "ref": "dex", "will": "wis"}
PER_SIZE = 4
"""What each size category is worth in a grapple, a trip, a disarm or a bull rush."""
_BASE, _OTHER = TypedBonus(say("d20.base"), 10), say("d20.other")
_UPRIGHT = ("humanoid", "monstrous_humanoid", "giant", "fey", "elemental", "construct", "undead", "plant")
AnyAimed = TypeVar("AnyAimed", bound=AimedEntry)


class DerivedStats:
    def __init__(self, sheet: D20Sheet, tables: D20Tables) -> None:
        self.sheet, self.tables = sheet, tables
        self.scores: dict[str, int] = sheet.abilities.model_dump(by_alias=True)
        self.modifier = {ability: score // 2 - 5 for ability, score in self.scores.items()}
        self.squares = cast(int, sheet.size)
        race = sheet.species.name if sheet.species else ""
        self.feat_list = feats_of(sheet.feats, sheet.class_name, sheet.level, race, tables)
        self.feats = {feat.key for feat in self.feat_list}
        self.bonuses: list[tuple[BonusEntry, Feat | None]] = [(bonus, None) for bonus in sheet.bonuses]
        self.bonuses += [(bonus, feat) for feat in self.feat_list for bonus in feat.bonuses]
        self.situations = {bonus.when for bonus, _ in self.bonuses if bonus.when}
        """Those in which it has some bonus."""
        self.class_row = row = find_row(tables.classes, sheet.class_name) if sheet.class_name else None
        self.armour = armour_row(tables.armours, sheet.armour)
        self.shield = armour_row(tables.shields, sheet.shield)
        hands = {entry.hands for entry in sheet.attacks if entry.hands}
        self.ignores_shield_changes = sheet.ac is not None and hands == {2}
        """A written AC stands whatever is in hand, if no weapon on the sheet leaves the shield a hand."""
        self.shield_row, self.skill = cache(self._shield_row), cache(partial(skill_stats, self))
        self.stature = sheet.stature or ("small" if sheet.small else stature_of(self.squares))
        self.size, self.size_step = SIZES[self.stature].modifier, SIZES[self.stature].step
        self.type = sheet.type or self._type()
        self.immune = {what for what, types in tables.immune if self.type in types} | set(sheet.immune)
        self.is_undead = self.type == "undead"
        self.is_curable = not self.is_undead and "healing" not in self.immune
        self.hit_dice = _written_or(sheet.hit_dice, sheet.level)
        upright = hands or self.type in _UPRIGHT
        self.reach = sheet.reach or (self.squares if upright else SIZES[self.stature].long_reach)
        self.is_upright = bool(upright)
        self.base_attack = self._base_attack()
        self.caster_level = sheet.caster_level or max(1, int(sheet.level * (row.caster_level if row else 1)))
        quick = tables.improved_initiative * ("improved_initiative" in self.feats) + self.bonus_to(
            "initiative"
        )
        self.initiative = _written_or(sheet.initiative, self.modifier["dex"] + quick)
        hold = self.base_attack + self.modifier["str"] + PER_SIZE * self.size_step + self.bonus_to("grapple")
        self.grapple = _written_or(sheet.grapple, hold)
        ranks = 2 if "greater_spell_penetration" in self.feats else "spell_penetration" in self.feats
        self.penetration = ranks * tables.spell_penetration

        self.ac = BonusStack.of(say("d20.ac"), self._armour_class())
        self.saves = {save: BonusStack.of(say(f"stat.{save}"), self._save(save)) for save in SAVES}
        self.passive = {key: BonusStack.of(say(f"stat.{key}"), (_BASE, *self._save(key))) for key in SAVES}
        # Armour class folds into Reflex, where DEX counts once and bonuses of one type overlap.
        reflexes = (part for part in self.saves["ref"].parts if part.type != "dex")
        self.passive["ref"] = BonusStack.of(say("stat.ref"), (*self.ac.parts, *reflexes))
        self.damage = BonusStack.of("", self.bonuses_to("damage"))

    def bonus_to(self, stat: str) -> int:
        """What its bonuses and feats always add to something."""
        return stacked_total(self.bonuses_to(stat))

    def bonuses_when(self, stat: str, situations: Container[str]) -> list[TypedBonus]:
        """Those that count only in some situations, and so are in no written total."""
        found = ((b, feat) for b, feat in self.bonuses if b.to == stat and b.when and b.when in situations)
        return [_typed(bonus, feat) for bonus, feat in found]

    def weapons_for(self, feat: Feat) -> list[WeaponEntry]:
        """The attacks on its sheet that a feat was taken for."""
        return [entry for entry in self.sheet.attacks if self.is_for(feat, entry)]

    def weapon_row(self, entry: WeaponEntry) -> WeaponRow | None:
        return self.tables.weapons.get(key_within(entry.name, self.tables.weapons) or "")

    def is_light(self, entry: WeaponEntry) -> bool:
        return not entry.hands or ((row := self.weapon_row(entry)) is not None and "light" in row.traits)

    def casting(self, spell: SpellEntry) -> str:
        """The ability that a spell draws on."""
        by_magic = "int" if spell.magic == "arcane" else "wis"
        return self.sheet.casting or (self.class_row and self.class_row.casting) or by_magic

    def with_reach(self, entry: AnyAimed) -> AnyAimed:
        """A listed reach weapon doubles its wielder's reach. Any other written `reach` is at least two."""
        if entry.reach or not entry.in_melee:
            return entry
        squares = self.reach
        if entry.range == "reach":
            row = gear_row(self.tables.weapons, entry.name)
            squares = 2 * squares if row and row.range == "reach" else max(2, squares)
        return entry.model_copy(update={"reach": squares})

    def sized_for_owner(self, entry: WeaponEntry) -> WeaponEntry:
        """The entry to keep on a weapon's item, so that a finder knows what size it was made for."""
        return entry if entry.made_for else entry.model_copy(update={"made_for": self.stature})

    def _shield_row(self, shield: Item) -> ArmourRow:
        return gear_row(self.tables.shields, shield.name) or ArmourRow(bonus=0)

    def dex_to_ac(self, shield: ArmourRow | None, change: int = 0) -> int:
        dex = min(self.modifier["dex"] + change, self.armour.max_dex)
        return min(dex, shield.max_dex) if shield else dex

    def attack_bonus(
        self, name: Phrase, *, melee: bool, finesse: bool = False, weapon: WeaponEntry | None = None
    ) -> BonusStack:
        ability = self.modifier["str" if melee else "dex"]
        if finesse and "weapon_finesse" in self.feats:
            ability = max(ability, self.modifier["dex"])
        base = TypedBonus(name, self.base_attack + ability + self.size)
        plus = TypedBonus(name, weapon.enhancement if weapon else 0, "enhancement")
        return BonusStack.of(name, (base, plus, *self.bonuses_to("attack", weapon=weapon)))

    def is_for(self, feat: Feat, weapon: WeaponEntry) -> bool:
        """A feat that names no weapon is for the first on the sheet."""
        chosen = feat.choice.split(",") if feat.choice else [entry.name for entry in self.sheet.attacks[:1]]
        return any(same_weapon(name, weapon.name, self.tables) for name in chosen)

    def _type(self) -> CreatureType:
        """For a sheet that does not say: one that only bites and claws is a beast."""
        sheet, weapons = self.sheet, [entry.hands or entry.unarmed for entry in self.sheet.attacks]
        if weapons and not any(weapons) and not sheet.class_name:
            return "animal"
        return "humanoid" if sheet.size == 1 else "giant"

    def _base_attack(self) -> int:
        if self.sheet.base_attack is not None:
            return self.sheet.base_attack
        if self.class_row:
            return int(self.class_row.base_attack * self.sheet.level)
        # On a sheet of totals, work back from the first attack bonus.
        for entry in self.sheet.attacks:
            if entry.bonus is not None:
                ability = self.modifier["str" if entry.in_melee else "dex"]
                return (
                    entry.bonus - ability - self.size - stacked_total(self.bonuses_to("attack", weapon=entry))
                )
        return 0

    def bonuses_to(self, *stats: str, weapon: WeaponEntry | None = None) -> list[TypedBonus]:
        """Those that always count, with that weapon's own."""
        return [
            _typed(bonus, feat)
            for bonus, feat in self.bonuses
            if bonus.to in stats
            and not bonus.when
            and not (feat and feat.row and feat.row.per_weapon and not (weapon and self.is_for(feat, weapon)))
        ]

    def _save(self, save: Save) -> list[TypedBonus]:
        level, ability = self.sheet.level, SAVES[save]
        parts = [TypedBonus(say(f"field.{ability}"), self.modifier[ability], ability)]
        parts += self.bonuses_to(save, "saves")
        by_class = 0 if not self.class_row else 2 + level // 2 if save in self.class_row.saves else level // 3
        written: int | None = getattr(self.sheet.saves, save)
        base = by_class if written is None else written - stacked_total(parts)
        return [*parts, TypedBonus(say("d20.level"), base)]

    def _armour_class(self) -> list[TypedBonus]:
        sheet, dex = self.sheet, self.dex_to_ac(self.shield)
        parts = [
            _BASE,
            TypedBonus(say("field.dex"), dex, "dex"),
            TypedBonus(say("value.armour"), self.armour.bonus, "armour"),
            TypedBonus(say("value.shield"), self.shield.bonus, "shield"),
            TypedBonus(say("value.natural"), sheet.natural, "natural"),
            TypedBonus(say("value.size"), self.size, "size"),
            *self.bonuses_to("ac"),
        ]
        ac = _written_or(sheet.ac, stacked_total(parts))
        if sheet.flat_footed is not None:
            dodging = max(0, dex) + sum(max(0, part.value) for part in parts if part.type == "dodge")
            parts.append(TypedBonus(say("value.dodge"), max(0, ac - sheet.flat_footed - dodging), "dodge"))
            # A total that is higher than DEX explains keeps that much of it when flat-footed.
            if (kept := min(dex, dodging - ac + sheet.flat_footed)) > 0:
                parts[1:2] = parts[1]._replace(value=dex - kept), TypedBonus(_OTHER, kept)
        if sheet.touch is not None:
            touch = stacked_total(part for part in parts if part.type not in ARMOUR_TYPES)
            parts.append(TypedBonus(_OTHER, sheet.touch - touch))
        # What a total does not account for is armour, unless the armour is named.
        rest = ac - stacked_total(parts)
        if sheet.armour is not None:
            return [*parts, TypedBonus(_OTHER, rest, "" if sheet.touch is None else "worn")]
        # It must stack with any armour bonus. A penalty is not armour, so a touch does not ignore it.
        as_armour = "worn" if any(part.value and part.type == "armour" for part in parts) else "armour"
        return [*parts, TypedBonus(say("value.armour"), rest, "" if rest < 0 else as_armour)]


def stats_of(creature: Creature) -> DerivedStats:
    return cast("DerivedSheet", creature.sheet).stats


def _typed(bonus: BonusEntry, feat: Feat | None) -> TypedBonus:
    name = feat.name if feat else say(f"value.{bonus.type}") if bonus.type else _OTHER
    return TypedBonus(name, bonus.amount, bonus.type or "")


def _written_or(written: int | None, built: int) -> int:
    return built if written is None else written
