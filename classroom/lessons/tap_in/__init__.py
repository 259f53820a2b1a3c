"""With no tablets, pupils come up to the board and tap in their guesses and results."""
