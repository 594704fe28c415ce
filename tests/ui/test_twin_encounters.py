"""Two encounters that differ only in what the party does not know must look the same to the players."""

import io
import os
from contextlib import redirect_stdout
from dataclasses import replace
from random import Random
from zlib import crc32

import pytest

from game.board.light import Light
from game.board.squares import Edge
from game.board.terrain import Door, Terrain
from game.cli.main import main
from game.play import context
from game.play.context import Seating
from game.rules.actions.action import Aim
from game.rules.battle import Trap
from game.rules.creature import Status
from game.rules.dice import face_at
from game.rules.gm import SetStatus
from game.rules.rulesets import ruleset_names
from game.ui.battle.menus.end_screen import EndScreen
from game.ui.battle.window_host import WindowHost
from game.ui.board.art_loading import GameArt
from game.ui.saves.replay import open_replay
from tests.scenes import encounter_of
from tests.ui.driver import Driver

# The party's hall is on the left. Its last row lies beyond a chasm, and the wing behind a thin wall.
HALL, WIDTH, HEIGHT = 7, 12, 7
CHASM, LEDGE = HEIGHT - 2, HEIGHT - 1
SEEDS = range(int(os.environ.get("TWIN_SEEDS", "8")))


def encounter_with_secrets(seed, secret_seed, computer_plays_foes=False):
    known, secret = Random(seed), Random(secret_seed)
    rules = ruleset_names()[seed % len(ruleset_names())]
    rows = [known.choices("........~T#", k=HALL) for _ in range(CHASM)] + [["O"] * HALL, ["."] * HALL]
    for row in rows:
        row += [secret.choice(".~TO"), *secret.choices("....~TO#+/", k=WIDTH - HALL - 1)]
    rows[2][:HALL] = "." * HALL
    sheets = {}

    def put(sign, x, y, **sheet):
        rows[y][x], sheets[sign] = sign, sheet

    put("A", 0, 2, kind="knight", name="Aldric", low_light_vision=seed % 5 == 2)
    put("B", 1, known.randrange(CHASM), kind="mage", name="Ysolde", light="torch", darkvision=seed % 4)
    put("c", 4, 2, kind="goblin", name="Goblin")
    put("d", HALL - 1, known.randrange(CHASM), kind="goblin", name="Goblin")
    visible, sheets = sheets, {}
    wing = [(x, y) for x in range(HALL, WIDTH) for y in range(HEIGHT)]
    ledge = [(x, LEDGE) for x in range(HALL)]
    places = secret.sample(wing, secret.randrange(5)) + secret.sample(ledge, secret.randrange(3))
    for sign, (x, y) in zip("efghij", places, strict=False):
        kind, side = secret.choice(["goblin", "orc"]), secret.choice(["foes", "foes", "Cult"])
        side = side if x >= HALL else "foes"
        if computer_plays_foes:
            # It would rightly count on its own side's unseen creatures, and spring their ambushes.
            side = "Cult" if x >= HALL else "Lurkers"
        put(
            sign,
            x,
            y,
            kind=kind,
            name=kind.title(),
            side=side,
            hidden=x < HALL,
            light=secret.choice([0, 3, "torch"]),
        )
    options = {"sight": known.choice([4, 30]), "lighting": ("dark", "day", "dusk")[seed % 3]}
    made = encounter_of(" ".join(map("".join, rows)), rules=rules, options=options, **sheets, **visible)

    wall = {Edge(HALL - 1, y, True): Terrain.WALL for y in range(HEIGHT)}
    locked, *others = wall
    doors = [Door(edges=(edge,), secret=True) for edge in secret.sample(others, secret.randrange(3))]
    doors = (*doors, *made.map.board.doors, Door(edges=(locked,), locked=True))
    board = replace(made.map.board, edges=wall, doors=doors)
    card = made.rules.trap_form.model_validate({}, context=made.rules.tables).to_json()
    traps = tuple(Trap("darts", (at,), card) for at in secret.sample(wing + ledge, secret.randrange(3)))
    lights = [Light(at, secret.randint(1, 9), (255, 0, 0)) for at in secret.sample(wing, secret.randrange(4))]
    lights = (*lights, Light((HALL - 1, 0), 1))
    return replace(made, map=replace(made.map, board=board, lights=lights), traps=traps)


