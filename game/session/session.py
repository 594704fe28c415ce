"""A game being played: who may act, which view shows, and undo. Every change is saved before it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.board.squares import Square
from game.play.context import Seating
from game.play.log import without_names
from game.play.requests import RowAnswer, creatures_in
from game.rules.battle import Battle
from game.rules.commands import Command, Move
from game.rules.creature import Creature
from game.rules.errors import RefusalError
from game.rules.gm import PassUnseen
from game.rules.movement.group_move import GroupMove
from game.rules.vision.view import unknown_to
from game.saves.game import Game
from game.saves.save_file import SaveFile
from game.session.autosave import Autosave
from game.session.computer import MOST_UNATTENDED, Computer, is_unseen_turn, unseen_pass
from game.session.host import Host, Result
from game.session.travel import Destination, with_new_sides
from game.text import Text, say


class Session:
    def __init__(self, game: Game, host: Host, save: SaveFile | None = None, *, drill: bool = False) -> None:
        """Without `save`, it makes a new one. A `drill` is never saved, and no refusal is overruled in it."""
        self.game, self.match, self._host, self._drill = game, game.match, host, drill
        self.on_change: Callable[[int | None], object] = lambda step: None
        """Given the first step that may have been rewritten, or None if the match only went forward."""
        self.paused = game.match.can_redo
        """The computer waits, since playing would throw away what can be redone."""
        self.peeking = False
        """The GM is holding the key that shows secrets."""
        self.selected: int | None = None
        """The creature picked to move while there is no fight."""
        self.move_together = True
        """While there is no fight, the selected creature's side follows it."""
        self._own_display = False
        self._unattended = 0
        self._here = game.match.battle.adventure.here
        self._walk: tuple[Move | GroupMove, Sequence[Command], int] | None = None
        """The last walk, the commands that are to follow it, and the round in which it began."""
        self._computer = Computer(game.match, host)
        self._choose_view(game.match.seating)
        self.autosave = Autosave(game, host, save, enabled=not drill)

    # Seats and view

    def seat(self, seating: Seating) -> None:
        match, step = self.match, self.match.done
        self._choose_view(seating)
        if self._can_take_back_pass():
            match.go_to(step if match.pending else step - 1)
        self._run(partial(match.seat, seating))
        self._changed(step)

    def set_gm_view(self, shows_secrets: bool) -> None:
        self.seat(replace(self.match.seating, gm_view=shows_secrets))

    def set_peeking(self, peeking: bool) -> None:
        self.peeking = peeking
        self._choose_view(self.match.seating)

    def set_own_display(self, own_display: bool) -> None:
        """Whether the players have a window on another display, which leaves the main one to the GM."""
        self._own_display = own_display
        self._choose_view(self.match.seating)

    def follow_view(self) -> bool:
        """Give the turn or the question to whoever the view now calls for; whether that changed."""
        concerned = creatures_in(self.match.pending.asked) if self.match.pending else set()
        if changed := bool(concerned and concerned & self._unseen()) or self._can_take_back_pass():
            self.seat(self.match.seating)
        return changed

    def censor(self, text: Text) -> Text:
        """A message of the rules, with no name in it that the view must not show."""
        return without_names(text, self._unseen()) if self.match.for_players else text

    def held_back(self) -> frozenset[int]:
        """While the app is playing an unseen turn, the creatures whose turns must not be shown yet."""
        playing = is_unseen_turn(self.match) and not self.paused and not self._computer.has_no_move
        return self._unseen() if playing else frozenset()

    @property
    def is_solo(self) -> bool:
        """People play against the computer, and nobody at this screen is looking as a GM."""
        return bool(self.match.players) and self.match.for_players

    # Who may act

    def actor(self, shown: Battle) -> Creature | None:
        """The creature that people are playing, in the battle as far as they have been shown it."""
        if shown.turn:
            return shown.active if shown.active and shown.active.side not in self.match.players else None
        return min(
            filter(self.can_select, shown.present()),
            key=lambda c: (c.id != self.selected, c.side != shown.party, c.is_bystander, -c.sheet.hp),
            default=None,
        )

    def can_select(self, creature: Creature) -> bool:
        playable = creature.standing and creature.sheet.fights and creature.carries is None
        # Bystanders are the GM's to walk about, and a game against the computer may have no GM.
        return playable and not (
            self.match.players if creature.is_bystander else creature.side in self.match.players
        )

    def select(self, creature: Creature) -> None:
        if not self.match.battle.round and self.can_select(creature):
            self.selected = creature.id

    def toggle_move_together(self) -> None:
        self.move_together = not self.move_together

    # What people do. Only `play` raises RefusalError: the others tell the host why they refuse.

    def play(self, command: Command, *, lenient: bool = False) -> None:
        interrupted = self.match.done if self.match.pending else None
        resumed = self._run(partial(self.match.play, command, lenient=lenient))
        self.resume()
        self._changed(interrupted)
        if not resumed:
            self._host.notify(say("gm.cancelled"))

    def try_play(self, command: Command, *, lenient: bool = False) -> bool:
        try:
            self.play(command, lenient=lenient)
        except RefusalError as refusal:
            reason = refusal.reason
            for other in refusal.others:
                reason = reason if other == reason else say("refusal.besides", first=reason, second=other)
            self.refuse(reason, None if refusal.firm else partial(self.try_play, command, lenient=True))
            return False
        return True

    def walk(self, who: int, path: tuple[Square, ...], follow_up: Sequence[Command] = ()) -> None:
        """A walk and then what it was for, unless something happens on the way."""
        battle = self.match.battle
        command = GroupMove if self.move_together and not battle.round else Move
        walk = command(who, path, self.match.for_players and battle.fog)
        self._walk = walk, follow_up, battle.round
        if self.try_play(walk):
            self._finish_walk()

    def play_plan(
        self, commands: Sequence[Command], as_planned: Callable[[Battle, Command, Battle], bool]
    ) -> None:
        """One after another, until one is refused, asks a question or turns out otherwise than planned."""
        match = self.match
        for command in commands:
            before = match.battle
            if not self.try_play(command) or match.pending or not as_planned(before, command, match.battle):
                return

    def travel(
        self, who: Sequence[int], to: Destination, at: Sequence[Square], by_exit: int | None = None
    ) -> bool:
        """Take these creatures to another map; whether the rules let them."""
        game, match = self.game, self.match
        command = to.command(game, who, at, by_exit)
        if to.encounter:
            game.add_map(to.map, to.encounter)
            match.seat(with_new_sides(match.seating, game, to.encounter.recruits + to.encounter.unplaced))
        return self.try_play(command)

    def answer(self, answer: int | None, *, always: bool = False) -> None:
        """The index of a choice, or a die's face; None lets the app roll."""
        self._reply(partial(self.match.answer, answer, always=always))

    def answer_roll(self, numbers: Sequence[int]) -> bool:
        """A face for each die, or their total; whether it was taken."""
        return self._reply(partial(self.match.answer_roll, numbers))

    def answer_group(self, answers: Sequence[RowAnswer]) -> None:
        self._reply(partial(self.match.answer_group, answers))

    def undo(self) -> None:
        if self._try(self.match.undo):
            self.paused = True
            self._changed(self.match.done)

    def redo(self) -> None:
        step = self.match.done
        if self._try(self.match.redo):
            self.paused = self.match.can_redo
            self._changed(step)

    def refuse(self, reason: Text, overrule: Callable[[], object] | None = None) -> None:
        self._host.refuse(self.censor(reason), None if self._drill else overrule)

    # What the app plays

    @property
    def computer_is_done(self) -> bool:
        return not self._computer_may_play() or self._computer.has_no_move

    def resume(self) -> None:
        self.paused, self._unattended = False, 0

    def advance(self, *, animating: bool = False) -> None:
        """Call it each frame. The computer thinks during an animation, and moves once that is over.

        Turns that the players cannot see wait for nothing.
        """
        if not self.paused and (command := unseen_pass(self.match)):
            self.match.play(command, by_person=False)
            self._changed(None)
        if is_unseen_turn(self.match):
            self._let_computer_play(animating=False)
        self._let_computer_play(animating=animating)

    def _computer_may_play(self) -> bool:
        match = self.match
        return bool(match.players) and not (self.paused or match.pending or match.battle.handout)

    def _let_computer_play(self, *, animating: bool) -> None:
        try:
            branch = self._computer.poll() if self._computer_may_play() else None
        except RefusalError:
            self.paused = True
            return
        if branch and not animating:
            self._unattended += branch.done - self.match.done
            self.paused = self._unattended >= MOST_UNATTENDED
            self.match.adopt(branch)
            self._changed(None)

    def _choose_view(self, seating: Seating) -> None:
        gm_view = self._own_display if seating.gm_view is None else seating.gm_view
        if (for_players := not (gm_view or self.peeking)) != self.match.for_players:
            self.match.for_players = for_players
            self._computer.discard()
            if for_players:
                self._host.notify(None)  # It was worded for the GM.

    def _unseen(self) -> frozenset[int]:
        battle = self.match.battle
        return unknown_to(battle, battle.party) if self.match.for_players else frozenset()

    def _can_take_back_pass(self) -> bool:
        """Whether the GM is looking, and the last thing to happen was that unseen foes passed."""
        match = self.match
        if match.for_players or not match.done or (match.done < len(match.steps) and not match.pending):
            return False
        last = (match.pending or match.steps[match.done - 1]).attempt
        return isinstance(last.command, PassUnseen) and not last.asked

    def _finish_walk(self) -> None:
        """Questions may have come between the walk's start and its end."""
        match = self.match
        if self._walk is None or match.pending:
            return
        (walk, follow_up, began), battle = self._walk, match.battle
        if (
            match.steps[match.done - 1].attempt.command is walk
            and battle.creatures[walk.who].at == walk.path[-1]
            and battle.round == began
            and (not battle.turn or battle.turn.who == walk.who)
        ):
            for command in follow_up:
                self.try_play(command)

    def _reply(self, give: Callable[[], object]) -> bool:
        if taken := self._try(lambda: self._run(give)):
            self.resume()
            self._changed(None)
            self._finish_walk()
        return taken

    def _try(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except RefusalError as refusal:
            self.refuse(refusal.reason)
            return False
        return True

    def _run(self, work: Callable[[], Result]) -> Result:
        """A command may ask the computer where to dodge, and in a crowd it takes its time."""
        return self._host.wait_for(work, say("wait.computer")) if self.match.players else work()

    def _changed(self, rewritten: int | None) -> None:
        self._computer.discard()
        self._host.notify(None)
        if (here := self.match.battle.adventure.here) != self._here:
            self._here, self.selected, self._walk = here, None, None
        self.autosave.write()
        self.on_change(rewritten)
