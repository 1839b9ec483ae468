"""Axefall: a top-down action RPG on the `gas` ability system."""

import os

VERSION = "0.4.0"

# pygame greets on standard output when imported, where `--json` allows only JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