def all_that_players_see(window, seed, secret_seed, folder):
    """Each surface by name, after each of the moves that the seed gives."""
    rng, sounds = Random(seed), []
    seating = Seating(
        {"Cult": "novice"} if rng.random() < 0.5 else {},
        real_dice=("foes", "Cult") if rng.random() < 0.3 else (),
        withhold=rng.random() < 0.3,
    )
    window.app.sound = sounds.append
    window.point([0, 0])
    window.fight(encounter_with_secrets(seed, secret_seed), seating, seed)
    screen = window.battle_screen
    window.press("f2")
    window.app.notice = None

    def surfaces(moment):
        yield (moment, "log"), window.log
        yield (moment, "buttons"), window.buttons
        yield (moment, "notice"), window.notice
        yield (moment, "sounds"), list(sounds)
        yield (moment, "camera"), (screen.view.camera.origin, screen.player_window.view.camera.origin)
        yield (moment, "screen"), crc32(window.pixels())
        yield (moment, "players' window"), crc32(window.pixels(screen.player_window.window))

    for move in range(18):
        match rng.choice(["walk", "foe", "foe", "aim", "end", "end", "undo"]):
            case "walk":
                window.click((rng.randrange(HALL), rng.randrange(CHASM - 2)))
            case "foe":
                window.click(rng.choice([creature.at for creature in screen.display.battle.present()]))
            case "aim":
                window.press(rng.choice("1234"))
            case "end":
                window.press("space")
            case "undo":
                window.undo()
        window.point((rng.randrange(WIDTH), rng.randrange(HEIGHT)))
        window.settle()
        yield from surfaces(f"move {move}")
        screen.tools.drop()

    yield "cover", crc32(WindowHost(window.app, GameArt(screen.session.game, screen.display.art)).cover())
    with redirect_stdout(io.StringIO()) as printed:
        main(["log", str(screen.session.autosave.path)])
        main(
            [
                "render",
                str(screen.session.autosave.path),
                "--view",
                "players",
                "-o",
                str(folder / "board.png"),
            ]
        )
    yield "log command", printed.getvalue()
    yield "render command", crc32((folder / "board.png").read_bytes())

    while window.match.pending:
        screen.session.answer(0 if hasattr(window.match.pending.asked, "choices") else None)
    window.settle()
    open_replay(window.app, screen.session.game, screen.display.art)
    for step in range(4):
        window.press("right")
        yield ("replay", step), crc32(window.pixels())
    window.press("escape")

    seen = set(screen.display.battle.creatures)
    for foe in sorted(window.match.battle.present(), key=lambda creature: creature.id in seen):
        if foe.side != "heroes" and foe.standing:
            screen.session.try_play(SetStatus(foe.id, Status.DEAD))
    window.settle()
    yield "the end is shown", isinstance(window.screen, EndScreen)
    yield from surfaces("the end")


def every_frame(window, seed, secret_seed, folder):
    """With animations, the coach and area previews, and foes played by the computer if the seed is even."""
    rng, frames = Random(seed), []
    computer = {"Cult": "veteran"} | ({} if seed % 2 else {"foes": "novice"})
    window.point([0, 0])
    window.fight(encounter_with_secrets(seed, secret_seed, not seed % 2), Seating(computer), seed)
    screen = window.battle_screen
    window.app.settings.speed = "normal"

    def film():
        for _ in range(400):
            window.tick(170)
            frames.append(crc32(window.pixels()))
            if not screen.playback.busy and screen.session.computer_is_done:
                return
        raise AssertionError("the screen never came to rest")

    window.settle = film
    window.press("t")
    for move in range(10):
        battle, actor = screen.display.battle, screen.session.actor(screen.display.battle)
        what = "answer" if window.match.pending else rng.choice(["foe", "hint", "area", "end", "end"])
        if what == "answer":
            window.press("1")
        elif what == "foe":
            window.click(rng.choice([creature.at for creature in battle.present()]))
        elif what == "hint":
            window.press("i", "return")
        elif what == "area" and actor:
            for action in battle.rules.actions(actor):
                if action.aim is Aim.SQUARE:
                    screen.tools.choose_action(action, lenient=True)
                    for square in ((HALL - 1, 1), (HALL, 2), (rng.randrange(HALL), LEDGE)):
                        window.point(square)
                        film()
        else:
            window.tick(1000)
            window.press("space")
        if not any(c.standing and c.side != "heroes" for c in screen.display.battle.present()):
            break  # Whether it is a victory does depend on who is left.
        yield (move, what), frames[:]
        frames.clear()
        screen.tools.drop()
    del window.settle
    window.app.settings.speed = "instant"


def the_review(window, seed, secret_seed, folder):
    window.fight(encounter_with_secrets(seed, secret_seed), Seating({"Cult": "novice"}), seed)
    window.press(*["space"] * 5)
    window.battle_screen.coach.review()
    review = window.screen
    # Playouts seed their dice by creature number, so the chances agree only roughly.
    yield "graph", [(moment.round, round(moment.chance, 1)) for moment in review.review.moments]
    for turn in range(4):
        yield turn, (review.position(review.step).active.name, len(review.turn_log))
        window.press("right")


def compare_twins(observe, seed, folder, size):
    with Driver(size=size, camera="frames") as window:
        first = list(observe(window, seed, f"{seed} one", folder))
        for expected, got in zip(first, observe(window, seed, f"{seed} two", folder), strict=True):
            assert got == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_players_see_the_same_whatever_is_kept_from_them(seed, tmp_path):
    assert encounter_with_secrets(seed, f"{seed} one").map != encounter_with_secrets(seed, f"{seed} two").map
    compare_twins(all_that_players_see, seed, tmp_path, (960, 540))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_frame_gives_a_secret_away(seed, tmp_path, monkeypatch):
    # Unseen creatures share a stream of dice, so one that walks into sight would have another initiative.
    monkeypatch.setattr(context, "face_at", lambda seed, index, sides: face_at(seed, max(0, index), sides))
    compare_twins(every_frame, seed, tmp_path, (640, 360))


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_the_review_tells_nothing_of_foes_who_were_never_seen(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.coach.review.cores", lambda: 0)
    compare_twins(the_review, seed, tmp_path, (640, 360))
