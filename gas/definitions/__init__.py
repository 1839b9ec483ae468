"""The frozen, self-checking definitions. Python and TOML both build these."""
