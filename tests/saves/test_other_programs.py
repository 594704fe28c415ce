"""What sync tools, antivirus and people do to a save while it is being played."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from game.rules import gm
from game.rules.commands import EndTurn
from game.saves.save_file import SaveFile, read_game
from tests.saves.test_saves import cause, skirmish

deletes_the_lock = pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no file that is open")


class Context:
    """A window that has played three steps, and a copy of its save from before them."""

    def __init__(self, folder):
        self.path, self.game = folder / "saves" / "battle.escarmouche", skirmish()
        self.save, self.spare = SaveFile.create(self.path, self.game), folder / "spare.escarmouche"
        self.older = self.path.read_bytes()
        for _ in range(3):
            self.step()

    def step(self):
        self.game.match.play(EndTurn())
        self.save.write(self.game)
        assert read_game(self.save.path).match.steps == self.game.match.steps

    def replace(self, data):
        self.spare.write_bytes(data)
        self.spare.replace(self.path)

    def played_elsewhere(self, data, hp=1):
        """That save, once another machine has played a step on it."""
        self.spare.write_bytes(data)
        save, game = SaveFile.open(self.spare)
        with closing(save):
            game.match.play(gm.SetHitPoints(0, hp))
            save.write(game)
        return self.spare.read_bytes()

    @property
    def saves(self):
        return sorted(self.path.parent.glob("*.escarmouche"))


@pytest.fixture
def ctx(tmp_path):
    ctx = Context(tmp_path)
    with closing(ctx.save):
        yield ctx


HARMLESS = {
    "replaced": lambda t: t.replace(t.path.read_bytes()),
    "replaced by an older copy": lambda t: t.replace(t.older),
    "overwritten by an older copy": lambda t: t.path.write_bytes(t.older),
    "renamed": lambda t: t.path.replace(t.spare),
    "deleted": lambda t: t.path.unlink(),
    "its folder deleted": lambda t: shutil.rmtree(
        t.path.parent, ignore_errors=True
    ),  # Windows keeps the lock.
    "touched": lambda t: os.utime(t.path, (0, 0)),
}


@pytest.mark.parametrize("meddle", HARMLESS.values(), ids=HARMLESS)
def test_the_next_step_is_saved_whole_under_the_same_name(ctx, meddle):
    meddle(ctx)
    ctx.step()
    ctx.step()
    assert ctx.saves == [ctx.path]
    assert cause(SaveFile.open, ctx.path) == "this save is open in another window"


@pytest.mark.parametrize("meddle", HARMLESS.values(), ids=HARMLESS)
def test_leaving_puts_the_save_back_though_nothing_more_was_played(ctx, meddle):
    meddle(ctx)
    ctx.save.write(ctx.game)
    assert read_game(ctx.path).match.done == 4


@pytest.mark.parametrize("put", [Context.replace, lambda t, data: t.path.write_bytes(data)])
@pytest.mark.parametrize(
    "theirs",
    [
        lambda t: t.played_elsewhere(t.path.read_bytes()),
        lambda t: t.played_elsewhere(t.older),
        lambda t: t.played_elsewhere(t.path.read_bytes())[:9000],
        lambda t: t.path.read_bytes().replace(b'"hp":14', b'"hp":41'),
    ],
    ids=["newer", "another history", "half copied", "altered"],
)
def test_what_may_hold_other_play_is_left_alone_and_ours_goes_on_beside_it(ctx, put, theirs):
    put(ctx, data := theirs(ctx))
    os.utime(ctx.path, (0, 0))
    ctx.step()
    ctx.step()
    assert ctx.path.read_bytes() == data and len(ctx.saves) == 2
    assert cause(SaveFile.open, ctx.save.path) == "this save is open in another window"


def test_newer_steps_are_noticed_even_if_the_size_and_the_date_are_the_same(ctx):
    before = ctx.path.stat()
    ctx.path.write_bytes(data := ctx.played_elsewhere(ctx.path.read_bytes()))
    os.utime(ctx.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    ctx.step()
    assert ctx.path.read_bytes() == data


def test_closing_notices_an_older_copy_with_the_same_size_and_date(ctx):
    older = ctx.path.read_bytes()
    ctx.step()
    before = ctx.path.stat()
    ctx.path.write_bytes(older.ljust(before.st_size, b"\0"))
    os.utime(ctx.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    ctx.save.write_cover(b"picture")
    ctx.save.write(ctx.game)
    assert read_game(ctx.path).match.done == 5


@pytest.mark.parametrize(
    "theirs",
    [lambda t: t.played_elsewhere(t.older), lambda t: t.older[:9000]],
    ids=["another history", "half copied"],
)
def test_closing_saves_our_play_beside_whatever_has_replaced_it(ctx, theirs):
    ctx.replace(data := theirs(ctx))
    ctx.save.write_cover(b"picture")
    ctx.save.write(ctx.game)
    assert ctx.path.read_bytes() == data
    assert read_game(ctx.save.path).match.steps == ctx.game.match.steps


def test_an_idle_window_leaves_no_stale_copy_when_another_machine_has_played_on(ctx):
    ctx.replace(data := ctx.played_elsewhere(ctx.path.read_bytes()))
    ctx.save.write(ctx.game)
    ctx.save.write_cover(b"picture")
    assert [file.read_bytes() for file in ctx.saves] == [data]


def test_a_read_only_save_is_left_alone_and_copied_only_once_played_on(ctx):
    ctx.path.chmod(0o444)
    data = ctx.path.read_bytes()
    ctx.save.write(ctx.game)
    ctx.save.write_cover(b"picture")
    assert ctx.saves == [ctx.path]
    ctx.step()
    assert ctx.path.read_bytes() == data


@deletes_the_lock
def test_when_its_folder_cannot_be_made_again_it_goes_among_the_other_saves(ctx, home):
    shutil.rmtree(ctx.path.parent)
    ctx.path.parent.write_text("a file where the folder was")
    ctx.step()
    assert ctx.save.path.parent == home / "saves"


@pytest.mark.parametrize("lock", ["BEGIN; SELECT * FROM facts", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_steps_are_saved_while_another_process_locks_the_file(ctx, lock):
    script = "import sqlite3, sys; (d := sqlite3.connect(sys.argv[1])).executescript(sys.argv[2]); input('.')"
    command = [sys.executable, "-c", script, ctx.path, lock]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.read(1) == b"."
        ctx.step()
        ctx.step()
        other.communicate(b"\n")
    ctx.step()
    assert read_game(ctx.path).match.done >= 4


@deletes_the_lock
def test_a_second_window_that_slips_in_loses_nothing_and_nor_does_the_first(ctx, tmp_path):
    shutil.copytree(ctx.path.parent, tmp_path / "restored")
    shutil.rmtree(ctx.path.parent)
    (tmp_path / "restored").rename(ctx.path.parent)
    save, game = SaveFile.open(ctx.path)
    with closing(save):
        ctx.step()
        game.match.play(gm.SetHitPoints(0, 1))
        save.write(game)
        ctx.step()
    assert read_game(ctx.path).match.steps == game.match.steps


def test_a_program_that_only_has_the_file_open_changes_nothing(ctx):
    with ctx.path.open("rb"), closing(sqlite3.connect(ctx.path)):
        ctx.step()
    ctx.save.close()
    assert list(ctx.path.parent.iterdir()) == [ctx.path]


@pytest.mark.parametrize("seed", range(3))
def test_in_any_order_of_meddling_and_undoing_no_step_of_anyone_is_lost(ctx, seed):
    luck, theirs = Random(seed), {}
    for turn in range(25):
        ctx.path, chance = ctx.save.path, luck.random()
        if chance < 0.2:
            theirs[ctx.path] = ctx.played_elsewhere(ctx.path.read_bytes(), hp=-turn)
            ctx.replace(theirs[ctx.path])
        elif chance < 0.4:
            ctx.older = ctx.path.read_bytes()
            ctx.game.match.undo()
        else:
            luck.choice([meddle for name, meddle in HARMLESS.items() if "folder" not in name])(ctx)
        ctx.step()
    assert {path: path.read_bytes() for path in theirs} == theirs != {}
