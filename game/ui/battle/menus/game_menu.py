"""The menu of the game as a whole."""

from functools import partial

from game.session.autosave import Autosave
from game.session.session import Session
from game.text import Text, say
from game.ui.app import App
from game.ui.battle.display import BattleDisplay
from game.ui.battle.layout import Layout
from game.ui.battle.menus.end_screen import EndScreen
from game.ui.battle.menus.gm_forms import change_seating
from game.ui.battle.menus.maps_dialog import open_maps
from game.ui.battle.menus.unsaved import save_elsewhere
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.preferences import PreferencesDialog
from game.ui.party.screen import open_party
from game.ui.saves.replay import open_replay
from game.ui.saves.save_list import save_as
from game.ui.toolkit.gui import Button, Callback


def open_game_menu(display: BattleDisplay, session: Session, review: Callback, player_window: Button) -> None:
    app, game, autosave = display.app, session.game, session.autosave
    items: list[Button | Text] = [say("plain", text=game.name)]
    if display.battle.over:
        items.append(
            Button(say("menu.result"), lambda: app.open(EndScreen(display, session, review)), "trophy")
        )
        items.append(Button(say("review.title"), review, "chart-line"))
    items += [
        *saving_entries(app, autosave),
        Button(say("party.open"), partial(open_party, display, session), "bag-personal", "C"),
        Button(say("library.save_as"), partial(save_as, app, autosave), "content-save"),
        Button(say("replay.open"), partial(open_replay, app, game, display.art), "filmstrip"),
        Button(say("travel.open"), partial(open_maps, display, session), "map-marker-path"),
        Button(say("menu.seating"), partial(change_seating, display, session), "account-group"),
        player_window,
        *app_entries(app),
    ]
    top = Layout.of(app.gui.area).top
    app.open(Menu(app, (top.right - 320, top.bottom), items))


def saving_entries(app: App, autosave: Autosave) -> list[Button]:
    """None while all is well."""
    elsewhere = Button(say("save.elsewhere"), partial(save_elsewhere, app, autosave), "content-save-alert")
    return [elsewhere] if autosave.error else []


def app_entries(app: App) -> list[Button]:
    return [
        Button(say("menu.settings"), lambda: app.open(PreferencesDialog(app)), "cog"),
        Button(say("menu.full_screen"), app.toggle_full_screen, "fullscreen", say("key.full_screen")),
        Button(say("menu.help"), lambda: app.open(HelpDialog(app)), "help-circle-outline", "F1"),
        Button(say("menu.home"), app.go_home, "home"),
        Button(say("menu.quit"), app.quit, "exit-to-app"),
    ]
