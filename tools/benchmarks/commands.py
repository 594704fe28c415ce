"""Each command from a cold process, on a usual job and on a far larger one."""

import subprocess
import sys
from random import Random
from time import perf_counter

import yaml

from game.folders import ASSETS, MAPS
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.timing import Result, timed

STAT_BLOCK = """Marsh lurker {number}
Large Magical Beast
Hit Dice: 7d10+28 (66 hp)
Initiative: +6
Speed: 40 ft. (8 squares)
Armor Class: 19 (-1 size, +2 Dex, +8 natural), touch 11, flat-footed 17
Base Attack/Grapple: +7/+17
Full Attack: Bite +12 melee (2d6+6 plus 1d6 cold) and 2 claws +7 melee (1d6+3)
Special Qualities: Damage reduction 5/magic, darkvision 60 ft., immunity to cold
Saves: Fort +9, Ref +7, Will +4
Abilities: Str 23, Dex 15, Con 19, Int 6, Wis 14, Cha 12
Challenge Rating: 7

"""


def run(folder):
    for name, encounter in (
        ("the tavern", MAPS / "tavern.yaml"),
        ("500 x 500", write_encounter(folder, 500, 60)),
    ):
        yield command(name, "check", encounter)
        yield command(name, "inspect", encounter, "--creature", "knight", "--json")
        yield command(name, "odds", encounter, "mage", "knight")
        yield command(name, "render", encounter, "-o", folder / "board.png")
    for kinds in (1, 10, 100):
        name, text, bestiary = (
            f"{kinds} of the GM's kinds",
            folder / "blocks.txt",
            folder / f"kinds{kinds}.yaml",
        )
        text.write_text("".join(STAT_BLOCK.format(number=number) for number in range(kinds)), "utf-8")
        yield command(name, "import", text, "--rules", "d20", "-o", bestiary, runs=1)
        encounter = write_duel(folder, MAPS / "camp.tmx", {"bestiary": bestiary.name, "rules": "d20"}, [9, 8])
        yield command(name, "check", encounter)
        yield command(name, "odds", encounter, "Hero", "Foe")
    for share in (0, 0.002, 0.1):
        encounter = write_duel(folder, write_pillars(folder, share), {}, [499, 500], size=8, move=200)
        name = f"size 8 and move 200 on 1,000 x 1,000 squares, {share:.1%} of them pillars"
        yield command(name, "inspect", encounter, "--creature", "Hero", "--json", runs=1)
    yield command("the day's", "puzzle", "--date", "2027-03-14", "-o", folder / "puzzle", runs=1)


def command(job, *words, runs=3):
    def once():
        subprocess.run([sys.executable, "main.py", *words], check=True, capture_output=True)

    return Result(f"`{words[0]}`, {job}", min(timed(once, perf_counter) for _ in range(runs)))


def write_duel(folder, battlemap, header, at, **hero):
    """The foe stands `at`, and the hero to its right."""
    creatures = [
        {"kind": "orc", "name": "Hero", "side": "heroes", "at": [at[0] + 1, at[1]], **hero},
        {"kind": "orc", "name": "Foe", "at": at},
    ]
    (file := folder / "duel.yaml").write_text(
        yaml.safe_dump({"map": str(battlemap), **header, "creatures": creatures})
    )
    return file


def write_pillars(folder, share):
    """With a clearing in the middle. A few pillars cost the most, since they leave shadows to follow far."""
    luck, clearing = Random(1), range(495, 512)
    tiles = (
        "288" if luck.random() < share and not (x in clearing and y in clearing) else "0"
        for y in range(1000)
        for x in range(1000)
    )
    (file := folder / "pillars.tmx").write_text(
        '<map orientation="orthogonal" width="1000" height="1000" tilewidth="64" tileheight="64">'
        f'<tileset firstgid="1" source="{ASSETS / "tiles/escarmouche.tsx"}"/>'
        f'<layer name="walls" width="1000" height="1000">'
        f'<data encoding="csv">{",".join(tiles)}</data></layer></map>'
    )
    return file
