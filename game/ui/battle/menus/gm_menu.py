"""The GM's menus for a creature, a door, a trap, a chest and the battle. They list what the view shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.board.squares import Square, footprint
from game.board.terrain import Terrain
from game.rules import gm
from game.rules.commands import Ambush, Command
from game.rules.creature import Awareness, Creature, Status
from game.rules.effects.types import INSIDE, Condition
from game.rules.effects.zones import ICONS
from game.rules.gm.board import SetChest
from game.rules.turns.deployment import Recruit
from game.session.session import Session
from game.text import Phrase, Text, Value, say, term
from game.ui.battle.display import BattleDisplay
from game.ui.battle.menus.condition_menu import ConditionMenu
from game.ui.battle.menus.creature_details import CreatureDetails, ask_again_buttons
from game.ui.battle.menus.free_action import FreeActionMenus
from game.ui.battle.menus.gm_forms import GmForms, change_seating
from game.ui.battle.menus.gm_lights import LightMenu
from game.ui.battle.menus.maps_dialog import open_maps
from game.ui.battle.menus.notes import NoteMenus
from game.ui.battle.tools.click_plan import door_near
from game.ui.battle.tools.gm_tools import BrushTool, Ruler, SquarePicker
from game.ui.battle.tools.pen import Pen, PenSettings
from game.ui.battle.tools.tool import Tool
from game.ui.bestiary.dialog import BestiaryDialog
from game.ui.dialogs.menu import SUBMENU, Menu
from game.ui.sheet_editor.in_battle import edit_sheet
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.gui import Button

Items = list[Button | Text]
_PAINTS = (
    ("wall", Terrain.WALL, 1),
    ("obstacle", Terrain.OBSTACLE, 1),
    ("pit", Terrain.PIT, 1),
    ("difficult", Terrain.FLOOR, 2),
    ("floor", Terrain.FLOOR, 1),
)


class GmMenu:
    def __init__(self, display: BattleDisplay, session: Session, pick_tool: Callable[[Tool], object]) -> None:
        self._app, self._display, self._session, self._pick_tool = display.app, display, session, pick_tool
        self._forms = GmForms(display, session)
        self._free_actions = FreeActionMenus(display, session, pick_tool, self._show)
        self._notes = NoteMenus(display, session, pick_tool)
        self._lights = LightMenu(display, session, pick_tool)
        self._at: Point = (0, 0)
        self._pen = PenSettings()

    def open(self, at: Point | None = None) -> None:
        """For what is pointed at or, with nothing there or with `at` given, for the whole battle."""
        display = self._display
        display.playback.skip()
        display.follow_map()
        point, square = (None, None) if at else (display.controls.point, display.controls.square)
        self._at = at or (display.view.painter.points(square).topright if square else (80, 80))
        battle, general = display.battle, self._general()
        items: Items = []
        if point is not None and square and display.is_explored(square):
            there = [creature for creature in battle.present() if square in creature.squares]
            if len(there) == 1:
                items += self._creature(there[0])
            else:
                items += [self._submenu(c.name, "account", self._creature(c)) for c in there]
            if (door := door_near(battle, point, 0.5)) is not None:
                items += self._door(door)
            for number, trap in enumerate(display.playback.battle.traps):
                if square in trap.squares and trap in battle.traps:
                    items += self._trap(number)
            for number, chest in enumerate(display.playback.battle.chests):
                if square in chest.squares and chest in battle.chests:
                    items += self._chest(number)
            items += [
                self._command("remove_zone", ICONS[zone.look], gm.RemoveZone(zone.key), zone=zone.name)
                for zone in battle.zones
                if square in zone.squares
            ]
            items += self._lights.of_a_square(square)
            items += self._notes.of_square(square)
        self._show([*items, self._submenu(say("gm.menu.table"), "crown", general)] if items else general)

    def pick_pen(self) -> None:
        self._pick_tool(Pen(self._display, self._session, self._pen))

    def _show(self, items: Items) -> None:
        self._app.open(Menu(self._app, self._at, items))

    def _submenu(self, name: Phrase, icon: str, items: Items) -> Button:
        return Button(name, partial(self._show, items), icon, SUBMENU)

    def _command(self, key: str, icon: str, command: Command, **values: Value) -> Button:
        return Button(say(f"gm.menu.{key}", **values), partial(self._session.try_play, command), icon)

    def _creature(self, creature: Creature) -> Items:
        who, forms = creature.id, self._forms
        move = partial(self._pick_square, creature.who, creature.size, partial(gm.Place, who))
        details = CreatureDetails(self._display, self._session, creature)
        duplicate = Recruit(creature.name, creature.side, creature.sheet.to_json(), hidden=creature.hidden)
        items: Items = [
            say("plain", text=creature.name),
            Button(say("gm.menu.move"), move, "cursor-move"),
            Button(say("gm.menu.hp"), partial(forms.change_hit_points, creature), "heart"),
            Button(
                say("gm.menu.condition"), partial(self._open_conditions, creature), "alert-circle", SUBMENU
            ),
            *self._lights.of_a_creature(creature),
            *(
                self._command("relieve", c.icon, gm.RemoveCondition(who, c.key), condition=c.name)
                for c in creature.conditions
                if INSIDE not in c.tags
            ),
            *[Button(say("card.details"), partial(self._app.open, details), "text-box")]
            * bool(details.facts),
            *ask_again_buttons(self._session, creature),
            Button(say("gm.menu.own_stunt"), partial(self._free_actions.write, creature), "auto-fix"),
            Button(
                say("editor.edit"), partial(edit_sheet, self._app, self._session, creature), "account-edit"
            ),
            *self._notes.of_creature(creature),
            Button(say("gm.menu.side"), partial(forms.change_side, creature), "flag"),
            Button(say("gm.menu.budget"), partial(forms.change_budget, creature), "shoe-print"),
        ]
        if who in self._display.battle.turn_order:
            items += [
                self._command("earlier", "arrow-left", gm.Reorder(who, -1)),
                self._command("later", "arrow-right", gm.Reorder(who, 1)),
            ]
        items += self._awareness(creature)
        if creature is self._display.battle.active:
            items.append(self._command("action", "flash", gm.GrantAction()))
        return [
            *items,
            self._command("reveal", "eye", gm.Hide(who, False))
            if creature.hidden
            else self._command("hide", "eye-off", gm.Hide(who, True)),
            self._command("kill", "skull", gm.SetStatus(who, Status.DEAD))
            if creature.standing
            else self._command("revive", "heart-pulse", gm.SetStatus(who, Status.STANDING)),
            Button(say("gm.menu.duplicate"), partial(self._add, duplicate), "content-copy"),
            self._command("remove", "delete", gm.SetStatus(who, Status.REMOVED)),
        ]

    def _awareness(self, creature: Creature) -> Items:
        battle, who = self._display.battle, creature.id
        if creature.side == battle.party or not creature.is_combatant:
            return []
        if creature.lies_in_wait:
            return [self._command("ambush", "sword-cross", Ambush(who))] * (not battle.round)
        wake = self._command("wake", "alarm-light", gm.SetAwareness(who, Awareness.ALERT))
        calm = self._command("calm", "sleep", gm.SetAwareness(who, Awareness.CALM))
        forget = self._command("unaware", "help", gm.SetAwareness(who, Awareness.UNAWARE))
        if creature.is_alert or who in battle.turn_order:
            return [calm] if battle.round else [calm, forget]
        return [wake, forget if creature.awareness is Awareness.CALM else calm]

    def _door(self, number: int) -> Items:
        """In the players' view a door that nobody has tried may be locked or not, so it has both entries."""
        door, watched = self._display.battle.board.doors[number], self._display.for_players
        plain = "reveal" if door.secret else "shut" if door.open else "unlock"
        entries = [
            (not door.open, "open", "door-open", gm.SetDoor(number, open=True)),
            (
                door.secret or door.open or door.locked or watched,
                plain,
                "door-closed",
                gm.SetDoor(number, locked=door.secret and door.locked),
            ),
            (door.secret or not door.locked, "lock", "lock", gm.SetDoor(number, False, True, False, watched)),
            (door.open or not door.secret, "conceal", "eye-off", gm.SetDoor(number, secret=True)),
        ]
        changes = [self._command(f"door.{key}", icon, to) for offered, key, icon, to in entries if offered]
        return [say("terrain.door"), *changes]

    def _trap(self, number: int) -> Items:
        trap = self._display.playback.battle.traps[number]
        return [
            say("plain", text=trap.name),
            self._command("reveal", "eye", gm.SetTrap(number, False, False))
            if trap.hidden
            else self._command("trap.set", "eye-off", gm.SetTrap(number, True, False)),
            *[self._command("trap.disarm", "wrench", gm.SetTrap(number, False, True))] * (not trap.sprung),
        ]

    def _chest(self, number: int) -> Items:
        chest = self._display.playback.battle.chests[number]
        watched = self._display.for_players
        unknown = watched and not (chest.tried or chest.searched)
        unlock, lock = (SetChest(number, locked, chest.hidden, watched) for locked in (False, True))
        hide = SetChest(number, chest.locked, not chest.hidden)
        # Only the GM's view may tell what has not been found yet.
        secret = not (watched or chest.searched)
        return [
            say("plain", text=chest.name),
            *(say("gm.menu.chest.holds", line=term(line)) for line in chest.loot if secret),
            *[self._command("chest.unlock", "lock-open", unlock)] * (unknown or chest.locked),
            *[self._command("chest.lock", "lock", lock)] * (unknown or not chest.locked),
            self._command("reveal", "eye", hide) if chest.hidden else self._command("hide", "eye-off", hide),
        ]

    def _general(self) -> Items:
        display, session, battle = self._display, self._session, self._display.battle
        paints: Items = [
            self._brush(say(f"terrain.{name}"), "brush", partial(gm.Paint, terrain=terrain, cost=cost))
            for name, terrain, cost in _PAINTS
        ]
        fog: Items = [
            *[say("gm.menu.fog_unseen")] * (not display.for_players),
            self._command("fog_off" if battle.fog else "fog_on", "weather-fog", gm.SetFog(not battle.fog)),
            self._brush(say("gm.menu.unveil"), "eye", gm.RevealSquares, 1),
            self._brush(say("gm.menu.veil"), "eye-off", partial(gm.RevealSquares, known=False), 1),
        ]
        gone = [
            c
            for c in display.playback.battle.creatures.values()
            if c.status is Status.REMOVED
            and c.id not in battle.departed
            and (not display.for_players or (c.id in battle.met and not c.hidden))
        ]
        returns: Items = [
            Button(c.name, partial(session.try_play, gm.SetStatus(c.id, battle.rules.status_for(c))))
            for c in gone
        ]
        return [
            say("gm.menu.title"),
            Button(say("gm.menu.add"), self._open_bestiary, "account-plus"),
            *[self._submenu(say("gm.menu.bring_back"), "account-arrow-left", returns)] * bool(returns),
            *self._free_actions.general(),
            self._command("stop", "handshake", gm.StopFight())
            if battle.round
            else self._command("start", "sword-cross", gm.StartFight()),
            self._submenu(say("gm.menu.paint"), "brush", paints),
            self._submenu(say("field.fog"), "weather-fog", fog),
            self._submenu(say("field.light"), "torch", self._lights.of_the_map()),
            self._submenu(say("note.menu"), "note-text", self._notes.general()),
            Button(say("travel.open"), partial(open_maps, display, session), "map-marker-path"),
            Button(
                say("gm.menu.gm_view" if display.for_players else "gm.menu.players_view"),
                partial(session.set_gm_view, display.for_players),
                "incognito",
            ),
            Button(say("menu.seating"), partial(change_seating, display, session), "account-group"),
            Button(say("gm.menu.pen"), self.pick_pen, "draw", "E"),
            Button(say("gm.menu.ruler"), lambda: self._pick_tool(Ruler(display)), "ruler", "R"),
        ]

    def _open_conditions(self, creature: Creature) -> None:
        def add(condition: Condition) -> None:
            self._session.try_play(gm.AddCondition(creature.id, condition))

        make_up = partial(self._forms.add_condition, creature)
        self._app.open(ConditionMenu(self._app, self._at, self._display.battle.rules, add, make_up))

    def _brush(
        self, name: Text, icon: str, command: Callable[[tuple[Square, ...]], Command], radius: int = 0
    ) -> Button:
        prompt = say("gm.pick.brush", name=name)
        brush = BrushTool(
            self._display, prompt, lambda squares: self._session.try_play(command(squares)), radius
        )
        return Button(name, partial(self._pick_tool, brush), icon)

    def _add(self, recruit: Recruit) -> None:
        rules = self._display.battle.rules
        size = rules.read(recruit.sheet_json, rules.sheet_form).size
        self._pick_square(recruit.name, size, lambda at: gm.AddCreature(replace(recruit, at=at)))

    def _pick_square(self, who: Value, size: int, command: Callable[[Square], Command]) -> None:
        prompt, shape = say("gm.pick.place", who=who), partial(footprint, size=size)
        self._pick_tool(
            SquarePicker(self._display, prompt, shape, lambda at: self._session.try_play(command(at)))
        )

    def _open_bestiary(self) -> None:
        app, bestiary, display = self._app, self._session.game.bestiary, self._display
        dialog = partial(
            BestiaryDialog, app, bestiary, display.art.portraits, display.battle.sides(), self._add
        )
        app.open_slow(partial(dialog, for_players=display.for_players))
