"""An expedition under way: setting out, taking a road, leaving the field and camping."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.ai.players.levels import LEVELS
from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.play.context import Seating
from game.practice.expedition.battles import BattleWriter, write_departure
from game.practice.expedition.route import deal_route
from game.practice.expedition.spoils import spoils_of
from game.practice.expedition.tables import expedition_tables
from game.practice.progress import gm_has_helped, level_faced
from game.rules.battle import Battle
from game.rules.creature import FOES
from game.rules.downtime.halts import LeaveField, MakeCamp, Spoils, lost_on_leaving
from game.rules.downtime.party import adventurers, party_of
from game.rules.movement.travel import Travel
from game.saves.expedition import ExpeditionRecord, Leg, Road
from game.saves.game import Game
from game.session.session import Session
from game.session.travel import Destination
from game.text import Text, say


def plan(rules: str, party: Sequence[Mapping[str, Any]], seed: int) -> ExpeditionRecord:
    return ExpeditionRecord(seed, tuple(map(dict, party)), deal_route(seed, rules))


def set_out(rules: str, party: Sequence[Mapping[str, Any]], level: str, seed: int) -> Game:
    """A new expedition, at its first fork. Raises OSError and FileRefusedError."""
    record = plan(rules, party, seed)
    game = Game.begin(load_encounter(write_departure(record, rules)), seed, Seating({FOES: level}))
    return replace(game, name=name_of(record), expedition=record)


def name_of(record: ExpeditionRecord) -> Text:
    return say(f"expedition.name.{record.route[-1][0].mission}")


class Expedition:
    """Each of its steps is final, and is saved in one transaction with the record of it."""

    def __init__(self, session: Session, writer: BattleWriter | None = None) -> None:
        self.session, self.game = session, session.game
        self._writer = writer or BattleWriter(self.game.bestiary.rules.name)

    @property
    def record(self) -> ExpeditionRecord:
        assert self.game.expedition
        return self.game.expedition

    @property
    def battle(self) -> Battle:
        return self.game.match.battle

    @property
    def roads(self) -> tuple[Road, ...]:
        """Those of the present stage."""
        return self.record.route[self.record.stage]

    @property
    def at_boss(self) -> bool:
        return self.record.stage == len(self.record.route) - 1

    @property
    def days_lost(self) -> int:
        tables, days = expedition_tables(), 0
        for leg, road in zip(self.record.legs, self.record.taken, strict=True):
            if leg.won is not None and road.reward:
                days += tables.rewards[road.reward].days if leg.won else tables.defeat_days
            days += tables.camp.days * leg.camped
        return days

    def threat(self, more_days: int = 0) -> float:
        """The factor on the strength of the boss's band."""
        return 1 + expedition_tables().threat_a_day * (self.days_lost + more_days)

    @property
    def next_threat(self) -> float:
        """That factor for the battles of the next fork."""
        return self.threat() if len(self.record.legs) == len(self.record.route) - 1 else 1

    @property
    def level(self) -> str | None:
        """The level at which a win would be recorded: the weakest met. None if it would not be."""
        match = self.game.match
        met = [leg.level for leg in self.record.legs if leg.won is not None]
        met += [] if self.record.ending else [level_faced(match, [FOES])]
        trips = sum(isinstance(step.attempt.command, Travel) for step in match.steps[: match.done])
        if None in met or gm_has_helped(match) or trips > len(self.record.legs):
            return None
        return next((level for level in LEVELS if level in met), None)

    def next_battle(self, road: int) -> Callable[[], Destination]:
        """Makes a battle of the next fork, on any thread. It raises OSError and FileRefusedError."""
        which = self.record, len(self.record.legs), road, self.next_threat

        def make() -> Destination:
            with suppress(FileRefusedError):  # One that is missing or damaged is made again.
                return Destination.of_file(self.game, self._writer.file(*which))
            return Destination.of_file(self.game, self._writer.write(*which))

        return make

    def take(self, road: int, destination: Destination) -> bool:
        who = [member.id for member in party_of(self.battle)]
        record = replace(self.record, legs=(*self.record.legs, Leg(road, len(self.game.maps))))
        return self._commit(record, partial(self.session.travel, who, destination, destination.map.starts))

    def has_won_battle(self) -> bool:
        """With someone left to tell of it."""
        battle = self.battle
        on_its_map = battle.adventure.here == self.record.legs[-1].map
        return on_its_map and battle.winner == battle.heroes and self.has_survivors()

    def ends_on_leaving(self) -> bool:
        return self.at_boss or not self.has_survivors()

    def leave_field(self) -> bool:
        """After the battle, or as a retreat from it."""
        record, match, tables = self.record, self.game.match, expedition_tables()
        won, reward, spoils = self.has_won_battle(), record.taken[-1].reward, Spoils()
        if won and reward:
            rng = Random(f"{record.seed}:{record.stage}")
            spoils = spoils_of(tables.rewards[reward], self.battle, self.game.bestiary, rng)
        arrival = match.battle_after(min(record.final_steps, match.done))
        brought = tuple((member.id, item.name) for member in party_of(arrival) for item in member.gear)
        record = self._with_last_leg(won=won, level=level_faced(match, [FOES]))
        if self.ends_on_leaving():
            record = replace(record, ending="won" if won else "lost")
        return self._commit(
            record, partial(self.session.try_play, LeaveField(tables.breather, spoils, brought))
        )

    def camp_refusal(self) -> Text | None:
        legs = self.record.legs
        if not legs:
            return say("expedition.camp.too_soon")
        return say("expedition.camp.again") if legs[-1].camped else None

    def camp(self) -> bool:
        if refusal := self.camp_refusal():
            self.session.refuse(refusal)
            return False
        camp, settings = expedition_tables().camp, self.battle.rules.downtime.rest_settings
        command = MakeCamp(camp.recovery, {s.key: camp.picks[s.key] for s in settings if s.key in camp.picks})
        return self._commit(self._with_last_leg(camped=True), partial(self.session.try_play, command))

    def has_survivors(self) -> bool:
        return bool(set(adventurers(self.battle)) - set(lost_on_leaving(self.battle)))

    def _with_last_leg(self, **changes: Any) -> ExpeditionRecord:
        *earlier, last = self.record.legs
        return replace(self.record, legs=(*earlier, replace(last, **changes)))

    def _commit(self, record: ExpeditionRecord, play: Callable[[], bool]) -> bool:
        """The record changes first, since playing saves the game."""
        game, before = self.game, self.record
        if game.match.pending:
            self.session.refuse(say("party.answer_first"))
            return False
        game.keep_expedition(replace(record, final_steps=game.match.done + 1))
        played = False
        try:
            played = play()
        finally:
            if not played:
                game.keep_expedition(before)
        return played
