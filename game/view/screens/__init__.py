"""What can be on the stack of screens."""
