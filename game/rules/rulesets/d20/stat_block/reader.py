"""Reads each column of each stat block in a text as a kind of creature."""

from collections.abc import Iterator, Sequence

from game.fuzzy_match import fold
from game.rules.notation.named_rows import key_within
from game.rules.notation.stat_blocks import MOST_PASTED_KINDS, PastedKind, StatBlockError, WordMatcher
from game.rules.rulesets.d20.sizes import SIZES
from game.rules.rulesets.d20.stat_block.attacks import read_attacks
from game.rules.rulesets.d20.stat_block.blocks import Block, find_blocks
from game.rules.rulesets.d20.stat_block.cells import split_row
from game.rules.rulesets.d20.stat_block.column import BACKGROUND_ROWS, Column
from game.rules.rulesets.d20.stat_block.figures import ABILITIES, FIGURES, SAVES
from game.rules.rulesets.d20.stat_block.headers import ALIGNMENT, find_sizes_and_types
from game.rules.rulesets.d20.stat_block.labels import DEFENCES, OTHER, find_labels
from game.rules.rulesets.d20.stat_block.patterns import has_words, one_line, pattern, tidy
from game.rules.rulesets.d20.stat_block.prose import Paragraph, read_prose
from game.rules.rulesets.d20.stat_block.qualities import (
    list_items,
    read_feats,
    read_qualities,
    read_skills,
    read_subtypes,
)
from game.rules.rulesets.d20.stat_block.special_abilities import read_special_abilities
from game.rules.rulesets.d20.tables import D20Tables
from game.text import say

_ATTACK_ROWS = ("attack", "full_attack", "melee", "ranged")
_QUALITY_ROWS = ("special_attacks", "qualities", "senses", "weaknesses", "defensive_abilities")
_ESSENTIAL_ROWS = ("hit_dice", "ac", "saves", *_ATTACK_ROWS)
_LONGEST_TRAIT, _MOST_TRAITS = 2000, 40
_LONGEST_PROSE = 100_000
"""More than traits and notes hold together, so their own limit is the one reported."""


def read_stat_blocks(pasted: str, tables: D20Tables, match_word: WordMatcher) -> list[PastedKind]:
    text = tidy(pasted)
    if not (blocks := find_blocks(text)):
        is_part = len(_rows_with_figures(text) - {OTHER}) > 1
        raise StatBlockError(say("d20.paste.no_hit_points" if is_part else "d20.paste.no_block"))
    if sum(block.columns for block in blocks) > MOST_PASTED_KINDS:
        raise StatBlockError(say("paste.too_many", limit=MOST_PASTED_KINDS))
    for block in blocks:
        if {"ac", "saves", "abilities"} <= _rows_with_figures(block.prose):
            raise StatBlockError(say("d20.paste.stray_rows"), block.line)
    kinds = []
    for index, block in enumerate(blocks):
        for column in _columns(block, blocks[index + 1 : index + 4], tables, match_word):
            _read_column(column, block)
            kinds.append(column.kind)
    return kinds


def _rows_with_figures(text: str) -> set[str]:
    figure = pattern(r"\s*(?:\w{3,4} )?[+-]?\d")
    return {label.row for label in find_labels(text) if label.marked and figure.match(text, label.end)}


def _columns(
    block: Block, later: Sequence[Block], tables: D20Tables, match_word: WordMatcher
) -> Iterator[Column]:
    cells = {row: split_row(row, text, block.columns) for row, (_, text) in block.rows.items()}
    for row in _ESSENTIAL_ROWS:
        if row in cells and cells[row] is None and not (row == "attack" and cells.get("full_attack")):
            raise StatBlockError(
                say("d20.paste.columns", row=block.rows[row].label, count=block.columns), block.line
            )
    prose, shared = read_prose(block.prose[:_LONGEST_PROSE], block.names), _shared_prose(block, later)
    for index in range(block.columns):
        kind = PastedKind(block.names[index] if block.names else None, block.line)
        own: dict[str, str] = {}
        for row, split in cells.items():
            if split is None:
                label, text = block.rows[row]
                kind.notes.append(f"{label}: {one_line(text)}")
                kind.doubts += [say("d20.paste.row_not_split", row=label)] * (row not in BACKGROUND_ROWS)
            else:
                as_first = pattern(r"\(?(same as|comme|identique)\b").match(split[index])
                own[row] = split[0 if as_first else index].strip(" ;,")
        retold = {each.title for each in prose if each.column == index}
        paragraphs = shared or [
            p for p in prose if p.column == index or (p.column is None and p.title not in retold - {""})
        ]
        column = Column(kind, own, paragraphs, None if shared else index, tables, match_word)
        if block.types:
            column.stature, kind.fields["type"], column.subtypes, *_ = block.types[index]
        column.attack_options = list_items(own.get("special_attacks", ""))
        yield column


