"""The character screen, and a page of it for each part of a build."""
