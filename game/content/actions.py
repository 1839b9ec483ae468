"""What a player can press, and the input tag that each action stands for."""

# An action's bit is its place here, and recordings hold those bits: add new ones at the end.
ACTIONS = {
    "light": "InputTag.Attack.Light",
    "heavy": "InputTag.Attack.Heavy",
    "roll": "InputTag.Roll",
    "block": "InputTag.Block",
    "lock": "InputTag.Toggleable.Lock",
    "next": "InputTag.Target.Right",
    "previous": "InputTag.Target.Left",
    "fireball": "InputTag.Skill.Fireball",
    "slam": "InputTag.Skill.Slam",
    "rage": "InputTag.Toggleable.Rage",
    "use": "InputTag.Use",
    "slot_1": "InputTag.Slot.1",
    "slot_2": "InputTag.Slot.2",
}

MOVE = "move"
"""Stands for the stick, where a hint names an action."""
