"""A puzzle being played: the battle screen with its task, loaded dice, and no save."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.encounter import Encounter
from game.content.loading import load_encounter
from game.content.maps.painting.tileset import TILESET
from game.practice.puzzles.attempt import Attempt
from game.practice.puzzles.generator import PuzzleRequest, make_puzzle
from game.practice.puzzles.proof import Proof
from game.practice.puzzles.scores import Scores
from game.rules.actions.attacks import AimedAction
from game.rules.actions.effect_actions import EffectAction
from game.rules.battle import Battle
from game.rules.movement.budget import budget
from game.text import Text, listed, say
from game.ui.app import App
from game.ui.board.art_loading import preload_art
from game.ui.board.view import Art
from game.ui.dialogs.message import Confirmation
from game.ui.practice.lesson import Lesson
from game.ui.practice.lesson_screen import LessonScreen
from game.ui.puzzles.result import PuzzleResult
from game.ui.puzzles.solution import SolutionTool
from game.ui.toolkit.gui import Button, Callback
from game.ui.toolkit.waiting import Progress


def start_puzzle(
    app: App, request: PuzzleRequest, name: str, scores: Scores, leave: Callback, onward: Callback
) -> None:
    """`name` is that of its score. `leave` goes back to the page of puzzles, and `onward` to another one."""

    def make_screen() -> PuzzleScreen:
        puzzle = make_puzzle(request)
        with TemporaryDirectory() as folder:
            for file, data in puzzle.files("puzzle", TILESET.as_posix()).items():
                Path(folder, file).write_bytes(data)
            encounter = load_encounter(Path(folder, "puzzle.yaml"))
        return PuzzleScreen(app, Attempt(puzzle, name, scores), encounter, leave, onward)

    screen = app.wait_for(make_screen, Progress(say("puzzle.making")))
    preload_art(app, screen.display.art, screen.session.match.battle)
    app.show(app.preload(lambda: screen))


class PuzzleScreen(LessonScreen):
    has_gm = False
    """Its menu could seat the computer in the player's place."""

    def __init__(
        self,
        app: App,
        attempt: Attempt,
        encounter: Encounter,
        leave: Callback,
        onward: Callback,
        art: Art | None = None,
    ) -> None:
        request, proof = attempt.puzzle
        theme, difficulty = say(f"puzzle.theme.{request.theme}"), say(f"difficulty.{request.difficulty}")
        heading = say(
            "puzzle.heading", theme=theme, difficulty=difficulty, rules=say(f"rules.{encounter.rules.name}")
        )
        buttons = [
            Button(say("drill.retry"), self.retry, "restart"),
            Button(say("puzzle.solution"), self.ask_for_solution, "map-marker-path"),
        ]
        task = say("puzzle.task", goal=_goal(proof.start), best=app.gui.translate.percent(proof.best))
        clue = _lines(
            say(f"puzzle.clue.{request.theme}"),
            say(f"puzzle.rules.{encounter.rules.name}"),
            say("puzzle.rules"),
        )
        lesson = Lesson(heading, "", _lines(task, *_party(proof)), clue, buttons)
        back = Button(say("puzzle.title"), leave, "puzzle")
        super().__init__(app, attempt.begin(encounter), art, lesson, back)
        self.attempt, self.encounter, self._onward = attempt, encounter, onward
        self._counts = not attempt.is_scored

    def retry(self) -> "PuzzleScreen":
        again = PuzzleScreen(
            self.app, self.attempt, self.encounter, self.back.callback, self._onward, self.display.art
        )
        self.app.show(again)
        return again

    def ask_for_solution(self) -> None:
        if self.attempt.is_scored:
            self.show_solution()
            return
        give_up = Button(say("puzzle.give_up"), self.show_solution, "map-marker-path")
        cost, safe = say("puzzle.give_up.cost"), say("ui.cancel")
        self.app.open(Confirmation(self.app, say("puzzle.solution"), cost, give_up, safe))

    def show_solution(self) -> None:
        self.attempt.give_up()
        screen = self.retry()
        screen.tools.pick(SolutionTool(screen.display, screen.session, self.attempt.puzzle.proof))

    def show_result(self) -> None:
        buttons = [self.back, *self.lesson.buttons, Button(say("puzzle.next"), self._onward, "arrow-right")]
        appraisal = self.attempt.appraise(self.session.match)
        self.app.open(PuzzleResult(self.app, self.attempt, appraisal, buttons, counts=self._counts))
        self._counts = False


def _goal(battle: Battle) -> Text:
    names = tuple(objective.name for objective in battle.objectives if objective.kind == "fell")
    return say("puzzle.goal.fell", names=listed(names)) if names else say("puzzle.goal.reach")


def _party(proof: Proof) -> Iterator[Text]:
    """What each hero can do. The action bar shows only the one whose turn it is."""
    battle = proof.start
    for hero, damage in zip(battle.present(), proof.weapon_damage, strict=False):
        words = say("puzzle.hero", who=hero.name, squares=budget(battle, hero))
        for action in battle.rules.actions(hero):
            if isinstance(action, AimedAction) and action.offered(battle, hero):
                # A weapon's own hint gives its damage as a bare number, which is clear only for dice.
                blow = *action.reach_hint(), say("describe.damage", dice=damage)
                hint = action.hint() if isinstance(action, EffectAction) else blow
                words = say("puzzle.action", before=words, name=action.name, hint=hint)
        yield words


def _lines(*lines: Text) -> Text:
    return reduce(lambda above, below: say("note.lines", above=above, below=below), lines)
