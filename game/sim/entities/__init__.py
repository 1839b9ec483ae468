"""What is in the world besides fighters."""
