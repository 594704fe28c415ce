"""Writing a free action, and the GM's own buttons for those that were kept."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.content.creatures.sheet_values import SheetValues, as_text, check_form
from game.content.forms.field_shapes import shape_of
from game.rules import gm
from game.rules.actions.effect_actions import EffectAction
from game.rules.aimed import ActionEntry
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects.types import ZoneEffect
from game.rules.gm.free_action import kept_actions
from game.session.session import Session
from game.text import Text, say, term
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.free_action import FreeActionTool
from game.ui.battle.tools.tool import Tool
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.dialogs.menu import SUBMENU
from game.ui.sheet_editor.choices import Choices
from game.ui.sheet_editor.drafts import Group, draft_of, written_of
from game.ui.sheet_editor.fields import with_field_label
from game.ui.sheet_editor.panel import FormPanel
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.widgets import ROW, chips

Items = list[Button | Text]
_LISTED_IN_FULL = 3


class FreeActionDialog(Dialog):
    width = 1000
    first_focus = 0

    def __init__(
        self,
        display: BattleDisplay,
        session: Session,
        pick_tool: Callable[[Tool], object],
        actor: Creature | None,
        written: SheetValues | None = None,
    ) -> None:
        super().__init__(display.app, say("gm.stunt"))
        self._display, self._session, self._pick_tool = display, session, pick_tool
        self._actor, self._who = actor, actor.id if actor else None
        root: Group = draft_of(written or {"range": "ranged"}, shape_of(ActionEntry))
        choices = Choices(self.app, session.game.bestiary, display.art.portraits, display.for_players)
        self.panel = FormPanel(choices, root)
        self._refused: object = None
        """What was written when it was last found wrong."""

    def body(self, gui: Gui, rect: FRect) -> float:
        if self._refused not in (None, (written_of(self.panel.root), self._who)):
            self._entry()
        height = self.panel.draw(gui, rect)
        if actor := self._actor:
            doers = (actor.id, say("gm.form.theirs", who=actor.who)), (None, say("gm.form.nobodys"))
            row = FRect(rect.x, rect.y + height + 6, rect.w, ROW)
            height += 6 + chips(gui, row, doers, self._who, partial(setattr, self, "_who"))
        return height

    def buttons(self) -> Sequence[Button]:
        return [
            Button(say("gm.form.just_roll"), self._ask_for_dice, "dice-multiple"),
            Button(say("gm.form.keep"), self._keep, "pin"),
            self.cancel_button,
            Button(say("gm.form.aim"), self._aim, "target"),
        ]

    def _entry(self, *, named: bool = False) -> ActionEntry | None:
        """None if there are mistakes, which are then shown."""
        written, unnamed = written_of(self.panel.root), self.app.gui.translate(say("gm.stunt"))
        values = written if named else {"name": unnamed} | written
        entry, mistakes = check_form(ActionEntry, values, self.panel.choices.tables)
        if not (written.get("damage") or written.get("effects")):
            entry, mistakes = None, [(("damage",), say("gm.form.stunt.empty"))]
        elif entry and entry.damage and entry.damage.chances()[-1][0] <= 0:
            never = say("gm.form.never_positive", field="damage", value=str(entry.damage))
            entry, mistakes = None, [(("damage",), never)]
        elif (
            entry and self._who is None and not all(isinstance(e, ZoneEffect) for e in entry.placed_effects())
        ):
            entry, mistakes = None, [(("effects",), say("gm.form.needs_actor"))]
        self.panel.mistakes, self._refused = mistakes, (written, self._who) if mistakes else None
        self.error = self.app.gui.translate.heading(with_field_label(mistakes[0][1])) if mistakes else None
        self.app.lay_out_again()
        return entry

    def _aim(self) -> None:
        if entry := self._entry():
            self.leave()
            back = partial(self.app.open, self)
            self._pick_tool(
                FreeActionTool(self._display, self._session, self._pick_tool, entry, self._who, back)
            )

    def _keep(self) -> None:
        entry = self._entry(named=True)
        if entry and self._session.try_play(gm.KeepAction(self._who, entry.to_json())):
            self.leave()
            owner = self._actor if self._who is not None else None
            self.app.notify(say("gm.kept_on_bar", who=owner.who) if owner else say("gm.kept_in_menu"))

    def _ask_for_dice(self) -> None:
        def roll(values: Mapping[str, Any]) -> None:
            dice = Dice.parse(values["dice"])
            self.leave()
            self._session.try_play(gm.FreeAction(self._who, values["name"] or say("gm.stunt"), roll=dice))

        written = written_of(self.panel.root)
        rows = [
            TextField("dice", say("field.dice"), written.get("damage", ""), "2d6+3"),
            TextField("name", say("field.name"), written.get("name", ""), say("gm.form.stunt.hint")),
        ]
        self.app.open(InputDialog(self.app, say("gm.form.just_roll"), rows, roll))


class FreeActionMenus:
    def __init__(
        self,
        display: BattleDisplay,
        session: Session,
        pick_tool: Callable[[Tool], object],
        show: Callable[[Items], object],
    ) -> None:
        self._display, self._session, self._pick_tool, self._show = display, session, pick_tool, show

    def general(self) -> Items:
        """The names of kept actions may be secrets, so the players' view shows them only when asked."""
        battle = self._display.battle
        new = partial(self.write, self._session.actor(battle) or battle.active)
        items: Items = [Button(say("gm.menu.stunt"), new, "auto-fix")]
        if kept := kept_actions(battle):
            buttons = self._buttons(kept, self._use)
            changes = [
                self._submenu(say("gm.menu.change_kept"), "pencil", self._buttons(kept, self._change)),
                self._submenu(say("gm.menu.forget_kept"), "delete", self._buttons(kept, self._forget)),
            ]
            items += [] if self._display.for_players else buttons[:_LISTED_IN_FULL]
            items.append(self._submenu(say("gm.menu.kept"), "pin", [*buttons, *changes]))
        return items

    def write(self, actor: Creature | None, written: SheetValues | None = None) -> None:
        self._display.app.open(
            FreeActionDialog(self._display, self._session, self._pick_tool, actor, written)
        )

    def _buttons(self, entries: Sequence[ActionEntry], choose: Callable[[ActionEntry], object]) -> Items:
        actions = [(entry, EffectAction("", entry, entry.damage)) for entry in entries]
        return [
            Button(term(e.name), partial(choose, e), action.icon, tip=action.hint()) for e, action in actions
        ]

    def _submenu(self, name: Text, icon: str, items: Items) -> Button:
        return Button(name, partial(self._show, items), icon, SUBMENU)

    def _use(self, entry: ActionEntry) -> None:
        back = partial(self._change, entry)
        self._pick_tool(FreeActionTool(self._display, self._session, self._pick_tool, entry, None, back))

    def _change(self, entry: ActionEntry) -> None:
        self.write(None, as_text(json.loads(entry.model_dump_json(by_alias=True, exclude_defaults=True))))

    def _forget(self, entry: ActionEntry) -> None:
        self._session.try_play(gm.ForgetAction(entry.name))
