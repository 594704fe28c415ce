"""Turns a reward into things that this party can use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from game.ai.matchups.ai_cache import AiCache
from game.content.creatures.bestiary import Bestiary
from game.practice.expedition.tables import Reward
from game.practice.skirmish.heroes import ADVENTURERS
from game.rules.battle import Battle
from game.rules.creature import Creature, Item
from game.rules.downtime.halts import Gift, Spoils, give, lost_on_leaving
from game.rules.downtime.loot_items import items_of
from game.rules.downtime.party import adventurers
from game.rules.items.belongings import potions, weapons_carried
from game.rules.movement.travel import floor_nearest
from game.rules.notation.named_rows import pluses_in
from game.rules.notation.treasure import LootLine
from game.rules.quick_context import QuickContext
from game.rules.turns.deployment import Recruit
from game.text import say

_MOST_MAKE_UP = 2
"""How much more bonus a weapon may get, where a hero's own is better than the ruleset's plain one."""


def spoils_of(reward: Reward, battle: Battle, bestiary: Bestiary, rng: Random) -> Spoils:
    doomed = lost_on_leaving(battle)
    heroes = [hero for hero in adventurers(battle) if hero not in doomed]
    lines = map(LootLine.parse, reward.loot)
    items = [item for line in lines for item in items_of(battle, line, line.quantity.bonus * line.times)]
    neediest = sorted(heroes, key=lambda h: sum(each.uses_left(h) or 0 for each in potions(battle, h)))
    gifts = [Gift(hero.id, item) for item, hero in zip(items, cycle(neediest))]
    gifts += _better_weapons(battle, heroes, reward.weapon_bonus)[: reward.weapons] if reward.weapons else []
    companions = tuple(_companion(battle, heroes, bestiary, reward.companions, rng))
    news = (say("halt.days_gained", days=-reward.days),) * (reward.days < 0)
    return Spoils(tuple(gifts), reward.vigour, reward.cure, companions, news)


def _better_weapons(battle: Battle, heroes: Sequence[Creature], bonus: int) -> list[Gift]:
    """For each hero, its best weapon with more bonus. Those with no such weapon yet come first."""
    ai_cache, ranked = AiCache(), []
    target = next((c for c in battle.creatures.values() if c.opposes(heroes[0])), heroes[0])

    def damage(hero: Creature, weapon: Item, state: Battle = battle) -> float:
        attacks = (attack for attack in state.rules.attacks(hero) if attack.aimed.name == weapon.name)
        lasting = (attack for attack in attacks if not attack.aimed.is_consumable)
        return max((ai_cache.damage(state, hero, attack, target) for attack in lasting), default=0)

    def damage_with(gift: Gift) -> float:
        ctx = QuickContext(battle.copy(), Random(0).random)
        give(ctx, gift)
        return damage(ctx.battle.creatures[gift.who], gift.item, ctx.battle)

    for hero in heroes:
        weapons = [(damage(hero, weapon), weapon) for weapon in weapons_carried(battle, hero)]
        for before, old in sorted(weapons, key=lambda pair: -pair[0]):
            plus, stem = sum(pluses_in(old.name)), old.name.partition(" +")[0]
            names = (f"{stem} +{plus + bonus + more}" for more in range(_MOST_MAKE_UP + 1))
            made = (battle.rules.downtime.weapon_item(battle, {"name": name}) for name in names)
            gifts = (Gift(hero.id, item, old) for item in made if item)
            if gift := next((gift for gift in gifts if damage_with(gift) > before > 0), None):
                ranked.append((plus, -before, hero.id, gift))
                break
    return [gift for *_, gift in sorted(ranked)]


def _companion(
    battle: Battle, heroes: Sequence[Creature], bestiary: Bestiary, names: Sequence[str], rng: Random
) -> Iterator[Recruit]:
    """Of a kind that the party lacks, if there is one."""
    kinds = [kind for kind in ADVENTURERS if kind in bestiary.kinds()]
    lacking = [kind for kind in kinds if all(hero.sheet.kind != kind for hero in heroes)]
    if names and (recruit := bestiary.recruit_of_kind(rng.choice(lacking or kinds))):
        name, rules = rng.choice(names), battle.rules
        sheet = rules.read(recruit.sheet_json, rules.sheet_form).model_copy(update={"name": name})
        near = floor_nearest(battle.board, heroes[0].at)
        at = next(at for at in near if not battle.living_on([at]))
        yield replace(recruit, name=name, side=battle.heroes, sheet_json=sheet.to_json(), at=at)
