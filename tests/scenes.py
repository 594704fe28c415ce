"""Scenes: a board drawn as text, a few sheets, and dice that fall as the test says."""

from pathlib import Path

import pytest
import yaml

from game.board.paths import Reach
from game.catalogue import Catalogue
from game.content.battlemap import BattleMap
from game.content.creatures.bestiary import Bestiary
from game.content.encounter import Encounter
from game.content.encounter_builder import EncounterBuilder
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.content.scenery import Scenery
from game.play.log import BattleLog
from game.rules.actions.action import order_against
from game.rules.commands import Act, EndTurn, Move, execute
from game.rules.context import Context
from game.rules.errors import RefusalError
from game.rules.events import FightBegan, RoundBegan, TurnOrderChanged
from game.rules.movement.budget import movement_left
from game.rules.movement.placement import walker
from game.rules.odds.forecast import odds_of
from game.rules.turns.rounds import next_turn
from tests.drawings import draw_board, signs

ENGLISH = Catalogue("en")
ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the reference material is not beside the checkout"
)


def encounter_of(
    drawing, rules="rulebook", options=None, tables=None, edges=None, rooms=(), traps=(), **sheets
):
    """Each keyword is a letter of the drawing, with its sheet. Capitals are heroes, the rest foes."""
    reader = Reader(Path("scene.yaml"))
    board = draw_board(drawing, edges=edges or {}, rooms=rooms)
    battlemap = BattleMap(board, Scenery.blank(board.width, board.height))
    squares = {sign: list(at) for at, sign in reversed(signs(drawing).items())}
    creatures = [
        {"name": sign, "side": "heroes" if sign.isupper() else "foes", "at": squares[sign]} | sheet
        for sign, sheet in sheets.items()
    ]
    written = yaml.safe_dump({"options": options, "tables": tables, "creatures": creatures}, sort_keys=False)
    pairs = reader.pairs(yaml.compose(written))
    bestiary = Bestiary(read_ruleset(reader, rules, pairs), reader)
    builder = EncounterBuilder(bestiary, battlemap)
    builder.add_list(reader, pairs["creatures"])
    assert not reader.problems, [ENGLISH(problem.cause) for problem in reader.problems]
    return Encounter(
        reader.file, "Scene", bestiary.rules, battlemap, bestiary, "", tuple(builder.placed), (), traps
    )


def reach_of(battle, creature):
    return Reach(battle.board, walker(battle, creature), movement_left(battle, creature))


class ScriptedContext(Context):
    def __init__(self, scene, battle, dice, choices):
        super().__init__(battle)
        self.scene, self.dice, self.choices = scene, list(dice), list(choices)

    def emit(self, event):
        self.scene.battle_log.record(0, event, self.battle)

    def roll_die(self, who, name, sides):
        assert self.dice, f"no die is scripted for {ENGLISH(name)} (d{sides})"
        assert 1 <= self.dice[0] <= sides, f"{ENGLISH(name)} is a d{sides}"
        return self.dice.pop(0)

    def answer(self, question):
        self.scene.questions.append(question)
        if not self.choices:
            return question.choices[0]
        wanted = self.choices.pop(0)
        return next(choice for choice in question.choices if wanted in (choice.key, choice.square))


class Scene:
    """Starts in mid-fight, in the order of the sheets, unless `fight=False`. `scene["A"]` is a creature."""

    def __init__(self, drawing, fight=True, **setting):
        self.encounter = encounter_of(drawing, **setting)
        self.battle = self.encounter.battle()
        self.battle_log, self.questions = BattleLog(), []
        if fight:
            order = tuple(creature.id for creature in self.battle.present() if creature.takes_turns)
            ctx = self.ctx()
            for event in (FightBegan(None), TurnOrderChanged(None, order), RoundBegan(None, 1)):
                ctx.emit(event)
            next_turn(ctx)

    def __getitem__(self, name):
        return next(creature for creature in self.battle.creatures.values() if ENGLISH(creature.name) == name)

    @property
    def active(self):
        return ENGLISH(self.battle.active.name) if self.battle.active else None

    @property
    def log(self):
        return [ENGLISH(line.text) for line in self.battle_log.lines()]

    def ctx(self, dice=(), choose=()):
        return ScriptedContext(self, self.battle, dice, choose)

    def play(self, command, dice=(), choose=(), lenient=False):
        """`choose` names choices by key or by square; once it runs out, the first is taken."""
        ctx = self.ctx(dice, choose)
        ctx.lenient = lenient
        execute(ctx, command)
        assert not ctx.dice, f"dice left over: {ctx.dice}"
        assert not ctx.choices, f"choices left over: {ctx.choices}"

    def action(self, name, action):
        """By its key or its English name."""
        return next(a for a in self.battle.rules.actions(self[name]) if action in (a.key, ENGLISH(a.name)))

    def act(self, name, action, at=None, picks=None, **script):
        """`at` is a square or a creature's name."""
        actor, chosen, target = self[name], self.action(name, action), None
        if isinstance(at, str):
            at, target = order_against(self.battle, actor, chosen, self[at])[:2]
        self.play(Act(actor.id, chosen.key, at, target, picks or {}), **script)

    def move(self, name, to, **script):
        self.play(Move(self[name].id, tuple(step.to for step in self.reach(name).path(to))), **script)

    def end_turn(self, **script):
        self.play(EndTurn(), **script)

    def reach(self, name):
        return reach_of(self.battle, self[name])

    def odds(self, name, action, target, picks=None):
        actor, chosen = self[name], self.action(name, action)
        order = order_against(self.battle, actor, chosen, self[target])._replace(picks=picks or {})
        return odds_of(self.battle, actor, chosen, order, self[target])


def refusal(function, *arguments, **keywords):
    """Why the rules refuse something, in English."""
    with pytest.raises(RefusalError) as refused:
        function(*arguments, **keywords)
    return ENGLISH(refused.value.reason)
