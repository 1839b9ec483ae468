"""The lab's keys."""

from game.view.controls import MappingContext
from game.view.controls.mapping import GuideRow, bind

LAB = MappingContext(
    priority=5,
    bindings=(
        *bind("tune", "F2"),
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
        *bind("freeze", "SPACE"),
        *bind("scrub_back", "A", "LEFT"),
        *bind("scrub_on", "D", "RIGHT"),
        *bind("faster", "W", "UP"),
        *bind("slower", "S", "DOWN"),
        *bind("mark_back", "Q", "PAGEUP"),
        *bind("mark_on", "E", "PAGEDOWN"),
        *bind("to_start", "HOME"),
        *bind("to_end", "END"),
        *bind("take_over", "RETURN", "KP_ENTER"),
        *bind("hand_over", "B"),
        *bind("keep", "K"),
        *bind("table", "T"),
        *bind("point", "LEFT_CLICK"),
        *bind("back", "ESCAPE"),
    ),
)

KEY_GUIDE = (
    GuideRow(LAB, ("tune",), "Tune", "Change any number."),
    GuideRow(LAB, ("inspect",), "Inspect", "Stats, tags, hits."),
    GuideRow(LAB, ("shapes",), "Hit shapes", "And the frame meter."),
    GuideRow(LAB, ("what_if",), "What if", "This fight, under your changes."),
    GuideRow(LAB, ("watch",), "Watch replay"),
    GuideRow(LAB, ("rewind",), "Rewind (hold)"),
    GuideRow(VIEWING, ("take_over",), "Take over", "Play on from a replay."),
    GuideRow(VIEWING, ("hand_over",), "Hand to a bot"),
    GuideRow(VIEWING, ("scrub_back", "scrub_on"), "Scrub a replay"),
    GuideRow(VIEWING, ("mark_back", "mark_on"), "Previous, next hit"),
    GuideRow(VIEWING, ("keep",), "Keep a replay"),
    GuideRow(LAB, ("freeze",), "Freeze time"),
    GuideRow(LAB, ("frame_back", "frame_on"), "Step a frame"),
    GuideRow(LAB, ("slower", "faster"), "Slower, faster"),
)
