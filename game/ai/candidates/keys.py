"""What computer heroes do once a locked door is all that is left: look for its key."""

from game.rules.battle import Battle, Chest
from game.rules.commands import Command
from game.rules.creature import EQUIPMENT
from game.rules.downtime.loot import HandOver, Search, steps_to, unsearched
from game.rules.downtime.party import adventurers
from game.rules.movement.doors import has_key, is_key


def look_for_key(known: Battle, side: str) -> Command | None:
    """Outside a fight, they take a key that lies in sight, or else search the next body or chest."""
    locked_doors = [door for door in known.board.doors if door.locked and door.key and not door.open]
    if side != known.party or not locked_doors:
        return None
    heroes = [hero for hero in adventurers(known) if hero.able and hero.carries is None]
    if not heroes or all(has_key(known, heroes[0], door.key) for door in locked_doors):
        return None
    keys = [*(door.key for door in locked_doors), *(chest.key for chest in known.chests if chest.locked)]
    for at, item in known.ground_items:
        if item.kind == EQUIPMENT and any(is_key(item.name, key) for key in keys):
            for hero in heroes:
                if steps_to(known, hero, [at], past_friends=True) is not None:
                    return HandOver(item, at, hero.id)
    for source in unsearched(known):
        shut = isinstance(source, Chest) and source.locked and not has_key(known, heroes[0], source.key)
        if not shut and any(steps_to(known, hero, source.squares) is not None for hero in heroes):
            return Search(source.squares[:1])
    return None
