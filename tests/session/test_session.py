"""A game played through a session, with no window."""

from concurrent.futures import Future

from game.play.context import Seating
from game.rules.commands import Act, EndTurn, Move
from game.rules.gm import SetHitPoints
from game.saves.folder import all_saves
from game.saves.game import Game
from game.saves.save_file import read_game
from game.session.session import Session
from game.text import say
from tests.playing import state_of
from tests.scenes import ENGLISH, encounter_of

FIRST = {"stats": {"hab": 999}, "hp": 500, "attacks": [{"name": "sword", "damage": "1"}]}
SECOND = FIRST | {"stats": {"hab": 500}}
LAST = FIRST | {"stats": {"hab": 0}}
# The party's hall is on the left; `u` is walled in on the right, and acts just after A.
WITH_A_LURKER = {
    "drawing": "A..b#u",
    "A": FIRST,
    "u": SECOND | {"side": "Cult", "awareness": "alert"},
    "b": LAST,
}


class Host:
    """Background work is done at once or, if `slow`, when `finish` is called."""

    translate = staticmethod(ENGLISH)

    def __init__(self):
        self.slow, self.jobs, self.waits, self.refusals, self.warnings = False, [], [], [], []

    def in_background(self, work):
        self.jobs.append((future := Future(), work))
        if not self.slow:
            self.finish()
        return future

    def finish(self):
        future, work = self.jobs.pop()
        future.set_result(work())

    def wait_for(self, work, label):
        self.waits.append(label)
        return work()

    def cover(self):
        return b"picture"

    def notify(self, text):
        return

    def warn(self, text):
        self.warnings.append(text)

    def refuse(self, reason, overrule):
        self.refusals.append((ENGLISH(reason), overrule))


def begin(seating=None, drill=False, **scene):
    game = Game.begin(
        encounter_of(**scene or {"drawing": "A..b", "A": FIRST, "b": LAST}), 1, seating or Seating()
    )
    return Session(game, host := Host(), drill=drill), host


def active(session):
    return session.match.battle.active.name


def sword(session):
    battle = session.match.battle
    hero, foe = battle.active, battle.enemies_of(battle.active)[0]
    return Act(hero.id, next(a.key for a in battle.rules.actions(hero) if a.hostile), foe.at, foe.id)


def test_a_change_is_saved_before_it_is_shown():
    session, _ = begin()
    saved = []
    session.on_change = lambda step: saved.append((step, read_game(session.autosave.path).match.done))
    session.play(EndTurn())
    session.undo()
    session.redo()
    assert saved == [(None, 2), (1, 1), (1, 2)]


def test_a_save_that_fails_warns_once_and_catches_up(home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("a file where the folder should be")
    session, host = begin()
    session.play(EndTurn())
    assert host.warnings == [session.autosave.error]
    (home / "saves").unlink()
    session.play(EndTurn())
    assert (session.autosave.error, host.warnings[-1]) == (None, None)
    assert read_game(session.autosave.path).match.done == 3


def test_the_gm_may_overrule_a_refusal_except_in_a_drill_which_is_not_saved():
    drill, host = begin(drill=True)
    assert not drill.try_play(sword(drill))
    assert (host.refusals[0][1], all_saves()) == (None, [])
    session, host = begin()
    assert not session.try_play(sword(session))
    assert host.refusals[0][1]()


def test_the_view_follows_the_gms_key_display_and_choice():
    session, _ = begin()
    views = [session.match.for_players]
    for change in (session.set_peeking, session.set_own_display):
        for on in (True, False):
            change(on)
            views.append(session.match.for_players)
    assert views == [True, False, True, False, True]
    session.set_own_display(True)
    session.set_gm_view(False)
    assert session.match.for_players


def test_people_select_only_their_own_creatures_and_only_outside_a_fight():
    session, _ = begin(Seating({"foes": "novice"}), drawing="AB#c", A=FIRST, B=LAST | {"hp": 5}, c=LAST)
    battle = session.match.battle
    for name, expected in (("c", "A"), ("B", "B")):
        session.select(next(c for c in battle.present() if c.name == name))
        assert session.actor(battle).name == expected


def test_an_attack_follows_its_walk():
    session, _ = begin(Seating(real_dice=("heroes",)))
    while session.match.pending:
        session.answer(None)
    blow = sword(session)
    session.walk(blow.who, ((1, 0), (2, 0)), [blow])
    assert (session.match.battle.active.at, session.match.pending.attempt.command) == ((2, 0), blow)


def test_a_plan_stops_where_things_go_otherwise():
    session, _ = begin()
    step = Move(session.match.battle.active.id, ((1, 0),))
    session.play_plan([step, EndTurn()], lambda before, command, after: False)
    assert (active(session), session.match.done) == ("A", 2)


def test_the_computer_waits_for_an_animation_and_after_an_undo():
    session, _ = begin(Seating({"foes": "novice"}))
    session.play(EndTurn())
    session.advance(animating=True)
    assert session.match.done == 2
    session.advance()
    assert session.match.done == 3
    session.undo()
    assert session.paused and session.computer_is_done and session.match.can_redo


def test_a_move_worked_out_for_a_battle_that_has_changed_is_not_played():
    session, host = begin(Seating({"foes": "novice"}))
    host.slow = True
    session.play(EndTurn())
    session.advance()
    session.play(SetHitPoints(session.match.battle.active.id, 7))
    session.advance()
    assert len(host.jobs) == 1
    host.finish()
    session.advance()
    assert session.match.done == 3
    host.finish()
    session.advance()
    assert (session.match.done, session.match.battle.active.hp) == (4, 7)


def test_the_computer_plays_on_a_branch_as_it_would_on_the_match(monkeypatch):
    monkeypatch.setattr("game.session.session.MOST_UNATTENDED", 30)
    everyone = Seating({"heroes": "novice", "foes": "novice"})
    (session, _), plain = begin(everyone), begin(everyone)[0].match
    while not session.computer_is_done:
        session.advance()
        plain.play(plain.computer_move()(), by_person=False)
    assert (session.paused, session.match.done) == (True, 31)
    assert (session.match.steps, state_of(session.match.battle)) == (plain.steps, state_of(plain.battle))


def test_an_unseen_foe_passes_and_has_its_turn_back_when_the_gm_looks():
    session, _ = begin(**WITH_A_LURKER)
    lurker = next(c for c in session.match.battle.present() if c.name == "u")
    session.play(EndTurn())
    session.advance()
    assert active(session) == "b"
    assert ENGLISH(session.censor(say("plain", text=lurker.who))) == ENGLISH(say("log.someone"))
    session.set_peeking(True)
    assert session.follow_view()
    assert active(session) == "u"


def test_the_computers_unseen_turn_is_held_back_and_waits_for_no_animation():
    session, host = begin(Seating({"Cult": "veteran"}), **WITH_A_LURKER)
    session.play(EndTurn())
    host.slow, host.waits = True, []
    session.advance(animating=True)
    assert session.held_back() == {session.match.battle.active.id}
    host.finish()
    session.advance(animating=True)
    assert (active(session), session.held_back(), host.waits) == ("b", frozenset(), [])
