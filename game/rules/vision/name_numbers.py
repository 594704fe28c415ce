"""The numbers that tell creatures of one name apart: Goblin, Goblin 2, Goblin 3."""

from collections.abc import Collection
from itertools import count

from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import Met, Renamed
from game.text import Phrase, Text, say


def unique_name(name: Phrase, taken: list[Phrase]) -> Phrase:
    if (name := _unnumbered(name)) not in taken:
        return name
    twins = (other for other in taken if isinstance(other, Text) and _unnumbered(other) == name)
    used = {twin.values.get("number") for twin in twins}
    return say("numbered", name=name, number=next(number for number in count(2) if number not in used))


def answers_to(name: Phrase, wanted: Phrase) -> bool:
    """Goblin names every goblin, and Goblin 2 only that one."""
    return wanted in (name, _unnumbered(name))


def meet(ctx: Context, known: Collection[int]) -> None:
    """Those whom the party sees for the first time take the lowest numbers, lest a gap tell of others."""
    battle = ctx.battle
    if not (newcomers := set(known) - battle.met):
        return
    namesakes: dict[str, list[Creature]] = {}
    for creature in battle.creatures.values():
        if creature.id not in battle.met:
            namesakes.setdefault(repr(_unnumbered(creature.name)), []).append(creature)
    for group in namesakes.values():
        by_number = sorted(group, key=lambda creature: creature.number or 1)
        met = [creature for creature in group if creature.id in newcomers]
        lowest, higher = by_number[: len(met)], by_number[len(met) :]
        takers = [*met, *(creature for creature in lowest if creature.id not in newcomers)]
        names = [c.name for c in (*lowest, *(creature for creature in higher if creature.id in newcomers))]
        for creature, name in zip(takers, names, strict=True):
            if name != creature.name:
                ctx.emit(Renamed(creature.id, name))
    ctx.emit(Met(None, tuple(sorted(newcomers))))


def _unnumbered(name: Phrase) -> Phrase:
    if (
        isinstance(name, Text)
        and name.key == "numbered"
        and isinstance(bare := name.values["name"], str | Text)
    ):
        return bare
    return name
