"""All that the player sees, hears and touches. It watches the simulation, and only its input changes it."""
