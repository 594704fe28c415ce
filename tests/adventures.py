"""Writes small linked maps, and plays them through a session."""

from pathlib import Path

from game.content.loading import load_encounter
from game.content.maps.files import path_from_text
from game.play.context import Seating
from game.rules.movement.travel import party_on
from game.saves.game import Game
from game.session.session import Session
from game.session.travel import Destination
from tests.content.maps.map_folder import MapFolder, map_object, objects, props
from tests.scenes import ENGLISH
from tests.session.test_session import Host

PARTY = (
    "[{kind: knight, name: Aldric, hp: 90, side: heroes}, {kind: rogue, name: Pipo, hp: 90, side: heroes}]"
)
_THINGS = {"#": "wall", "+": "door", "S": "start", "^": "trap"}


def write_map(folder, name, drawing, *more, **letters):
    """`#` is a wall, `+` a door, `^` a trap and `S` a start. `letters` have a class and properties."""
    rows, things = drawing.split(), list(more)
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign != ".":
                class_name, fields = letters.get(sign) or (_THINGS[sign], {})
                written = {key: value for key, value in fields.items() if key != "name"}
                things.append(
                    map_object(class_name, x, y, 1, 1, props(**written), name=fields.get("name", ""))
                )
    return MapFolder(folder).write(objects(*things), size=(len(rows[0]), len(rows)), name=f"{name}.tmx")


def way_to(file, **more):
    return "exit", {"to": file, **more}


def creature(kind, **more):
    return "creature", {"kind": kind, **more}


def write_inn(folder, header=""):
    """The encounter of an inn, whose cellar has a goblin behind a door, and leads on to a crypt."""
    write_map(folder, "inn", "S....... S......v ........", v=way_to("cellar.tmx", name="Trapdoor"))
    cellar = {"u": way_to("inn.tmx"), "v": way_to("crypt.tmx"), "g": creature("goblin")}
    write_map(folder, "cellar", "....#.... u...+...v ....#..g.", **cellar)
    write_map(folder, "crypt", "...... u..... ......", u=way_to("cellar.tmx"))
    (file := folder / "inn.yaml").write_text(f"name: The inn\nmap: inn.tmx\ncreatures: {PARTY}\n{header}")
    return file


def begin(file, seating=None, seed=1):
    return Session(Game.begin(load_encounter(file), seed, seating or Seating()), Host())


def named(session, name):
    return next(c for c in session.match.battle.present() if ENGLISH(c.name) == name)


def names(session):
    return [ENGLISH(c.name) for c in session.match.battle.present()]


def send(session, file, *who, way=None):
    """The whole party, unless some are named."""
    game, battle = session.game, session.match.battle
    going = [named(session, name) for name in who] or party_on(battle, battle.heroes)
    destination = Destination.of_file(game, Path(file))
    return session.travel([c.id for c in going], destination, destination.arrival(game, way) or [(0, 0)])


def go_through(session, to, *who):
    """By the exit that leads to the file of that stem."""
    way = next(way for way in session.match.battle.exits if path_from_text(way.to).stem == to)
    return send(session, path_from_text(way.to), *who, way=way)
