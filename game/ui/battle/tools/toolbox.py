"""Which tool the pointer is: the one that was picked, or else the one that the battle calls for."""

from functools import partial

from pygame import Event

from game.play.requests import DieRequest, GroupRequest
from game.rules.actions.action import Action, Aim
from game.rules.commands import Act
from game.rules.creature import Creature
from game.session.session import Session
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.action_bar import ActionBar, HotKeys
from game.ui.battle.tools.aim import AimTool
from game.ui.battle.tools.group_dice import GroupTool
from game.ui.battle.tools.move import MoveTool
from game.ui.battle.tools.prompts import ChoiceTool
from game.ui.battle.tools.real_dice import RollTool
from game.ui.battle.tools.tool import Tool
from game.ui.battle.tools.wait import WaitTool
from game.ui.toolkit.gui import Callback


class Toolbox:
    def __init__(self, display: BattleDisplay, session: Session, open_menu: Callback) -> None:
        self._display, self._session = display, session
        self._waiting = partial(WaitTool, display, session, open_menu)
        self._hot_keys = HotKeys()
        self._picked: Tool | None = None
        self._picked_in_secret = False
        """It was picked in the GM's view, so it may name or mark what players must not see."""
        self._default: tuple[object, Tool] | None = None
        """With the state of the battle that it was made for."""

    @property
    def current(self) -> Tool:
        default = self._refresh()
        return self._picked if self._picked and not self._picked.closed else default

    @property
    def has_picked(self) -> bool:
        return self.current is self._picked

    def pick(self, tool: Tool) -> None:
        self._display.playback.skip()
        self._refresh()
        self._picked, self._display.app.notice = tool, None
        self._display.app.gui.focus = None  # The arrows now point at the board.
        self._picked_in_secret = not self._display.for_players

    def drop(self) -> bool:
        """Go back to the default tool; whether another had been picked."""
        picked, self._picked = self._picked, None
        return picked is not None and not picked.closed

    def key(self, event: Event) -> bool:
        """A key that closes a tool without being used goes to the default one."""
        tool = self.current
        return tool.key(event) or (tool.closed and self.current.key(event))

    def choose_action(self, action: Action, *, lenient: bool = False) -> None:
        """Play it at once if there is no aim and no setting to choose."""
        session, battle, tool = self._session, self._display.battle, self.current
        actor = session.actor(battle)
        if actor is None or (isinstance(tool, AimTool) and tool.action is action):
            self.drop()
        elif not lenient and (reason := action.refusal(battle, actor)):
            session.refuse(reason, partial(self.choose_action, action, lenient=True))
        elif action.aim is Aim.NOTHING and not (
            action.hostile or action.previewed or action.settings(battle, actor)
        ):
            session.try_play(Act(actor.id, action.key), lenient=lenient)
        elif len(squares := list(action.squares_to_try(battle, actor))) == 1:
            session.try_play(Act(actor.id, action.key, squares[0]), lenient=lenient)
        else:
            aim = AimTool(self._display, session, self._action_bar(actor), action, lenient=lenient)
            self.pick(aim)
            targets = [
                battle.creatures[each.target] for each in aim.targeting.legal if each.target is not None
            ]
            self._display.show_targets(actor, targets)

    def _refresh(self) -> Tool:
        """The default tool. When the battle changes it is made again, and most picked tools are dropped."""
        display = self._display
        state = display.playback.version, display.playback.busy, display.for_players, self._session.selected
        if self._default is None or self._default[0] != state:
            self._default = state, self._make_default()
            if self._picked and self._picked.lasting and not (self._picked_in_secret and display.for_players):
                self._picked.battle = display.battle
            else:
                self._picked = None
        return self._default[1]

    def _make_default(self) -> Tool:
        display, session = self._display, self._session
        if display.playback.busy:
            return self._waiting()
        if (pending := session.match.pending) is None:
            actor = session.actor(display.battle)
            return MoveTool(display, session, self._action_bar(actor)) if actor else self._waiting()
        if isinstance(asked := pending.asked, DieRequest):
            return RollTool(display, session, asked)
        if isinstance(asked, GroupRequest):
            seen = not display.for_players or all(
                row.creature in display.battle.creatures for row in asked.rows
            )
            return GroupTool(display, session, asked) if seen else self._waiting()
        if display.for_players and asked.who not in display.battle.creatures:
            return self._waiting()
        return ChoiceTool(display, session, asked)

    def _action_bar(self, actor: Creature) -> ActionBar:
        display = self._display
        return ActionBar(
            display.app, self._session, display.battle, actor, self.choose_action, self._hot_keys
        )
