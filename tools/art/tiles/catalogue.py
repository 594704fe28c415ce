"""Everything in the tileset, in the order of the sheet.

Maps hold tile numbers, and this order decides them: add new pieces at the very end, and remove none.
"""

from functools import partial

from . import decor, floors, furniture, markers, nature, stonework, village, walls
from . import palette as p
from . import terrain as ground
from .pieces import Brush, Painter, Piece, pieces, terrain

FLOORS: dict[str, Painter] = {
    "flagstone": partial(floors.paving, colour=p.FLAGSTONE, cuts=2, moss=0.2),
    "crypt floor": partial(floors.paving, colour=p.CRYPT, cuts=2, moss=0.55),
    "temple floor": floors.temple,
    "planks": floors.planks,
    "grass": floors.grass,
    "dirt": partial(floors.earth, colour=p.DIRT, pebbles=6),
    "cobbles": floors.cobbles,
    "sand": partial(floors.earth, colour=p.SAND, pebbles=2),
    "bedrock": floors.bedrock,
    "furrows": floors.furrows,
}


def _ground() -> list[Piece]:
    found = [piece for name, floor in FLOORS.items() for piece in pieces(name, floor, variants=12)]
    for name, colour in (
        ("dirt", "#977c58"),
        ("grass", "#6c7b48"),
        ("cobbles", "#8c8577"),
        ("sand", "#b8a57c"),
    ):
        found += terrain(Brush(f"{name} patch", "corner", colour), partial(ground.patch, floor=FLOORS[name]))
    return found


def _terrain() -> list[Piece]:
    return [
        *terrain(Brush("stone wall", "mixed", "#a39d90"), walls.stone, "wall"),
        *terrain(Brush("timber wall", "mixed", "#6b4226"), walls.timber, "wall"),
        *terrain(Brush("cliff", "mixed", "#5a6470"), walls.cliff, "wall"),
        *terrain(Brush("shaded floor", "mixed", "#40385a"), walls.shadow)[:47],
        *terrain(Brush("deep water", "mixed", "#27566a"), ground.water, "pit"),
        *terrain(Brush("shallows", "mixed", "#649692"), ground.shallows, "difficult"),
        *terrain(Brush("depths in shallows", "mixed", "#1d4152"), ground.depths, "pit"),
        *terrain(Brush("pit", "mixed", "#2a2630"), ground.pit, "pit")[:47],
        *terrain(Brush("chasm", "mixed", "#15171e"), ground.chasm, "pit"),
        *terrain(Brush("mud", "mixed", "#57432f"), ground.mud, "difficult")[:50],
        *terrain(Brush("undergrowth", "mixed", "#2f5843"), nature.undergrowth, "difficult")[:50],
        *terrain(Brush("wheat", "mixed", "#c4a65c"), nature.wheat, "difficult")[:50],
        *terrain(Brush("parapet", "edge", "#c4bfb0"), stonework.parapet, "obstacle"),
        *terrain(Brush("counter", "edge", "#b07f45"), furniture.counter, "obstacle"),
        *terrain(Brush("fence", "edge", "#8f6d49"), village.fence, "obstacle"),
        *terrain(Brush("palisade", "edge", "#4d3321"), village.palisade, "wall"),
    ]


def _openings() -> list[Piece]:
    return [
        *pieces("door marker", markers.door, "door", turns=2),
        *pieces("trap marker", markers.trap, "trap"),
        *pieces("start marker", markers.start, "start"),
        *pieces("creature marker", markers.creature, "creature"),
        *pieces("stone window", partial(walls.window, sill=p.STONE, jamb=p.STONE), "window", turns=2),
        *pieces("timber window", partial(walls.window, sill=p.OAK, jamb=p.WALNUT), "window", turns=2),
        *pieces("trapdoor", decor.trapdoor),
        *pieces("wooden post", furniture.post, "wall"),
        *pieces("threshold", walls.threshold, turns=2),
        *pieces("stairs", stonework.stairs, turns=4),
        *pieces("rubble", stonework.rubble, "difficult", variants=4),
        *pieces("thin wall", walls.thin_wall, size=(1, 2), turns=2),
        *pieces("thin wall post", walls.thin_wall_post, size=(2, 2)),
        *pieces("footbridge", village.footbridge, size=(2, 1), variants=2, turns=2),
        *pieces("pier", stonework.pier, turns=4),
    ]


