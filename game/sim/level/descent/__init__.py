"""The descent: a seeded run through rooms."""
