"""The shared renderer: build a `Model` of primitives, `render` it as pixel art, then `write_atlas`."""
