"""The user's preferences, kept from one run to the next."""

import locale
import os
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from game.folders import home, write_atomically

CameraMode = Literal["frames", "follows", "locked"]
"""It pans and zooms to the action, only pans, or stays where it is put."""
TvTokens = Literal["all", "foes", "none"]
"""Whose tokens the players' window draws. The others are real miniatures."""


def _system_language() -> Literal["en", "fr"]:
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(variables, locale.getlocale()[0] or "")
    return "fr" if name.lower().startswith("fr") else "en"


class Settings(BaseModel):
    language: Literal["en", "fr"] = Field(default_factory=_system_language)
    text_size: Annotated[int, Field(ge=80, le=200)] = 100
    """In per cent."""
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    camera: CameraMode = "frames"
    turn_banner: bool = True
    large_dice: bool = True
    side_panel: bool = True
    sound: bool = True
    grid: bool = True
    full_screen: bool = False
    tv_tokens: TvTokens = "all"
    tv_quarter_turns: Annotated[int, Field(ge=0, le=3)] = 0
    """Clockwise."""
    true_scale: bool = False
    screen_inches: Annotated[int, Field(ge=10, le=120)] = 43
    """The diagonal of the players' screen, for true scale."""
    folder: str = ""
    """Where the user last opened a file."""

    @classmethod
    def load(cls) -> "Settings":
        """Preferences are not worth refusing to start for: unreadable ones are the defaults."""
        with suppress(OSError, ValueError):
            return cls.model_validate_json((home() / "settings.json").read_bytes())
        return cls()

    def store(self) -> None:
        text = self.model_dump_json(indent=2, exclude_unset=True)
        write_atomically(home() / "settings.json", text.encode())
