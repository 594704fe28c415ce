"""The chance of winning from a position, by a small network that has learned from the computer's own battles.

It knows no ruleset and no sheet: all that it reads is a ratio, such as the share of an enemy's hit points
that a turn takes. It corrects Lanchester's law for who can get at whom, and who plays first.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from game.ai.tableau import Array, Scenes, Tie, Trait
from game.folders import ASSETS

WEIGHTS = ASSETS / "ai" / "judge.npz"
ROUNDS = 2
"""Of messages between enemies."""
_FEEBLE = 0.05


class Reading(NamedTuple):
    """Scenes as the network takes them."""

    standing: Array
    creatures: Array
    pairs: Array
    lead: Array
    """Lanchester's verdict, as a logit."""
    stake: Array
    """How much one creature's fortunes can tip the battle."""


class Judge:
    def __init__(self, weights: Mapping[str, Array] | None = None) -> None:
        self._weights = weights or dict(np.load(WEIGHTS))

    def chances(self, scenes: Scenes) -> Array:
        """That the first side wins."""
        reading = read(scenes)
        chances: Array = 0.5 + 0.5 * np.tanh(logits(self._weights, reading).astype(float) / 2)
        own, theirs = (reading.standing.max(-1) > 0).T
        return np.where(own & theirs, chances, own)


def read(scenes: Scenes) -> Reading:
    trait, tie = np.moveaxis(scenes.traits, -1, 0), np.moveaxis(scenes.ties, -1, 0)
    standing = (trait[Trait.HP] > 0).astype(np.float32)
    hp, count = np.maximum(trait[Trait.HP], 1), np.maximum(standing.sum(-1, keepdims=True), 1)
    their_hp, enemies = _theirs(hp), _theirs(standing / count)

    lasting = np.maximum(tie[Tie.BLOW], tie[Tie.LASTING_SHOT])
    usual = lasting + 0.3 * np.maximum(tie[Tie.SHOT] * (1 + tie[Tie.AREA] / 4) - lasting, 0) + _FEEBLE
    power, frailty = (usual * enemies).sum(-1), (_returned(usual) * enemies).sum(-1) + _FEEBLE / 10
    life = (hp + trait[Trait.CURES]) / frailty + 0.5
    mean_frailty = (frailty * standing).sum(-1, keepdims=True) / count
    strength = (power * life * mean_frailty) ** (2 / 3) * standing
    sides, blows = strength.sum(-1) + 1e-6, (np.minimum(life, 16) * standing).sum((1, 2)) + 1e-6
    ratio, length = np.log(sides[:, 0] / sides[:, 1]).clip(-4, 4), np.sqrt(blows)
    share = 4 * strength / sides.sum(-1)[:, None, None]
    haste = 4 * power / ((power * standing).sum((1, 2))[:, None, None] + 1e-6)

    x, y, queue = trait[Trait.X], trait[Trait.Y], trait[Trait.QUEUE]
    apart = np.maximum(abs(x[..., None] - x[..., None, :]), abs(y[..., None] - y[..., None, :]))
    apart = np.where((apart > 0) & (standing[..., None, :] > 0), apart, 12)
    muster = trait[Trait.MUSTER].max(-1, keepdims=True)
    sign = np.array([[1], [-1]], np.float32)
    creatures = _columns(
        hp.shape,
        share,
        haste,
        np.log(life),
        np.minimum(trait[Trait.CURES] / hp, 2),
        trait[Trait.TURNS].clip(-3, 3),
        trait[Trait.EXPOSURE].clip(-3, 3),
        queue / count.sum(1, keepdims=True),
        queue == 0,
        trait[Trait.WAITING],
        trait[Trait.WAITING] * trait[Trait.SHUFFLED],
        trait[Trait.IDLE],
        np.minimum(trait[Trait.PACE] / 7, 2),
        trait[Trait.SIZE] > 1,
        trait[Trait.GUESSED],
        trait[Trait.MOURNS] * (trait[Trait.CURES] > 0),
        trait[Trait.STICKY],
        trait[Trait.SHUFFLED],
        np.minimum(trait[Trait.LULL] / 3, 2),
        np.minimum(trait[Trait.ROOM] / 8, 1),
        np.minimum(apart.min(-1), 12) / 6,
        np.minimum((apart <= 2).sum(-1), 3) / 2,
        np.minimum((apart <= 4).sum(-1), 3) / 2,
        np.minimum(count, 5) / 4,
        (muster - muster[:, ::-1]).clip(-4, 4) / 2,
        trait[Trait.BRINK],
        np.minimum(count[:, ::-1], 5) / 4,
        sign,
        sign * ratio.clip(-2, 2)[:, None, None],
        np.minimum(length / 5, 2)[:, None, None],
    )

    blow, shot = (np.minimum(tie[kind] / their_hp, 1.5) * 2 for kind in (Tie.BLOW, Tie.SHOT))
    fells_close, fells_afar = (
        tie[chance] * (1 + np.tanh(0.85 * (tie[mean] - their_hp + 0.5) / (tie[spread] + 0.3)))
        for chance, mean, spread in (
            (Tie.BLOW_CHANCE, Tie.BLOW_MEAN, Tie.BLOW_SPREAD),
            (Tie.SHOT_CHANCE, Tie.SHOT_MEAN, Tie.SHOT_SPREAD),
        )
    )
    strikes, shoots = tie[Tie.STRIKING_POSTS] > 0, tie[Tie.SHOOTING_POSTS] > 0
    soon = np.maximum(blow * strikes, shot * shoots)
    backlash = np.minimum(tie[Tie.BACKLASH] / hp[..., None], 1.5) * 2
    gap = np.maximum(abs(x[..., None] - _theirs(x)), abs(y[..., None] - _theirs(y)))
    beyond = (gap - tie[Tie.ARM]) / np.maximum(trait[Trait.PACE], 1)[..., None]
    pairs = _columns(
        gap.shape,
        blow,
        shot,
        np.minimum(tie[Tie.LASTING_SHOT] / their_hp, 1.5) * 2,
        np.maximum(fells_close * strikes, fells_afar * shoots),
        soon,
        soon * _theirs(share),
        blow * tie[Tie.STRIKES_NOW],
        shot * tie[Tie.SHOOTS_NOW],
        backlash,
        backlash * strikes * share[..., None],
        tie[Tie.AREA] * shoots / 2,
        tie[Tie.STRIKES_NOW],
        tie[Tie.STRIKES_NOW] * trait[Trait.STICKY][..., None],
        tie[Tie.SHOOTS_NOW],
        strikes,
        shoots,
        np.minimum(tie[Tie.STRIKING_POSTS], 4) / 4,
        np.minimum(tie[Tie.SHOOTING_POSTS], 20) / 20,
        beyond.clip(0, 3) / 1.5,
        np.minimum(gap, 20) / 10,
        queue[..., None] < _theirs(queue),
    )
    pairs = np.concatenate([pairs, pairs[:, ::-1].swapaxes(2, 3)], -1)
    return Reading(standing, creatures, pairs, 0.6 * length * ratio, 1 / np.sqrt(count.sum((1, 2))))


