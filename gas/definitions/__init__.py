"""What the definitions of every layer are built on: self-checking frozen data, and the library."""
