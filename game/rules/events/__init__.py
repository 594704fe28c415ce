"""Everything that can happen. Saves keep events, so each holds final values and applies no rule.

An event changes the battle's own fields and at most one creature: the one that it calls `who`.
"""

from game.rules.events.adventure import (
    CameIn,
    Departed,
    ExitsChanged,
    HandoutChanged,
    MapEntered,
    NotesChanged,
)
from game.rules.events.awareness import AwarenessChanged, ShotAt
from game.rules.events.base import CreatureEvent, Event, Manner, Style, Tone
from game.rules.events.board import (
    ChestChanged,
    DoorChanged,
    DoorsRemembered,
    Explored,
    FogChanged,
    GroundItemsChanged,
    KeptActionsChanged,
    LightingChanged,
    LightsChanged,
    MarkAdded,
    MarksErased,
    Met,
    SightChanged,
    TerrainPainted,
    TrapChanged,
    ZoneChanged,
)
from game.rules.events.creatures import (
    Arrived,
    ConditionAdded,
    ConditionRemoved,
    CounterChanged,
    Faced,
    GearChanged,
    Healed,
    HiddenChanged,
    InitiativeRolled,
    MountChanged,
    Moved,
    Renamed,
    RoundCountersCleared,
    SheetChanged,
    SideChanged,
    StandingAnswersChanged,
    StatusChanged,
    Wounded,
)
from game.rules.events.downtime import DayBegan, FoesCounted
from game.rules.events.narration import ActionUsed, AttackRolled, Noted, Rolled
from game.rules.events.turns import (
    FightBegan,
    FightEnded,
    ObjectivesChanged,
    RoundBegan,
    TurnBegan,
    TurnChanged,
    TurnOrderChanged,
)
