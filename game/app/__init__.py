"""The flow of the game: the screens that play a fight, and the way between them."""
