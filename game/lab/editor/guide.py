"""The editor's page of the key guide."""

from game.lab.editor.keys import EDITOR, VALUES
from game.lab.editor.preview.pane import PreviewPane
from game.lab.editor.script.pane import TREE_KEYS
from game.lab.editor.timeline.pane import TimelinePane
from game.lab.tuning.keys import REPLAY_ACTIONS
from game.view.controls import GuideRow

GUIDE = {
    "THE MOVE EDITOR": (
        GuideRow(EDITOR, ("close",), "Open, close", "The fight waits, paused."),
        GuideRow(EDITOR, ("pick",), "Open a move", "Search them all."),
        GuideRow(EDITOR, ("previous_section", "next_section"), "Other section"),
        GuideRow(EDITOR, ("scene",), "See the fight", "Pick a fighter or an icon."),
        GuideRow(EDITOR, ("new",), "New ability"),
        GuideRow(EDITOR, ("next_pane",), "Next pane", "Each lists its keys at the foot."),
        GuideRow(EDITOR, ("undo",), "Undo"),
        GuideRow(EDITOR, ("redo",), "Redo", max_keys=1),
        GuideRow(EDITOR, ("fix",), "Apply the fix", "That a refusal offers."),
        GuideRow(EDITOR, ("changes",), "Changes", "All that is not saved."),
        GuideRow(EDITOR, ("save",), "Save"),
        GuideRow(EDITOR, REPLAY_ACTIONS, "What if, watch"),
        GuideRow(EDITOR, ("tables",), "Raw tables", "And back again."),
    ),
    "ITS PANES": (
        GuideRow(EDITOR, ("up", "down"), "Pick a row"),
        GuideRow(EDITOR, ("left", "right"), "Adjust", "Or drag. Shift goes further."),
        GuideRow(EDITOR, ("accept",), "Edit, unfold"),
        GuideRow(VALUES, ("type",), "Type as TOML"),
        GuideRow(EDITOR, ("add",), "Add", "An item, a window or a step."),
        GuideRow(EDITOR, ("delete",), "Remove", max_keys=1),
        GuideRow(VALUES, ("revert",), "As saved", "Takes back one value."),
        GuideRow(TREE_KEYS, ("move_up", "move_down"), "Reorder steps"),
        GuideRow(EDITOR, ("far_left", "far_right"), "Nest steps"),
        GuideRow(TREE_KEYS, ("duplicate",), "Duplicate a step", max_keys=1),
        GuideRow(TimelinePane.keys, ("start_left", "start_right"), "Move a start"),
        GuideRow(PreviewPane.global_keys, ("play",), "Play, pause"),
        GuideRow(PreviewPane.global_keys, ("step_back", "step_on"), "Step a frame"),
        GuideRow(PreviewPane.global_keys, ("loop", "speed"), "Loop, speed"),
        GuideRow(PreviewPane.global_keys, ("shapes", "sound"), "Shapes, sound"),
    ),
}
