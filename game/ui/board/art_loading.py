"""Getting a map's art ready before its first frame, which would otherwise take seconds."""

import gc
from functools import partial

from game.rules.battle import Battle
from game.rules.vision.sight import in_view
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.board.portraits import side_indices
from game.ui.board.view import Art
from game.ui.toolkit.waiting import Progress

_LARGE_PIXELS = 2000 * 2000
_MAPS_KEPT = 2


class GameArt:
    """The art of each of a game's maps. Only that of the last few is kept, since it is large."""

    def __init__(self, game: Game, ready: Art | None = None) -> None:
        """`ready` is that of any one of them."""
        self.game = game
        self._kept = [ready or Art(game.scenery, game.portraits, game.first_board)]
        self._kept[0].portraits.own = game.portraits

    def of(self, battle: Battle) -> Art:
        place, kept = self.game.maps[battle.adventure.here], self._kept
        art = next((art for art in kept if (art.board, art.scenery) == (place.board, place.scenery)), None)
        if art is None:
            art = Art(place.scenery, self.game.portraits, place.board)
            art.portraits = kept[0].portraits
        self._kept = [art, *(other for other in kept if other is not art)][:_MAPS_KEPT]
        return art


def load_art(app: App, game: Game) -> Art:
    art = app.wait_for(partial(Art, game.scenery, game.portraits, game.first_board))
    return preload_art(app, art, game.match.battle)


def preload_art(app: App, art: Art, battle: Battle) -> Art:
    progress = Progress(say("wait.map"))

    def work() -> Art:
        cuts = (look.frames[0].cut.rect for look in art.scenery.layout.looks)
        if any(width * height > _LARGE_PIXELS for _, _, width, height in cuts):
            gc.collect()  # The last map's picture may be as large, and screens hold it in a cycle.
        art.painter.paint_overview(progress.report)
        art.unpainted(battle.board)
        sides = side_indices(battle)
        for creature in battle.present():
            art.portraits.token(creature.sheet, sides[creature.side], 2)
        if battle.fog:
            in_view(battle)
        return art

    return app.wait_for(work, progress)
