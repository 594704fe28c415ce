"""The party's purse, which is the gold on its members' sheets. Sums are done in copper pieces."""

from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.party import adventurers, party_of, update_sheet
from game.rules.errors import RefusalError
from game.rules.notation.treasure import COPPER_A_GOLD, MOST_GOLD, in_copper, in_gold
from game.text import Text, say


def purse(battle: Battle) -> int:
    return sum(in_copper(member.sheet.gold) for member in party_of(battle))


def shortfall(battle: Battle, price: int) -> Text | None:
    """Why the purse cannot pay that."""
    held = purse(battle)
    return say("purse.short", price=in_gold(price), gold=in_gold(held)) if held < price else None


def share_out(ctx: Context, copper: int) -> None:
    """Evenly, in whole gold pieces. What is left over goes to the poorest."""
    if not (sharers := adventurers(ctx.battle)):
        raise RefusalError(say("party.nobody"))
    share, odd = divmod(copper, len(sharers) * COPPER_A_GOLD)
    for member in sorted(sharers, key=lambda member: member.sheet.gold):
        odd -= (extra := min(odd, COPPER_A_GOLD))
        _add_gold(ctx, member, share * COPPER_A_GOLD + extra)
    ctx.note(None, say("purse.gains", gold=in_gold(copper), total=in_gold(purse(ctx.battle))), "good", "sack")


def pay(ctx: Context, copper: int, payer: Creature | None = None) -> None:
    """As far as the purse goes: from the payer's own gold, and then from everyone's alike."""
    battle, owed = ctx.battle, copper
    if payer:
        owed -= (own := min(owed, in_copper(payer.sheet.gold)))
        _add_gold(ctx, payer, -own)
    poorest_first = sorted(party_of(battle), key=lambda member: member.sheet.gold)
    for index, member in enumerate(poorest_first):
        owed -= (part := min(in_copper(member.sheet.gold), owed // (len(poorest_first) - index)))
        _add_gold(ctx, member, -part)
    if paid := copper - owed:
        ctx.note(payer, say("purse.pays", gold=in_gold(paid), total=in_gold(purse(battle))), icon="sack")


def _add_gold(ctx: Context, member: Creature, copper: int) -> None:
    if copper:
        update_sheet(ctx, member, gold=min(MOST_GOLD, in_gold(in_copper(member.sheet.gold) + copper)))


@dataclass(slots=True)
class ChangePurse(Command):
    """A reward or a sale; if negative, a purchase or a toll."""

    copper: int

    def run(self, ctx: Context) -> None:
        if self.copper > 0:
            share_out(ctx, self.copper)
        elif reason := shortfall(ctx.battle, -self.copper):
            raise RefusalError(reason)
        else:
            pay(ctx, -self.copper)
