"""Whole battles, played by the computer or at random."""

from contextlib import suppress
from random import Random

from game.board.light import Light
from game.board.paths import fits
from game.board.terrain import Terrain
from game.catalogue import LANGUAGES, Catalogue
from game.play.context import Seating
from game.play.log import BattleLog
from game.play.requests import DieRequest, GroupRequest
from game.play.summaries import summarise
from game.rules import gm
from game.rules.actions.action import Aim, order_against
from game.rules.commands import Act, Ambush, Delay, EndTurn, Move, UseDoor
from game.rules.creature import Awareness, Status
from game.rules.dice import Dice
from game.rules.effects.conditions import bleeds
from game.rules.effects.types import Clock, Condition, DamageEffect, HealEffect
from game.rules.errors import RefusalError
from game.rules.movement.budget import budget
from game.rules.movement.doors import door_refusal
from game.rules.turns.deployment import Recruit
from game.rules.vision.awareness import notices_a_foe
from game.rules.vision.stealth_commands import Sneak, StepOut, hiding_refusal
from game.rules.vision.view import view
from game.saves.game import Game
from game.text import Text, Who
from tests.scenes import reach_of


def novices_play(encounter, seed, most_steps=4000):
    game = Game.begin(encounter, seed, Seating(dict.fromkeys(encounter.sides(), "novice")), fog=False)
    while len(game.match.steps) < most_steps and (command := game.match.computer_move()()):
        game.match.play(command, by_person=False)
    return game


def random_command(battle, luck):
    """Any legal command, with any settings."""
    actor = battle.active or luck.choice([c for c in battle.present() if c.standing and c.takes_turns])
    commands = [EndTurn()] if battle.round else []
    if not actor.able:
        return EndTurn() if battle.round else None
    reach = reach_of(battle, actor)
    if path := reach.path(luck.choice(list(reach.costs()))):
        commands.append(Move(actor.id, tuple(step.to for step in path)))
    doors = [
        n
        for n, door in enumerate(battle.board.doors)
        if not door.secret and not door_refusal(battle, actor, n)
    ]
    commands += [UseDoor(actor.id, number) for number in doors]
    if actor.sneaking:
        commands.append(StepOut(actor.id))
    elif not hiding_refusal(battle, actor):
        commands.append(Sneak(actor.id, together=luck.random() < 0.5))
    if not battle.round and notices_a_foe(battle, actor):
        commands.append(Ambush(actor.id))
    for action in battle.rules.actions(actor):
        if not action.offered(battle, actor) or action.refusal(battle, actor):
            continue
        picks = {
            s.key: luck.choice(s.choices)[0] if s.choices else luck.randrange(s.low, s.high + 1, s.step)
            for s in action.settings(battle, actor)
            if luck.random() < 0.4
        }
        orders = [
            order_against(battle, actor, action, target)._replace(picks=picks) for target in battle.present()
        ]
        if action.aim in (Aim.SQUARE, Aim.PATH):
            squares = [luck.choice(list(reach.costs())), *(at for at, _ in battle.ground_items)]
            orders += [orders[0]._replace(at=at, target=None) for at in squares]
        guess = orders[0]._replace(at=luck.choice(battle.present()).at, guess=True)
        if action.can_guess and not action.guess_refusal(battle, actor, guess):
            commands.append(Act(actor.id, action.key, guess.at, guess=True))
        legal = [order for order in orders if not action.aim_refusal(battle, actor, order)]
        commands += [
            Act(actor.id, action.key, o.at, o.target, picks) for o in luck.sample(legal, min(2, len(legal)))
        ]
    return luck.choice(commands) if commands else None


def random_row_answer(row, luck):
    answer = row.default._replace(face=luck.randint(0, row.die.sides) if row.die else 0)
    if row.question:
        choice = luck.choice(row.question.choices)
        return answer._replace(choice=choice.key, square=choice.square, always=luck.random() < 0.1)
    return answer


def play_at_random(match, luck):
    """One command or one answer."""
    asked = match.pending and match.pending.asked
    if isinstance(asked, GroupRequest):
        match.answer_group([random_row_answer(row, luck) for row in asked.rows])
    elif isinstance(asked, DieRequest):
        faces = [luck.randint(1, abs(sides)) for sides in asked.dice.sides]
        match.answer_roll([sum(faces)] if asked.totals and luck.random() < 0.5 else faces)
    elif asked:
        match.answer(luck.randrange(len(asked.choices)), always=luck.random() < 0.1)
    elif command := random_command(match.battle, luck):
        match.play(command)


