"""A hero as it stands, in the words of a party file: its sheet, with what play has added and used up."""

import json
from collections import Counter

from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.downtime.downtime_rules import Fields
from game.rules.items.belongings import potions, weapons_carried
from game.rules.items.lamps import equipment_left

WOUNDS = "wounds"


def record_of(battle: Battle, hero: Creature) -> Fields:
    """Its sheet's fields, and its wounds."""
    rules, fields = battle.rules, json.loads(hero.sheet.to_json())
    for potion in potions(battle, hero):
        index = next(n for n, cure in enumerate(hero.sheet.heals) if cure is potion.cure)
        fields["heals"][index]["uses"] = potion.uses_left(hero)
    fields["equipment"] = [json.loads(piece.to_json()) for piece in equipment_left(hero, with_lit=True)]
    _record_weapons(battle, hero, fields)
    fields = {WOUNDS: max(0, hero.sheet.hp - hero.hp)} | fields | rules.downtime.lasting_changes(battle, hero)
    wounds = fields.pop(WOUNDS)
    return {**json.loads(rules.read(json.dumps(fields), rules.sheet_form).to_json()), WOUNDS: wounds}


def _record_weapons(battle: Battle, hero: Creature, fields: Fields) -> None:
    """Those that it has found join its attacks, and those that it has lost are given away."""
    downtime, attacks, given_away = battle.rules.downtime, fields["attacks"], fields["given_away"]
    own = Counter(item.name for item in downtime.own_weapons(battle, hero.sheet) if item.kind == "weapon")
    for item in (item for item in weapons_carried(battle, hero) if item.kind == "weapon"):
        if own[item.name]:
            own[item.name] -= 1
        elif item.name in given_away:
            given_away.remove(item.name)
        else:
            attacks.append(downtime.attack_entry(battle, item))
    given_away += own.elements()
    entries = list(attacks)
    for attack in battle.rules.attacks(hero):
        entry = next((each for each in entries if each["name"] == attack.aimed.name), None)
        if entry and attack.aimed.is_consumable and attack.uses_left(hero):
            entry["uses"] = attack.uses_left(hero)
            entries = [each for each in entries if each is not entry]
