"""`escarmouche odds`: the exact odds of one attack."""

import argparse
import json
from collections.abc import Iterator

from game.board.squares import heading
from game.catalogue import Catalogue
from game.cli.common import UsageError, add_file, add_json, creature_named, named
from game.cli.input_file import open_file
from game.play.log import itemised
from game.rules.actions.action import order_against
from game.rules.actions.attacks import AimedAction, Attack
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.odds.forecast import Odds, odds_of
from game.text import Text, say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate)
    parser.add_argument("attacker", metavar="ATTACKER", help=translate(say("cli.odds.attacker")))
    parser.add_argument("target", metavar="TARGET", help=translate(say("cli.odds.target")))
    parser.add_argument("--with", dest="attack", metavar="ATTACK", help=translate(say("cli.odds.with")))
    add_json(parser, translate)


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    opened = open_file(args, translate)
    battle = opened.battle
    attacker, target = creature_named(battle, args.attacker), creature_named(battle, args.target)
    attacker.hidden = target.hidden = False
    # In mid-combat, nobody is taken from behind unless the GM has placed them so.
    if target.at in opened.unfaced and target.at != attacker.at:
        target.facing = heading(target.at, attacker.at)
    aimed = (action for action in battle.rules.actions(attacker) if isinstance(action, AimedAction))
    attacks = [action for action in aimed if _harms(battle, attacker, action, target)]
    attacks = [attack for attack in attacks if attack.offered(battle, attacker)]
    if args.attack is not None:
        wanted = named(args.attack, [(attack.name, attack) for attack in attacks], "cli.no_attack")
        attacks = [attack for attack in attacks if attack.name == wanted.name]
    if not attacks:
        raise UsageError(say("cli.odds.unarmed", who=attacker.who))
    attack = next((a for a in attacks if not _refusal(battle, attacker, a, target)), attacks[0])
    if reason := _refusal(battle, attacker, attack, target):
        refused = {"legal": False, "reason": translate(reason)}
        print(json.dumps(refused) if args.json else translate(say("cli.odds.illegal", reason=reason)))
        return 0
    odds = odds_of(battle, attacker, attack, order_against(battle, attacker, attack, target), target)
    if args.json:
        print(json.dumps({"legal": True, "with": translate(attack.name)} | _figures(odds)))
    else:
        print(translate(say("summary.attacks", who=attacker.who, action=attack.name, other=target.who)))
        print(*_lines(odds, translate), sep="\n")
    return 0


def _harms(battle: Battle, attacker: Creature, action: AimedAction, target: Creature) -> bool:
    """Any attack, and whatever else would wound this target, as a cure does the undead."""
    if isinstance(action, Attack):
        return True
    if _refusal(battle, attacker, action, target):
        return False
    order = order_against(battle, attacker, action, target)
    return odds_of(battle, attacker, action, order, target).target.expected_damage > 0


def _refusal(battle: Battle, attacker: Creature, attack: AimedAction, target: Creature) -> Text | None:
    order = order_against(battle, attacker, attack, target)
    if target is attacker:
        return say("refusal.own_square")
    if reason := attack.aim_refusal(battle, attacker, order):
        return reason
    covered = target in attack.affected(battle, attacker, order)
    return None if covered else say("refusal.not_covered", who=target.who)


def _figures(odds: Odds) -> dict[str, object]:
    outcome = odds.target
    return {
        "hit": 1.0 if odds.hit is None else round(odds.hit, 12),
        "lands": round(outcome.lands, 12),
        "down": round(outcome.down, 12),
        "expected_damage": round(outcome.expected_damage, 12),
        "damage": {str(amount): round(chance, 12) for amount, chance in sorted(outcome.damage.items())},
        "attacker_down": round(odds.actor.down, 12),
        "attacker_expected_damage": round(odds.actor.expected_damage, 12),
        "estimate": odds.estimate,
    }


def _lines(odds: Odds, translate: Catalogue) -> Iterator[str]:
    outcome = odds.target
    hit, down = translate.percent(1 if odds.hit is None else odds.hit), translate.percent(outcome.down)
    lands, damage = translate.percent(outcome.lands), round(outcome.expected_damage, 2)
    yield translate(say("cli.odds.summary", lands=lands, hit=hit, down=down, damage=damage))
    if odds.estimate:
        yield translate(say("odds.estimate"))
    for check, _ in odds.checks:
        parts = (*itemised(check.bonuses, signed=True), *itemised(check.against))
        percent = translate.percent(check.chance)
        yield translate(say("cli.odds.check", name=check.name, chance=percent, parts=parts))
    tallest = max(outcome.damage.values())
    for amount, chance in sorted(outcome.damage.items()):
        if chance >= 0.0005:
            yield f"{amount:5} {translate.percent(chance):>8} {'█' * round(40 * chance / tallest)}".rstrip()
