"""Speed measurements. Run `python -m tools.benchmarks --help` for the sections."""
