"""A pupil at a drill, with the right idea for each and some wrong ones."""

from functools import cache

from game.content.loading import load_encounter
from game.rules.commands import Act, EndTurn, Move
from game.rules.vision.stealth_commands import Sneak
from tests.scenes import reach_of

encounter_at = cache(load_encounter)


class Pupil:
    """Does nothing more once the drill is decided. Answers questions by `prefer`, else the first choice."""

    def __init__(self, drill, prefer=()):
        self.drill, self.prefer = drill, prefer
        self.match = drill.begin(encounter_at(drill.file)).match
        self.wait()

    @property
    def outcome(self):
        return self.drill.outcome(self.match)

    def wait(self):
        match = self.match
        while not self.outcome:
            if match.pending:
                choices = enumerate(match.pending.asked.choices)
                match.answer(next((n for n, c in choices if {c.key, c.square} & set(self.prefer)), 0))
            elif command := match.computer_move()():
                match.play(command, by_person=False)
            else:
                break
        return self

    def do(self, command_for):
        if not self.outcome:
            battle = self.match.battle
            self.match.play(command_for(battle.active or battle.creatures[0]))
        return self.wait()

    def walk(self, *to):
        return self.do(lambda c: Move(c.id, tuple(s.to for s in reach_of(self.match.battle, c).path(to))))

    def use(self, action, *at, **picks):
        return self.do(lambda actor: Act(actor.id, action, at, picks=picks))

    def hide(self):
        return self.do(lambda actor: Sneak(actor.id))

    def guess(self, *at):
        return self.do(lambda actor: Act(actor.id, "attack:0", at, guess=True))

    def strike(self, action="attack:0", **picks):
        """At the nearest foe."""
        if self.outcome:
            return self
        battle = self.match.battle
        return self.use(
            action, *min(battle.enemies_of(battle.active), key=battle.active.distance).at, **picks
        )

    def end(self, turns=1):
        for _ in range(turns):
            self.do(lambda _: EndTurn())
        return self


def hold(drill, *square):
    pupil = Pupil(drill, ["soak"]).walk(*square).end()
    return pupil.strike().end().strike().end()


RIGHT = {
    "budget": [lambda d: Pupil(d).walk(6, 7).use("attack:0", 7, 7).walk(10, 5)],
    "reach": [lambda d: Pupil(d).walk(10, 5).strike("attack:1").end().strike("attack:1")],
    "lines": [lambda d: Pupil(d).walk(4, 6).strike().walk(4, 5).end().walk(4, 6).strike()],
    "dodging": [lambda d, y=y: Pupil(d, [(6, y)]).walk(13, 5) for y in (4, 5, 6)],
    "trapping": [
        lambda d: Pupil(d).walk(12, 7).end().walk(13, 6).strike(),
        lambda d: Pupil(d).walk(13, 6).end().walk(12, 7).strike(),
    ],
    "door": [lambda d: hold(d, 5, 5), lambda d: Pupil(d, ["soak"]).walk(5, 5).end(3)],
    "torch": [
        lambda d, at=at: Pupil(d).use("throw_light", *at).walk(3, 3).end().strike()
        for at in ((12, 5), (10, 4), (11, 6))
    ],
    "shadows": [lambda d, x=x: Pupil(d).hide().walk(2, 7).walk(x, 7).walk(14, 4) for x in (13, 14)],
    "retreat": [lambda d, x=x: Pupil(d, ["pit"]).walk(x, 4).strike(manner="retreat") for x in (8, 9, 10)],
    "charge": [
        lambda d: Pupil(d).walk(4, 5).strike("charge"),
        lambda d: Pupil(d).walk(6, 5).strike("charge"),
    ],
}
WRONG = {
    "budget": [lambda d: Pupil(d).walk(6, 5).use("attack:0", 7, 5).walk(7, 5).end()],
    "reach": [
        lambda d, way=way: Pupil(d, [way]).walk(11, 5).strike().end().strike() for way in ("dodge", "soak")
    ],
    "lines": [
        lambda d, way=way: Pupil(d, [way]).walk(4, 6).strike().end().strike() for way in ("dodge", "soak")
    ],
    "dodging": [
        lambda d: Pupil(d, ["soak"]).end(),
        lambda d: Pupil(d, ["dodge_in_place"]).end(),
        lambda d: Pupil(d, [(5, 4)]).walk(12, 5).end(),
    ],
    "trapping": [lambda d: Pupil(d).end().walk(13, 6).strike().end()],
    "door": [
        lambda d: hold(d, 6, 5),
        lambda d: hold(d, 9, 5),
        lambda d: Pupil(d, ["soak"]).walk(6, 5).end(3),
        lambda d: Pupil(d).end(3),
    ],
    "torch": [lambda d: Pupil(d).guess(12, 5).end().guess(14, 5).end()],
    "shadows": [
        lambda d: Pupil(d).walk(2, 7).walk(13, 7),
        lambda d: Pupil(d).hide().walk(2, 3).walk(14, 4),
    ],
    "retreat": [
        lambda d: Pupil(d).walk(8, 5).strike().end(),
        lambda d: Pupil(d).walk(8, 5).strike(manner="retreat").end(),
    ],
    "charge": [lambda d: Pupil(d).walk(9, 5).strike("attack:sword:1").end()],
}
