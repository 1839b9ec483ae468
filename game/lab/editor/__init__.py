"""The move editor. `screen.EditorScreen` lays out the panes, which share a `state.EditorState`."""
