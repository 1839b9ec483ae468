"""The lab's keys."""

from game.view.controls import MappingContext
from game.view.controls.mapping import GuideRow, bind

LAB = MappingContext(
    priority=-1,  # below the fight's, so that a player or a mod can give P to an action
    bindings=(
        *bind("tune", "F2"),
        *bind("tables", "F7"),
        *bind("inspect", "F3"),
        *bind("shapes", "F4"),
        *bind("what_if", "F5"),
        *bind("watch", "F6"),
        *bind("rewind", "BACKSPACE", resumes=True),
        *bind("freeze", "P"),
        *bind("frame_back", "COMMA"),
        *bind("frame_on", "PERIOD"),
        *bind("slower", "LEFTBRACKET"),
        *bind("faster", "RIGHTBRACKET"),
    ),
)

VIEWING = MappingContext(
    priority=20,
    bindings=(
        *bind("freeze", "SPACE", "PAD_A"),
        *bind("scrub_back", "A", "LEFT", "PAD_LEFT", "PAD_LS_LEFT"),
        *bind("scrub_on", "D", "RIGHT", "PAD_RIGHT", "PAD_LS_RIGHT"),
        *bind("faster", "W", "UP", "PAD_UP"),
        *bind("slower", "S", "DOWN", "PAD_DOWN"),
        *bind("mark_back", "Q", "PAGEUP", "PAD_LB"),
        *bind("mark_on", "E", "PAGEDOWN", "PAD_RB"),
        *bind("to_start", "HOME"),
        *bind("to_end", "END"),
        *bind("take_over", "RETURN", "KP_ENTER", "PAD_X"),
        *bind("hand_over", "B", "PAD_LT"),
        *bind("keep", "K", "PAD_RT"),
        *bind("write_test", "X"),
        *bind("table", "T", "PAD_L3"),
        *bind("what_if", "PAD_Y"),
        *bind("inspect", "PAD_R3"),
        *bind("back", "ESCAPE", "PAD_B", "PAD_START"),
    ),
)

ASKING_BOTS = MappingContext(priority=21, bindings=(*bind("ask_bots", "G", "PAD_Y"),))
"""In a what-if, where it takes the pad's Y from the viewer."""

SWITCHING_BOTS = MappingContext(priority=21, bindings=(*bind("other_bot", "TAB", "PAD_Y"),))

KEY_GUIDE = (
    GuideRow(LAB, ("tune",), "Edit a move", "The last one used."),
    GuideRow(LAB, ("tables",), "Raw tables", "Change any number."),
    GuideRow(LAB, ("inspect",), "Inspect", "Stats, tags, hits."),
    GuideRow(LAB, ("shapes",), "Hit shapes", "And the frame meter."),
    GuideRow(LAB, ("what_if",), "What if", "This fight, under your changes."),
    GuideRow(ASKING_BOTS, ("ask_bots",), "Did it get better?", "In a what-if."),
    GuideRow(LAB, ("watch",), "Watch replay"),
    GuideRow(LAB, ("rewind",), "Rewind (hold)"),
    GuideRow(VIEWING, ("take_over",), "Take over", "Play on from a replay."),
    GuideRow(VIEWING, ("hand_over",), "Hand to a bot"),
    GuideRow(VIEWING, ("scrub_back", "scrub_on"), "Scrub a replay"),
    GuideRow(VIEWING, ("mark_back", "mark_on"), "Previous, next hit"),
    GuideRow(VIEWING, ("keep",), "Keep a replay"),
    GuideRow(VIEWING, ("write_test",), "Write a test", "Of a replay's moment."),
    GuideRow(LAB, ("freeze",), "Freeze time"),
    GuideRow(LAB, ("frame_back", "frame_on"), "Step a frame"),
    GuideRow(LAB, ("slower", "faster"), "Slower, faster"),
)
