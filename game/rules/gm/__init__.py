"""The GM's last word: commands that no rule can refuse. Each is logged, and undone like any other."""

from game.rules.gm.board import Paint, RemoveZone, RevealSquares, SetDoor, SetFog, SetTrap
from game.rules.gm.creatures import (
    AddCondition,
    AddCreature,
    Hide,
    Place,
    RemoveCondition,
    SetBudget,
    SetHitPoints,
    SetSheet,
    SetSide,
    SetStatus,
)
from game.rules.gm.free_action import ForgetAction, FreeAction, KeepAction
from game.rules.gm.lights import GiveLamp, SetLight, SetLighting, SwitchLights
from game.rules.gm.notes import SetCreatureNote, SetExits, SetNotes, ShowHandout
from game.rules.gm.turns import (
    GrantAction,
    PassUnseen,
    Reorder,
    SetAwareness,
    StartFight,
    StopFight,
)
