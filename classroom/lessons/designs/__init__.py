"""Design a race: the brief, each table's course, its tests, and the gallery."""
