"""The colours of drawings. `static/css/theme.css` names the same ones for pages."""

INK = "#16264c"
SOFT_INK = "#4a5878"
LINE = "#d5dcea"
PAPER = "#ffffff"
CREAM = "#fff9ec"
SUN = "#ffc933"
PALE_SUN = "#fff0bf"
TRACK = "#c93a14"
PALE_TRACK = "#ffe1d6"
POOL = "#0a66c8"
PALE_POOL = "#d6edff"
GRASS = "#18794a"
PALE_GRASS = "#d9f4dc"
PLUM = "#7a3bbf"
PALE_PLUM = "#ecdffb"

# One meaning on every chart: what happened, what the odds say, and what was made up or guessed.
OURS = POOL
EXACT = TRACK
SIMULATED = GRASS
PREDICTED = PLUM
# Two groups that are compared. `static/css/gaps.css` has them too.
GROUPS = (POOL, "#f272ac")
PALE_GROUPS = (PALE_POOL, "#ffe3f0")
