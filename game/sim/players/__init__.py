"""The players, their input and their heroes."""
