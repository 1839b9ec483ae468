"""The editor's preview: a move played on dummies, with handles for its reach."""