def state_of(battle):
    """All of a battle, in a form that can be compared."""
    creatures = [
        vars(creature) | {"sheet": creature.sheet.to_json()} for creature in battle.creatures.values()
    ]
    return vars(battle) | {
        "rules": (battle.rules.options.to_json(), battle.rules.tables.to_json()),
        "creatures": creatures,
        "adventure": (
            battle.adventure.here,
            {n: state_of(left) for n, left in battle.adventure.left.items()},
        ),
    }


def random_edit(battle, luck):
    """Something that the GM might do, short of putting a creature in a wall."""
    creature = luck.choice(list(battle.creatures.values()))
    who, board = creature.id, battle.board
    at = luck.randrange(board.width), luck.randrange(board.height)
    held = Condition("gm:", "held", clock=Clock(luck.choice((1, 2))), idle=luck.random() < 0.5)
    idle = bleeds(held, Dice.parse("1d2"))
    edits = [
        gm.SetHitPoints(who, luck.randint(-12, creature.sheet.hp)),
        gm.SetStatus(who, luck.choice(list(Status))),
        gm.AddCondition(who, luck.choice([idle, *battle.rules.conditions()])),
        gm.SetSide(who, luck.choice(["heroes", "foes", "wolves", "neutral"])),
        gm.SetAwareness(who, luck.choice(list(Awareness))),
        gm.SetBudget(who, luck.randint(-9, 4)),
        gm.Reorder(who, luck.choice((-1, 1))),
        gm.Hide(who, not creature.hidden),
        gm.FreeAction(
            who, "stunt", creature.squares, (luck.choice((DamageEffect, HealEffect))(Dice.parse("2d6")),)
        ),
        gm.GrantAction(),
        gm.StopFight() if battle.round else gm.StartFight(),
        gm.SetFog(not battle.fog),
        gm.SetLighting(luck.choice(("day", "dusk", "dark"))),
        gm.SetLight(creature.at, luck.choice((None, Light(creature.at, 2.5)))),
        gm.SwitchLights(luck.choice((None, creature.at)), luck.random() < 0.5),
        gm.GiveLamp(who, "lantern"),
        Delay(who),
    ]
    if fits(board, at, max(creature.size, 2)):
        edits += [
            gm.Place(who, at),
            gm.AddCreature(Recruit(creature.name, creature.side, creature.sheet.to_json(), at)),
            gm.Paint((at,), Terrain.FLOOR, 2),
        ]
    if board.doors:
        edits.append(gm.SetDoor(luck.randrange(len(board.doors)), open=True))
    return luck.choice(edits)


def play_roughly(encounter, seed, steps):
    """Random commands, GM edits, undo and redo, checking at each step that the battle makes sense."""
    luck = Random(seed)
    game = Game.begin(
        encounter, seed, Seating(real_dice=("foes",) * (seed % 3 == 0), review_tables=seed % 2 == 0)
    )
    match = game.match
    for _ in range(steps):
        chance, battle = luck.random(), match.battle
        if chance < 0.15 or not (match.pending or any(c.carries is None for c in battle.fighters())):
            with suppress(RefusalError):
                match.play(random_edit(match.battle, luck))
        elif chance < 0.2 and match.can_undo and not match.pending:
            before = state_of(battle)
            match.undo()
            match.redo()
            assert state_of(match.battle) == before
        else:
            play_at_random(match, luck)
        battle = match.battle
        assert all(battle.board.terrain(at) is not Terrain.WALL for c in battle.present() for at in c.squares)
        assert match.pending or not battle.round or battle.active, "a fight is on, and it is nobody's turn"
        known = view(battle, battle.party)
        assert all(
            budget(known, creature) >= 0 and known.rules.card_stats(known, creature)
            for creature in known.present()
        )
    return game


def log_of(match):
    battle_log, battle = BattleLog(), match.battle_after(0)
    for step in match.steps[: match.done]:
        for event in step.events:
            battle_log.record(0, event, battle)
    return battle_log


def keys_in(value):
    if isinstance(value, Text):
        yield from [value.key] * (value.key != "term")
        yield from keys_in(tuple(value.values.values()))
    elif isinstance(value, Who):
        yield from keys_in(value.name)
    elif isinstance(value, tuple):
        yield from (key for item in value for key in keys_in(item))


def untold(match):
    """The keys in a match's log that either language lacks."""

    log = log_of(match)
    steps = (summarise(log.of_step(step), for_players=False, withhold=False) for step in range(match.done))
    lines = [*log.lines(), *(summary.line for summaries in steps for summary in summaries)]
    keys = {key for line in lines for key in keys_in(line.text)}
    return {key for language in LANGUAGES for key in keys - Catalogue(language).messages.keys()}
