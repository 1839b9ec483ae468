"""Reading definitions from TOML."""
