"""How often a picture's grid is found: python -m tools.benchmarks.grids SEED EXPORT...

The picture of each Universal VTT export, whose true grid the export states, is rescaled, cropped and
recompressed at random. An export whose picture has no grid is given after `--gridless`. It is tried as it is,
and with grids of several styles drawn on it.
"""

import argparse
import base64
import io
import json
import math
import time
from collections import Counter
from pathlib import Path
from random import Random

import pygame
from PIL import Image, ImageDraw, ImageOps

from game.content.maps.grid_finder import find_grid
from game.content.maps.picture_grid import PictureGrid

STYLES = {
    "black": (0, 0, 0, 255),
    "dark": (0, 0, 0, 90),
    "faint": (0, 0, 0, 28),
    "light": (255, 255, 255, 70),
    "dots": (0, 0, 0, 220),
    "framed": (0, 0, 0, 120),
}


def read_export(path: Path) -> tuple[Image.Image, float]:
    export = json.loads(path.read_bytes())
    picture = Image.open(io.BytesIO(base64.b64decode(export["image"]))).convert("RGB")
    return picture, picture.width / export["resolution"]["map_size"]["x"]


def draw_grid(picture: Image.Image, side: float, style: str, rng: Random) -> None:
    pen, width = ImageDraw.Draw(picture, "RGBA"), rng.randint(1, max(1, round(side / 35)))
    xs, ys = (
        [round(n * side - width / 2) for n in range(round(length / side) + 1)] for length in picture.size
    )
    if style == "dots":
        boxes = [(x - 1, y - 1, x + width, y + width) for x in xs for y in ys]
    else:
        boxes = [(x, 0, x + width - 1, picture.height) for x in xs]
        boxes += [(0, y, picture.width, y + width - 1) for y in ys]
    for box in boxes:
        pen.rectangle(box, STYLES[style])


def variant(picture: Image.Image, side: float, style: str, rng: Random) -> tuple[pygame.Surface, PictureGrid]:
    """A picture as it might be found on the web, and its true grid."""
    scale = min(rng.uniform(28, 140) / side, 5000 / max(picture.size))
    size = round(picture.width * scale), round(picture.height * scale)
    sides = side * size[0] / picture.width, side * size[1] / picture.height
    picture = picture.resize(size, rng.choice([Image.Resampling.LANCZOS, Image.Resampling.BICUBIC]))
    if style in STYLES:
        draw_grid(picture, sides[0], style, rng)
    if style == "framed":
        margin = round(rng.uniform(0.2, 1.8) * sides[0])
        truth = PictureGrid.through((0, 0), sides, size)._replace(corner=(margin, margin))
        picture = ImageOps.expand(picture, margin, "white")
    else:
        cuts = [round(rng.uniform(0.12, 0.88) * sides[0]) * (rng.random() < 0.7) for _ in range(4)]
        picture = ImageOps.crop(picture, tuple(cuts))
        truth = PictureGrid.through((-cuts[0], -cuts[1]), sides, picture.size)
    file, kind = io.BytesIO(), rng.choice(["JPEG", "JPEG", "WEBP", "BMP"])
    picture.save(file, kind, quality=rng.randint(45, 92), method=0)
    return pygame.image.load(io.BytesIO(file.getvalue())), truth


def verdict(found: PictureGrid | None, truth: PictureGrid | None) -> str:
    if found is None:
        return "asked"
    right = truth and found.squares == truth.squares
    return "right" if right and math.dist(found.corner, truth.corner) < 0.08 * truth.side[0] else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("exports", type=Path, nargs="*")
    parser.add_argument("--gridless", type=Path, nargs="*", default=[])
    parser.add_argument("-n", type=int, default=10, help="variants of each picture in each style")
    args = parser.parse_args()
    rng, slowest, tallies = Random(args.seed), 0.0, {}
    for path in (*args.exports, *args.gridless):
        picture, side = read_export(path)
        for style in ("no grid", *STYLES) if path in args.gridless else ("its own",):
            for _ in range(args.n):
                surface, truth = variant(picture, side, style, rng)
                began = time.process_time()
                found = find_grid(surface)
                slowest = max(slowest, time.process_time() - began)
                result = verdict(found and found.grid, truth)
                tallies.setdefault(style, Counter())[result] += 1
                if result != ("asked" if style == "no grid" else "right"):
                    print(f"{path.name}, {style}: {result}\n  found {found}\n  truth {truth}")
    for style, tally in tallies.items():
        print(f"{style}: {dict(tally)}")
    print(f"slowest: {slowest:.2f} s of CPU")


if __name__ == "__main__":
    main()
