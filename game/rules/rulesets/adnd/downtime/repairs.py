"""Repairing armour: its cost, and the PD that leather and hide lose each time."""

from collections.abc import Sequence
from math import ceil

from game.rules.actions.action import Action, Order, Picks, Setting
from game.rules.battle import Battle
from game.rules.calculators import Breakdown, Calculator
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.purse import pay, shortfall
from game.rules.notation.treasure import COPPER_A_GOLD, in_gold
from game.rules.rulesets.adnd.combat.armour import Piece, pieces_of, set_wear
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import AdndTables, tables_of
from game.text import Phrase, Text, say

_MATERIALS = Setting("materials", say("adnd.materials"))
_DECIMALS = 3
"""Materials for a point of leather cost less than three copper pieces."""


def beyond_repair(piece: Piece, tables: AdndTables) -> Text | None:
    if not piece.left:
        return say("adnd.refusal.ruined", armour=piece.name)
    if piece.row.perishes and piece.most <= tables.repair.beyond_repair:
        return say("adnd.refusal.patched", armour=piece.name, most=piece.most)
    return None


def repaired(piece: Piece, tables: AdndTables) -> Piece:
    return piece._replace(lost=0, most=max(1, piece.most - tables.repair.pd_lost * piece.row.perishes))


def value_of(owner: Creature, piece: Piece, tables: AdndTables) -> float:
    """A price on the sheet is that of the outermost piece."""
    armour = sheet_of(owner).armour
    outermost = piece.key == pieces_of(owner, tables)[0].key
    return armour.price if armour and armour.price is not None and outermost else piece.row.price


def cost_of(owner: Creature, piece: Piece, tables: AdndTables, picks: Picks) -> float:
    share = tables.repair.share * (tables.repair.materials if picks.get(_MATERIALS.key) else 1)
    return round(value_of(owner, piece, tables) * share / piece.row.pd * piece.lost, _DECIMALS)


def _damaged(owner: Creature, tables: AdndTables) -> list[Piece]:
    return [piece for piece in pieces_of(owner, tables) if piece.lost]


def _breakdowns(tables: AdndTables, creatures: Sequence[Creature], picks: Picks) -> list[Breakdown]:
    return [_bill(owner, piece, tables, picks) for owner in creatures for piece in _damaged(owner, tables)]


def _bill(owner: Creature, piece: Piece, tables: AdndTables, picks: Picks) -> Breakdown:
    title = say("adnd.repair_of", who=owner.who, armour=piece.name)
    now = say("adnd.pd_now"), say("adnd.out_of", left=piece.left, most=piece.most)
    if reason := beyond_repair(piece, tables):
        return Breakdown(title, [now, (say("adnd.pd_after"), reason)], say("adnd.beyond_repair"))
    whole = repaired(piece, tables).most
    items: list[tuple[Phrase, Phrase | float]] = [
        now,
        (say("adnd.value"), value_of(owner, piece, tables)),
        (say("adnd.pd_base"), piece.row.pd),
        (say("adnd.cost_a_point"), cost_of(owner, piece._replace(lost=1), tables, picks)),
        (say("adnd.pd_lost"), piece.lost),
        (say("adnd.pd_after"), say("adnd.out_of", left=whole, most=whole)),
    ]
    return Breakdown(title, items, cost_of(owner, piece, tables, picks))


REPAIRS = Calculator("repair", _breakdowns, (_MATERIALS,), end_screen="winners")


def _in_coin(owner: Creature, piece: Piece, tables: AdndTables, picks: Picks) -> int:
    """The cost in copper pieces, rounded up."""
    return ceil(round(cost_of(owner, piece, tables, picks) * COPPER_A_GOLD, _DECIMALS))


def _quote(owner: Creature, tables: AdndTables, picks: Picks) -> int:
    pieces = (piece for piece in _damaged(owner, tables) if not beyond_repair(piece, tables))
    return sum(_in_coin(owner, piece, tables, picks) for piece in pieces)


class Repair(Action):
    key, name, icon = "repair", say("adnd.repair"), "anvil"
    out_of_fight, in_fight = True, False

    def hint(self) -> Phrase:
        return say("adnd.repair.hint")

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return super().offered(battle, actor) and bool(_damaged(actor, tables_of(battle)))

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        cost, full = (in_gold(_quote(actor, tables_of(battle), picks)) for picks in ({_MATERIALS.key: 1}, {}))
        name = say("adnd.materials.quote", cost=cost, full=full)
        return [_MATERIALS._replace(name=name)]

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        tables = tables_of(battle)
        reasons = [beyond_repair(piece, tables) for piece in _damaged(actor, tables)]
        return super().refusal(battle, actor) or (reasons[0] if reasons and all(reasons) else None)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        return shortfall(battle, _quote(actor, tables_of(battle), order.picks))

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        tables = tables_of(ctx.battle)
        for piece in _damaged(actor, tables):
            if (reason := beyond_repair(piece, tables)) and not ctx.lenient:
                ctx.note(actor, reason, "bad")
                continue
            whole, cost = repaired(piece, tables), _in_coin(actor, piece, tables, order.picks)
            set_wear(ctx, actor, whole)
            text = say("adnd.repaired", who=actor.who, armour=piece.name, cost=in_gold(cost), pd=whole.most)
            ctx.note(actor, text, "good", self.icon)
            pay(ctx, cost, actor)
