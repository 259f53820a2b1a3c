"""The designer: rules chosen by tapping the course."""
