"""The word under which a save holds each event and command. A class may be renamed; its tag never changes."""

from collections.abc import Mapping

from game.rules import commands, events, gm
from game.rules.downtime.experience import GiveExperience
from game.rules.downtime.loot import HandOver, Search
from game.rules.downtime.purse import ChangePurse
from game.rules.downtime.rest import Rest
from game.rules.gm.board import SetChest
from game.rules.gm.marks import AddMark, EraseMarks
from game.rules.movement.group_move import GroupMove
from game.rules.turns.deployment import Deploy

EVENTS: Mapping[str, type[events.Event]] = {
    "Afflicted": events.ConditionAdded,
    "Arrived": events.Arrived,
    "ChestChanged": events.ChestChanged,
    "Concealed": events.HiddenChanged,
    "Counted": events.CounterChanged,
    "DayBegan": events.DayBegan,
    "DoorChanged": events.DoorChanged,
    "Enlisted": events.SideChanged,
    "Equipped": events.GearChanged,
    "Explored": events.Explored,
    "Faced": events.Faced,
    "FightBegan": events.FightBegan,
    "FightEnded": events.FightEnded,
    "Fogged": events.FogChanged,
    "Healed": events.Healed,
    "Launched": events.ActionUsed,
    "LightingChanged": events.LightingChanged,
    "LightsChanged": events.LightsChanged,
    "Littered": events.GroundItemsChanged,
    "MarkAdded": events.MarkAdded,
    "MarksErased": events.MarksErased,
    "Met": events.Met,
    "Moved": events.Moved,
    "Noted": events.Noted,
    "Ordered": events.TurnOrderChanged,
    "Painted": events.TerrainPainted,
    "Ranked": events.InitiativeRolled,
    "Relieved": events.ConditionRemoved,
    "Remembered": events.DoorsRemembered,
    "Renamed": events.Renamed,
    "Rested": events.RoundCountersCleared,
    "Rewritten": events.SheetChanged,
    "Rolled": events.Rolled,
    "RoundBegan": events.RoundBegan,
    "Saddled": events.MountChanged,
    "Sighted": events.SightChanged,
    "Spent": events.TurnChanged,
    "StatusChanged": events.StatusChanged,
    "Struck": events.AttackRolled,
    "TrapChanged": events.TrapChanged,
    "TurnBegan": events.TurnBegan,
    "Wounded": events.Wounded,
}
COMMANDS: Mapping[str, type[commands.Command]] = {
    "Act": commands.Act,
    "Ambush": commands.Ambush,
    "Command": commands.Command,
    "Delay": commands.Delay,
    "EndTurn": commands.EndTurn,
    "Move": commands.Move,
    "UseDoor": commands.UseDoor,
    "Deploy": Deploy,
    "ChangePurse": ChangePurse,
    "GiveExperience": GiveExperience,
    "HandOver": HandOver,
    "Rest": Rest,
    "Search": Search,
    "AddMark": AddMark,
    "EraseMarks": EraseMarks,
    "SetChest": SetChest,
    "March": GroupMove,
    "Add": gm.AddCreature,
    "Afflict": gm.AddCondition,
    "GrantAction": gm.GrantAction,
    "Hide": gm.Hide,
    "Paint": gm.Paint,
    "PassUnseen": gm.PassUnseen,
    "Place": gm.Place,
    "Relieve": gm.RemoveCondition,
    "Reorder": gm.Reorder,
    "Rewrite": gm.SetSheet,
    "SetBudget": gm.SetBudget,
    "SetDoor": gm.SetDoor,
    "SetFog": gm.SetFog,
    "SetHitPoints": gm.SetHitPoints,
    "SetSide": gm.SetSide,
    "SetStatus": gm.SetStatus,
    "SetTrap": gm.SetTrap,
    "StartFight": gm.StartFight,
    "StopFight": gm.StopFight,
    "Stunt": gm.FreeAction,
    "Unveil": gm.RevealSquares,
}
TAGS: Mapping[type, str] = {cls: tag for table in (EVENTS, COMMANDS) for tag, cls in table.items()}
