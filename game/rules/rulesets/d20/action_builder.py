"""Every action that a sheet and its gear give."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from game.rules.actions.action import Action
from game.rules.actions.gear import Draw
from game.rules.actions.manoeuvres import DoubleMove, dash_actions, heal_actions
from game.rules.creature import Item
from game.rules.ruleset import Ruleset
from game.rules.rulesets.d20.checked_sheet import DerivedSheet
from game.rules.rulesets.d20.combat import (
    grappling,
    manoeuvres,
    opportunity,
    stances,
)
from game.rules.rulesets.d20.combat.aid_another import AidAnother
from game.rules.rulesets.d20.combat.attack import UnarmedStrike, WeaponAttack
from game.rules.rulesets.d20.combat.charge import Charge
from game.rules.rulesets.d20.combat.coup_de_grace import CoupDeGrace
from game.rules.rulesets.d20.combat.critical_tables import ResultTable
from game.rules.rulesets.d20.combat.first_aid import FirstAid, Potion
from game.rules.rulesets.d20.combat.reloading import ReloadWeapon
from game.rules.rulesets.d20.derived_stats import DerivedStats
from game.rules.rulesets.d20.downtime.repairs import Repair
from game.rules.rulesets.d20.downtime.skill_checks import SkillCheck
from game.rules.rulesets.d20.routines import attack_key, routines_for
from game.rules.rulesets.d20.sheet_entries import WeaponEntry
from game.rules.rulesets.d20.spells import spell_actions
from game.rules.rulesets.d20.tables import D20Tables
from game.rules.rulesets.d20.turning import TurnUndead
from game.rules.rulesets.d20.weapon_stats import weapon_stats

_FISTS = {"name": "fists", "hands": 0, "unarmed": True, "scales": True}


class ActionBuilder:
    def __init__(self, rules: Ruleset, tables: D20Tables) -> None:
        self._rules, self._tables = rules, tables
        self._result_tables = ResultTable("critical", tables.criticals), ResultTable("fumble", tables.fumbles)
        # The computer remembers odds by action, so a dropped shield must not make every action a new one.
        self._weapon_attack = cache(self._make_weapon_attack)
        self._other_actions = cache(self._make_other_actions)

    def build(self, sheet: DerivedSheet, gear: tuple[Item, ...]) -> Sequence[Action]:
        attacks = list(self._attacks(sheet.stats, gear))
        reloads = [
            ReloadWeapon(f"reload:{attack.key}", attack.item, attack.entry.reload)
            for attack in attacks
            if attack.item and attack.entry.reload != "free"
        ]
        return [*attacks, *self._other_actions(sheet.stats), *reloads]

    def _attacks(self, stats: DerivedStats, gear: tuple[Item, ...]) -> Iterator[WeaponAttack]:
        """Its own attacks, as far as it still has the weapons, then the weapons that it has found."""
        weapons = [item for item in gear if item.kind == "weapon"]
        for index, entry in enumerate(stats.sheet.attacks):
            if item := next((item for item in weapons if self._is_own(stats, entry, item)), None):
                weapons.remove(item)
            if item or not entry.hands:
                yield self._weapon_attack(stats, attack_key(index), entry, item, borrowed=False)
        for index, item in enumerate(weapons):
            entry = self._rules.read(item.sheet_json, WeaponEntry)
            yield self._weapon_attack(stats, f"found:{index}", entry, item, borrowed=True)

    def _is_own(self, stats: DerivedStats, entry: WeaponEntry, item: Item) -> bool:
        """The item's JSON is read before comparing, since an old save's may lack newer fields."""
        sized = stats.sized_for_owner
        return item.name == entry.name and sized(self._rules.read(item.sheet_json, WeaponEntry)) == sized(
            entry
        )

    def _make_weapon_attack(
        self, stats: DerivedStats, key: str, entry: WeaponEntry, item: Item | None, borrowed: bool
    ) -> WeaponAttack:
        weapon = weapon_stats(stats, entry, borrowed=borrowed)
        routines = routines_for(key, weapon, stats, cast(DerivedSheet, stats.sheet).routines)
        return WeaponAttack(key, weapon, item, *self._result_tables, routines)

    def _make_other_actions(self, stats: DerivedStats) -> list[Action]:
        """Those that do not depend on its gear."""
        sheet, actions = stats.sheet, list(spell_actions(stats, self._rules.is_boon))
        fists = weapon_stats(
            stats, WeaponEntry.model_validate(_FISTS | {"dice": self._tables.unarmed}, context=self._tables)
        )
        if not any(not entry.hands and entry.in_melee and entry.uses is None for entry in sheet.attacks):
            actions.append(UnarmedStrike("fists", fists, None, *self._result_tables))
        if "turn_undead" in stats.feats:
            actions.append(TurnUndead(stats))
        actions += heal_actions(sheet, Potion)
        actions += [*dash_actions(sheet), opportunity.ProvokingStandUp(), opportunity.ProvokingPickUp()]
        actions += [
            FirstAid(),
            opportunity.Withdraw(),
            grappling.Escape(),
            grappling.LetGo(),
            Draw(),
            Repair(),
        ]
        actions += [Charge(), DoubleMove(), stances.TotalDefence(), stances.Ready(), stances.Tumble()]
        actions += [manoeuvres.Trip(), manoeuvres.Disarm(), manoeuvres.BullRush()]
        actions += [action(fists) for action in (grappling.Grapple, grappling.Crush, grappling.Pin)]
        return [*actions, AidAnother(), CoupDeGrace(), SkillCheck()]
