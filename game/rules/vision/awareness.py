"""Who has noticed an enemy, and so would start a fight or join one."""

from game.rules.battle import Battle
from game.rules.creature import CALM, Creature
from game.rules.vision.sight import noticed_by


def notices(battle: Battle, watcher: Creature, other: Creature) -> bool:
    """Whether it knows where another is. Either may be a copy on another square."""
    return watcher.awareness is not CALM and not other.hidden and noticed_by(battle, (watcher,), other)


def opponents(battle: Battle, creature: Creature) -> list[Creature]:
    """The enemies with whom it would start a fight. Under fog, only the party while any of it stands."""
    enemies = battle.enemies_of(creature)
    if creature.id in battle.truce:
        enemies = [enemy for enemy in enemies if enemy.id not in battle.truce]
    if battle.fog and creature.side != battle.party and party_stands(battle):
        return [enemy for enemy in enemies if enemy.side == battle.party]
    return enemies


def foes_noticed(battle: Battle, creature: Creature) -> list[Creature]:
    return [enemy for enemy in opponents(battle, creature) if notices(battle, creature, enemy)]


def notices_a_foe(battle: Battle, creature: Creature) -> bool:
    return any(notices(battle, creature, enemy) for enemy in opponents(battle, creature))


def starts_fights(battle: Battle, creature: Creature) -> bool:
    """Whether it attacks as soon as it notices an enemy. The party and the hidden choose their moment."""
    return creature.is_fighting and creature.side != battle.party


def is_unaware(battle: Battle, creature: Creature) -> bool:
    """Whether it is a foe of the party that an ambush would surprise."""
    return (
        starts_fights(battle, creature)
        and not creature.is_alert
        and creature.id not in battle.turn_order
        and creature.id not in battle.truce
    )


def party_stands(battle: Battle) -> bool:
    return any(c.side == battle.party and c.is_combatant for c in battle.creatures.values())


def on_the_lookout(battle: Battle) -> list[Creature]:
    """All who have noticed an enemy, but for those who lie in wait."""
    ready = (c for c in battle.creatures.values() if c.is_combatant and not c.lies_in_wait)
    return [creature for creature in ready if notices_a_foe(battle, creature)]


def in_contact(battle: Battle) -> bool:
    """Whether someone who would start a fight has noticed an enemy."""
    return any(starts_fights(battle, c) and notices_a_foe(battle, c) for c in battle.creatures.values())


def able_to_ambush(battle: Battle, creature: Creature) -> Creature | None:
    """Someone of its side who has noticed an enemy, and so could open a fight."""
    return next((watcher for watcher in on_the_lookout(battle) if watcher.side == creature.side), None)
