"""Playing alone through a simulated network, to feel what a guest feels."""
