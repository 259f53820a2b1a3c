"""Short tasks for the board, a tablet or a worksheet."""
