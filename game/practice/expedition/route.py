"""Deals the roads of a new expedition."""

from collections.abc import Iterable, Iterator
from random import Random

from game.practice.expedition.tables import expedition_tables
from game.practice.skirmish.warbands import factions_in
from game.saves.expedition import Road


def deal_route(seed: int, rules: str) -> tuple[tuple[Road, ...], ...]:
    """The two roads of a stage differ in ground, mission and reward, and one is harder."""
    tables, rng = expedition_tables(), Random(f"route:{seed}")
    factor = tables.toll_by_rules.get(rules, 1)
    landscapes, missions = _dealt(tables.places, rng), _dealt(tables.missions, rng)
    places = {landscape: _dealt(names, rng) for landscape, names in tables.places.items()}
    decks = {
        great: [key for key, r in tables.rewards.items() if r.great == great for _ in range(r.copies)]
        for great in (False, True)
    }
    rewards = {great: _dealt(deck, rng) for great, deck in decks.items()}
    stages = []
    for toll in tables.tolls:
        roads = [
            Road(
                next(places[landscape]),
                landscape,
                rng.choice(factions_in(landscape)),
                mission,
                toll * factor * (tables.peril if perilous else 1),
                next(rewards[perilous]),
                perilous,
            )
            for perilous, landscape, mission in zip(
                rng.sample((False, True), 2), _pair(landscapes), _pair(missions), strict=True
            )
        ]
        stages.append(tuple(roads))
    lair = tables.bosses[boss := rng.choice(list(tables.bosses))].lair
    return *stages, (Road(lair.place, lair.landscape, lair.faction, boss, tables.boss_toll * factor),)


def _dealt(cards: Iterable[str], rng: Random) -> Iterator[str]:
    """The whole deck in some order, again and again."""
    deck = list(cards)
    while True:
        yield from rng.sample(deck, len(deck))


def _pair(cards: Iterator[str]) -> tuple[str, str]:
    first = next(cards)
    return first, next(card for card in cards if card != first)
