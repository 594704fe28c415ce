"""Finds the stat blocks in a text: the rows of each, what stands above them and the prose below."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.notation.stat_blocks import MOST_PASTED_KINDS, StatBlockError
from game.rules.rulesets.d20.stat_block.headers import SizeAndType, find_sizes_and_types, take_names
from game.rules.rulesets.d20.stat_block.labels import DEFENCES, OTHER, Label, find_labels
from game.rules.rulesets.d20.stat_block.patterns import one_line, pattern
from game.rules.rulesets.d20.stat_block.prose import ABILITY_TITLE
from game.text import say

HIT_POINTS = r"\(\s*(\d{1,3}(?:[, ]?\d{3})?)\s*(?:hp|pv|hit\s+points?|points?\s+de\s+vie)\s*\)"
_CORE = frozenset(
    {"hit_dice", "hp", "ac", "saves", "abilities", "speed", "initiative", "attack", "full_attack", "melee"}
)
_LEAST_CORE = 3
"""Fewer rows than this are a passing mention in prose."""
_BEFORE_HIT_POINTS = frozenset({"type", "challenge", "initiative", "senses", "languages", "ac"})
_MISLABELLED = ("attack", "full_attack", "special_attacks", "qualities")
"""Rows that a slip repeats in the middle of a block, which must not end there."""
_HEADER_LENGTH, _LONGEST_ROW, _MOST_LABELS = 600, 6000, 150


class Row(NamedTuple):
    label: str
    """As printed."""
    text: str


@dataclass
class Block:
    line: int
    columns: int
    names: list[str]
    """One for each column, or none. So with `types`."""
    types: list[SizeAndType]
    rows: dict[str, Row]
    prose: str = ""


def find_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    done, counted, line = 0, 0, 1
    for labels in _tables(text):
        first_figure = next(label for label in labels if label.row in ("hit_dice", "hp"))
        ends = [label.start for label in labels[1:]]
        figure_end = next((end for end in ends if end > first_figure.start), first_figure.end + 200)
        figures = text[first_figure.end : figure_end]
        columns = max(1, len(pattern(HIT_POINTS).findall(figures)), len(re.findall(r"\t *\d", figures)))
        ends.append(_last_row_end(text, labels[-1], columns, in_sentences=not first_figure.marked))
        top = max(done, labels[0].start - _HEADER_LENGTH)
        types = find_sizes_and_types(text[top : first_figure.start])[-columns:]
        header = min(labels[0].start, top + types[0].start) if types else labels[0].start
        stacked = text.startswith("\n", first_figure.end)
        names, above = take_names(text[done:header], columns, first=not blocks, stacked=stacked)
        rows: dict[str, Row] = {}
        for label, end in zip(labels, ends, strict=True):
            printed, value = one_line(text[label.start : label.end]).rstrip(" :."), text[label.end : end]
            several = label.row in (DEFENCES, OTHER)
            rows[f"{label.row} {len(rows)}" if several else label.row] = Row(printed, value)
        line, counted = line + text.count("\n", counted, header), header
        blocks.append(Block(line, columns, names, types if len(types) == columns else [], rows))
        # What stands above the first block is its description; above any other, the end of the one before.
        blocks[max(0, len(blocks) - 2)].prose += above + "\n\n"
        done = ends[-1]
    if blocks:
        blocks[-1].prose += text[done:]
    return blocks


def _tables(text: str) -> Iterator[list[Label]]:
    """The labels of each block."""
    labels, floor, index = list(find_labels(text)), 0, 0
    if sum(label.row in ("hit_dice", "hp") for label in labels) > 4 * MOST_PASTED_KINDS:
        raise StatBlockError(say("paste.too_many", limit=MOST_PASTED_KINDS))
    while index < len(labels):
        label = labels[index]
        if label.row not in ("hit_dice", "hp") or not re.match(
            r"\s*(?:HD )?\(?\d", text[label.end : label.end + 80]
        ):
            index += 1
            continue
        start = index
        while start > floor and _leads_up_to(text, labels[start - 1], labels[start : index + 1]):
            start -= 1
        table = _table_from(text, labels, start, marked=label.marked)
        while table[-1].row == OTHER:
            table.pop()
        rows = {each.row for each in table}
        # Prose may restate a few figures, as for a barbarian's rage, but gives them no heading.
        above = text[max(0, label.start - _HEADER_LENGTH // 3) : label.start]
        headed = not floor or label.marked or "challenge" in rows or find_sizes_and_types(above)
        if label in table and len(_CORE & rows) >= _LEAST_CORE and headed:
            yield table
            floor = index = labels.index(table[-1], start) + 1
        else:
            index += 1


def _leads_up_to(text: str, label: Label, following: Sequence[Label]) -> bool:
    near = following[0].start - label.end < _HEADER_LENGTH / 2
    new = label.row in _BEFORE_HIT_POINTS and all(label.row != each.row for each in following)
    return near and new and not re.search(r"[a-z]{3}\.\s*\n", text[label.end : following[0].start])


def _table_from(text: str, labels: list[Label], start: int, *, marked: bool) -> list[Label]:
    """Labels up to one that comes again or to the prose."""
    table, prose = [labels[start]], pattern(rf"{ABILITY_TITLE}|^\s*combat\s*\n\s*\S")
    for index in range(start + 1, min(len(labels), start + _MOST_LABELS)):
        label, last = labels[index], table[-1]
        if label.start - last.end > _LONGEST_ROW or prose.search(text, last.end, label.start):
            break
        if label.marked and label.row == last.row == "attack":
            label = labels[index] = label._replace(row="full_attack")
        seen = any(label.row == each.row for each in table)
        if seen and label.row in ("hit_dice", "ac") and label.row != last.row:
            break
        # Where labels have colons, a word without one is part of a cell.
        in_a_cell = seen or label.start == label.end or text[label.start - 1] != "\n"
        if (
            in_a_cell
            and not label.marked
            and (marked or label.row == last.row not in ("challenge", DEFENCES))
        ):
            continue
        if seen and label.marked and label.row in _MISLABELLED and all(each.row != "saves" for each in table):
            label = labels[index] = label._replace(row=OTHER)
        if seen and label.row not in (DEFENCES, OTHER):
            break
        table.append(label)
    return table


def _last_row_end(text: str, label: Label, columns: int, *, in_sentences: bool) -> int:
    """No label follows the last row, so its lines must be told from those of the prose."""
    rest = text[label.end : label.end + _LONGEST_ROW]
    if title := pattern(ABILITY_TITLE).search(rest):
        rest = rest[: title.start()]
    stop = re.match(r"(?:[^\n:]|\n(?!\n)){0,600}?(?<!\bft)\.(?=\s|$)", rest)
    if in_sentences and stop:
        return label.end + stop.end()
    lines = list(re.finditer(r"[^\n]*\S[^\n]*", rest))
    # A label alone on its line has its cells below it, one on each.
    taken = min(len(lines), columns if re.match(r"[ \t]*\n", rest) else 1)
    while 0 < taken < len(lines) and _goes_on(rest[: lines[taken].start()], lines[taken][0]):
        taken += 1
    return label.end + (lines[taken - 1].end() if taken else 0)


def _goes_on(before: str, line: str) -> bool:
    if before.endswith("\n\n"):
        return False
    unfinished = before.count("(") > before.count(")") or pattern(
        r"([,;+/]|\b(and|or|et|ou|plus))\s*\Z"
    ).search(before)
    return bool(unfinished or re.match(r"\s*([-+(\d]|[a-zà-ÿ][^:\n]*[,)\d])", line))
