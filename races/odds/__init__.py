"""The parts of the rules and odds pages, and the report that `dicerace odds` prints."""
