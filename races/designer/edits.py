"""What each tap does to a design. Whatever an edit takes away, it says so."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.dice import TOTALS
from races.core.options import Square, Squares
from races.core.refusals import Refusal
from races.designer.design import Design, Placed
from races.games.game import Variation
from races.games.toolbox import SquareTool
from races.refusals import reason

_MOST_NAMED = 4


class Edited(NamedTuple):
    design: Design
    words: str = ""
    # The square where a jump starts, while its end is still to be tapped.
    held: int | None = None
    # The words tell of something lost or not done.
    is_warning: bool = False


def tap(design: Design, tool: SquareTool, square: int, held: int | None) -> Edited:
    """A tap on the tool's own thing takes it off. Anything in its way makes room."""
    if tool.heading and held is not None:
        return _end_jump(design, Placed(tool, held, square))
    if same := [one for one in design.placed if (one.tool, one.square) == (tool, square)]:
        return _take_off(design, same)
    # Any end will do for now: it is the first square that is being judged.
    new = Placed(tool, square, square + tool.heading if tool.heading else None)
    if not design.has_room_for(new):
        words = _("Tap a square between the start and the finish.")
        return Edited(design, words, is_warning=True)
    return Edited(design, held=square) if tool.heading else _put(design, new)


def rub_out(design: Design, square: int) -> Edited:
    here = [one for one in design.placed if one.square == square]
    here = here or [one for one in design.placed if one.end == square]
    if not here:
        return Edited(design, _("There is nothing to rub out on square %d.") % square)
    return _take_off(design, here)


def set_option(design: Design, name: str, text: str) -> Edited:
    try:
        design.read(name, text.strip().lower())
    except Refusal as refusal:
        return Edited(design, f"{design.label(name)}: {reason(refusal)}", is_warning=True)
    return _refit(design, {name: text})


def set_move(design: Design, total: int, squares: int) -> Edited:
    pace = dict(zip(TOTALS, design.values["pace"], strict=True)) | {total: squares}
    words = ngettext(
        "A total of %(total)d moves %(squares)d square.",
        "A total of %(total)d moves %(squares)d squares.",
        squares,
    )
    changed = design.changed({"pace": design.kinds["pace"].spell(pace.values())})
    return Edited(changed, words % {"total": total, "squares": squares})


def add_variation(design: Design, variation: Variation) -> Edited:
    named = Design(design.game, variation.options)
    lists = {name for name in variation.options if isinstance(design.kinds[name], Squares)}
    others = {name: text for name, text in variation.options.items() if name not in lists}
    new = [one for one in named.placed if one.tool.option in lists and one not in design.placed]
    edited = _refit(design, others, new)
    done = _("Added: %s.") % variation.title
    return edited._replace(words=f"{done} {edited.words}".strip())


def drop_variation(design: Design, variation: Variation) -> Edited:
    named = Design(design.game, variation.options).values
    texts = {
        name: kind.spell(design.values[name] - named[name]) if isinstance(kind, Squares) else ""
        for name, kind in design.kinds.items()
        if name in variation.options
    }
    edited = _refit(design, texts)
    done = _("Taken off: %s.") % variation.title
    return edited._replace(words=f"{done} {edited.words}".strip())


def start_again(design: Design) -> Edited:
    words = _("This is the standard race again. Undo brings your design back.")
    return Edited(Design(design.game, {"name": design.name}), words)


def _end_jump(design: Design, jump: Placed) -> Edited:
    assert jump.end is not None
    if jump.end == jump.square:
        return Edited(design, _("You let go of square %d.") % jump.square)
    if (jump.end - jump.square) * jump.tool.heading < 0:
        return Edited(design, _("That is the wrong way."), jump.square, is_warning=True)
    if not design.has_room_for(jump):
        return Edited(design, _("Tap a square with a number."), jump.square, is_warning=True)
    return _put(design, jump)


def _put(design: Design, new: Placed) -> Edited:
    tool = new.tool
    is_only_one = isinstance(design.kinds[tool.option], Square)
    gone = [
        one
        for one in design.placed
        if (is_only_one and one.tool == tool)
        or (one.square == new.square and one.tool.acts_on_landing and tool.acts_on_landing)
    ]
    changed = design.holding([new, *(one for one in design.placed if one not in gone)])
    if changed.unread:
        return Edited(design, changed.unread[0], is_warning=True)
    words = [_("Added: %s.") % str(new), *([_("Taken off: %s.") % _named(gone)] if gone else [])]
    return Edited(changed, " ".join(words), is_warning=bool(gone) and not is_only_one)


def _take_off(design: Design, gone: Sequence[Placed]) -> Edited:
    changed = design.holding(one for one in design.placed if one not in gone)
    return Edited(changed, _("Taken off: %s.") % _named(gone))


def _refit(design: Design, texts: Mapping[str, str], new: Sequence[Placed] = ()) -> Edited:
    """Change options that may shorten the course, and keep on it all that still fits."""
    changed = design.changed(texts)
    by_hand = design.texts.keys() - texts.keys()
    kept = [one for one in design.placed if one.tool.option in by_hand]
    following = [one for one in changed.placed if one.tool.option not in by_hand]
    fallen = [one for one in [*kept, *new] if not changed.has_room_for(one)]
    wanted = changed.spell(filter(changed.has_room_for, [*kept, *new, *following]))
    touched = {one.tool.option for one in [*kept, *new]}
    changed = changed.changed({name: wanted[name] for name in touched})
    if not fallen:
        return Edited(changed)
    words = _("Fell off the end: %s. Undo puts it all back.") % _named(fallen)
    return Edited(changed, words, is_warning=True)


def _named(placed: Sequence[Placed]) -> str:
    named, more = ", ".join(map(str, placed[:_MOST_NAMED])), len(placed) - _MOST_NAMED
    if more <= 0:
        return named
    words = ngettext("%(named)s and %(more)d more", "%(named)s and %(more)d more", more)
    return words % {"named": named, "more": more}
