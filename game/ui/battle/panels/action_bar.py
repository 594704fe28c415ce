"""The bar of all that the active creature can do."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.play.log import itemised
from game.rules.actions.action import Action
from game.rules.battle import Battle
from game.rules.commands import Ambush, Command, Delay, EndTurn, UseDoor
from game.rules.creature import Creature
from game.rules.movement.budget import budget, budget_parts, movement_left
from game.rules.movement.doors import DOOR_COST, can_reach_door, door_refusal
from game.rules.turns.initiative import still_to_act
from game.rules.vision.awareness import able_to_ambush
from game.rules.vision.stealth_commands import Sneak, StepOut, hiding_refusal
from game.session.session import Session
from game.text import Phrase, Text, say
from game.ui.app import App
from game.ui.dialogs.menu import Menu
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui, Style

_NARROWEST, _WIDEST = 68, 116


class Slot(NamedTuple):
    """One button of the bar."""

    key: str
    name: Phrase
    icon: str
    hint: Phrase
    callback: Callback
    refusal: Text | None = None
    uses: int | None = None
    rare: bool = False
    group: Phrase | None = None
    inside: tuple[str, ...] = ()
    """For a button that opens a list, the keys of those in it."""
    recharge: int | None = None
    """For an action that recharges, the turns until it is ready."""

    @property
    def tip(self) -> Text:
        tip = say("bar.tip", name=self.name, hint=self.hint)
        return say("bar.tip_refused", tip=tip, reason=self.refusal) if self.refusal else tip


class HotKeys:
    """The bar's buttons in order, kept for a whole turn so that each number key keeps its meaning."""

    def __init__(self) -> None:
        self.turn: object = None
        self.slots: dict[int, list[Slot]] = {}
        """By the number of steps played, so that an undo brings back the bar as it was."""
        self.room = FRect()
        """Where they were last drawn. A key that skips an animation comes before the next drawing."""


