"""Writes the party back to its file, field by field.

A field is written only if play has changed it and the file still says what it said when the two last agreed.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from game.content.creatures.party_file import PartyFile, PartyMember
from game.content.creatures.sheet_values import SheetConverter, SheetValues, as_text
from game.content.loading import YAML_SUFFIXES
from game.content.problems import FileRefusedError, Problem
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.downtime.downtime_rules import Fields
from game.rules.downtime.party import is_summoned
from game.rules.downtime.record import WOUNDS, record_of
from game.rules.events import Arrived
from game.rules.ruleset import Ruleset
from game.saves.game import Game
from game.text import Phrase, say


@dataclass
class HeroUpdate:
    name: Phrase
    key: str
    """Tells it from its namesakes, in the game and in the file."""
    record: Fields
    file: PartyFile | None = None
    """None if the party's file has no such hero."""
    member: PartyMember | None = None
    """None for one who is to be added."""
    in_file: Fields = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    """The fields that have changed both in play and in the file. The file's stay."""

    @property
    def writes(self) -> bool:
        return self.file is not None and (self.member is None or bool(self.changes))


def plan_updates(game: Game) -> list[HeroUpdate]:
    """What writing would do. With no party file, heroes go in the user's own. Raises FileRefusedError."""
    converter, own = SheetConverter(game.bestiary), PartyFile.own(game.bestiary.rules)
    named = (game.locate(path) for path in (game.party_file, game.maps[0].file) if path)
    files = [PartyFile(path, converter) for path in named if path.suffix.lower() in YAML_SUFFIXES]
    has_party_file = bool(game.party_file and files and not files[0].shipped)
    if has_party_file and not files[0].path.is_file():
        raise FileRefusedError(Problem(files[0].path, say("file.missing")))
    files = [file for file in files if not file.shipped] + [own] * (not has_party_file)
    members = {key: (file, member) for file in reversed(files) for key, member in _keyed_members(file)}
    updates: list[HeroUpdate] = []
    for battle, hero in _heroes(game):
        try:
            update = HeroUpdate(hero.name, _key(hero.sheet.name, hero.number), record_of(battle, hero))
        except ValidationError as error:
            raise FileRefusedError(Problem(files[0].path, say("party.write.unfit", who=hero.name))) from error
        if any(update.key == earlier.key for earlier in updates):
            continue  # It lies dead on another map, and a newcomer has taken its name.
        if update.key in members:
            update.file, update.member = members[update.key]
            _compare(update, update.member, _last_agreed(game, update.key, battle.rules))
        elif not has_party_file:
            update.file = own
        updates.append(update)
    return updates


def write_party(game: Game) -> list[HeroUpdate]:
    """What was done. After FileRefusedError, the heroes not yet written are as they were."""
    updates = plan_updates(game)
    for update in updates:
        if update.file and update.writes:
            update.file.write_member(_written(update, update.file), update.member, game.portraits)
        if update.file:
            agreed = _last_agreed(game, update.key, game.bestiary.rules)
            game.party_records[update.key] = update.record | {
                name: agreed.get(name) for name in update.conflicts
            }
    return updates


def _key(name: str, number: int | None) -> str:
    return f"{name}#{number or 1}"


def _heroes(game: Game) -> Iterator[tuple[Battle, Creature]]:
    """On every map, the dead too, so that what was taken from them is not in the file twice."""
    here = game.match.battle
    for battle in (here, *here.adventure.left.values()):
        yield from (
            (battle, each) for each in battle.present() if each.side == here.heroes and not is_summoned(each)
        )


def _keyed_members(file: PartyFile) -> Iterator[tuple[str, PartyMember]]:
    namesakes: Counter[str] = Counter()
    for member in file.members():
        namesakes[name := json.loads(member.recruit.sheet_json)["name"]] += 1
        yield _key(name, namesakes[name]), member


def _as_record(rules: Ruleset, sheet_json: str, wounds: int) -> Fields:
    return {**json.loads(rules.read(sheet_json, rules.sheet_form).to_json()), WOUNDS: wounds}


def _last_agreed(game: Game, key: str, rules: Ruleset) -> Fields:
    """As it was last written, or else as it first came on the board."""
    if key in game.party_records:
        return game.party_records[key]
    heroes, namesakes = game.match.battle.heroes, Counter[str]()
    for event in (event for step in game.match.steps for event in step.events):
        if isinstance(event, Arrived) and event.side == heroes:
            sheet = rules.read(event.sheet_json, rules.sheet_form)
            namesakes[sheet.name] += 1
            if _key(sheet.name, namesakes[sheet.name]) == key:
                return _as_record(rules, event.sheet_json, sheet.hp - event.hp)
    return {}


def _compare(update: HeroUpdate, member: PartyMember, agreed: Fields) -> None:
    update.in_file = {**json.loads(member.recruit.sheet_json), WOUNDS: member.recruit.wounds}
    for name, value in update.record.items():
        if name != "kind" and value != agreed.get(name) and value != update.in_file[name]:
            (update.changes if update.in_file[name] == agreed.get(name) else update.conflicts).append(name)


def _written(update: HeroUpdate, file: PartyFile) -> SheetValues:
    converter, record = file.converter, update.record
    sheet = {name: value for name, value in record.items() if name != WOUNDS}
    if update.member is None:
        return converter.from_json(json.dumps(sheet)) | (
            {WOUNDS: str(record[WOUNDS])} if record[WOUNDS] else {}
        )
    nested = any(isinstance(record[name], list | dict) for name in update.changes)
    shortest = converter.from_json(json.dumps(sheet | {"kind": None})) if nested else {}
    full = converter.expand(update.member.written)
    for name in update.changes:
        full[name] = _revised(full.get(name), update.in_file[name], record[name], shortest.get(name))
    written = converter.abbreviate(_without_none(full), update.member.written)
    meant = {name: record[name] for name in update.changes}
    recruit = converter.check(written).recruit
    if not recruit or (got := {**json.loads(recruit.sheet_json), WOUNDS: recruit.wounds}) != got | meant:
        raise FileRefusedError(Problem(file.path, say("party.too_intricate")))
    return written


def _revised(written: Any, old: Any, new: Any, shortest: Any) -> Any:
    """`new` in the file's words, which are `written` for `old`, or else in the `shortest` words."""
    if old == new:
        return written
    if isinstance(new, list):
        before = list(zip(written or (), old, strict=False))
        return [
            _revised_entry(before, entry, short) for entry, short in zip(new, shortest or (), strict=False)
        ]
    if isinstance(new, dict) and isinstance(old, dict) and written and old.get("name") == new.get("name"):
        fields = written if isinstance(written, dict) else {"name": written}
        inner = shortest if isinstance(shortest, dict) else {}
        changed = (name for name in new if new[name] != old[name])
        return _without_none(
            fields | {n: _revised(fields.get(n), old[n], new[n], inner.get(n)) for n in changed}
        )
    return shortest if isinstance(new, dict) else None if new is None else as_text(new)


def _revised_entry(before: list[tuple[Any, Any]], new: Any, shortest: Any) -> Any:
    """It takes its earlier self out of `before`: one that is equal, or else one of the same name."""
    same = [pair for pair in before if pair[1] == new]
    same += [pair for pair in before if isinstance(new, dict) and pair[1].get("name") == new.get("name")]
    if not same:
        return shortest["name"] if isinstance(shortest, dict) and list(shortest) == ["name"] else shortest
    before.remove(same[0])
    return _revised(*same[0], new, shortest)


def _without_none(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}
