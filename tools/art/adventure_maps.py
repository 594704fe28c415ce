"""Paints the shipped adventure, and the cellar that `new` copies: python -m tools.art.adventure_maps"""

from itertools import product
from pathlib import Path
from pathlib import PurePosixPath as File
from random import Random

import pygame

from game.board.squares import DIRECTIONS, shifted
from game.content.maps.painting.canvas import TileCanvas
from game.content.maps.painting.tileset import HALOS
from game.folders import ASSETS, MAPS

# A plan has: . ground, = track, c cobbles, _ floor, - fine floor, # wall, o window, + doorway,
# w shallows, W deep water, B bridge, and the signs of BRUSHES.
BRUSHES = {"u": "undergrowth", "h": "wheat", "m": "mud", "P": "pit", "f": "fence", "p": "parapet"}
FLAT = ("rug", "runes", "stairs", "trapdoor", "footbridge", "grate", "ruts", "moss", "rubble", "boat")
TINTS = ("blotch", "mist")
GHOSTLY = (110, 230, 200)


class Plan(TileCanvas):
    def __init__(self, name, drawing, ground, floor, masonry, litter):
        rows = drawing.split()
        super().__init__(len(rows[0]), len(rows), Random(name))
        self.signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        self._paint_ground(ground, floor, litter)
        self._paint_walls(masonry)

    def where(self, signs):
        return {square for square, sign in self.signs.items() if sign in signs}

    def put(self, name, *places):
        """Each place is a square, and perhaps a number of quarter turns."""
        layer = "tints" if name.endswith(TINTS) else "details" if name.endswith(FLAT) else "props"
        for x, y, *turns in places:
            self.stamp(layer, name, (x, y), *turns)
            if halo := HALOS.get(name):
                self.stamp(halo.layer, halo.name, shifted((x, y), halo.offset))

    def _paint_ground(self, ground, floor, litter):
        self.floor(ground, self.squares)
        self.floor(floor, self.where("_#o+"))
        self.floor("temple floor", self.where("-"))
        for sign, patch in (("=", "dirt"), ("c", "cobbles")):
            corners = {shifted(at, corner) for at in self.where(sign) for corner in product((0, 1), (0, 1))}
            self.patch(patch, corners.__contains__, set(self.squares) - self.where("_-#o+"))
        self.brush("terrain", "shallows", self.where("wW"), self.where("B#"))
        self.brush("terrain", "depths in shallows", self.where("W"), self.where("B"))
        for sign, brush in BRUSHES.items():
            self.brush("structures" if sign in "fp" else "terrain", brush, self.where(sign))
        bare = sorted(self.where(".") or self.where("_"))
        for square in self.rng.sample(bare, len(bare) // 7):
            self.stamp("details", self.rng.choice(litter), square)

    def _paint_walls(self, masonry):
        solid = self.where("#o")
        self.brush("structures", f"{masonry} wall", self.where("#"), self.where("o"))
        lit = set(self.squares) - solid
        shaded = {at for at in lit if any(shifted(at, way) in solid for way in DIRECTIONS)}
        self.brush("shadows", "shaded floor", shaded, lit)
        for x, y in sorted(self.where("o+")):
            turns = int(not {(x - 1, y), (x + 1, y)} & solid)
            name = "threshold" if self.signs[x, y] == "+" else f"{masonry} window"
            self.stamp("details" if name == "threshold" else "structures", name, (x, y), turns)


def mill():
    plan = Plan("mill", """
        ..............wWw...........
        ...########...wWw...........
        ...#______#...wWw...........
        ...o______o..wwWw...........
        ...#______#..wWWw......uu...
        ...#______#..wWww....uuu..==
        ...##o+##o#..wWw.....uu.====
        ......=......wWw.......===..
        ......=......wWw..uu..===...
        =============BBB=======.....
        =============BBB======..uu..
        .............wWw....uuu.uu..
        .ffff.ffff...wWww...uu......
        .hhhhhhhhh..wwWWww..........
        .hhhhhhhhh..wWWWWww.........
        .hhhhhhhhh.wwWWWWWw.........
        .hhhhhhhhh.wWWWWWWw.........
    """, "grass", "planks", "timber", ["tufts", "tufts", "daisies", "violets", "leaves"])  # fmt: skip
    put = plan.put
    put("lush blotch", (17, 1), (22, 11), (0, 5))
    put("dry blotch", (7, 6), (18, 12))
    put("footbridge", (13, 9, 1), (14, 9, 1), (15, 9, 1))
    put("wheel ruts", (4, 9), (5, 9), (10, 10), (11, 10), (18, 9))
    put("green rug", (6, 3))
    put("hearth", (6, 2))
    put("red bed", (4, 2))
    put("sacks", (9, 2), (9, 5), (11, 5), (11, 2))
    put("round table", (8, 4))
    put("tableware", (8, 4))
    put("chest", (4, 5, 3))
    put("torch", (7, 7), (5, 7))
    put("well", (2, 7))
    put("cart", (9, 7))
    put("haystack", (11, 1))
    put("barrels", (2, 5))
    put("flowering bush", (4, 7), (12, 7))
    put("rowing boat", (11, 13))
    put("lilies", (17, 13), (12, 15), (14, 1))
    put("reeds", (12, 12), (17, 5), (18, 13), (10, 16), (16, 11), (16, 8))
    put("great oak", (0, 0), (18, 0), (25, 13))
    put("oak", (17, 6), (21, 2), (22, 14), (26, 9))
    put("autumn oak", (24, 0), (19, 4), (19, 15))
    put("pine", (26, 2))
    put("young pine", (17, 3), (27, 11), (24, 16), (22, 0), (0, 4), (18, 11))
    put("green tent", (22, 12))
    put("campfire", (21, 13))
    put("bedroll", (20, 13, 1), (20, 14))
    put("boulder", (20, 8), (27, 7))
    put("bush", (25, 4), (22, 11))
    put("statue", (25, 8, 3))
    put("candles", (24, 9))
    plan.mark("door", [(6, 6)], flags=["open"])
    plan.mark("trap", [(15, 9), (15, 10)], "Tripwire", damage="1d4", dc=10)
    plan.mark("room", [(4, 2), (9, 5)], "The mill")
    plan.mark("start", [(1, 9), (2, 10)])
    plan.mark("chest", [(4, 5)], "Berthe’s chest", loot="potion of healing, potion of healing")
    plan.mark("exit", [(27, 5), (27, 6)], "The chapel road", to=File("chapel.yaml"))
    plan.mark("exit", [(11, 12)], "The landing")
    plan.mark("note", [(1, 10)], "The bell of Hollowmere", read_aloud=True, text=(
        "The chapel bell fell through its floor forty years ago. For three nights now it has been ringing"
        " underground, and each morning another grave stands open. Berthe the miller has sent for you."
    ))  # fmt: skip
    plan.mark("note", [(4, 7), (9, 8)], "Berthe’s map", read_aloud=True, picture=File("sketch.png"), text=(
        "“Over the bridge and up the road. Mind the woods: someone is paid to watch them. Take the potions"
        " from my chest, and come back to sleep here if it goes badly.”"
    ))  # fmt: skip
    plan.mark("note", [(18, 9)], "The ambush", text=(
        "The sexton pays these bandits to turn visitors back. They spring once the tripwire has stopped"
        " someone. Their captain gives up once his men are down, and knows that the sexton keeps a key."
    ))  # fmt: skip
    return plan


def chapel():
    plan = Plan("chapel", """
        ............................
        .................#######....
        ..uu.............#_____#....
        .uuu.............#_____#..u.
        .................#_____#.uu.
        ..........###o######+######.
        ..........#__________-----#.
        ..........#__________-----o.
        ..ppp.ppp.#__________-----#.
        ====cccccc+__________-----#.
        ====cccccc+__________-----#.
        ..ppp.ppp.#__________-----#.
        ..........#_PP_______-----o.
        ..........#_PP_______-----#.
        .....mm...####o###__##o####.
        ....mmm...........==........
        ..............======....uu..
        ........................uuu.
    """, "grass", "flagstone", "stone", ["tufts", "leaves", "leaves", "pebbles", "bones"])  # fmt: skip
    put = plan.put
    put("dark blotch", (3, 2), (2, 12), (11, 0), (11, 10))
    put("mist", (1, 4), (5, 11), (7, 1), (11, 14))
    put("moss", (11, 6), (17, 12), (14, 11))
    put("sarcophagus", (3, 5), (7, 5), (2, 12), (12, 2), (8, 15, 1))
    put("open sarcophagus", (5, 5), (7, 12), (14, 2), (6, 2, 1))
    put("statue", (9, 8, 2), (9, 11), (25, 8, 1), (25, 11, 1))
    put("pine", (0, 0), (8, 0), (0, 15), (26, 0), (21, 16), (11, 16))
    put("autumn oak", (0, 6), (4, 0))
    put("young pine", (0, 12), (16, 0), (27, 15), (3, 16), (10, 3), (24, 1))
    put("red rug", (14, 9), (17, 9))
    put("pillar", (13, 7), (16, 7), (19, 7), (16, 12))
    put("broken pillar", (19, 12))
    put("bench", (14, 7, 1), (18, 7, 1), (15, 11, 1), (17, 11, 1))
    put("rubble", (18, 14), (19, 14), (18, 13), (14, 13), (12, 11), (11, 13), (20, 15))
    put("altar", (24, 9, 1))
    put("brazier", (22, 7), (22, 12))
    put("candles", (25, 9), (25, 10), (21, 2), (4, 6), (8, 13))
    put("torch", (9, 7, 1), (9, 12, 1), (11, 8, 3))
    put("urns", (25, 6), (25, 13))
    put("cobweb", (11, 6), (18, 2))
    put("bookcase", (19, 2))
    put("blue bed", (18, 3))
    put("chest", (22, 4, 1))
    put("stairs", (22, 2, 1))
    plan.mark("door", [(10, 9), (10, 10)])
    plan.mark("door", [(20, 5)], key="vestry key")
    plan.mark("room", [(11, 6), (25, 13)], "The nave")
    plan.mark("room", [(18, 2), (22, 4)], "The vestry")
    plan.mark("chest", [(22, 4)], "The alms chest", loot="4d6 gp, potion of healing, silver chalice")
    plan.mark("exit", [(0, 9), (0, 10)], "The mill road", to=File("mill.yaml"))
    plan.mark("exit", [(22, 2)], "The vestry stairs", to=File("crypt.yaml"))
    plan.mark("note", [(1, 9), (1, 10)], "The ruined chapel", read_aloud=True, text=(
        "Night has fallen. The lids of the tombs lie in the grass, and someone is chanting behind the doors."
    ))  # fmt: skip
    plan.mark("note", [(20, 4), (20, 5)], "Brother Tibault", read_aloud=True, text=(
        "“The sexton locked me in! It is the old bell-ringer down there, who drowned with his bell. Each peal"
        " wakes another of the dead. Bar the door and rest before you take those stairs.”"
    ))  # fmt: skip
    plan.mark("note", [(18, 15)], "The breach", text=(
        "Nobody watches this gap. A party that puts out its lights and comes this way can surprise the cult."
    ))  # fmt: skip
    return plan


def crypt():
    plan = Plan("crypt", """
        ############################
        #___###_______#####______###
        #___###_______####________##
        #_____+_______###__________#
        #___###_______###__________#
        #######_______###__________#
        ##########__#####__________#
        ##########__#####__________#
        #######________##__________#
        #######ww____ww#___________#
        ##____#wWw__wWw+___________#
        ##____#wWw__www+___________#
        ##____+ww______#_________ww#
        #######_____ww_##ww_____wwW#
        #######w___wwWw##wwww__wwWW#
        #######ww_wwWWw##WWwwwwwWWW#
        #################WWWWWWWWWWW
        ############################
    """, "crypt floor", "crypt floor", "stone", ["bones", "pebbles", "pebbles", "pebbles"])  # fmt: skip
    put = plan.put
    put("mist", (8, 10), (21, 11), (17, 11))
    put("moss", (10, 8), (9, 13), (18, 11), (1, 3))
    put("stairs", (1, 1, 1))
    put("urns", (3, 1), (13, 5), (2, 10), (17, 3), (26, 3))
    put("torch", (2, 4, 2), (12, 8), (16, 9))
    put("sarcophagus", (7, 1, 1), (12, 1, 1), (26, 7))
    put("open sarcophagus", (10, 1), (7, 5, 1), (17, 6), (26, 9))
    put("cobweb", (7, 2), (13, 2, 1), (2, 11))
    put("pillar", (8, 8), (13, 8), (19, 6), (24, 6), (19, 10), (24, 10))
    put("rubble", (14, 12), (8, 13), (1, 4))
    put("chest", (2, 12, 3), (24, 1))
    put("coins", (3, 11), (3, 12), (23, 1), (25, 2))
    put("altar", (21, 1))
    put("runes", (20, 3))
    put("candles", (20, 1), (19, 2), (24, 2), (9, 4))
    put("statue", (18, 4, 3), (25, 4, 1))
    put("rowing boat", (21, 15))
    put("grate", (21, 9))
    plan.mark("door", [(6, 3)])
    plan.mark("door", [(15, 10), (15, 11)])
    plan.mark("door", [(6, 12)], flags=["secret"])
    plan.mark("trap", [(10, 7), (11, 7)], "Falling stones", damage="1d6", dc=12)
    plan.mark("room", [(7, 1), (13, 5)], "The ossuary")
    plan.mark("room", [(7, 8), (14, 15)], "The flooded hall")
    plan.mark("room", [(16, 1), (26, 15)], "The bell chamber")
    plan.mark("light", [(21, 4)], radius=4, colour=GHOSTLY)
    plan.mark("light", [(22, 14)], radius=2, colour=(140, 170, 255))
    plan.mark("chest", [(2, 12)], "The abbot’s hoard", loot="10d10 gp, greatsword, potion of healing")
    plan.mark("chest", [(24, 1)], "The offerings", loot="8d10 gp, silver chalice")
    plan.mark("exit", [(1, 1)], "The vestry stairs", to=File("chapel.yaml"))
    plan.mark("exit", [(21, 15), (22, 15)], "The boat", to=File("mill.yaml"), arrive="The landing")
    plan.mark("note", [(2, 2)], "The drowned crypt", read_aloud=True, text=(
        "Water drips from the vault. Somewhere ahead, very slowly, a bell begins to toll."
    ))  # fmt: skip
    plan.mark("note", [(7, 12)], "A draught", text=(
        "The water runs under this wall, for anyone who looks. Right-click the secret door to reveal it."
    ))  # fmt: skip
    plan.mark("note", [(21, 13), (22, 14)], "The way home", read_aloud=True, text=(
        "A boat is moored here, and the stream runs out towards the mill. If the bell is silent, Hollowmere"
        " will sleep tonight, and Berthe owes you a supper."
    ))  # fmt: skip
    return plan


def cellar():
    plan = Plan("cellar", """
        ##############
        #_____###____#
        #_____###____#
        #_______+___w#
        #_____###__ww#
        #_____###_wwW#
        ##############
    """, "crypt floor", "crypt floor", "stone", ["pebbles", "straw", "bones"])  # fmt: skip
    put = plan.put
    put("stairs", (1, 3, 1))
    put("barrels", (1, 1), (5, 5))
    put("keg", (2, 1), (3, 1))
    put("shelf", (2, 5, 2))
    put("torch", (5, 1), (10, 1))
    put("chest", (12, 1))
    plan.mark("exit", [(1, 3)], "Stairs up", to=File("encounter.yaml"))
    plan.mark("door", [(8, 3)])
    plan.mark("creature", [(11, 2)], kind="skeleton")
    plan.mark("chest", [(12, 1)], loot="3d6 gp, potion of healing")
    plan.mark("note", [(7, 3)], "For the GM", text="Something is scratching behind this door.")
    return plan


if __name__ == "__main__":
    folder = MAPS / "hollowmere"
    for make in (mill, chapel, crypt):
        tiled = make().tmx("../../assets/tiles/escarmouche.tsx")
        (folder / f"{make.__name__}.tmx").write_text(tiled, encoding="utf-8", newline="\n")
    tiled = cellar().tmx("tiles/escarmouche.tsx")
    (ASSETS / "campaign" / "cellar.tmx").write_text(tiled, encoding="utf-8", newline="\n")
    pygame.image.save(pygame.image.load(Path(__file__).with_name("sketch.svg")), folder / "sketch.png")