class ActionBar:
    def __init__(
        self,
        app: App,
        session: Session,
        battle: Battle,
        actor: Creature,
        choose_action: Callable[[Action], object],
        hot_keys: HotKeys,
    ) -> None:
        self._hot_keys = hot_keys
        self.app, self.session, self.choose_action = app, session, choose_action
        self.battle, self.actor = battle, actor
        self.slots = [
            self._slot(action) for action in battle.rules.actions(actor) if action.offered(battle, actor)
        ]
        self.slots += [
            self._door_slot(number)
            for number, door in enumerate(battle.board.doors)
            if (door.open or not door.secret) and can_reach_door(battle, number, actor.at, actor.size)
        ]
        self.slots += self._stealth_slots()
        if not battle.round:  # With no fight on, idle weapons must not push rests and repairs off the bar.
            self.slots.sort(key=lambda slot: slot.refusal is not None)

    def draw(self, gui: Gui, rect: FRect, chosen: str = "") -> None:
        self._draw_budget(gui, FRect(rect.x + 10, rect.y + 8, 86, rect.h - 16))
        self._draw_end_turn(gui, FRect(rect.right - 178, rect.y + 8, 168, rect.h - 16))
        gui.start_main_controls()
        room = FRect(rect.x + 104, rect.y + 8, rect.w - 288, rect.h - 16)
        self._hot_keys.room = room
        slots = self._arrange()
        width = min(_WIDEST, room.w / max(1, len(slots)) - 5)
        for index, slot in enumerate(slots):
            face = FRect(room.x + index * (width + 5), room.y, width, room.h)
            style: Style = "chosen" if chosen in (slot.key, *slot.inside) else "plain"
            gui.blank_button(face, slot.name, slot.callback, style, slot.tip)
            _draw_face(gui, face, slot)
            if index < 10:
                gui.keycap((index + 1) % 10, (face.x + 12, face.y + 12))
            if slot.recharge:
                gui.icon("timer-sand", (face.right - 22, face.y + 12), 14, theme.WARNING)
                gui.text(
                    slot.recharge, (face.right - 10, face.y + 12), 13, theme.WARNING, Typeface.BOLD, "centre"
                )
            elif slot.uses is None and slot.recharge is not None:
                gui.icon("refresh", (face.right - 12, face.y + 12), 15, theme.MUTED)
            elif slot.uses is not None:
                gui.text(
                    f"×{slot.uses}", (face.right - 5, face.y + 12), 13, theme.MUTED, Typeface.BOLD, "right"
                )

    def key(self, event: Event) -> bool:
        slots = self._arrange()
        if (number := keys.digit(event)) is not None and (index := (number - 1) % 10) < len(slots):
            slots[index].callback()
        elif event.key == pygame.K_SPACE and self.battle.round:
            self.session.try_play(EndTurn())
        else:
            return False
        return True

    def _slot(self, action: Action) -> Slot:
        reason, callback = action.refusal(self.battle, self.actor), partial(self.choose_action, action)
        warning = action.warning(self.battle, self.actor)
        hint = say("bar.tip_refused", tip=action.hint(), reason=warning) if warning else action.hint()
        uses = action.uses_left(self.actor)
        return Slot(
            action.key,
            action.name,
            action.icon,
            hint,
            callback,
            reason,
            uses,
            action.rare,
            action.group,
            recharge=action.turns_to_recharge(self.actor) if action.recharge else None,
        )

    def _arrange(self) -> list[Slot]:
        battle, kept, room = self.battle, self._hot_keys, self._hot_keys.room
        fitting = max(3, int(room.w // (_NARROWEST + 5)))
        turn = battle.adventure.here, battle.round, self.actor.id, fitting
        is_same_turn, done = battle.round and kept.turn == turn, self.session.match.done
        earlier = {step: slots for step, slots in kept.slots.items() if is_same_turn and step <= done}
        slots = self._refit(earlier[max(earlier)], fitting, room) if earlier else self._fit(fitting, room)
        kept.turn, kept.slots = turn, earlier | {done: slots}
        return slots

    def _refit(self, earlier: list[Slot], fitting: int, room: FRect) -> list[Slot]:
        """What is gone stays in its place, greyed. What is new comes last, or behind More in a full bar."""
        places = [slot.key for slot in earlier]
        now = {slot.key: slot for slot in self.slots}
        new = [slot for slot in self.slots if slot.key not in places]
        if spells := [slot for slot in new if slot.group and not slot.rare and "spells" in places]:
            now["spells"] = self._list_slot("spells", "book-open-variant", spells, room.x, room)
        new = [slot for slot in new if slot not in spells]
        places += [slot.key for slot in new if not slot.rare][: max(0, fitting - len(places))]
        if more := [slot for slot in new if slot.key not in places]:
            places += ["more"] * ("more" not in places)
            now["more"] = self._more_slot(more, places.index("more"), len(places), room)
        gone = say("bar.gone")
        greyed = {
            slot.key: slot._replace(refusal=gone, callback=partial(self.session.refuse, gone), inside=())
            for slot in earlier
        }
        return [now.get(key) or greyed[key] for key in places]

    def _fit(self, fitting: int, room: FRect) -> list[Slot]:
        """Rare actions go behind More. In a full bar, spells share a button; what is left over joins More."""
        slots, more = [s for s in self.slots if not s.rare], [s for s in self.slots if s.rare]
        if len(slots) + bool(more) > fitting and len(spells := [slot for slot in slots if slot.group]) > 1:
            place = slots.index(spells[0])
            slots = [slot for slot in slots if not slot.group]
            slots.insert(place, self._list_slot("spells", "book-open-variant", spells, room.x, room))
        if len(slots) + bool(more) > fitting:
            slots, more = slots[: fitting - 1], slots[fitting - 1 :] + more
        if more:
            slots.append(self._more_slot(more, len(slots), len(slots) + 1, room))
        return slots

    def _more_slot(self, slots: list[Slot], place: int, count: int, room: FRect) -> Slot:
        left = room.x + place * min(_WIDEST + 5, room.w / count)
        return self._list_slot("more", "dots-horizontal", slots, min(left, room.right - 520), room)

    def _list_slot(self, key: str, icon: str, slots: list[Slot], left: float, room: FRect) -> Slot:
        def open_list() -> None:
            translate, entries = self.app.gui.translate, list[Button | Text]()
            for heading, group in groupby(sorted(slots, key=heading_of), heading_of):
                entries += [say("plain", text=heading)] if heading else []
                for slot in group:
                    aside = (
                        slot.hint if slot.uses is None else say("bar.uses", uses=slot.uses, hint=slot.hint)
                    )
                    aside = (slot.recharge and slot.refusal) or aside
                    line = translate(aside).partition("\n")[0]
                    name, dimmed = translate.heading(slot.name), slot.refusal is not None
                    entries.append(Button(name, slot.callback, slot.icon, "", line, slot.tip, dimmed))
            self._open_menu((left, room.y - Menu.LINE * len(entries) - 24), entries)

        def heading_of(slot: Slot) -> str:
            return self.app.gui.translate(slot.group or "")

        names = say("plain", text=tuple(slot.name for slot in slots))
        return Slot(key, say(f"bar.{key}"), icon, names, open_list, inside=tuple(slot.key for slot in slots))

    def _door_slot(self, number: int) -> Slot:
        is_open, hint = self.battle.board.doors[number].open, say("bar.door.hint", cost=DOOR_COST)
        name, icon = (say("bar.shut_door"), "door-closed") if is_open else (say("bar.open_door"), "door-open")
        use = partial(self.session.try_play, UseDoor(self.actor.id, number))
        return Slot(f"door:{number}", name, icon, hint, use, door_refusal(self.battle, self.actor, number))

    def _stealth_slots(self) -> Iterator[Slot]:
        battle, actor = self.battle, self.actor

        def slot(key: str, icon: str, command: Command) -> Slot:
            return Slot(
                key, say(f"bar.{key}"), icon, say(f"bar.{key}.hint"), partial(self.session.try_play, command)
            )

        if not battle.round and (ambusher := able_to_ambush(battle, actor)):
            yield slot("ambush", "sword-cross", Ambush(ambusher.id))
        if actor.sneaking:
            yield slot("step_out", "eye", StepOut(actor.id))
        elif actor.is_fighting and (battle.rules.options.manoeuvres or not battle.round):
            refusal = hiding_refusal(battle, actor)
            yield slot("hide", "eye-off", Sneak(actor.id))._replace(refusal=refusal, rare=bool(battle.round))
            if not battle.round and battle.allies_of(actor):
                together = slot("hide_together", "account-multiple-minus", Sneak(actor.id, together=True))
                yield together._replace(refusal=refusal, rare=True)

    def _draw_budget(self, gui: Gui, rect: FRect) -> None:
        battle, actor = self.battle, self.actor
        if not battle.turn:
            gui.icon("map-search", (rect.centerx, rect.y + 22), 26, theme.MOVE)
            foot = rect.centerx, rect.bottom - 14
            gui.text(say("bar.free"), foot, 15, theme.MUTED, align="centre", room=rect.w)
            return
        left, turn = movement_left(battle, actor), battle.turn
        gui.cover(rect, say("bar.budget", parts=itemised(budget_parts(battle, actor))))
        gui.icon("shoe-print", (rect.x + 12, rect.y + 17), 21, theme.MOVE if left else theme.FAINT)
        movement = f"{left} / {budget(battle, actor)}"
        gui.text(movement, (rect.x + 28, rect.y + 17), 19, face=Typeface.BOLD, room=rect.w - 28)
        may_act = turn.actions or turn.strikes
        gui.icon("flash", (rect.x + 12, rect.y + 46), 21, theme.GOLD if may_act else theme.FAINT)
        words = (
            say("bar.strikes", count=turn.strikes) if turn.strikes else say("bar.actions", count=turn.actions)
        )
        gui.text(words, (rect.x + 28, rect.y + 46), 15, theme.MUTED, room=rect.w - 24)

    def _draw_end_turn(self, gui: Gui, rect: FRect) -> None:
        session, turn = self.session, self.battle.turn
        if not turn:
            style: Style = "chosen" if session.move_together else "plain"
            name, tip = say("bar.together"), say("bar.together.hint")
            gui.button(rect, name, session.toggle_move_together, "account-group", style, tip)
            return
        delay = FRect(rect.x, rect.y, 38, rect.h)
        gui.icon_button(delay, "timer-sand", say("bar.delay"), partial(self._delay, rect), "plain")
        face, spent = FRect(rect.x + 44, rect.y, rect.w - 44, rect.h), not turn.actions and not turn.strikes
        gui.blank_button(
            face, say("bar.end_turn"), partial(session.try_play, EndTurn()), "primary" if spent else "plain"
        )
        colour = theme.NIGHT if spent else theme.TEXT
        gui.text(
            say("bar.end_turn"), (face.centerx, face.y + 22), 18, colour, Typeface.BOLD, "centre", face.w - 8
        )
        gui.keycap(say("key.space"), (face.centerx, face.bottom - 16))

    def _delay(self, rect: FRect) -> None:
        later = [
            Button(other.name, partial(self.session.try_play, Delay(other.id)))
            for other in still_to_act(self.battle)
        ]
        if later:
            self._open_menu((rect.x - 80, rect.y - 30 * len(later) - 56), [say("bar.delay.after"), *later])
        else:
            self.session.refuse(say("bar.delay.last"))

    def _open_menu(self, at: tuple[float, float], items: Sequence[Button | Text]) -> None:
        self.app.open(Menu(self.app, at, items))


def _draw_face(gui: Gui, face: FRect, slot: Slot) -> None:
    name, colour = gui.translate.heading(slot.name), theme.FAINT if slot.refusal else theme.TEXT
    words = name.split()
    long = len(words) > 1 and gui.width(name, 14, Typeface.BOLD) > face.w - 6
    icon_colour = theme.FAINT if slot.refusal else theme.GOLD
    gui.icon(slot.icon, (face.centerx, face.y + 23 - 6 * long), 27 - 4 * long, icon_colour)
    if not long:
        size = 15 if gui.width(name, 13, Typeface.BOLD) < face.w - 6 else 13
        gui.text(name, (face.centerx, face.bottom - 14), size, colour, Typeface.BOLD, "centre", face.w - 6)
        return
    cut = min(range(1, len(words)), key=lambda cut: abs(2 * len(" ".join(words[:cut])) - len(name)))
    for line, rise in ((words[:cut], 24), (words[cut:], 10)):
        gui.text(
            " ".join(line),
            (face.centerx, face.bottom - rise),
            13,
            colour,
            Typeface.BOLD,
            "centre",
            face.w - 4,
        )
