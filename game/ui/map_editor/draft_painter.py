"""A map's art, with the tiles of an edit laid over it until the map has been read again."""

from pygame import Rect, Surface

from game.content.maps.editing.tile_layers import TileLayers
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.scenery import ScenePainter


class DraftPainter(ScenePainter):
    draft: tuple[TileLayers, TileSheet] | None = None

    def draw(self, target: Surface, origin: tuple[int, int], square: int, now_ms: int = 0) -> None:
        super().draw(target, origin, square, now_ms)
        if self.draft:
            layers, sheet = self.draft
            showing = target.get_clip().colliderect
            for x, y in layers.changed:
                if showing(box := Rect(origin[0] + x * square, origin[1] + y * square, square, square)):
                    target.blit(sheet.pile(tuple(laid.tile for laid in layers.at((x, y))), square), box)
