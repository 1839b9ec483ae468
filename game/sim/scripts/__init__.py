"""The script runtime: what a step is, the scope that it runs in, and running a list of them."""
