"""The step out of an attack's squares that a dodge needs."""

from collections.abc import Callable, Collection

from game.board.squares import Square, footprint, shifted
from game.board.step_map import step_map_around
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.types import SaveResult
from game.rules.movement.placement import occupants, passage_of, relocate, spring_traps
from game.rules.vision.hiding import reveal
from game.text import say

_STEP, _STAY, _NO_STEP = say("choice.dodge"), say("choice.dodge_in_place"), say("modifier.no_step")


def safe_steps(battle: Battle, creature: Creature, covered: Collection[Square]) -> list[Square]:
    """The free squares, one legal step away, that an attack does not cover."""
    mount_or_self = creature if creature.rides is None else battle.creatures[creature.rides]
    if not creature.able or any(condition.pace == "none" for condition in mount_or_self.conditions):
        return []
    at, size = creature.at, creature.size
    step_map = step_map_around(battle.board, at, 1, size, passage_of(battle, creature))
    partners = creature.id_and_partner
    unsafe = set(covered)
    for other in battle.creatures.values():
        if other.alive and other.id not in partners and not (other.hidden and other.side != creature.side):
            unsafe.update(other.squares)
    place = step_map.index(at)
    steps = [
        shifted(at, direction) for direction, step_costs in step_map.step_costs.items() if step_costs[place]
    ]
    if size == 1:
        return [square for square in steps if square not in unsafe]
    return [square for square in steps if unsafe.isdisjoint(footprint(square, size))]


def dodge_choices(battle: Battle, creature: Creature, covered: Collection[Square]) -> list[Choice]:
    steps = [Choice("dodge", _STEP, "run-fast", square) for square in safe_steps(battle, creature, covered)]
    return [*steps, Choice("dodge_in_place", _STAY, "human-handsdown")]


def dodge_penalty(battle: Battle, choice: Choice, points_a_pip: int = 1) -> Modifiers:
    """What dodging without a step costs. On a d20, a pip is five points."""
    return (
        ()
        if choice.square
        else (Modifier(_NO_STEP, round(battle.rules.options.dodge_in_place / points_a_pip)),)
    )


def step_aside(ctx: Context, creature: Creature, choice: Choice) -> None:
    """Take the step of a dodge that has succeeded."""
    if choice.square is None:
        return
    ambushers = occupants(ctx.battle, creature, choice.square)
    for ambusher in ambushers:
        reveal(ctx, ambusher)
    if not ambushers:
        relocate(ctx, creature, [choice.square], "dodge")
        spring_traps(ctx, creature)


def save_against_area(
    ctx: Context,
    creature: Creature,
    covered: Collection[Square],
    save: Callable[[Context, Modifiers], bool],
    points_a_pip: int = 1,
) -> bool:
    """Make a ruleset's save with the board's dodge step. `save` rolls it, given the modifiers."""
    battle = ctx.battle
    if not battle.rules.options.area_dodge:
        return save(ctx, ())

    def attempt(branch: Context, choice: Choice) -> bool:
        return save(branch, dodge_penalty(battle, choice, points_a_pip))

    choices = dodge_choices(battle, creature, covered)
    prompt = say("ask.step", who=creature.who)
    choice = ctx.ask(Question(creature.id, prompt, choices, attempt, situation="step", topic="area"))
    saved = attempt(ctx, choice)
    if saved:
        step_aside(ctx, creature, choice)
    return saved


def save_result(
    ctx: Context,
    creature: Creature,
    area: Collection[Square] | None,
    save: Callable[[Context, Modifiers], bool],
    points_a_pip: int = 1,
) -> SaveResult:
    """A saving throw, which comes with the dodge step if it is against an `area`."""
    saved = save_against_area(ctx, creature, area, save, points_a_pip) if area else save(ctx, ())
    return "saved" if saved else "failed"