def _indoors() -> list[Piece]:
    return [
        *pieces("great table", furniture.round_table, "obstacle", (2, 2)),
        *pieces("round table", furniture.round_table, "obstacle", variants=3),
        *pieces("table", furniture.long_table, "obstacle", (2, 1), turns=2),
        *pieces("long table", furniture.long_table, "obstacle", (3, 1), turns=2),
        *pieces("desk", furniture.desk, "obstacle", (2, 1), turns=2),
        *pieces("bench", furniture.bench, "difficult", (2, 1), turns=2),
        *pieces("long bench", furniture.bench, "difficult", (3, 1), turns=2),
        *pieces("stool", furniture.stool, "difficult", variants=2),
        *pieces("barrel", furniture.barrel, "obstacle"),
        *pieces("barrels", furniture.barrels, "obstacle"),
        *pieces("keg", furniture.keg, "obstacle", turns=4),
        *pieces("crate", furniture.crate, "obstacle", variants=2),
        *pieces("crates", furniture.crates, "obstacle"),
        *pieces("sacks", furniture.sacks, "obstacle"),
        *pieces("hearth", furniture.hearth, "obstacle", (2, 1), turns=4, light=3),
        *pieces("cauldron", furniture.cauldron, "obstacle", light=1),
        *pieces("red bed", partial(furniture.bed, blanket=p.CRIMSON), "obstacle", (1, 2), turns=4),
        *pieces("blue bed", partial(furniture.bed, blanket=p.INDIGO), "obstacle", (1, 2), turns=4),
        *pieces("shelf", partial(furniture.shelf, books=False), "obstacle", (2, 1), turns=4),
        *pieces("bookcase", partial(furniture.shelf, books=True), "obstacle", (2, 1), turns=4),
        *pieces("chest", furniture.chest, "obstacle", turns=4),
        *pieces("weapon rack", furniture.weapon_rack, "obstacle", turns=2),
        *pieces("sarcophagus", stonework.sarcophagus, "obstacle", (1, 2), turns=4),
        *pieces("open sarcophagus", stonework.open_sarcophagus, "obstacle", (1, 2), turns=4),
        *pieces("altar", stonework.altar, "obstacle", (2, 1), turns=2),
        *pieces("pillar", stonework.pillar, "wall"),
        *pieces("broken pillar", stonework.broken_pillar, "obstacle"),
        *pieces("statue", stonework.statue, "obstacle", turns=4),
        *pieces("brazier", stonework.brazier, "obstacle", light=3),
        *pieces("urns", stonework.urns, "obstacle", turns=2),
    ]


def _outdoors() -> list[Piece]:
    fruit, greens = (p.CRIMSON, p.STRAW, p.LEAF), (p.SUNLIT, p.HEATHER, p.AUTUMN)
    return [
        *pieces("clay roof", partial(village.roof, colour=p.CLAY), "wall", (4, 3), turns=2),
        *pieces("slate roof", partial(village.roof, colour=p.SLATE), "wall", (5, 3), turns=2),
        *pieces("great oak", partial(nature.canopy, colour=p.LEAF), "wall", (3, 3)),
        *pieces("great tent", partial(village.tent, cloth=(p.CRIMSON + p.DIRT) / 2), "wall", (3, 3)),
        *pieces("oak", partial(nature.canopy, colour=p.LEAF), "wall", (2, 2), variants=3),
        *pieces("autumn oak", partial(nature.canopy, colour=p.AUTUMN), "wall", (2, 2)),
        *pieces("pine", nature.pine, "wall", (2, 2), variants=2),
        *pieces("crag", nature.boulder, "wall", (2, 2)),
        *pieces("tent", partial(village.tent, cloth=p.SAND * 0.9), "wall", (2, 2)),
        *pieces("green tent", partial(village.tent, cloth=(p.TEAL + p.GRASS) / 2), "wall", (2, 2)),
        *pieces(
            "red stall", partial(village.stall, cloth=p.CRIMSON, goods=fruit), "obstacle", (2, 2), turns=4
        ),
        *pieces(
            "blue stall", partial(village.stall, cloth=p.INDIGO, goods=greens), "obstacle", (2, 2), turns=4
        ),
        *pieces("fountain", stonework.fountain, "obstacle", (2, 2)),
        *pieces("young pine", nature.pine, "wall", variants=2),
        *pieces("bush", partial(nature.bush, berries=p.CRIMSON), "obstacle", variants=2),
        *pieces("flowering bush", partial(nature.bush, berries=p.LINEN), "obstacle"),
        *pieces("boulder", nature.boulder, "obstacle", variants=3),
        *pieces("stump", nature.stump, "obstacle"),
        *pieces("log", nature.log, "obstacle", (2, 1), turns=2),
        *pieces("cart", village.cart, "obstacle", (2, 1), turns=4),
        *pieces("well", stonework.well, "obstacle"),
        *pieces("haystack", village.haystack, "obstacle"),
        *pieces("campfire", village.campfire, "obstacle", light=4),
        *pieces("rowing boat", village.rowing_boat, size=(2, 1), turns=2),
    ]


