"""What a ruleset supplies, and what it may change of the board's rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from game.board.diagonals import Diagonals
from game.board.squares import Square
from game.rules.actions.action import Action
from game.rules.actions.attacks import AimedAction, Attack
from game.rules.actions.effect_actions import EffectAction, EffectAttack, is_harmful
from game.rules.actions.gear import Reload
from game.rules.actions.lamps import LAMP_ACTIONS
from game.rules.actions.manoeuvres import BreakFree, Dash, StandUp
from game.rules.aimed import Aimed
from game.rules.battle import Battle, Trap
from game.rules.calculators import Calculator
from game.rules.checks import Check, Modifier, Modifiers
from game.rules.context import Context
from game.rules.creature import Creature, Item, Status
from game.rules.downtime.downtime_rules import DowntimeRules
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import Damage
from game.rules.effects.types import Condition, DamageGearEffect, SaveResult, SavingThrow
from game.rules.forms import Form
from game.rules.notation.stat_blocks import PastedKind, StatBlockError, WordMatcher
from game.rules.sheet import Options, Sheet, Tables, TrapSheet
from game.rules.turns.surprise import SURPRISED
from game.text import Phrase, say

AnyForm = TypeVar("AnyForm", bound=Form)
_BASIC_ACTIONS = AimedAction, Dash, Reload, StandUp, BreakFree
"""Those that are left when the options allow no manoeuvres."""


class CardStat(NamedTuple):
    """One entry on a creature's card."""

    name: Phrase
    value: Phrase | int
    hint: Phrase | None = None
    gauge: float | None = None
    """What is left of something that wears out, from 0 to 1."""


class TokenLink(NamedTuple):
    """Something drawn between two tokens, nearer the one that holds it."""

    holder: int
    other: int
    icon: str
    name: Phrase


class Provocation(NamedTuple):
    step: int
    """The index, in the path, of the square being left."""
    enemies: tuple[Creature, ...]


class _ActionSet(NamedTuple):
    actions: Sequence[Action]
    attacks: Sequence[Attack]
    reach: int
    by_type: dict[type, list[Action]]
    """Filled as types are asked for."""


