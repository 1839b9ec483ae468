"""All that the player sees, hears and touches. It watches the simulation, and only its input changes it."""

import os

# pygame greets on standard output when imported, where `--json` allows only JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
