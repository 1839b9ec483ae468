"""Turns cues into sprites, particles, light, shake and sound, as assets/data says."""
