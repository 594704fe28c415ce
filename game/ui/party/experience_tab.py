"""The tab of experience: what each foe is worth, and each hero's share, which the GM may change."""

import re
from functools import partial

from pygame import FRect

from game.rules.creature import Creature
from game.rules.downtime.experience import Foe, GiveExperience, share_of, uncounted_foes, worth
from game.rules.downtime.party import adventurers
from game.text import Value, say
from game.ui.battle.display import BattleDisplay
from game.ui.party.tab import Play, Tab, heading
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import draw_text_box

_LINE = 30


class ExperienceTab(Tab):
    name, icon = say("party.tab.experience"), "star"
    margin = 96

    def __init__(self, display: BattleDisplay, play: Play) -> None:
        super().__init__(display, play)
        self.battle = battle = display.playback.battle
        self.heroes = adventurers(battle)
        name_of = self.app.gui.translate
        self.foes = sorted(
            uncounted_foes(battle), key=lambda foe: (not foe.beaten, foe.key[0], name_of(foe.creature.name))
        )
        self.ticked = {foe.key for foe in self.foes if foe.beaten}
        self.worths = {foe.key: self._describe(foe.creature) for foe in self.foes} if self.heroes else {}
        self.awards = {hero.id: TextBox(longest=9) for hero in self.heroes}
        self.shares = dict.fromkeys(self.awards, "")
        """The ruleset's figure for each hero."""
        self._share_out()

    def draw(self, gui: Gui, rect: FRect) -> float:
        y = rect.y + (heading(gui, rect, rect.y, say("party.foes_met")) if self.worths else 0)
        for foe in self.foes if self.worths else ():
            line, ticked = FRect(rect.x, y, rect.w, _LINE), foe.key in self.ticked
            points, basis, working = self.worths[foe.key]
            gui.blank_button(
                line, foe.creature.name, partial(self._tick, foe), "quiet", working if ticked else None
            )
            box = "checkbox-marked" if ticked else "checkbox-blank-outline"
            gui.icon(box, (line.x + 14, line.centery), 21, theme.GOLD if ticked else theme.MUTED)
            # What a foe is worth tells how strong it is, so that waits until it counts.
            end = line.right - 6, line.centery
            used = gui.text(points, end, face=Typeface.BOLD, align="right", room=110) if ticked else 0
            if ticked:
                used += 12 + gui.text(
                    basis, (end[0] - used - 12, end[1]), 13, theme.MUTED, align="right", room=120
                )
            colour = theme.TEXT if ticked else theme.MUTED
            gui.text(foe.creature.name, (line.x + 32, line.centery), 16, colour, room=line.w - 46 - used)
            y += _LINE
        advice = say("party.xp_advice" if self.foes else "party.no_xp")
        return y + 8 + gui.paragraph(advice, (rect.x, y + 8), rect.w, 15, theme.MUTED) - rect.y

    def draw_beside(self, gui: Gui, rect: FRect, member: Creature) -> None:
        if box := self.awards.get(member.id):
            gui.text(say("party.award"), (rect.x + 2, rect.y + 10), 13, theme.MUTED, room=rect.w)
            field = FRect(rect.x, rect.y + 20, rect.w, 30)
            draw_text_box(gui, field, box, say("party.award_of", who=member.name))

    def main_button(self) -> Button:
        return Button(say("party.give_xp"), self._give, self.icon)

    def _describe(self, foe: Creature) -> tuple[Value, Value, Value]:
        """Its worth, as a range if that depends on the hero, and how it is worked out."""
        worths = [worth(self.battle, foe, hero) for hero in self.heroes]
        low, high = min(each.points for each in worths), max(each.points for each in worths)
        lines = (say("odds.parts", name=name, parts=value) for name, value in worths[0].working)
        parts = "\n".join(map(self.app.gui.translate.heading, lines))
        return low if low == high else f"{low}–{high}", worths[0].basis, parts or worths[0].basis

    def _tick(self, foe: Foe) -> None:
        self.ticked ^= {foe.key}
        self._share_out()

    def _share_out(self) -> None:
        """A figure that the GM has typed stays."""
        foes = [foe.creature for foe in self.foes if foe.key in self.ticked]
        for hero in self.heroes:
            box, was = self.awards[hero.id], self.shares[hero.id]
            self.shares[hero.id] = str(share_of(self.battle, foes, hero))
            box.text = self.shares[hero.id] if box.text == was else box.text

    def _give(self) -> None:
        changes = []
        for hero in self.heroes:
            typed = "".join(self.awards[hero.id].text.split()).replace("−", "-") or "0"
            if not re.fullmatch(r"[-+]?\d+", typed, re.ASCII):
                self.app.notify(say("party.not_xp", who=hero.name, value=typed))
                return
            if typed != self.shares[hero.id]:
                changes.append((hero.id, int(typed)))
        self.play(GiveExperience(tuple(sorted(self.ticked)), tuple(changes)))
