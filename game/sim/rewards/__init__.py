"""What players win: boons, skills, gear and gold, and the loot tables and offers that they come from."""
