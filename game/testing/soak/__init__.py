"""Seeded random play that looks for broken invariants, and shrinks what it finds."""

from game.testing.soak.soaking import Finding, Report, soak

__all__ = ["Finding", "Report", "soak"]
