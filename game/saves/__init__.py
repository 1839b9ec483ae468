"""The saved campaign and the best scores."""
