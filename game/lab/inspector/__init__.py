"""Shows what the simulation knows: an actor's state, hit shapes and frame meters. Start at `Inspector`."""
