"""Asset bakers and benchmarks. They are not part of the installed game."""
