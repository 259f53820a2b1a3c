"""Sites as releases stored them, and what they held. Every later version must read the same.

Each `.sql` is a database, and its `.json` is what `python -m tests.golden.read` printed for it.
Never remake one: if a test fails, mend the migration. When a release stores a new kind of data,
add it to `make.py` and store another site beside these. Every name in them is invented.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
# Version 1.0: races, and lessons of one plan.
SITE, HELD = FOLDER / "site.sql", FOLDER / "held.json"
# The unit: all four plans, questions, designed courses, prepared lessons and sharing.
UNIT_SITE, UNIT_HELD = FOLDER / "unit.sql", FOLDER / "unit.json"
