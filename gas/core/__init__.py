"""What every layer stands on: calling users' code, listeners, the schedule and clocks."""
