"""Format 1 to 2: the map becomes the first of an adventure, and conditions gain a clock, triggers and tags.

This writes JSON as format 2 has it, and so must not follow later changes to the rules' classes.
"""

import json
from typing import Any

from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.rules.dice import Dice

Json = dict[str, Any]
_LASTING_SPELLS = ("ward", "hinder", "invisible", "sustained")
_INJURIES = ("cripple", "critical")
_ICONS = {
    "invisible": "ghost-outline",
    "ward": "shield-sun",
    "hinder": "link-variant",
    "sustained": "creation",
}
_RENAMED_FIELDS = {"card": "sheet_json", "brief": "for_round", "litter": "ground_items"}


def upgrade(facts: Json, blobs: dict[str, bytes], steps: list[Json]) -> None:
    # The tables that have been added since, such as the conditions, are taken as they are shipped.
    shipped = json.loads(read_ruleset(Reader(), facts["rules"]).tables.to_json())
    facts["tables"] = json.dumps(shipped | json.loads(facts["tables"]))
    _upgrade_map(facts, blobs)
    history = _History(json.loads(facts["tables"]).get("ailments", {}))
    for step in steps:
        step["events"] = [new for tag, fields in step["events"] for new in history.upgraded(tag, fields)]
    for attempt in filter(None, (*(step["attempt"] for step in steps), facts["pending"])):
        _upgrade_command(*attempt["command"])
    _rename_fields([steps, facts["pending"]])


def _upgrade_map(facts: Json, blobs: dict[str, bytes]) -> None:
    """The save does not say which file it came from, so no exit leads back to it."""
    parts = {name: data for name, data in blobs.items() if name.startswith(("board/", "scenery/"))}
    parts |= {name: facts[name].encode() for name in ("options", "tables")}
    record = {"name": facts["name"], "starts": [], "file": "", "map_file": ""}
    blobs |= {f"part/{number}": data for number, data in enumerate(parts.values())}
    blobs["map/0"] = json.dumps(record | {"parts": {name: n for n, name in enumerate(parts)}}).encode()
    blobs["bestiary"] = b"{}"
    facts |= {"party_file": None, "moved": [], "shipped": None}


def _rename_fields(value: Any) -> None:
    if isinstance(value, list | tuple):
        for item in value:
            _rename_fields(item)
    # A message's blanks and an action's settings are not fields.
    elif isinstance(value, dict) and "values" not in value and "picks" not in value:
        for old in value.keys() & _RENAMED_FIELDS:
            value[_RENAMED_FIELDS[old]] = value.pop(old)
        _rename_fields([item for item in value.values() if isinstance(item, list | dict)])


class _History:
    """Goes through the events in order, since pins and delayed spells depend on earlier ones."""

    def __init__(self, ailments: Json) -> None:
        self._ailments, self._round = ailments, 0
        self._pins: dict[int, Json] = {}
        self._delayed: dict[tuple[int, str], Json] = {}

    def upgraded(self, tag: str, event: Json) -> list[tuple[str, Json]]:
        events, who = [(tag, event)], event["who"]
        if tag == "Afflicted":
            event["condition"] = self._condition(who, event["condition"], event["quiet"])
        elif tag == "Relieved":
            self._delayed.pop((who, event["key"]), None)
        elif tag == "Counted" and event["key"] == "pinned_by" and event["value"] and who in self._pins:
            self._pins[who]["source"] = event["value"] - 1
        elif tag == "RoundBegan":
            self._round = event["round"]
            # A delayed spell held the round in which it was due. It now counts rounds down.
            for (bearer, key), old in self._delayed.items():
                self._delayed[bearer, key] = new = old | {"clock": [old["clock"][0] - 1, "round_end", False]}
                events.append(("Afflicted", {"who": bearer, "condition": new, "quiet": True}))
        return events

    def _condition(self, who: int, old: Json, is_tick: bool) -> Json:
        new = _condition(old)
        if old["key"] == "pin":
            new["source"] = self._pins.get(who, {}).get("source") if is_tick else None
            self._pins[who] = new
        elif old["key"].startswith("delayed:"):
            (_, due, effect), (_, caster, _), (_, power, _), (_, permanent, _) = old["effects"]
            trigger = "expiry", [self._spell(old["name"], effect, power, None if permanent else caster)]
            new |= {"clock": [due - self._round + 1, "round_end", False], "modifiers": [], "source": caster}
            self._delayed[who, old["key"]] = new = new | {"triggers": [trigger], "tags": ["spell"]}
        return new

    def _spell(self, name: Any, effect: str, power: int, maintainer: int | None) -> Json:
        if effect == "harm":
            return {"effect": "damage", "amount": power, "type": "magic"}
        if effect == "heal":
            return {"effect": "heal", "amount": power}
        if effect not in _LASTING_SPELLS:
            return {"effect": "note", "text": {"key": "brigandyne.spell.works", "values": {"spell": name}}}
        row = self._ailments.get(effect, {})
        modifiers: list[Any] = [[each["stat"], each["bonus"], ""] for each in row.get("modifiers", ())]
        condition = {
            "key": effect if maintainer is None else f"{effect}:by:{maintainer}",
            "name": name
            if effect == "sustained"
            else {"key": f"brigandyne.condition.{effect}", "values": {}},
            "icon": _ICONS[effect],
            "turns": row.get("turns"),
            "effects": modifiers,
            "idle": row.get("idle", False),
            "pace": row.get("pace", "full"),
            "bleed": str(row.get("bleed") or ""),
            "boon": all(value > 0 for _, value, _ in modifiers) and (bool(modifiers) or not row),
            "faint": effect == "invisible",
        }
        return {"effect": "condition", "condition": _condition(condition)}


def _condition(old: Json) -> Json:
    new: Json = {
        field: old[field]
        for field in ("key", "name", "icon", "idle", "pace", "boon", "faint")
        if field in old
    }
    sort, _, detail = old["key"].partition(":")
    tags = [sort] * (sort in ("dented", "invisible")) + ["injury"] * (sort in _INJURIES)
    tags += ["spell"] * (sort in _LASTING_SPELLS)
    new["modifiers"] = [["feint" if sort == "feint" else stat, *rest] for stat, *rest in old["effects"]]
    if old["turns"] is not None:
        moment = "turn_start" if old.get("ends") == "before" else "turn_end"
        new["clock"] = [old["turns"], moment, old.get("fresh", False)]
    if old["bleed"]:
        new["triggers"] = [["turn_start", [{"effect": "damage", "amount": Dice.parse(old["bleed"])}]]]
        tags.append("bleeding")
    if sort == "dented":
        new["dc"] = int(detail)
    elif sort in _LASTING_SPELLS and detail:
        new["source"] = int(detail.removeprefix("by:"))
        tags.append("maintained")
    return new | {"tags": tags}


def _upgrade_command(tag: str, command: Json) -> None:
    if tag == "Afflict":
        command["condition"] = _condition(command["condition"])
    elif tag in ("Deploy", "Add"):
        for recruit in command["recruits"] if tag == "Deploy" else [command["recruit"]]:
            recruit["conditions"] = list(map(_condition, recruit["conditions"]))
    elif tag == "Stunt":
        dice, effect, condition = command.pop("dice"), command.pop("effect"), command.pop("condition")
        command["effects"] = (
            [{"effect": "condition", "condition": _condition(condition)}] if condition else []
        )
        if dice and effect != "nothing":
            kind = "damage" if effect == "damage" else "heal"
            command["effects"].insert(0, {"effect": kind, "amount": Dice.parse(dice)})
        elif dice:
            command["roll"] = Dice.parse(dice)
