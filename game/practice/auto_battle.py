"""One battle between computer players, with no fog and no log."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import LEVELS
from game.ai.players.next_command import next_command
from game.ai.players.player import Player
from game.practice.tally import Tally
from game.rules.adventure import Adventure
from game.rules.battle import Battle
from game.rules.commands import Command, Delay, execute
from game.rules.context import Choice, Context, Question
from game.rules.creature import Status
from game.rules.effects.entries import kinds_summoned
from game.rules.events import Event, RoundBegan, StatusChanged, TurnBegan, Wounded
from game.text import Phrase

MOST_ROUNDS = 100
"""A battle that lasts longer is a draw."""
_MOST_COMMANDS_A_TURN = 2000


def picklable_copy(battle: Battle, *, fog: bool = False) -> Battle:
    """A copy of one map without caches, and as a rule without fog, which can be sent to another process."""
    twin, rules = battle.copy(), battle.rules
    twin.rules, twin.board = type(rules)(rules.options, rules.tables), replace(battle.board)
    traps = (rules.read(trap.sheet_json, rules.trap_form) for trap in battle.traps)
    forms = (
        *{creature.sheet for creature in battle.creatures.values()},
        *traps,
        *rules.tables.conditions.values(),
    )
    twin.rules.sheet_of_kind = {kind: rules.sheet_of_kind(kind) for kind in kinds_summoned(forms)}.get
    twin.adventure = Adventure()
    if not fog:
        twin.fog, twin.explored, twin.seen, twin.truce = False, b"", (), ()
    return twin


class AutoBattle:
    """Plays one position again and again. A battle depends on the seed and its own number alone."""

    def __init__(
        self, start: Battle, levels: Mapping[str, str], seed: int, ai_cache: AiCache | None = None
    ) -> None:
        self._start, self._seed = start, seed
        # While movement is free the party explores and the others wait for it, as they would at the table.
        sides = sorted(start.sides(), key=lambda side: side != start.party)
        self._levels = {side: levels[side] for side in sides}
        self._ai_cache = ai_cache or AiCache()

    def play(self, number: int, tally: Tally) -> None:
        players = {side: LEVELS[level](self._ai_cache) for side, level in self._levels.items()}
        battle = self._start.copy()
        ctx = _TallyContext(battle, f"{self._seed}:{number}", players, tally)
        execute(ctx, Command())
        # Exploring takes no turns, and the more commands the larger the map.
        most_commands = max(_MOST_COMMANDS_A_TURN, len(battle.board.ground))
        while ctx.rounds <= MOST_ROUNDS and ctx.commands < most_commands:
            if (command := next_command(battle, players)) is None:
                break
            if not ctx.commands and (active := battle.active) and active.able and type(command) is not Delay:
                tally.turns += 1
            ctx.commands += 1
            execute(ctx, command)
        tally.battles += 1
        tally.lengths[min(ctx.rounds, MOST_ROUNDS)] += 1
        tally.falls.update(ctx.fallen)
        tally.objectives.update(enumerate(objective.state for objective in battle.objectives))
        if battle.winner is not None:
            tally.wins[battle.winner] += 1


class ComputerContext(Context):
    """Computer players answer every question, and nothing is logged."""

    narrating = False
    players: Mapping[str, Player]

    def answer(self, question: Question) -> Choice:
        if question.who is None:
            return question.choices[0]
        return self.players[self.battle.creatures[question.who].side].answer(self.battle, question)


class _TallyContext(ComputerContext):
    def __init__(self, battle: Battle, seed: str, players: Mapping[str, Player], tally: Tally) -> None:
        super().__init__(battle)
        self._seed, self.players, self._tally = seed, players, tally
        self._dice: dict[tuple[int | None, int], Random] = {}
        self.rounds = int(battle.round > 0)
        self.commands = 0
        """How many have been given since a turn last began."""
        self.fallen: set[int] = set()

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        # Each creature has its own dice, so two ways of playing one seed meet much the same luck.
        if (die := self._dice.get((who, sides))) is None:
            die = self._dice[who, sides] = Random(f"{self._seed}:{who}:{sides}")
        return int(die.random() * sides) + 1

    def emit(self, event: Event) -> None:
        battle = self.battle
        if type(event) is TurnBegan:
            self.commands = 0
        elif type(event) is Wounded:
            if event.by is not None and battle.creatures[event.by].side != battle.creatures[event.who].side:
                self._tally.dealt[event.by] += event.amount
        elif type(event) is RoundBegan:
            self.rounds += 1
        elif type(event) is StatusChanged:
            victim = battle.creatures[event.who]
            if victim.standing and event.status in (Status.UNCONSCIOUS, Status.DEAD):
                self.fallen.add(victim.id)
                self._tally.fall_squares[victim.side, victim.at] += 1
        event.apply(battle)
