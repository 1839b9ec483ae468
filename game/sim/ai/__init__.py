"""How a fighter that no player controls decides and moves."""
