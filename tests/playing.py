"""Whole battles, played by the computer or at random."""

from game.play.table import DieWanted, Seating
from game.rules.actions import Aim, order_against
from game.rules.commands import Act, EndTurn, Move, UseDoor
from game.rules.doors import door_refusal
from game.rules.movement import reach_of
from game.saves.game import Game


def novices_play(encounter, seed, most_steps=4000):
    game = Game.begin(encounter, seed, Seating(dict.fromkeys(encounter.sides(), "novice")), fog=False)
    while len(game.match.steps) < most_steps and (command := game.match.computer_command()):
        game.match.play(command, by_person=False)
    return game


def random_command(battle, luck):
    """Any legal command, with any settings."""
    actor = battle.active or luck.choice([c for c in battle.fighters() if c.carries is None])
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
            squares = [luck.choice(list(reach.costs())), *(at for at, _ in battle.litter)]
            orders += [orders[0]._replace(at=at, target=None) for at in squares]
        legal = [order for order in orders if not action.aim_refusal(battle, actor, order)]
        commands += [
            Act(actor.id, action.key, o.at, o.target, picks) for o in luck.sample(legal, min(2, len(legal)))
        ]
    return luck.choice(commands) if commands else None


def play_at_random(match, luck):
    """One command or one answer."""
    if match.pending:
        asked = match.pending.asked
        match.answer(
            luck.randint(1, asked.sides)
            if isinstance(asked, DieWanted)
            else luck.randrange(len(asked.choices))
        )
    elif command := random_command(match.battle, luck):
        match.play(command)


def state_of(battle):
    """All of a battle, in a form that can be compared."""
    creatures = [vars(creature) | {"sheet": creature.sheet.card()} for creature in battle.creatures.values()]
    return vars(battle) | {
        "rules": (battle.rules.options.card(), battle.rules.tables.card()),
        "creatures": creatures,
    }
