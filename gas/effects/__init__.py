"""Effects: their definitions, specs, gates, execution, stacking, timers and cues."""
