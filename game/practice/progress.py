"""Which shipped battles have been won, and against which level of the computer."""

from pathlib import Path

from game.ai.players.levels import LEVELS
from game.content.loading import load_encounter, shipped_adventure
from game.folders import MAPS, home
from game.play.match import Match
from game.rules import gm
from game.rules.creature import are_hostile
from game.rules.turns.deployment import Deploy
from game.saves.game import Game

_HARMLESS = gm.PassUnseen, gm.ShowHandout, gm.SetNotes, gm.SetCreatureNote
"""The GM's commands that change nothing in a fight."""
_HELPING = tuple(each for each in vars(gm).values() if isinstance(each, type) and each not in _HARMLESS)


def gm_has_helped(match: Match) -> bool:
    attempts = (step.attempt for step in match.steps[: match.done])
    return any(attempt.lenient or isinstance(attempt.command, _HELPING) for attempt in attempts)


def best_win(file: Path) -> str | None:
    """The highest level that this shipped battle has been won against."""
    if not file.resolve().is_relative_to(MAPS.resolve()):
        return None
    return next((level for level in reversed(list(LEVELS)) if _win_file(file, level).is_file()), None)


def adventure_encounters() -> list[Path]:
    """One for each map of the shipped adventure."""
    return [battlemap.with_suffix(".yaml") for battlemap in sorted(shipped_adventure().parent.glob("*.tmx"))]


def record_win(game: Game) -> None:
    """Note the win on the map in play, if it counts. Raises OSError."""
    if level := _level_beaten(game):
        (marker := _win_file(game.here.file, level)).parent.mkdir(parents=True, exist_ok=True)
        marker.touch()


def _level_beaten(game: Game) -> str | None:
    """The weakest of the foes' levels, if people have beaten the computer at a battle as it was shipped."""
    battle, computer = game.match.battle, game.match.seating.computer
    levels = [computer.get(side) for side in battle.sides() if are_hostile(side, battle.heroes)]
    if battle.winner != battle.heroes or battle.heroes in computer or None in levels:
        return None
    if not (game.here.file.is_relative_to(MAPS.resolve()) and game.here.file.is_file()) or gm_has_helped(
        game.match
    ):
        return None
    if not battle.adventure.here and _was_altered(game):
        return None
    return next((level for level in LEVELS if level in levels), None)


def _was_altered(game: Game) -> bool:
    """On the preparation screen. Moving the heroes about is fair."""
    played, shipped = game.match.steps[0].attempt.command, load_encounter(game.here.file).deployment()

    def essentials(deploy: Deploy) -> object:
        foes = [recruit for recruit in deploy.recruits if recruit.side != deploy.heroes]
        heroes = sorted(recruit.sheet_json for recruit in deploy.recruits if recruit.side == deploy.heroes)
        return foes, heroes, deploy.objectives

    return not isinstance(played, Deploy) or essentials(played) != essentials(shipped)


def _win_file(battle: Path, level: str) -> Path:
    """Each win is an empty file, so that no failed write can lose the others."""
    name = "-".join(battle.resolve().relative_to(MAPS.resolve()).with_suffix("").parts)
    return home() / "wins" / f"{name}.{level}.won"
