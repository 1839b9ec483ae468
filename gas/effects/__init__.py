"""Effects at run time: specs, gates, execution, stacking and timers."""
