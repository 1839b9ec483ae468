"""The walk-through of docs/tweaking.md, as steps that a test checks and a command takes pictures of."""
