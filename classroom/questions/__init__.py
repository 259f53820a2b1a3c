"""Ask: questions that a teacher sends to the tablets, and what pupils answer."""
