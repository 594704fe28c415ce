"""A loadout is a sheet with its gear. The computer keeps a profile of each of its actions."""

from dataclasses import dataclass, field
from functools import cached_property

from game.board.diagonals import Span
from game.rules.actions.action import Action, Aim, Picks, picks_allowed
from game.rules.actions.attacks import AimedAction
from game.rules.actions.targeting import span
from game.rules.battle import Battle
from game.rules.creature import Creature, Item
from game.rules.effects.types import SummonEffect
from game.rules.notation.areas import parse_area
from game.rules.sheet import Sheet


@dataclass(eq=False)
class ActionProfile:
    """One action of a loadout, with its range and its area."""

    loadout: "Loadout"
    action: Action
    span: Span
    area: str | None
    in_melee: bool
    tunable: bool = False
    """It has settings that go by degrees, such as a number of targets, and that add up."""
    aimed_area: bool = False
    """Its squares depend on where the actor stands, as a cone's do. `span` then holds them all."""

    @cached_property
    def gap(self) -> int:
        """How far from its target it is usually used."""
        return max(self.span.near, 1) if self.in_melee else max(1, min(self.span.far, 4))

    @property
    def radius(self) -> int:
        return parse_area(self.area).size if self.area else 0

    @property
    def spreads(self) -> bool:
        return self.aimed_area or bool(self.area)

    @cached_property
    def summons(self) -> bool:
        placed = self.action.placed if isinstance(self.action, AimedAction) else ()
        return any(isinstance(effect, SummonEffect) for effect in placed)


@dataclass(eq=False)
class Loadout:
    sheet: Sheet
    gear: tuple[Item, ...]
    pace: int = 0
    can_dash: bool = False
    """Or teleport."""
    profiles: dict[str, ActionProfile] = field(default_factory=dict)
    """By the key of its action; only those that may be of use in a fight."""

    @cached_property
    def limited(self) -> tuple[str, ...]:
        """The keys of the attacks that can be used up, or must recharge."""
        actions = (profile.action for profile in self.profiles.values())
        return tuple(
            action.key
            for action in actions
            if action.hostile and (action.uses is not None or action.recharge)
        )

    def spent(self, creature: Creature) -> tuple[str, ...]:
        """Those that a creature of this loadout has used up."""
        if not creature.counters:
            return ()
        return tuple([key for key in self.limited if self.profiles[key].action.uses_left(creature) == 0])

    @cached_property
    def fights_hand_to_hand(self) -> bool:
        return all(each.in_melee for each in self.profiles.values() if each.action.hostile)

    @cached_property
    def acts_untargeted(self) -> bool:
        """Whether it has a use for its action that needs no target."""
        return self.can_dash or any(profile.action.aim is Aim.NOTHING for profile in self.profiles.values())


def can_use(battle: Battle, actor: Creature, action: Action) -> bool:
    """Whether the rules allow the action now, wherever it is aimed."""
    return action.offered(battle, actor) and not action.refusal(battle, actor)


def usable_actions(battle: Battle, actor: Creature, of_type: type) -> list[Action]:
    return [a for a in battle.rules.actions_of_type(actor, of_type) if can_use(battle, actor, a)]


def admits(battle: Battle, actor: Creature, action: Action, picks: Picks) -> bool:
    """Whether the action has those settings now, and they allow those values."""
    return not picks or picks_allowed(action.settings(battle, actor), picks)


def profile_of(battle: Battle, actor: Creature, loadout: Loadout, action: Action) -> ActionProfile | None:
    """None for what has no odds worth knowing: a rare action, a dash, or a free one with no target."""
    aim = action.aim
    if (
        action.rare
        or not action.in_fight
        or aim is Aim.PATH
        or (aim is Aim.NOTHING and not action.takes_action)
    ):
        return None
    if isinstance(action, AimedAction):
        settings = action.settings(battle, actor) if action.hostile and aim is Aim.CREATURE else ()
        tunable = any(
            not (each.ruling or each.values_to_try) and each.high > each.low + each.step for each in settings
        )
        aimed = action.aimed
        shape, size = aimed.shape
        if aimed.area and aimed.area != "room" and aimed.range == "self":
            return ActionProfile(
                loadout, action, Span(0, size, round=shape == "circle"), None, False, False, True
            )
        if shape in ("cone", "line", "wall") or (aim is Aim.SQUARE and not aimed.area):
            return ActionProfile(loadout, action, span(battle, aimed), None, False, False, True)
        return ActionProfile(loadout, action, span(battle, aimed), aimed.area, aimed.in_melee, tunable)
    # Other actions do not say how far they carry. One square is assumed; the rules have the last word.
    return None if aim is Aim.SQUARE else ActionProfile(loadout, action, Span(0, 1), None, True)