def _decor() -> list[Piece]:
    return [
        *pieces("great glow", partial(decor.glow, colour=p.FLAME, strength=0.36), size=(5, 5)),
        *pieces("great oak shadow", nature.tree_shadow, size=(4, 4)),
        *pieces("dark blotch", partial(decor.blotch, colour=p.INK, strength=0.17), size=(4, 4)),
        *pieces("dry blotch", partial(decor.blotch, colour=p.STRAW, strength=0.26), size=(4, 4)),
        *pieces("lush blotch", partial(decor.blotch, colour=p.PINE, strength=0.4), size=(4, 4)),
        *pieces("mist", decor.mist, size=(4, 4)),
        *pieces("glow", partial(decor.glow, colour=p.FLAME, strength=0.36), size=(3, 3)),
        *pieces("oak shadow", nature.tree_shadow, size=(3, 3)),
        *pieces("runes", decor.runes, size=(3, 3)),
        *pieces("red rug", partial(decor.rug, field=p.CRIMSON, border=p.INDIGO), size=(3, 2), turns=2),
        *pieces("green rug", partial(decor.rug, field=p.TEAL, border=p.WALNUT), size=(3, 2), turns=2),
        *pieces("square rug", partial(decor.rug, field=p.CRIMSON, border=p.WALNUT), size=(2, 2)),
        *pieces("moss", decor.moss, size=(2, 2), variants=3),
        *pieces("bedroll", decor.bedroll, turns=2),
        *pieces("bones", decor.bones, variants=3),
        *pieces("daisies", partial(decor.flowers, petals=p.LINEN), variants=2),
        *pieces("violets", partial(decor.flowers, petals=p.HEATHER), variants=2),
        *pieces("tufts", partial(decor.tufts, colour=p.GRASS * 1.1, height=9), variants=3),
        *pieces("reeds", partial(decor.tufts, colour=p.SUNLIT * 0.8, height=19), variants=2),
        *pieces("leaves", partial(decor.litter, colour=p.AUTUMN, long=2.8, short=1.5), variants=2),
        *pieces("straw", partial(decor.litter, colour=p.STRAW, long=6, short=0.6), variants=2),
        *pieces("coins", partial(decor.litter, colour=p.GOLD, long=2.2, short=2.2)),
        *pieces("pebbles", decor.pebbles, variants=3),
        *pieces("lilies", decor.lilies, variants=2),
        *pieces("candles", decor.candles, variants=2, light=1),
        *pieces("tableware", decor.tableware, variants=3),
        *pieces("blood", partial(decor.spill, colour=p.CRIMSON * 0.7)),
        *pieces("ale", partial(decor.spill, colour=p.BEAM)),
        *pieces("dropped sword", decor.dropped_sword),
        *pieces("cobweb", decor.cobweb, turns=4),
        *pieces("torch", decor.torch, turns=4, light=2),
        *pieces("grate", decor.grate),
        *pieces("wheel ruts", decor.wheel_ruts, variants=3, turns=2),
    ]


def sections() -> list[list[Piece]]:
    return [_ground(), _terrain(), _openings(), _indoors(), _outdoors(), _decor()]
