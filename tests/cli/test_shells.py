"""What Windows's shells and pipes leave to the program."""

import os
import subprocess
import sys
from threading import Timer

from game.cli import main
from game.folders import MAPS, write_atomically

ROOT = MAPS.parent
SAVE = next((ROOT / "tests" / "saves" / "formats").rglob("*.escarmouche"))


def test_a_pipe_gets_utf_8_whatever_the_code_page_and_so_does_the_file(tmp_path):
    words = ["--lang", "fr", "log", str(SAVE)]
    settings = os.environ | {"PYTHONIOENCODING": "cp1252"}
    piped = subprocess.run([sys.executable, "main.py", *words], capture_output=True, cwd=ROOT, env=settings)
    assert main([*words, "-o", str(tmp_path / "battle.md")]) == 0
    assert "| Créature |" in piped.stdout.decode()
    assert piped.stdout.decode().splitlines() == (tmp_path / "battle.md").read_text("utf-8").splitlines()


def test_a_report_is_never_written_over_a_save(tmp_path):
    assert main(["log", str(SAVE), "-o", str(tmp_path / SAVE.name)]) == 2
    assert not (tmp_path / SAVE.name).exists()


def test_check_expands_wildcards_and_takes_brackets_for_part_of_a_name(tmp_path, capsys):
    (folder := tmp_path / "maps [old]").mkdir()
    for name in ("b.yaml", "a.yaml", "notes.txt"):
        (folder / name).write_text("rules: rulebook\ncreatures: [{name: Ada, hp: 5}]", "utf-8")
    assert main(["check", str(folder / "*.yaml")]) == 0
    assert capsys.readouterr().out.splitlines() == [f"{folder / name}: OK" for name in ("a.yaml", "b.yaml")]
    assert main(["check", str(folder / "*.tmx")]) == 1
    assert "*.tmx" in capsys.readouterr().out


def test_a_file_that_another_program_holds_for_a_moment_is_still_replaced(tmp_path):
    (file := tmp_path / "party.yaml").write_bytes(b"old")
    scanner = Timer(0.03, file.open("rb").close)
    scanner.start()
    write_atomically(file, b"new")
    scanner.join()
    assert file.read_bytes() == b"new"
