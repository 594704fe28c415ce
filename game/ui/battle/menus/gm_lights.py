"""The parts of the GM's menu on daylight and lights."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Any

from game.board.light import FLAME, LARGEST_RADIUS, TORCH_RADIUS, Light, LightColour, Lighting
from game.board.squares import Square
from game.rules import gm
from game.rules.actions.action import Setting
from game.rules.commands import Command
from game.rules.creature import Creature
from game.rules.items.lamps import lamp_in_hand
from game.rules.vision.sight import in_view
from game.session.session import Session
from game.text import Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.gm_tools import SquarePicker
from game.ui.battle.tools.tool import Tool
from game.ui.dialogs.input import InputDialog
from game.ui.toolkit.gui import Button

_LIGHTINGS: dict[Lighting, str] = {"day": "weather-sunny", "dusk": "weather-sunset", "dark": "weather-night"}
_COLOURS: dict[str, LightColour] = {
    "flame": FLAME,
    "white": (255, 255, 255),
    "red": (255, 110, 90),
    "green": (130, 255, 150),
    "blue": (130, 175, 255),
}


class LightMenu:
    def __init__(self, display: BattleDisplay, session: Session, pick_tool: Callable[[Tool], object]) -> None:
        self._display, self._session, self._pick_tool = display, session, pick_tool

    def of_the_map(self) -> list[Button | Text]:
        """The same whether the map has lights or not, since players may be looking."""
        now = self._display.battle.lighting
        return [
            *(self._button(key, icon, gm.SetLighting(key)) for key, icon in _LIGHTINGS.items() if key != now),
            Button(say("gm.menu.light.add"), self._add, "lightbulb-on"),
            self._button("all_lit", "fire", gm.SwitchLights(None, lit=True)),
            self._button("all_out", "fire-off", gm.SwitchLights(None, lit=False)),
        ]

    def of_a_square(self, at: Square) -> list[Button | Text]:
        """In the players' view, only for a square that is in sight."""
        battle = self._display.playback.battle
        fixed = next((light for light in battle.lights if light.at == at), None)
        lit = [item.lit for square, item in battle.ground_items if square == at and item.light]
        lit += [fixed.lit] if fixed else []
        if not lit or (
            self._display.for_players and battle.fog and not in_view(battle)[battle.board.index(at)]
        ):
            return []
        items: list[Button | Text] = [
            say("field.light"),
            self._button("out", "fire-off", gm.SwitchLights(at, lit=False))
            if any(lit)
            else self._button("lit", "fire", gm.SwitchLights(at, lit=True)),
        ]
        if fixed:
            change = partial(self._ask, fixed, lambda light: self._session.try_play(gm.SetLight(at, light)))
            items.append(Button(say("gm.menu.light.change"), change, "palette"))
            items.append(self._button("remove", "delete", gm.SetLight(at, None)))
        return items

    def of_a_creature(self, creature: Creature) -> list[Button]:
        needless = self._display.battle.lighting == "day" or lamp_in_hand(creature) or not creature.standing
        return [] if needless else [self._button("give", "torch", gm.GiveLamp(creature.id, "torch"))]

    def _button(self, key: str, icon: str, command: Command) -> Button:
        return Button(say(f"gm.menu.light.{key}"), partial(self._session.try_play, command), icon)

    def _add(self) -> None:
        def pick_square(light: Light) -> None:
            def place(at: Square) -> bool:
                return self._session.try_play(gm.SetLight(at, light))

            self._pick_tool(SquarePicker(self._display, say("gm.pick.light"), lambda at: (at,), place))

        self._ask(Light((0, 0), TORCH_RADIUS), pick_square)

    def _ask(self, light: Light, accept: Callable[[Light], object]) -> None:
        colours = _COLOURS if light.colour in _COLOURS.values() else {"own": light.colour} | _COLOURS
        choices = tuple((key, say(f"gm.form.light.colour.{key}")) for key in colours)
        chosen = next(key for key, colour in colours.items() if colour == light.colour)
        rows = [
            Setting("radius", say("gm.form.light.radius"), ceil(light.radius), low=1, high=LARGEST_RADIUS),
            Setting("colour", say("gm.form.light.colour"), chosen, choices),
        ]

        def done(values: Mapping[str, Any]) -> None:
            accept(light._replace(radius=values["radius"], colour=colours[values["colour"]], baked=False))

        app = self._display.app
        app.open(InputDialog(app, say("field.light"), [*rows], done))
