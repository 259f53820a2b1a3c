"""What a roll with its redraw costs, here and at an earlier commit."""
