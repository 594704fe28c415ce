"""One line of text being typed."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame


@dataclass
class TextBox:
    text: str = ""
    longest: int = 80
    after: int = 0
    """How many characters follow the caret."""
    selected: bool = True
    """The whole text is replaced by what is typed next, as when a field has just been entered."""
    paste_long: Callable[[str], object] | None = None
    """Takes pasted text that is too long for the box, or has several lines."""

    @property
    def caret(self) -> int:
        return max(0, len(self.text) - self.after)

    def type(self, words: str) -> None:
        if self.selected:
            self.text, self.after, self.selected = "", 0, False
        fitting = "".join(filter(str.isprintable, words))[: max(0, self.longest - len(self.text))]
        self.text = self.text[: self.caret] + fitting + self.text[self.caret :]

    def press(self, key: int, control: bool) -> None:
        caret = self.caret
        if control and key == pygame.K_a:
            self.selected = True
        elif control and key == pygame.K_v:
            pasted = pygame.scrap.get_text()
            is_long = len(pasted) > self.longest or "\n" in pasted.strip()
            (self.paste_long if self.paste_long and is_long else self.type)(pasted)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.selected:
            self.type("")
        elif key == pygame.K_BACKSPACE:
            self.text = self.text[: max(0, caret - 1)] + self.text[caret:]
        elif key == pygame.K_DELETE:
            self.text, self.after = self.text[:caret] + self.text[caret + 1 :], max(0, self.after - 1)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END):
            moves = {
                pygame.K_LEFT: self.after + 1,
                pygame.K_RIGHT: self.after - 1,
                pygame.K_HOME: len(self.text),
            }
            self.after, self.selected = max(0, min(len(self.text), moves.get(key, 0))), False
