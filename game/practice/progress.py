"""Which shipped battles and expeditions have been won, and against which level of the computer."""

from collections.abc import Iterable
from pathlib import Path

from game.ai.players.levels import LEVELS
from game.content.loading import load_encounter, shipped_adventure
from game.folders import MAPS, home
from game.play.match import Match
from game.rules import gm
from game.rules.creature import are_hostile
from game.rules.rulesets import ruleset_names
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
    return _best_level(_name_of(file)) if _is_shipped_battle(file) else None


def best_expeditions() -> dict[str, str | None]:
    """By ruleset."""
    return {rules: _best_level(f"expedition-{rules}") for rules in ruleset_names()}


def adventure_encounters() -> list[Path]:
    """One for each map of the shipped adventure."""
    return [battlemap.with_suffix(".yaml") for battlemap in sorted(shipped_adventure().parent.glob("*.tmx"))]


def record_win(game: Game) -> None:
    """Note the win on the map in play, if it counts. Raises OSError."""
    if level := _level_beaten(game):
        _mark(_name_of(game.here.file), level)


def record_expedition(rules: str, level: str) -> None:
    """Raises OSError."""
    _mark(f"expedition-{rules}", level)


def level_faced(match: Match, foes: Iterable[str]) -> str | None:
    """The weakest of these sides' levels, if the computer plays them all and people play the party."""
    computer = match.seating.computer
    levels = [computer.get(side) for side in foes]
    if match.battle.heroes in computer or None in levels:
        return None
    return next((level for level in LEVELS if level in levels), None)


def _level_beaten(game: Game) -> str | None:
    """The level faced, if people have beaten the computer at a battle as it was shipped."""
    battle = game.match.battle
    level = level_faced(game.match, (side for side in battle.sides() if are_hostile(side, battle.heroes)))
    if battle.winner != battle.heroes or level is None:
        return None
    if not _is_shipped_battle(game.here.file) or gm_has_helped(game.match):
        return None
    return None if not battle.adventure.here and _was_altered(game) else level


def _was_altered(game: Game) -> bool:
    """On the preparation screen. Moving the heroes about is fair."""
    played, shipped = game.match.steps[0].attempt.command, load_encounter(game.here.file).deployment()

    def essentials(deploy: Deploy) -> object:
        foes = [recruit for recruit in deploy.recruits if recruit.side != deploy.heroes]
        heroes = sorted(recruit.sheet_json for recruit in deploy.recruits if recruit.side == deploy.heroes)
        return foes, heroes, deploy.objectives

    return not isinstance(played, Deploy) or essentials(played) != essentials(shipped)


def _is_shipped_battle(file: Path) -> bool:
    return file.resolve().is_relative_to(MAPS.resolve()) and file.is_file()


def _name_of(battle: Path) -> str:
    return "-".join(battle.resolve().relative_to(MAPS.resolve()).with_suffix("").parts)


def _best_level(name: str) -> str | None:
    return next((level for level in reversed(list(LEVELS)) if _win_file(name, level).is_file()), None)


def _mark(name: str, level: str) -> None:
    (marker := _win_file(name, level)).parent.mkdir(parents=True, exist_ok=True)
    marker.touch()


def _win_file(name: str, level: str) -> Path:
    """Each win is an empty file, so that no failed write can lose the others."""
    return home() / "wins" / f"{name}.{level}.won"
