"""The pieces that the HUD and the menus are drawn from."""
