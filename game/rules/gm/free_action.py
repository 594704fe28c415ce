"""The GM's free action, for any spell or feat that the rules lack, and keeping one as a button."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.board.squares import Square
from game.rules.actions.attacks import alarm
from game.rules.actions.effect_actions import EffectAction, is_harmful
from game.rules.aimed import MOST_ACTIONS, ActionEntry
from game.rules.battle import Battle
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.downtime.party import update_sheet
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.defences import passes_filter
from game.rules.effects.types import ConditionalEffect, Effect, HealEffect, flattened
from game.rules.errors import RefusalError
from game.rules.events import ActionUsed, KeptActionsChanged, Style
from game.rules.gm.common import announce, on_board
from game.text import Phrase, say, term


@dataclass(slots=True)
class FreeAction(Command):
    """Effects on everyone who stands on some squares, whatever the range and whoever's turn it is."""

    who: int | None
    name: Phrase
    squares: tuple[Square, ...] = ()
    effects: tuple[Effect, ...] = ()
    roll: Dice | None = None
    """Dice that are only shown, for the GM to interpret."""
    at: Square | None = None
    """Where a summons or a teleport arrives."""
    spares_actor: bool = False

    def is_hostile(self, battle: Battle) -> bool:
        return is_harmful(self.effects, battle.rules.is_boon)

    def targets(self, battle: Battle) -> list[Creature]:
        there = [c for c in battle.living_on(self.squares) if not (self.spares_actor and c.id == self.who)]
        actor = battle.find(self.who)
        filters = [each.only if isinstance(each, ConditionalEffect) else () for each in self.effects]
        return [c for c in there if any(passes_filter(only, c, actor) for only in filters)]

    def run(self, ctx: Context) -> None:
        on_board(ctx, *self.squares)
        battle, squares = ctx.battle, self.squares
        actor = None if self.who is None else creature_for(battle, self.who)
        if squares and ctx.narrating:
            heals = any(isinstance(effect, HealEffect) for effect in flattened(self.effects))
            style: Style = "cure" if heals else "spell"
            ctx.emit(
                ActionUsed(self.who, self.name, style, self.at or squares[len(squares) // 2], None, squares)
            )
        if self.roll:
            ctx.roll(self.who, self.name, self.roll)
        area, targets = squares if len(squares) > 1 else None, self.targets(battle)
        cause = Cause(actor, self.name, is_spell=True, at=self.at, squares=squares, area=area)
        apply_effects(ctx, self.effects, ctx.targets_to_play(targets), cause)
        if actor and not ctx.forecasting and self.is_hostile(battle):
            for target in targets:
                alarm(ctx, actor, target, singled_out=area is None)


def free_action(
    battle: Battle, entry: ActionEntry, who: int | None, at: Square, squares: Collection[Square]
) -> FreeAction:
    """It does what the same entry would on a sheet, where one that spreads from its user spares it."""
    effects = EffectAction("", entry, entry.damage).described_effects()
    command = FreeAction(who, term(entry.name), tuple(sorted(squares)), effects, at=at)
    spreads = entry.area == "room" or (entry.area is not None and entry.range == "self")
    command.spares_actor = spreads and command.is_hostile(battle)
    return command


def kept_actions(battle: Battle) -> list[ActionEntry]:
    return [battle.rules.read(each, ActionEntry) for each in battle.kept_actions]


@dataclass(slots=True)
class KeepAction(Command):
    """Among a creature's actions or, with nobody, the GM's own. It replaces one of the same name."""

    who: int | None
    action_json: str

    def run(self, ctx: Context) -> None:
        battle, entry = ctx.battle, ctx.battle.rules.read(self.action_json, ActionEntry)
        if self.who is None:
            ctx.emit(KeptActionsChanged(None, _with(kept_actions(battle), entry)))
            announce(ctx, None, say("gm.action_kept", action=term(entry.name)), secret=True)
            return
        owner = creature_for(battle, self.who)
        actions = list(map(json.loads, _with(owner.sheet.actions, entry)))
        update_sheet(ctx, owner, actions=actions)
        gained = say("gm.action_given", who=owner.who, action=term(entry.name))
        announce(ctx, owner.id, gained, secret=owner.side != battle.party)


@dataclass(slots=True)
class ForgetAction(Command):
    name: str

    def run(self, ctx: Context) -> None:
        left = (each.to_json() for each in kept_actions(ctx.battle) if each.name != self.name)
        ctx.emit(KeptActionsChanged(None, tuple(left)))
        announce(ctx, None, say("gm.action_forgotten", action=term(self.name)), secret=True)


def _with(entries: Iterable[ActionEntry], new: ActionEntry) -> tuple[str, ...]:
    """The others keep their places, by which their uses are counted."""
    kept = [new if each.name == new.name else each for each in entries]
    if new not in kept:
        kept.append(new)
    if len(kept) > MOST_ACTIONS:
        raise RefusalError(say("gm.too_many_actions", limit=MOST_ACTIONS))
    return tuple(each.to_json() for each in kept)