def _shared_prose(block: Block, later: Sequence[Block]) -> list[Paragraph]:
    """A family may take several tables, with one text below the last."""
    for other in later if not block.prose.strip() and block.names else ():
        if not other.names or other.names[0].split()[0] != block.names[0].split()[0]:
            break
        if other.prose.strip():
            return [
                each for each in read_prose(other.prose[:_LONGEST_PROSE], other.names) if each.column is None
            ]
    return []


def _read_column(column: Column, block: Block) -> None:
    kind, cells = column.kind, column.cells
    _read_figures(column, block)
    read_attacks(column)
    read_special_abilities(column)
    for row in _QUALITY_ROWS:
        read_qualities(column, cells.get(row, ""))
    for row, cell in cells.items():
        if row.startswith(DEFENCES):
            read_qualities(column, f"{block.rows[row].label} {cell}".strip() * has_words(cell))
        elif row.startswith(OTHER) and has_words(cell):
            kind.left_to_gm.append(f"{block.rows[row].label}: {cell}")
    read_subtypes(column)
    skills, _, feats = cells.get("skills_and_feats", "").partition(";")
    read_skills(column, f"{skills}, {cells.get('skills', '')}")
    read_feats(column, f"{feats}, {cells.get('feats', '')}")
    kind.notes += [
        f"{block.rows[row].label}: {cell}"
        for row, cell in cells.items()
        if row in BACKGROUND_ROWS and has_words(cell)
    ]
    _keep_prose(column)
    if not any(name in kind.fields for name in ("attacks", "actions", "spells")):
        kind.doubts.append(say("d20.paste.no_attack"))
    kind.left_to_gm = list({fold(item): item for item in kind.left_to_gm}.values())


def _read_figures(column: Column, block: Block) -> None:
    kind, fields = column.kind, column.fields
    for row in FIGURES:
        if row in column.cells and has_words(unread := _unread_part(column, row)):
            # Speeds stand each on its own, whereas the rest of another row needs its start to make sense.
            words = " ".join(unread.split()).strip(" ,;") if row == "speed" else column.cells[row]
            kind.left_to_gm.append(f"{block.rows[row].label} {words}".strip())
    for field in ("hp", "ac"):
        if field not in fields:
            raise StatBlockError(say(f"d20.paste.no_{field}", name=kind.name or "?"), block.line)
    for field, names in (("saves", SAVES), ("abilities", ABILITIES)):
        if not all(
            pattern(rf"\b(?:{words})").search(column.cells.get(field, "")) for words in names.values()
        ):
            kind.doubts.append(say(f"d20.paste.no_{field}"))
    if not block.types:
        kind.doubts.append(say("d20.paste.no_size"))
    elif (size := SIZES[column.stature]).squares == fields.get("size", size.squares):
        fields["size"] = column.stature
    else:
        fields["stature"] = column.stature
    for field, rows in (("armour", column.tables.armours), ("shield", column.tables.shields)):
        if field in fields:
            name, bonus = fields[field]
            key = key_within(name, rows)
            plus = bonus - rows[key].bonus if key else -1
            fields[field] = f"{key} +{plus}" if 0 < plus <= 5 else key if plus == 0 else bonus


def _unread_part(column: Column, row: str) -> str:
    """Adventures run other things on after a figure: `CR 5; Large giant`, or `hp 63; regeneration 5`."""
    cell, run_on = column.cells[row], ""
    if row == "challenge":
        for found in find_sizes_and_types(cell)[-1:]:
            cell = cell[: found.start] + cell[found.end :]
        if alignment := pattern(ALIGNMENT).search(cell):
            column.kind.notes.append(alignment[0])
            cell = cell.replace(alignment[0], "")
    if row in ("challenge", "hp", "ac", "saves"):
        cell, _, run_on = cell.partition(";")
    read_qualities(column, run_on)
    return FIGURES[row](cell, column.fields)


def _keep_prose(column: Column) -> None:
    """An ability becomes a trait that holds its text. The first column also keeps those that no row names."""
    kind, traits = column.kind, {trait["name"]: trait for trait in column.fields.get("traits", ())}
    for title, text, owner, is_ability in column.prose:
        listed = column.lists(title)
        if not text or not (listed or column.position == (owner or 0)):
            continue
        if fold(title) in column.automated:
            kind.from_prose.append(title)
        elif is_ability and not listed:
            kind.left_to_gm.append(title)
        has_room = len(traits) < _MOST_TRAITS and len(text) <= _LONGEST_TRAIT
        if (is_ability or listed) and has_room and "text" not in traits.get(title, ()):
            traits.setdefault(title, {"name": title})["text"] = text
        else:
            kind.notes.append(f"{title}: {text}" if title else text)
    if traits:
        column.fields["traits"] = list(traits.values())
