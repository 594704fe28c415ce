"""The end screen: who won, the damage dealt and taken, and what the ruleset awards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.play.log import side_name
from game.play.match import Match
from game.practice.progress import record_win
from game.rules.calculators import Breakdown
from game.rules.events import Event, MapEntered, RoundBegan, Wounded
from game.rules.movement.travel import party_elsewhere
from game.session.session import Session
from game.text import Text, Value, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.menus.maps_dialog import open_maps
from game.ui.battle.travel import switch_to_next_part
from game.ui.board.objectives import look_of
from game.ui.board.portraits import side_indices
from game.ui.dialogs.base import Dialog
from game.ui.party.screen import open_party
from game.ui.saves.replay import open_replay, take_over
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui


def announce_end(display: BattleDisplay, session: Session, review: Callback) -> None:
    """An adventure goes on for as long as anyone in the party stands, so it gets only a notice."""
    app, battle = display.app, session.match.battle
    try:
        record_win(session.game)
    except OSError as error:
        app.notify(say("progress.not_kept", cause=error.strerror or ""))
    if session.game.is_adventure and battle.winner == battle.heroes:
        app.sound("fanfare")
        app.notify(
            say("travel.won"),
            Button(say("party.spoils"), partial(open_party, display, session), "bag-personal"),
        )
    elif any(creature.standing for part in party_elsewhere(battle).values() for creature in part):
        switch = Button(
            say("travel.switch_to_them"), partial(switch_to_next_part, session), "swap-horizontal"
        )
        app.notify(say("travel.lost_here"), switch)
    else:
        app.open(EndScreen(display, session, review))


class EndScreen(Dialog):
    width = 1040

    def __init__(self, display: BattleDisplay, session: Session, review: Callback) -> None:
        self.session, game = session, session.game
        super().__init__(display.app, game.here.name if game.is_adventure else game.name)
        self.display, self.game, self.review, self.battle = display, game, review, display.battle
        self.dealt: Counter[int] = Counter()
        self.taken: Counter[int] = Counter()
        self.rounds = 0
        match = game.match
        creatures = match.battle.creatures
        self.first_step = match.visit_of_last_fight().start
        for event in _events_here(match):
            self.rounds += isinstance(event, RoundBegan)
            if isinstance(event, Wounded) and event.who in self.battle.creatures:
                self.taken[event.who] += event.amount
                if event.by is not None and creatures[event.by].side != creatures[event.who].side:
                    self.dealt[event.by] += event.amount
        self.lost = self.battle.winner in match.players and self.battle.party not in match.players
        self.breakdowns = self._aftermath()
        self.app.sound("fanfare")

    def body(self, gui: Gui, rect: FRect) -> float:
        battle, winner, lost = self.battle, self.battle.winner, self.lost
        if winner is None:
            icon, headline = "skull", say("log.draw")
        elif lost:
            icon, headline = "skull", say("end.defeat")
        else:
            icon, headline = "trophy", say("log.won", side=side_name(winner))
        gui.icon(icon, (rect.centerx, rect.y + 22), 44, theme.MUTED if lost else theme.GOLD)
        gui.text(
            headline, (rect.centerx, rect.y + 68), 34, theme.BRIGHT_GOLD, Typeface.TITLE, "centre", rect.w
        )
        rounds = say("end.rounds", rounds=self.rounds)
        gui.text(rounds, (rect.centerx, rect.y + 100), 16, theme.MUTED, align="centre")
        y, sides = rect.y + 128 + self._draw_objectives(gui, rect.move(0, 126)), side_indices(battle)
        self._draw_row(gui, rect, y, [say("end.dealt"), say("end.taken"), say("end.state")], theme.MUTED)
        most = max([1, *(self.dealt[creature.id] for creature in battle.present())])
        for creature in sorted(
            battle.present(),
            key=lambda c: (c.side != winner, c.is_bystander, sides[c.side], -self.dealt[c.id]),
        ):
            y += 31
            box = gui.pixels(FRect(rect.x, y - 15, 30, 30))
            side, portraits = sides[creature.side], self.display.art.portraits
            gui.surface.blit(portraits.token(creature.sheet, side, box.w, fallen=not creature.standing), box)
            colour, names = theme.side_colour(side), min(260, rect.w - 380)
            gui.text(creature.name, (rect.x + 40, y), 17, colour, Typeface.BOLD, room=names)
            if (track := FRect(rect.x + names + 50, y - 5, rect.w - names - 380, 10)).w > 0:
                gui.gauge(track, self.dealt[creature.id] / most, colour)
            known = creature.standing and not self.display.withholds(creature)
            state = (
                say("card.hp", hp=creature.hp, most=creature.sheet.hp)
                if known
                else say(f"status.{creature.status}")
            )
            self._draw_row(
                gui, rect, y, [self.dealt[creature.id], self.taken[creature.id], state], theme.TEXT
            )
        for title, breakdowns in self.breakdowns:
            y += 40
            gui.text(title, (rect.x, y), 18, theme.GOLD, Typeface.TITLE)
            for breakdown in breakdowns:
                y += 25
                items = tuple(say("odds.parts", name=name, parts=value) for name, value in breakdown.items)
                gui.cover(FRect(rect.x, y - 12, rect.w, 24), items or None)
                gui.text(breakdown.title, (rect.x, y), room=rect.w * 0.55)
                gui.text(
                    breakdown.total,
                    (rect.right - 8, y),
                    face=Typeface.BOLD,
                    align="right",
                    room=rect.w * 0.42,
                )
        return y + 20 - rect.y

    def buttons(self) -> Sequence[Button]:
        app, game, art = self.app, self.game, self.display.art
        goes_on = game.is_adventure and self.battle.winner == self.battle.heroes
        return [
            *[Button(say("end.stay"), self.leave, "map")] * (not goes_on),
            *[
                Button(
                    say("party.spoils"),
                    self.leave_with(open_party, self.display, self.session),
                    "bag-personal",
                )
            ]
            * (self.battle.winner == self.battle.party),
            Button(say("review.title"), self.review, "chart-line"),
            Button(say("replay.open"), lambda: open_replay(app, game, art), "filmstrip"),
            Button(say("end.again"), lambda: take_over(app, game, self.first_step), "restart")
            if self.lost
            else Button(
                say("travel.next"), partial(open_maps, self.display, self.session), "map-marker-path"
            ),
            Button(say("travel.play_on"), self.leave, "play")
            if goes_on
            else Button(say("menu.home"), app.go_home, "home"),
        ]

    def _draw_objectives(self, gui: Gui, rect: FRect) -> float:
        battle, y = self.battle, rect.y
        won = battle.winner == battle.heroes
        for objective in battle.objectives:
            (icon, colour), words = look_of(objective), objective.outcome
            if objective.state == "open" and objective.is_goal:
                words = say("objective.not_needed" if won else "objective.unmet", objective=objective.label)
            elif objective.state == "open":
                words = say("objective.kept", objective=objective.label) if won else objective.label
            width = gui.text(words, (rect.centerx + 12, y), 17, colour, align="centre", room=rect.w - 60)
            gui.icon(icon, (rect.centerx - width / 2 - 4, y), 19, colour)
            y += 25
        return y - rect.y

    def _draw_row(self, gui: Gui, rect: FRect, y: float, cells: list[Value], colour: theme.Colour) -> None:
        for cell, right in zip(cells, (280, 170, 8), strict=True):
            gui.text(cell, (rect.right - right, y), 16, colour, align="right", room=150)

    def _aftermath(self) -> list[tuple[Text, Sequence[Breakdown]]]:
        battle, sections = self.battle, []
        for calculator in battle.rules.calculators:
            if calculator.end_screen:
                whom = [
                    c
                    for c in battle.present()
                    # An objective may end the battle with enemies standing, who earn nobody anything.
                    if not (c.is_bystander or (c.is_combatant and c.side != battle.winner))
                    and (c.side == battle.winner) == (calculator.end_screen == "winners")
                ]
                defaults = {setting.key: setting.default for setting in calculator.settings}
                if breakdowns := calculator.calculate(battle.rules.tables, whom, defaults):
                    sections.append((say(f"reckoning.{calculator.key}"), breakdowns))
        return sections


def _events_here(match: Match) -> Iterator[Event]:
    """Those of every visit to the map in play. Other maps' creatures have the same numbers."""
    on = 0
    for event in (event for step in match.steps[: match.done] for event in step.events):
        on = event.number if isinstance(event, MapEntered) else on
        if on == match.battle.adventure.here:
            yield event
