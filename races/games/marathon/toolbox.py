"""What the designer can put on the road."""

from django.utils.translation import gettext_lazy as _

from races.core.marathon import MarathonRules
from races.drawing import svg
from races.games.marathon.marks import icon
from races.games.marathon.route import Route
from races.games.marathon.scene import whole_course
from races.games.toolbox import SquareTool, TapCourse, Toolbox

# Enough corners along a side to follow a bend.
_CORNERS = 4

_TOOLS = (
    SquareTool(
        "water",
        "water",
        _("Water"),
        _("Tap a square for water. Land on it and move 1 more."),
        _("water on %(square)d"),
        acts_on_landing=True,
    ),
    SquareTool(
        "hill",
        "hills",
        _("Hill"),
        _("Tap a square for a hill. Start a turn on it and move 1 less."),
        _("a hill on %(square)d"),
    ),
    SquareTool(
        "wall",
        "wall",
        _("Wall"),
        _("Tap where the wall starts. From there on, low totals move nothing."),
        _("the wall from %(square)d"),
    ),
    SquareTool(
        "short_cut",
        "jumps",
        _("Short cut"),
        _("Tap where the short cut starts."),
        _("a short cut from %(square)d to %(end)d"),
        acts_on_landing=True,
        heading=1,
        second_prompt=_("Now tap where it ends: a square after %(square)d."),
    ),
    SquareTool(
        "wrong_turn",
        "jumps",
        _("Wrong turn"),
        _("Tap where the wrong turn starts."),
        _("a wrong turn from %(square)d back to %(end)d"),
        acts_on_landing=True,
        heading=-1,
        second_prompt=_("Now tap where it sends you: a square before %(square)d."),
    ),
    SquareTool(
        "rest",
        "rests",
        _("Rest"),
        _("Tap a square for a rest. Land on it and miss a turn."),
        _("a rest on %(square)d"),
        acts_on_landing=True,
    ),
)


def _course(rules: MarathonRules) -> TapCourse:
    picture, route = whole_course(rules)
    return TapCourse(picture, {square: _outline(route, square) for square in route.squares})


def _outline(route: Route, square: int) -> str:
    start, end = route.begins(square), route.ends(square)
    spots = [route.spot(start + (end - start) * n / (_CORNERS - 1)) for n in range(_CORNERS)]
    half = route.width / 2
    corners = [*(s.aside(half) for s in spots), *(s.aside(-half) for s in reversed(spots))]
    return svg.points((round(x), round(y)) for x, y in corners)


TOOLBOX = Toolbox(_TOOLS, icon, _course)
