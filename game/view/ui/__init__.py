"""The widget kit, and the text and frames that the HUD shares with it.

A screen keeps its widgets, cuts their rectangles with `layout`, and draws each with `app.ui.draw`, which also
lets the mouse reach it. `Screen.focused` lists those that get keys, pad buttons and typed text. Start at
`base.Widget` and `root.UiRoot`.
"""
