"""What moves are about to do, read from their descriptions. Minds, bots and ground warnings share it."""