def logits(weights: Mapping[str, Any], reading: Reading, xp: Any = np) -> Any:
    """That the first side wins. `xp` is numpy, or the library that training follows the gradient with."""
    standing = reading.standing[..., None]
    facing = standing[:, :, :, None] * standing[:, ::-1, None]

    def layer(name: str, inputs: Any) -> Any:
        # One flat product is many times quicker than a stack of small ones.
        flat = inputs.reshape(-1, inputs.shape[-1]) @ weights[name]
        return flat.reshape(*inputs.shape[:-1], -1)

    creatures = xp.maximum(layer("creature", reading.creatures) + weights["creature_bias"], 0)
    pairs = reading.pairs
    for n in range(ROUNDS):
        ends = layer(f"attacker{n}", creatures)[:, :, :, None] + layer(f"victim{n}", creatures)[:, ::-1, None]
        pairs = xp.maximum(layer(f"pair{n}", pairs) + ends + weights[f"pair_bias{n}"], 0) * facing
        # Each creature has one turn to share among its enemies.
        liking = xp.exp(xp.minimum(layer(f"liking{n}", pairs), 20)) * facing
        chosen = pairs * (liking / (liking.sum(3, keepdims=True) + 1e-3))
        heard = creatures, chosen.sum(3), chosen.sum(2)[:, ::-1], pairs.sum(2)[:, ::-1] / 4
        creatures = xp.maximum(layer(f"update{n}", xp.concatenate(heard, -1)) + weights[f"update_bias{n}"], 0)
    fortunes = (layer("fortune", creatures) * standing).sum((2, 3))
    return weights["trust"] * reading.lead + (fortunes[:, 0] - fortunes[:, 1]) * reading.stake


def _theirs(figures: Array) -> Array:
    """A figure of each creature, laid out as the victim of a tie."""
    return figures[:, ::-1, None]


def _returned(figures: Array) -> Array:
    """A figure of each tie, as seen from its other end."""
    return figures[:, ::-1].swapaxes(2, 3)


def _columns(shape: tuple[int, ...], *columns: Any) -> Array:
    stacked = np.empty((*shape, len(columns)), np.float32)
    for place, column in enumerate(columns):
        stacked[..., place] = column
    return stacked
