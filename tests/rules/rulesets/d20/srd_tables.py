"""The monster tables of the SRD 3.5, read from its HTML by code that shares nothing with the app's reader."""

import html
import os
import re
from pathlib import Path
from typing import NamedTuple

SRD = Path(os.environ.get("SRD", "../srd-v3.5"))
"""A checkout of github.com/olimot/srd-v3.5."""
SIZES = ["Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"]


class Table(NamedTuple):
    title: str
    rows: list[list[str]]
    prose: str

    def text(self, between="\t", prose=False):
        lines = [self.title, *(between.join(row) for row in self.rows)]
        return "\n".join([*lines, self.prose] if prose else lines)

    def creatures(self):
        """Each column's cells, by label."""
        start = next(n for n, row in enumerate(self.rows) if row[0].startswith("Hit Dice"))
        for column in range(1, len(self.rows[start])):
            cells = {"header": [row[column] for row in self.rows[:start]]}
            for row in self.rows[start:]:
                if row[0].startswith("shield)"):  # The azer's armour class runs over into a row of its own.
                    cells["Armor Class"] += " " + row[0]
                cells[row[0].strip(" :").replace("AC", "Armor Class")] = row[column].replace("–", "-")
            yield cells


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"<br ?/?>", " ", markup))).split())


def rows_of(table):
    rows = re.findall(r"<tr.*?</tr>", table, re.S)
    return [[plain(cell) for cell in re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row, re.S)] for row in rows]


def tables(files="monsters/monsters-*.html"):
    found = []
    for file in sorted(SRD.glob(files)):
        title, below = "", None
        for part in re.finditer(r"<(table|p|h\d)[ >].*?</\1>", file.read_text("utf-8"), re.S):
            rows = rows_of(part[0]) if part[1] == "table" else []
            if any(row[0].startswith("Hit Dice") and "hp)" in "".join(row) for row in rows if row):
                found.append((title, rows, below := []))
                continue
            if part[1].startswith("h") and plain(part[0]) != "Combat":
                title, below = plain(part[0]), None if part[1] == "h2" else below
            if below is not None:
                below.append("\n".join(map("\t".join, rows)) or plain(part[0]))
    return [Table(title, rows, "\n".join(below)) for title, rows, below in found]


def printed(cells):
    """The figures that a kind must have. None stands for one that is not printed."""

    def number(pattern, label):
        found = re.search(pattern, cells.get(label, ""))
        return found and int(found[1])

    attacks = []
    line = re.sub(
        r"\(\+\d+ Str bonus\) ",
        "",
        cells.get("Full Attack", cells.get("Attack")).replace("*", "").replace("×", "x"),
    )
    name = r"(\b\d+ )?(?:\+\d )?[A-Za-z][A-Za-z ]*?(?:\+\d [a-z ]+?)?"
    attack = name + r" ?((?:[-+] ?\d+/?)+) ?(melee|ranged)?( touch)?,? ?"
    for count, bonuses, mode, _, damage in re.findall(attack + r"\((\d+d\d+(?:[-+]\d+)?|\d+\b)", line):
        strikes = [int(bonus.replace(" ", "")) for bonus in bonuses.split("/")] * int(count or 1)
        attacks.append((sorted(strikes, reverse=True), mode == "ranged", damage))
    return {
        "hp": number(r"\((\d+) hp", "Hit Dice"),
        "ac": number(r"(\d+)", "Armor Class"),
        "touch": number(r"touch (-?\d+)", "Armor Class"),
        "flat_footed": number(r"footed (\d+)", "Armor Class"),
        "fort": number(r"Fort ([-+]\d+)", "Saves"),
        "ref": number(r"Ref ([-+]\d+)", "Saves"),
        "will": number(r"Will ([-+]\d+)", "Saves"),
        "initiative": number(r"([-+]\d+)", "Initiative"),
        "stature": next(c.split()[0].lower() for c in reversed(cells["header"]) if c.split()[0] in SIZES),
        "squares": (feet := number(r"(\d+)", "Space/Reach")) and max(1, feet // 5),
        "attacks": attacks,
    }
