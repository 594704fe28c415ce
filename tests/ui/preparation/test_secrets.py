"""Two encounters that differ only in what the party does not know look the same while they are prepared."""

from random import Random

import pygame
import pytest

from game.folders import MAPS
from game.text import say
from game.ui.title.posters import posters
from tests.ui.windows import small_window

MAP = """<map orientation="orthogonal" width="11" height="6" tilewidth="16" tileheight="16">
<objectgroup name="things">{}</objectgroup></map>"""
NEAR = [(x, y) for x in range(4) for y in range(6)]
FAR = [(x, y) for x in range(6, 11) for y in range(6)]


def thing(kind, x, y, height=1, properties=""):
    box = f'x="{16 * x}" y="{16 * y}" width="16" height="{16 * height}"'
    return f'<object id="{1 + 6 * x + y}" class="{kind}" {box}><properties>{properties}</properties></object>'


def write_encounter(folder, known, luck):
    """A lit room and a dark one. With no `luck` there is nothing to find in either."""
    things, creatures = [thing("wall", 4, 0, 6), thing("wall", 5, 0, 6)], list(known)
    if luck:
        near, far = luck.sample(NEAR[12:], 4), luck.sample(FAR, 6)
        things += [
            thing("wall", *far.pop()),
            thing("trap", *near.pop(), 1, '<property name="damage" value="1d6"/>'),
        ]
        for place, at in enumerate(near + far):
            kind, side = luck.choice(["goblin", "orc"]), luck.choice(["foes", "cult", "wolves"])
            hidden = place < len(near) or luck.random() < 0.3
            creature = f"{{kind: {kind}, side: {side}, at: {list(at)}, hidden: {hidden}}}"
            creatures.insert(luck.randrange(2) * len(creatures), creature)
        creatures.append("{kind: necromancer}")
    folder.mkdir()
    (folder / "lair.tmx").write_text(MAP.format("".join(things)))
    (file := folder / "lair.yaml").write_text(f"map: lair.tmx\ncreatures: [{', '.join(creatures)}]\n")
    return file


def film(window, seed):
    """What the screen shows as players point, click and open things."""
    luck, frames = Random(seed), [window.pixels()]
    window.click(luck.choice(NEAR))
    for _ in range(14):
        where = luck.choice(NEAR * 3 + FAR)
        window.point(where)
        frames.append(window.pixels())
        heroes = [c.at for c in window.screen.placement.known.present() if c.is_hero]
        window.click(where if window.screen.placement.in_hand or luck.random() < 0.5 else luck.choice(heroes))
        frames.append(window.pixels())
    window.press("o")
    for key in ("editor.characters", "gm.menu.add", "simulate.title"):
        window.click(window.app.gui.translate(say(key)))
        frames.append(window.pixels())
        window.press("escape")
    return frames


def differing(films):
    return [place for place, (one, other) in enumerate(zip(*films, strict=True)) if one != other]


@pytest.mark.parametrize("seed", range(3))
def test_the_preparation_screen_tells_nothing(tmp_path, seed):
    side = "Ravens" if seed == 2 else "heroes"
    known = ["{kind: knight, name: Aldric, side: heroes, at: [0, 2]}"]
    known += [f"{{kind: goblin, side: {side}, at: [1, 0]}}", "{kind: goblin, at: [1, 5]}"][:seed]
    films = []
    for luck in (None, Random(seed)):
        with small_window(write_encounter(tmp_path / str(len(films)), known, luck)) as window:
            films.append(film(window, seed))
    assert len(set(films[0])) > 8
    assert not differing(films)


def test_a_poster_tells_nothing(tmp_path, paint_posters):
    known = ["{kind: knight, name: Aldric, side: heroes, at: [0, 2]}", "{kind: goblin, at: [1, 5]}"]
    files = [write_encounter(tmp_path / name, known, luck) for name, luck in (("a", None), ("b", Random(1)))]
    with small_window(MAPS / "tavern.tmx") as window:
        paint_posters()
        one, other = (pygame.image.tobytes(poster.picture, "RGB") for poster in posters(window.app, files))
    assert one == other


def write_lair(folder, others=""):
    (folder / "kinds.yaml").write_text("vampire: {name: Vampire, hp: 80}")
    (folder / "lair.tmx").write_text(MAP.format(""))
    (folder / "party.yaml").write_text("[]")
    header = "map: lair.tmx\nbestiary: kinds.yaml\nparty: party.yaml\n"
    creatures = f"creatures: [{{kind: knight, name: Aldric, side: heroes, at: [0, 0]}}, {others}]"
    (file := folder / "lair.yaml").write_text(header + creatures)
    return file


@pytest.mark.parametrize(
    "clicks", [["Add a creature…"], ["Characters", "New character", "Start from the bestiary"]]
)
def test_the_gms_own_kinds_are_listed_once_the_gm_asks(tmp_path, clicks):
    file = write_lair(tmp_path)
    with small_window(file) as window:
        window.click(*clicks)
        assert "Orc" in window.buttons and "Vampire" not in window.buttons
        window.type("vamp")
        assert "Vampire" not in window.buttons
        window.click("I am the GM: show my own creatures")
        assert "Vampire" in window.buttons
    with small_window(file) as window:
        window.click("GM’s view: show secrets", *clicks)
        assert "Vampire" in window.buttons


def told(window):
    return " ".join(map(window.app.gui.translate, window.screen.paragraphs))


def test_editing_a_hero_does_not_tell_what_is_wrong_with_the_encounter(tmp_path):
    file = write_lair(tmp_path)
    with small_window(file) as window:
        write_lair(tmp_path, "{kind: vampire")
        window.click("Characters", "Aldric")
        assert "lair.yaml" not in told(window)
        window.click("I am the GM: show it all")
        assert "lair.yaml" in told(window)
