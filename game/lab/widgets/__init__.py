"""What the lab's panels are drawn from."""
