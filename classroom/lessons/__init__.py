"""Running a lesson: its code, stages, results and races."""