class Ruleset(ABC):
    name: ClassVar[str]
    sheet_form: ClassVar[type[Sheet]]
    options_form: ClassVar[type[Options]] = Options
    tables_form: ClassVar[type[Tables]] = Tables
    trap_form: ClassVar[type[TrapSheet]] = TrapSheet
    calculators: ClassVar[tuple[Calculator, ...]] = ()
    downtime: ClassVar[DowntimeRules]
    reads_stat_blocks: ClassVar[bool] = False
    shows_facing: ClassVar[bool] = False
    invisibility_hides: ClassVar[bool] = True
    """False if one still knows where an invisible creature is, and its own rules give the penalty."""
    initiative_each_round: ClassVar[bool] = False
    lowest_hp: ClassVar[int] = -99999
    alternating_diagonals: ClassVar[Diagonals] = Diagonals.ALTERNATING
    """How it counts diagonals when the options say that they alternate."""

    def __init__(self, options: Options, tables: Tables) -> None:
        self.options = options
        self.tables = tables
        self.diagonals = (
            self.alternating_diagonals if options.diagonals == "alternating" else Diagonals.UNIFORM
        )
        self.sheet_of_kind: Callable[[str], str | None] = dict[str, str]().get
        """The JSON of a kind's sheet, for summons. The bestiary supplies it."""
        self._forms: dict[tuple[str, type[Form]], Form] = {}
        self._action_sets: dict[tuple[Sheet, tuple[Item, ...]], _ActionSet] = {}
        self._last_action_sets: dict[int, tuple[Sheet, tuple[Item, ...], _ActionSet]] = {}
        """By a creature's id, since hashing its sheet and its gear at every look is slow."""
        self._base_movement: dict[Sheet, Modifiers] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets it without its caches, some of which cannot be pickled."""
        return type(self), (self.options, self.tables), {"sheet_of_kind": self.sheet_of_kind}

    def read(self, sheet_json: str, form: type[AnyForm]) -> AnyForm:
        """A form from its JSON. Equal texts give the same object."""
        if (sheet_json, form) not in self._forms:
            self._forms[sheet_json, form] = form.model_validate_json(sheet_json, context=self.tables)
        return cast(AnyForm, self._forms[sheet_json, form])

    def actions(self, creature: Creature) -> Sequence[Action]:
        return self._action_set(creature).actions

    def attacks(self, creature: Creature) -> Sequence[Attack]:
        return self._action_set(creature).attacks

    def actions_of_type(self, creature: Creature, kind: type) -> Sequence[Action]:
        known = self._action_set(creature)
        if kind not in known.by_type:
            known.by_type[kind] = [action for action in known.actions if isinstance(action, kind)]
        return known.by_type[kind]

    def longest_reach(self, creature: Creature) -> int:
        """How many squares the longest of its melee attacks carries, in hand or not."""
        return self._action_set(creature).reach

    def _action_set(self, creature: Creature) -> _ActionSet:
        last = self._last_action_sets.get(creature.id)
        if last and last[0] is creature.sheet and last[1] is creature.gear:
            return last[2]
        if (known := self._action_sets.get(key := (creature.sheet, creature.gear))) is None:
            own = self.build_actions(*key)
            if not self.options.manoeuvres:
                own = [each for each in own if isinstance(each, _BASIC_ACTIONS) and not each.last_resort]
            first = next((n for n, action in enumerate(own) if not isinstance(action, AimedAction)), len(own))
            actions = [*own[:first], *self._effect_actions(creature.sheet), *own[first:], *LAMP_ACTIONS]
            attacks = [action for action in actions if isinstance(action, Attack)]
            reach = max((self.reach_of(each.aimed) for each in attacks if each.aimed.in_melee), default=0)
            known = self._action_sets[key] = _ActionSet(actions, attacks, reach, {})
        self._last_action_sets[creature.id] = *key, known
        return known

    def _effect_actions(self, sheet: Sheet) -> Iterator[Action]:
        for index, entry in enumerate(sheet.actions if sheet.fights else ()):
            harms = entry.damage or entry.dc is not None or is_harmful(entry.own_effects(), self.is_boon)
            yield (EffectAttack if harms else EffectAction)(
                f"action:{index}", entry, entry.damage, entry.icon
            )

    def condition(self, key: str) -> Condition:
        """A condition of the tables, or the version of it that the ruleset's own rules give."""
        return self._own_conditions.get(key) or self.tables.listed(key)

    @cached_property
    def _own_conditions(self) -> dict[str, Condition]:
        return {condition.key: condition for condition in self.conditions()}

    def is_boon(self, name: str) -> bool:
        return (key := self.tables.condition_key(name)) is not None and self.condition(key).boon

    def base_movement_of(self, sheet: Sheet) -> Modifiers:
        """The parts of the movement budget that the fight cannot change."""
        if (parts := self._base_movement.get(sheet)) is None:
            if sheet.move is None:
                base = Modifier(say("budget.base"), self.options.base_movement)
                parts = (base, *self.movement_modifiers(sheet))
            else:
                parts = (Modifier(say("budget.sheet"), sheet.move),)
            self._base_movement[sheet] = parts
        return parts

    # What every ruleset supplies

    @abstractmethod
    def build_actions(self, sheet: Any, gear: tuple[Item, ...]) -> Sequence[Action]:
        """All that a creature with this sheet and gear could ever do, attacks first."""

    @abstractmethod
    def initiative(self, ctx: Context, creature: Creature) -> tuple[int, ...]:
        """Roll for a place in the order, lowest first."""

    @abstractmethod
    def status_for(self, creature: Creature) -> Status:
        """Whether its hit points leave it standing, unconscious or dead."""

    @abstractmethod
    def saving_throw(
        self, ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
    ) -> SaveResult:
        """Roll it. With an `area`, the save comes with the board's dodge step."""

    def halves_without_saving(self, victim: Creature, save: SavingThrow) -> bool:
        """Whether it takes half of what that save halves, even if it fails."""
        return False

    @abstractmethod
    def spring_trap(self, ctx: Context, trap: Trap, victim: Creature) -> None:
        """Roll and apply a trap that a creature has set off."""

    @abstractmethod
    def card_stats(self, battle: Battle, creature: Creature) -> Sequence[CardStat]:
        """What its card shows."""

    @abstractmethod
    def stealth_check(self, battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
        """The roll with which it stays hidden from a watcher. `pips` are its circumstances, on a d20."""

    # What a ruleset may change

    def sneak_together(self, ctx: Context, checks: Sequence[Check]) -> bool:
        """Roll for some who hide together; whether they all stay hidden."""
        return all(ctx.check(check).passed for check in checks)

    def surprise(self, ctx: Context, victim: Creature) -> None:
        """An ambush has caught it unaware."""
        add_condition(ctx, victim, SURPRISED)

    def starting_gear(self, sheet: Any) -> tuple[Item, ...]:
        return ()

    def movement_modifiers(self, sheet: Any) -> Modifiers:
        """What a sheet adds to base movement: 1 for a nimble species or equipment, -1 for a clumsy one."""
        parts = []
        for trait, value in (("bonus", 1), ("malus", -1)):
            if sheet.species and sheet.species.hab == trait:
                parts.append(Modifier(say("budget.species"), value))
            if sheet.equipment and any(piece.hab == trait for piece in sheet.equipment):
                parts.append(Modifier(say("budget.equipment"), value))
        return tuple(parts)

    def gear_movement(self, creature: Creature) -> Modifiers:
        """What the gear that it carries now adds to its movement."""
        return ()

    def reach_of(self, aimed: Aimed) -> int:
        """How many squares a melee attack carries."""
        return 2 if aimed.range == "reach" else 1

    def usual_push(self, pusher: Creature | None) -> int:
        """How many squares a push goes when its effect does not say."""
        return 1

    def flanks(self, battle: Battle, attacker: Creature, target: Creature) -> bool:
        """Whether an attacker flanks a target from where it stands. The computer asks it of each square."""
        return False

    def has_cover(self, battle: Battle, attacker: Creature, target: Creature) -> bool:
        """Whether a target is harder to hit for what stands between it and the attacker."""
        return False

    def actions_this_turn(self, battle: Battle, creature: Creature) -> int:
        return 1

    def provocations(self, battle: Battle, mover: Creature, path: Sequence[Square]) -> Sequence[Provocation]:
        """Who may strike at a creature along a path that starts where it stands. Previews warn of them."""
        return ()

    def read_stat_blocks(self, text: str, match_word: WordMatcher) -> Sequence[PastedKind]:
        """A kind for each creature of a pasted text. Raises StatBlockError."""
        raise StatBlockError(say("paste.no_reader", rules=say(f"rules.{self.name}")))

    def challenge_rating(self, sheet: Any) -> Fraction | None:
        """How strong a foe it is, if the ruleset has a scale for that."""
        return None

    def conditions(self) -> Sequence[Condition]:
        """The conditions that the GM's menu offers."""
        return ()

    def links(self, battle: Battle) -> Sequence[TokenLink]:
        return ()

    def absorb(self, ctx: Context, victim: Creature, damage: Damage) -> Modifiers:
        """What armour and the like take off damage that has a type, part by part."""
        return ()

    def damage_gear(
        self, ctx: Context, owner: Creature, effect: DamageGearEffect, weapon: Item | None
    ) -> None:
        """Wear down a creature's armour, or that weapon of its own; if None, the one in its hand."""
        ctx.note(
            owner,
            say("effect.gear_left_to_gm", who=owner.who, what=say(f"value.damage_{effect.piece}")),
            "gm",
        )

    def status_after_wound(self, ctx: Context, victim: Creature, by: Creature | None) -> Status:
        """Whether a wound just taken leaves a creature standing, unconscious or dead."""
        return self.status_for(victim)

    def fatal_drain(self, creature: Creature, stat: str) -> int | None:
        """How many more points of a stat it would die of losing, if any number would do that."""
        return None

    # Moments at which a ruleset may add something

    def on_arrival(self, ctx: Context, creature: Creature) -> None:
        """It has been put on the board, with all who came with it."""
        return

    def after_command(self, ctx: Context) -> None:
        """A command is done. The GM's may have left a creature in a state that no rule leads to."""
        return

    def on_round_end(self, ctx: Context) -> None:
        return

    def on_turn_start(self, ctx: Context, creature: Creature) -> None:
        """Called for the unconscious and the idle too, and once a round even if it delays."""
        return

    def on_turn_end(self, ctx: Context, creature: Creature) -> None:
        return

    def on_provoked(self, ctx: Context, mover: Creature, enemies: Sequence[Creature]) -> None:
        """It is about to leave a square that `provocations` named."""
        return

    def on_wound(self, ctx: Context, victim: Creature, damage: Damage) -> None:
        return

    def on_drain(self, ctx: Context, victim: Creature) -> None:
        """It has just lost a level, or points of a stat."""
        return

    def on_healing(self, ctx: Context, patient: Creature) -> None:
        return

    def on_fight_end(self, ctx: Context) -> None:
        return
