"""Two fresh creatures face to face on open ground, for the rules to be tried on."""

from typing import NamedTuple

from game.ai.matchups.loadouts import Loadout, can_use
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.squares import Square, footprint, shifted
from game.board.terrain import Terrain
from game.rules.actions.action import Action, Order
from game.rules.battle import Battle, Turn
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.types import Condition, Defences, StatModifier
from game.rules.events import AttackRolled, Event
from game.rules.odds.forecast import Odds, forecast
from game.rules.quick_context import QuickContext, steady_dice
from game.rules.ruleset import Ruleset

GRAIN = 0.015
"""Branches of the odds that are less likely than this are not followed in detail."""
LONGEST_GAP = 32
MOST_HELPERS = 3
GROUND = 64, 32
_ACTOR_AT = 12, 12
_RUN_UP = 5
_SPEAR_LENGTH = 2


class ConditionKey(NamedTuple):
    """What the odds depend on in a condition, as a key for caches."""

    key: str
    modifiers: tuple[StatModifier, ...]
    idle: bool
    tags: tuple[str, ...]
    defences: Defences | None


ConditionKeys = tuple[ConditionKey, ...]


def condition_key(condition: Condition) -> ConditionKey:
    return ConditionKey(
        condition.key, condition.modifiers, condition.idle, condition.tags, condition.defences
    )


def condition_keys(creature: Creature) -> ConditionKeys:
    return tuple(map(condition_key, creature.conditions))


class Setup(NamedTuple):
    """The circumstances of a duel."""

    gap: int = 1
    helpers: int = 0
    """How many friends of the actor stand beside the target."""
    own: ConditionKeys = ()
    theirs: ConditionKeys = ()
    """The conditions of the actor, and of the target."""
    flanking: bool = False
    """The first friend flanks the target, which has its back to an actor who shoots."""
    moved: bool = False
    """The actor has just made a straight run."""


class StagedDuel(NamedTuple):
    battle: Battle
    actor: Creature
    target: Creature
    order: Order

    def odds(self, action: Action, grain: float = GRAIN) -> Odds:
        """The target defends itself in whichever way spares it most."""
        battle, actor, target, order = self
        defences: dict[str, None] = {}

        def play(ctx: Context) -> None:
            action.perform(ctx, actor, order)

        def against(defence: str | None) -> Odds:
            def choose(_: Battle, question: Question) -> Choice:
                if question.who != target.id or question.play_out is None or question.about is not None:
                    return question.choices[0]
                # Dodging in place is never better than the first choice, which has a step if there is one.
                defences.update((c.key, None) for c in question.choices[1:] if not c.key.startswith("dodge"))
                return next((c for c in question.choices if c.key == defence), question.choices[0])

            return forecast(battle, play, actor, target, grain, choose)

        usual = against(None)
        others = map(against, list(defences) if grain < 1 else ())
        return min((usual, *others), key=lambda odds: round(odds.target.expected_damage, 9))

    def with_pit(self, straight: bool) -> "StagedDuel":
        """Where a push would take the target: `straight` back, or else back and to one side."""
        at, size, board = self.target.at, self.target.size, self.battle.board
        behind, aside = (frozenset(footprint(shifted(at, way), size)) for way in ((1, 0), (1, -1)))
        self.battle.board = _with_pit(board, behind if straight else aside - behind)
        return self

    def refuses(self, action: Action) -> bool:
        battle, actor, _, order = self
        return not can_use(battle, actor, action) or bool(action.aim_refusal(battle, actor, order))

    def provokes(self, action: Action) -> bool:
        """Odds leave out free attacks, so this plays the action for real, with middling dice."""
        watcher = _AttackWatcher(self.battle, steady_dice())
        action.perform(watcher, self.actor, self.order if action.hostile else Order(self.actor.at, 0))
        return watcher.struck

    def is_caught(self, roll: float) -> bool:
        """Whether the target strikes the actor as it leaves, if every die falls at `roll` (0 to 1)."""
        watcher = _AttackWatcher(self.battle, steady_dice(roll))
        self.battle.rules.on_provoked(watcher, self.actor, [self.target])
        return watcher.struck


def set_up_duel(rules: Ruleset, ground: Board, loadout: Loadout, other: Loadout, setup: Setup) -> StagedDuel:
    x, y = _ACTOR_AT
    there = x + loadout.sheet.size - 1 + setup.gap
    fighters = [(loadout, "a", _ACTOR_AT, setup.own), (other, "b", (there, y), setup.theirs)]
    across, above = (there + other.sheet.size, y), (there, y - loadout.sheet.size)
    below = (there, y + other.sheet.size)
    squares = (across, below, above) if setup.flanking else (below, above, across)
    fighters += [(loadout, "a", at, ()) for at in squares[: setup.helpers]]
    creatures, turned = {}, setup.flanking and setup.gap > _SPEAR_LENGTH
    for number, (each, side, at, conditions) in enumerate(fighters):
        sheet = each.sheet
        creature = creatures[number] = Creature(number, "", side, sheet, at, sheet.hp, sheet.size)
        creature.gear, creature.facing = each.gear, (-1, 0) if number and not turned else (1, 0)
        creature.conditions = tuple(
            Condition(key, "", modifiers=e, idle=idle, tags=tags, defences=defences)
            for key, e, idle, tags, defences in conditions
        )
    run = tuple((x - back, y) for back in range(_RUN_UP, -1, -1))
    turn, order = Turn(0, spent=_RUN_UP, trail=run) if setup.moved else Turn(0), tuple(creatures)
    battle = Battle(rules, ground, creatures, round=2, turn_order=order, acted=order, turn=turn)
    return StagedDuel(battle, creatures[0], creatures[1], Order(creatures[1].at, 1))


@cached_on_owner(16)
def _with_pit(ground: Board, squares: frozenset[Square]) -> Board:
    return ground.overlaid(map(ground.index, squares), Terrain.PIT)


class _AttackWatcher(QuickContext):
    """Notes whether an attack is rolled against the actor."""

    struck = False

    def emit(self, event: Event) -> None:
        self.struck |= type(event) is AttackRolled and event.who == 0
        super().emit(event)
