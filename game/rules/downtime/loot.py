"""Searching the fallen and chests, whose things are laid on the ground, and handing things over."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.board.areas import around
from game.board.lines import touches
from game.board.paths import PathStep, route
from game.board.squares import Square, footprint
from game.board.terrain import Passage
from game.rules.battle import Battle, Chest, armed_squares
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.creature import DEAD, EQUIPMENT, UNCONSCIOUS, Creature, Item
from game.rules.downtime.loot_items import items_of
from game.rules.downtime.party import adventurers, party_of, update_sheet
from game.rules.downtime.purse import share_out
from game.rules.errors import RefusalError
from game.rules.events import ChestChanged
from game.rules.items.belongings import belongings, take_from
from game.rules.items.ground import put_on_ground, take_from_ground
from game.rules.items.receiving import give_to
from game.rules.movement.doors import has_key
from game.rules.movement.placement import walker
from game.rules.movement.walking import walk
from game.rules.notation.treasure import (
    LootLine,
    in_copper,
    in_gold,
    worth_in_copper,
)
from game.rules.vision.awareness import in_contact
from game.rules.vision.known_board import without_untried_lock
from game.rules.vision.view import view
from game.text import Phrase, Text, Who, say, term

SEARCHED = "searched"
"""The counter of a creature that has been searched."""


def unsearched(known: Battle) -> list[Chest | Creature]:
    """Of a view. One of the party is searched only once dead."""
    fallen = [
        creature
        for creature in known.present()
        if (creature.status is DEAD or (creature.status is UNCONSCIOUS and creature.side != known.party))
        and (not creature.counters.get(SEARCHED) or creature.sheet.gold or belongings(known, creature))
    ]
    return [*fallen, *(chest for chest in known.chests if not chest.searched)]


@dataclass(slots=True)
class Search(Command):
    """Someone walks up to each of the squares in turn, and searches all that lies there."""

    squares: tuple[Square, ...]
    who: int | None = None
    """None for whoever is nearest each time."""

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        known = unsearched(view(battle, battle.party))
        if not (sources := [each for each in known if set(each.squares) & set(self.squares)]):
            raise RefusalError(say("loot.nothing_to_search"))
        ctx.refuse(say("loot.in_fight") if battle.round else None)
        searchers = adventurers(battle) if self.who is None else [creature_for(battle, self.who)]
        if not (able := [each for each in searchers if each.able and each.carries is None]):
            raise RefusalError(say("party.nobody_awake"))
        haul: list[Item] = []
        for source in sources:
            searcher, steps = _nearest(battle, able, source.squares)
            reason = (
                say("loot.no_way", what=_name(source))
                if steps is None
                else _lock_refusal(battle, searcher, source)
            )
            if reason and len(sources) > 1:
                ctx.note(None, reason, "bad")
                continue
            ctx.refuse(reason)
            if steps and not battle.round and not _walk_all_the_way(ctx, searcher, steps):
                break
            if isinstance(source, Creature) or _open_chest(ctx, searcher, source):
                haul += _search(ctx, searcher, source)
        # One heap, where the search ended, since what lies out of sight cannot be shared out.
        if haul:
            put_on_ground(ctx, searcher.id, searcher.at, haul)


@dataclass(slots=True)
class HandOver(Command):
    item: Item
    giver: int | Square
    """One of the party, or the square on which the item lies."""
    taker: int | None
    """None to leave it on the ground."""

    def run(self, ctx: Context) -> None:
        battle, item, name = ctx.battle, self.item, term(self.item.name)
        giver = _member(battle, self.giver) if isinstance(self.giver, int) else None
        taker = None if self.taker is None else _member(battle, self.taker)
        at = giver.at if giver else self.giver
        assert isinstance(at, tuple)
        lying = view(battle, battle.party).ground_items
        if giver is taker or not (item in belongings(battle, giver) if giver else (at, item) in lying):
            raise RefusalError(say("loot.gone", item=name))
        if taker and not taker.sheet.fights and item.kind != EQUIPMENT:
            raise RefusalError(say("loot.beast_of_burden", who=taker.who))
        cut_off = taker and steps_to(battle, taker, [at], past_friends=True) is None
        ctx.refuse(
            say("loot.in_fight") if battle.round else None,
            say("loot.cut_off", who=taker.who, item=name) if taker and cut_off else None,
        )
        if giver:
            take_from(ctx, giver, item)
        else:
            take_from_ground(ctx, self.taker, at, item)
        if taker:
            give_to(ctx, taker, item)
        if giver and taker:
            ctx.note(
                giver, say("loot.given", who=giver.who, item=name, other=taker.who), icon="hand-extended"
            )
        elif taker:
            ctx.note(taker, say("gear.picked_up", who=taker.who, item=name))
        elif giver:
            put_on_ground(ctx, giver.id, at, [item])
            ctx.note(giver, say("loot.left", who=giver.who, item=name))


def name_with_count(name: str, count: int) -> Text:
    return term(name) if count == 1 else say("loot.several", item=term(name), count=count)


def _name(source: Chest | Creature) -> Phrase | Who:
    return source.name if isinstance(source, Chest) else source.who


def _lock_refusal(battle: Battle, searcher: Creature, source: Chest | Creature) -> Text | None:
    if isinstance(source, Chest) and source.locked and not has_key(battle, searcher, source.key):
        return say("loot.locked", what=source.name)
    return None


def _member(battle: Battle, who: int) -> Creature:
    if (creature := creature_for(battle, who)) not in party_of(battle):
        raise RefusalError(say("refusal.nobody"))
    return creature


def _nearest(
    battle: Battle, searchers: Sequence[Creature], squares: Sequence[Square]
) -> tuple[Creature, list[PathStep] | None]:
    ways = [(searcher, steps_to(battle, searcher, squares)) for searcher in searchers]
    return min(ways, key=lambda way: (way[1] is None, way[1][-1].spent if way[1] else 0))


def steps_to(
    battle: Battle, creature: Creature, squares: Sequence[Square], *, past_friends: bool = False
) -> list[PathStep] | None:
    """The way to within arm's reach of one of the squares, over what the party knows, round known traps."""
    known = view(battle, battle.party)
    board, size = known.board, creature.size
    goals = [
        at
        for square in squares
        for at in around(board, square, size)
        if touches(board, (hand for hand in footprint(at, size) if hand in board), (square,), Passage.BLAST)
    ]
    mover, traps = walker(known, creature), armed_squares(known.traps)
    mover = mover._replace(explored=known.explored if known.fog else b"", enemies=[*mover.enemies, *traps])
    return route(board, mover._replace(taken=()) if past_friends else mover, goals)


