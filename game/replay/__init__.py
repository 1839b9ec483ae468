"""The replay file format. It is plain data, and knows nothing of the simulation."""
