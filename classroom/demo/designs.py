"""Invented courses for the brief of 15 turns, each tested and handed in as a table would."""

from random import Random

from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.lessons.designs import owners
from classroom.lessons.designs.briefs import brief_of
from classroom.models import Lesson, Pupil
from races.designer.design import Design
from races.games import game_of


def _courses() -> list[tuple[str, str, str]]:
    return [
        (_("Dragon Dash"), "length=36&jumps=6:16,21:28", _("Our short cuts made it quicker.")),
        (_("Sleepy Hollow"), "length=24&rests=5,11,17", _("It is short, but the rests add turns.")),
        (_("Just Right"), "length=29", _("We move about 2 squares a turn.")),
        (_("Snakes Alive"), "length=25&jumps=13:7,22:16", _("Some racers have to go back.")),
        (_("Mountain Run"), "length=26&hills=6-9,15-18", _("The hills slow everyone down.")),
        (_("Splash"), "length=34&wall=none&water=4,8,12,16,20,24,28", _("Water speeds us up.")),
        (_("Rocket Road"), "jumps=3:19,4:18,23:33", _("Most racers land on a short cut.")),
        (_("Last Step"), "length=24&finish=exact&wall=none", _("The end takes lots of tries.")),
    ]


def invent_designs(lesson: Lesson, pupils: list[Pupil], source: Random) -> None:
    brief, courses = brief_of(lesson), _courses()
    for number, (name, options, reason) in enumerate(courses, 1):
        drawn = Design(game_of(lesson.rules), QueryDict(options))
        rules = drawn.as_drawn
        tests = [brief.simulate(rules, source) for _test in range(2)]
        design = lesson.designs.create(
            number=number,
            options=drawn.query,
            name=name,
            is_name_allowed=True,
            reason=reason,
            is_reason_picked=True,
            prediction=round(brief.estimate(tests[0] + tests[1])),
            rules=rules,
            figure=brief.figure(rules),
            is_revealed=True,
        )
        for test, outcomes in enumerate(tests, 1):
            design.tests.create(number=test, rules=rules, outcomes=outcomes)
        owners.enlist(design, [pupil.pk for pupil in pupils[number - 1 :: len(courses)]])