def _walk_all_the_way(ctx: Context, searcher: Creature, steps: Sequence[PathStep]) -> bool:
    """False if a trap, an ambush or the sight of a foe has broken off the search."""
    battle, traps = ctx.battle, ctx.battle.traps
    walk(ctx, searcher, [step.to for step in steps], wary=True)
    return searcher.at == steps[-1].to and battle.traps == traps and not in_contact(battle)


def _open_chest(ctx: Context, searcher: Creature, known: Chest) -> bool:
    """False if it turns out to be locked."""
    battle, who = ctx.battle, searcher.who
    number = [*map(without_untried_lock, battle.chests)].index(known)
    chest = battle.chests[number]
    if chest.locked and has_key(battle, searcher, chest.key):
        ctx.note(searcher, say("loot.unlocks", who=who, key=term(chest.key)), icon="key-variant")
    elif chest.locked and not chest.tried:
        ctx.note(searcher, say("loot.tried", who=who, what=chest.name), icon="lock")
        ctx.emit(ChestChanged(searcher.id, number, replace(chest, tried=True)))
        return False
    ctx.emit(ChestChanged(searcher.id, number, replace(chest, searched=True, locked=False)))
    return True


def _search(ctx: Context, searcher: Creature, source: Chest | Creature) -> list[Item]:
    """Coins go straight to the purse; gives the rest."""
    battle, copper = ctx.battle, 0
    ctx.note(searcher, say("loot.searches", who=searcher.who, what=_name(source)), icon="magnify")
    if isinstance(source, Chest):
        lines, items = source.loot, []
    else:
        lines, items, copper = source.sheet.loot, belongings(battle, source), in_copper(source.sheet.gold)
        while carried := belongings(battle, source):
            take_from(ctx, source, carried[0])
        if lines or copper:
            update_sheet(ctx, source, gold=0, loot=[])
        ctx.count(source, SEARCHED)
    found, coins = [say("loot.coins.gp", count=in_gold(copper))] * bool(copper), Counter[str]()
    for line in map(LootLine.parse, lines):
        what = say(f"loot.coin.{line.coin}") if line.coin else term(line.name)
        what = say("loot.several", item=what, count=line.times) if line.times > 1 else what
        count = max(0, ctx.roll(searcher.id, what, line.quantity)) * line.times
        if line.coin:
            coins[line.coin] += count
        elif count:
            items += items_of(battle, line, count)
    found += [say(f"loot.coins.{coin}", count=count) for coin, count in coins.items() if count]
    found += [name_with_count(*each) for each in Counter(item.name for item in items).items()]
    text = say("loot.finds" if found else "loot.finds_nothing", who=searcher.who, things=tuple(found))
    ctx.note(searcher, text, "good" if found else "plain", "treasure-chest")
    if copper := copper + worth_in_copper(coins, battle.rules.downtime.platinum):
        share_out(ctx, copper)
    return items
