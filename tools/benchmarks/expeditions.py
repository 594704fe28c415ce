"""Plays whole expeditions with the computer in the party's seat, and prints how they went.

    python -m tools.benchmarks.expeditions --runs 20 --camps when_hurt never always

The ways of camping share their seeds and their generated battles. Set ESCARMOUCHE_HOME to an empty folder.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean
from time import process_time

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import DEFAULT_LEVEL, LEVELS
from game.catalogue import Catalogue
from game.practice.expedition.battles import BattleWriter
from game.practice.expedition.run import Expedition, set_out
from game.practice.expedition.story import story_of
from game.practice.skirmish.heroes import hero_choices
from game.rules.creature import HEROES
from game.rules.downtime.halts import GRAVE_WOUND, Tend, cures_of
from game.rules.downtime.party import adventurers
from game.rules.events import TurnBegan
from game.rules.rulesets import ruleset_names
from game.session.host import Result
from game.session.session import Session
from game.text import Phrase, Text

_MOST_ROUNDS = 30
"""After this many, the party retreats."""


class NoWindow:
    """A session's host that does everything at once."""

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(work())
        return future

    def wait_for(self, work: Callable[[], Result], label: Text) -> Result:
        return work()

    def cover(self) -> bytes:
        return b""

    def translate(self, phrase: Phrase) -> str:
        return Catalogue("en")(phrase)

    def notify(self, text: Text | None) -> None:
        return

    def warn(self, text: Text | None) -> None:
        return

    def refuse(self, reason: Text, overrule: Callable[[], object] | None) -> None:
        raise RuntimeError(self.translate(reason))


def health(run: Expedition) -> float:
    heroes = adventurers(run.battle)
    return sum(hero.hp for hero in heroes) / max(1, sum(hero.sheet.hp for hero in heroes))


def is_hurt(run: Expedition) -> bool:
    grave = any(hero.condition(GRAVE_WOUND.key) for hero in adventurers(run.battle))
    return grave or health(run) < 0.75 or run.at_boss


CAMPS: Mapping[str, Callable[[Expedition], bool]] = {
    "when_hurt": is_hurt,
    "never": lambda run: False,
    "always": lambda run: True,
}


def tend(run: Expedition) -> None:
    """Cures go to whoever is under three fifths of its hit points."""
    while (
        patient := min(adventurers(run.battle), key=lambda h: h.hp / h.sheet.hp)
    ).hp < 0.6 * patient.sheet.hp:
        cures = [(hero, cure) for hero in adventurers(run.battle) for cure in cures_of(run.battle, hero)]
        if not cures:
            return
        run.session.play(Tend(cures[0][0].id, cures[0][1].key, patient.id))


def fight(run: Expedition) -> None:
    """The computer plays both sides, without its clock, until the battle is decided."""
    match, ai_cache = run.game.match, AiCache()
    levels = match.seating.computer
    match.players = {side: LEVELS[level](ai_cache) for side, level in levels.items()}
    while match.battle.round <= _MOST_ROUNDS and (command := match.computer_move()()):
        match.play(command, by_person=False)


@dataclass
class Results:
    won: list[bool] = field(default_factory=list)
    figures: dict[str, list[float]] = field(default_factory=dict)

    def add(self, run: Expedition) -> None:
        story, match = story_of(run.game), run.game.match
        self.won.append(run.record.ending == "won")
        figures = {"heroes lost": len(story.fallen), "camps": sum(leg.camped for leg in run.record.legs)}
        figures |= {"battles": len(run.record.legs), "failed": sum(not leg.won for leg in run.record.legs)}
        if run.at_boss:
            turns = [
                match.battle_after(done).creatures[event.who].side == HEROES
                for done, step in enumerate(match.steps, 1)
                for event in step.events
                if isinstance(event, TurnBegan)
            ]
            figures |= {
                "rounds": story.rounds,
                "hero turns": sum(turns),
                "foe turns": len(turns) - sum(turns),
            }
        for name, figure in figures.items():
            self.figures.setdefault(name, []).append(figure)

    def __str__(self) -> str:
        means = ", ".join(f"{name} {fmean(figures):.1f}" for name, figures in self.figures.items())
        return f"won {sum(self.won)} of {len(self.won)}; {means}"


def play(rules: str, seed: int, level: str, camps: str, writer: BattleWriter) -> Expedition:
    """A party in good health takes the harder road half the time."""
    game = set_out(rules, [hero.entry for hero in hero_choices(rules) if hero.usual], level, seed)
    seating = game.match.seating
    game.match.seat(replace(seating, computer={**seating.computer, HEROES: DEFAULT_LEVEL}))
    run = Expedition(Session(game, NoWindow(), drill=True), writer)
    while not run.record.ending:
        if not run.camp_refusal() and CAMPS[camps](run):
            run.camp()
        tend(run)
        stage = run.record.stage
        bold = Random(f"{seed}:{stage}").random() < 0.5 and health(run) > 0.75
        road = next((n for n, road in enumerate(run.roads) if road.perilous == bold), 0)
        run.take(road, run.next_battle(road)())
        fight(run)
        run.leave_field()
    return run


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=ruleset_names())
    parser.add_argument("--camps", nargs="+", choices=CAMPS, default=["when_hurt"])
    parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for rules in options.rules:
        writer = BattleWriter(rules)
        for camps in options.camps:
            results, began = Results(), process_time()
            for seed in range(options.seed, options.seed + options.runs):
                results.add(play(rules, seed, options.level, camps, writer))
            print(f"{rules}, camping {camps}: {results} ({process_time() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
