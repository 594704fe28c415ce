"""The closed lists of words that effects, defences and filters are written with."""

from typing import Literal, cast, get_args

PhysicalType = Literal["slashing", "piercing", "bludgeoning", "physical"]
"""`physical` is a weapon's damage when nothing tells a cut from a thrust."""
EnergyType = Literal["fire", "cold", "acid", "electricity", "sonic", "force", "magic"]
InternalType = Literal["poison", "disease", "negative", "positive", "psychic"]
"""Damage that no armour stops."""
DamageType = Literal[PhysicalType, EnergyType, InternalType]
Material = Literal["magic", "silver", "cold_iron", "adamantine", "good", "evil", "lawful", "chaotic", "epic"]
"""What a weapon may count as, to get past damage reduction."""
EffectFamily = Literal["mind", "fear", "sleep", "paralysis", "death", "drain"]
"""What an effect that deals no damage may belong to, so that a creature can be immune to it."""
BonusType = Literal[
    "armour",
    "shield",
    "natural",
    "dodge",
    "deflection",
    "racial",
    "size",
    "morale",
    "luck",
    "insight",
    "resistance",
    "enhancement",
    "competence",
    "sacred",
    "circumstance",
]
CreatureType = Literal[
    "aberration",
    "animal",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "giant",
    "humanoid",
    "magical_beast",
    "monstrous_humanoid",
    "ooze",
    "outsider",
    "plant",
    "undead",
    "vermin",
]
Filter = Literal["enemies", "allies", "living", CreatureType]
SaveType = Literal["fort", "ref", "will"]
OnSave = Literal["negates", "half", "partial"]
"""What a successful save leaves of the damage: none, half or all. It always avoids the other effects."""
ZoneLook = Literal["magic", "web", "grease", "fire", "fog", "poison", "ice", "thorns", "darkness", "light"]

PHYSICAL_TYPES: frozenset[str] = frozenset(get_args(PhysicalType))
INTERNAL_TYPES: frozenset[str] = frozenset(get_args(InternalType))
DAMAGE_TYPES: frozenset[str] = frozenset(get_args(DamageType))
BONUS_TYPES: frozenset[str] = frozenset(get_args(BonusType))
REACH_THE_INCORPOREAL = ("force", "positive", "negative")
MIND_AFFECTING = ("mind", "fear", "sleep")
CRITICALS, SNEAK_ATTACK = "criticals", "sneak_attack"
IMMUNITIES: tuple[str, ...] = (*get_args(DamageType), *get_args(EffectFamily), CRITICALS, SNEAK_ATTACK)
"""What one may be immune to, beside conditions."""


def damage_type(word: str | None) -> DamageType | None:
    return cast(DamageType, word) if word in DAMAGE_TYPES else None
