"""A creature's card: its portrait, hit points, figures, traits and conditions."""

from pygame import FRect

from game.catalogue import Catalogue
from game.play.log import side_name
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.creature import Creature
from game.rules.effects.types import RECHARGING, SUMMONED, TEMPORARY_HP, Condition
from game.rules.effects.zones import auras_on
from game.rules.movement.budget import budget
from game.rules.ruleset import CardStat
from game.rules.vision.awareness import is_unaware
from game.text import Value, say
from game.ui.battle.panels.creature_facts import Fact, draw_facts, facts_of
from game.ui.board.portraits import Portraits, side_indices
from game.ui.board.tokens import health_shares
from game.ui.board.zones.caption import what_zone_does
from game.ui.conditions import what_it_does
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, columns

_MOST_CHIPS = 6


def draw_card(
    gui: Gui,
    rect: FRect,
    battle: Battle,
    creature: Creature,
    portraits: Portraits,
    *,
    withholding: bool = False,
    caption: Value | None = None,
    in_full: bool = False,
) -> float:
    """`withholding` leaves out the figures of the party's foes, and a `caption` replaces its side.

    Returns the height used.
    """
    withhold = withholding and creature.side != battle.party
    side = side_indices(battle)[creature.side]
    box = gui.pixels(FRect(rect.x - 4, rect.y - 2, 80, 80))
    gui.surface.blit(portraits.token(creature.sheet, side, box.w, fallen=not creature.standing), box)
    left, room = rect.x + 84, rect.w - 84
    gui.text(creature.name, (left, rect.y + 14), 21, theme.TEXT, Typeface.TITLE, room=room)
    state = side_name(creature.side) if creature.standing else say(f"status.{creature.status}")
    if creature.sneaking or is_unaware(battle, creature):
        state = say("card.sneaking" if creature.sneaking else f"card.{creature.awareness}")
    if creature.sheet.type not in (None, "humanoid") and not withhold:
        sort = say(f"value.{creature.sheet.type}")
        both = say("card.of_type", side=state, type=sort)
        # Short of room, the side goes first: the colour tells it.
        alone = gui.translate.heading(sort) if state == side_name(creature.side) else state
        state = both if gui.width(both, 13) <= room - 90 else alone
    gui.text(caption or state, (left, rect.y + 39), 15, theme.side_colour(side), room=room - 90)
    if not withhold:
        _draw_health(gui, FRect(left, rect.y + 55, room, 12), creature)
    y = rect.y + 84
    figures = (
        []
        if withhold
        else [
            *battle.rules.card_stats(battle, creature),
            CardStat(say("card.move"), budget(battle, creature)),
        ]
    )
    across = max(4, min(6, (len(figures) + 1) // 2))
    for row in range(0, len(figures), across):
        for figure, tile in zip(
            figures[row : row + across], columns(FRect(rect.x, y, rect.w, 37), across, 4), strict=False
        ):
            gui.cover(tile, say("odds.parts", name=figure.name, parts=figure.hint or figure.value))
            gui.panel(tile, theme.RAISED, 6)
            gui.text(
                figure.name, (tile.centerx, tile.y + 9), 12, theme.MUTED, align="centre", room=tile.w - 4
            )
            gui.text(
                figure.value,
                (tile.centerx, tile.y + 25),
                17,
                face=Typeface.BOLD,
                align="centre",
                room=tile.w - 4,
            )
            if figure.gauge is not None:
                track = FRect(tile.x + 4, tile.bottom - 4, tile.w - 8, 3)
                gui.gauge(track, figure.gauge, theme.health_colour(figure.gauge))
        y += 41
    if not withhold:
        y += draw_facts(gui, FRect(rect.x, y, rect.w, 0), facts_of(creature), in_full=in_full)
    return y + _draw_conditions(gui, FRect(rect.x, y, rect.w, 0), battle, creature, withholding) - rect.y


def condition_facts(
    translate: Catalogue, battle: Battle, creature: Creature, *, withholding: bool
) -> list[tuple[Condition, Fact]]:
    """Temporary hit points are left to the gauge."""
    zones = {zone.key: zone for zone in (*battle.zones, *auras_on(battle))} if creature.conditions else {}
    facts = []
    for condition in (each for each in creature.conditions if each.key != TEMPORARY_HP):
        name, turns = condition.name, condition.turns
        if withholding and creature.side != battle.party and RECHARGING in condition.tags:
            turns = None
        if zone := zones.get(condition.key):
            parts = what_zone_does(battle, zone, withhold=withholding)
        elif condition.key == SUMMONED:
            summoner = None if condition.source is None else battle.creatures.get(condition.source)
            name, parts = say("card.summoned_by", who=summoner.who) if summoner else name, ()
        else:
            parts = what_it_does(translate, condition, withhold=withholding)
        full = say("card.lasts", what=name, turns=turns) if turns else name
        full = say("odds.parts", name=full, parts=parts) if parts else full
        brief = say("card.turns", name=name, turns=turns) if turns else name
        facts.append((condition, Fact(condition.icon, brief, full)))
    return facts


def standing_answer_facts(creature: Creature) -> list[Fact]:
    return [
        Fact(
            "repeat",
            say("always.chip", choice=answer.name),
            say("always.full", choice=answer.name, topic=say(f"always.{answer.topic}")),
        )
        for answer in creature.standing_answers
    ]


def _draw_health(gui: Gui, rect: FRect, creature: Creature) -> None:
    """`rect` is the gauge's, and the figures go above it."""
    (share, extra), hp, most = health_shares(creature), creature.hp, creature.sheet.hp
    words = say("card.hp", hp=hp, most=most)
    if buffer := creature.condition(TEMPORARY_HP):
        words = say("card.hp_extra", hp=hp, extra=total(creature.modifiers(TEMPORARY_HP)), most=most)
        tip = say("card.lasts", what=buffer.name, turns=buffer.turns) if buffer.turns else buffer.name
        gui.cover(rect.inflate(0, 24).move(0, -8), tip)
    gui.text(words, (rect.right, rect.y - 16), 16, face=Typeface.BOLD, align="right", room=110)
    gui.gauge(rect, share + extra, theme.MOVE if extra else theme.health_colour(hp / most))
    if extra and share:
        gui.gauge(rect.move_to(w=max(rect.h, rect.w * share)), 1, theme.health_colour(hp / most))


def _draw_conditions(gui: Gui, rect: FRect, battle: Battle, creature: Creature, withholding: bool) -> float:
    listed = condition_facts(gui.translate, battle, creature, withholding=withholding)
    (x, y), chips = rect.topleft, [(condition.boon, fact) for condition, fact in listed]
    if not withholding or creature.side == battle.party:
        chips += [(True, fact) for fact in standing_answer_facts(creature)]
    if len(chips) > _MOST_CHIPS:
        rest = tuple(say("plain", text=fact.full) for _, fact in chips[_MOST_CHIPS - 1 :])
        chips[_MOST_CHIPS - 1 :] = [(False, Fact("alert-circle", f"+{len(rest)}", say("plain", text=rest)))]
    for boon, (icon, name, tip) in chips:
        chip = FRect(x, y, min(rect.w, gui.width(name, 14) + 34), 23)
        colour = theme.GOOD if boon else theme.WARNING
        if chip.right > rect.right + 1:
            chip.topleft = rect.x, (y := y + 26)
        gui.cover(chip, tip)
        gui.panel(chip, theme.NIGHT, 11, colour)
        gui.icon(icon, (chip.x + 14, chip.centery), 15, colour)
        gui.text(name, (chip.x + 25, chip.centery), 14, room=chip.w - 30)
        x = chip.right + 4
    return y + 27 - rect.y if chips else 0
