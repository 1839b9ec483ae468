"""Seeded damage to all that the game reads. Each case must play, or be refused with a clear error."""
