"""Open the site in DICERACE_DATA as `dicerace` would, and print what it holds as JSON."""

import json

from dicerace_site.command.startup import open_site


def held():
    from classroom.models import Lesson
    from races.models.races import Race

    return {
        "lessons": [_lesson(lesson) for lesson in Lesson.objects.order_by("created_at")],
        "races": [_race(race) for race in Race.objects.order_by("created_at")],
    } | _present(_sharing())


def _present(kinds):
    """An older site holds none of a newer kind of data, and its file does not name it."""
    return {kind: things for kind, things in kinds.items() if things}


def _sharing():
    from classroom.models import ClassShare, LessonOffer, LessonPass, OwnQuestion, Teacher
    from classroom.sharing import copies

    offered = [(each.recipient, copies.as_lesson(each)) for each in LessonOffer.objects.all()]
    return {
        "co-teachers": [f"{each.teacher} {each.school_class}" for each in ClassShare.objects.all()],
        "offers": [f"{who} {lesson.title} {lesson.rules.changes()}" for who, lesson in offered],
        "passes": [f"{each.kind} {each.lesson.title}" for each in LessonPass.objects.all()],
        "own questions": [each.question.words for each in OwnQuestion.objects.all()],
        "giving": [str(each) for each in Teacher.objects.filter(gives_to_school=True)],
    }


def _lesson(lesson):
    results = lesson.results.order_by("pupil__position", "number")
    return {
        "page": lesson.get_absolute_url(),
        "class": lesson.school_class.name,
        "rules": [lesson.rules.game, lesson.rules.changes()],
        "stage": lesson.stage,
        "open": lesson.is_open,
        "guesses": sorted(f"{guess.pupil} {guess.turns}" for guess in lesson.predictions.all()),
        "results": [f"{result.pupil} {result.turns} {result.source}" for result in results],
        "counted": sorted(lesson.results.counted().values_list("turns", flat=True)),
    } | _present(_unit_work(lesson))


def _unit_work(lesson):
    from classroom.lessons import preparing

    grouped = lesson.results.exclude(group=None).order_by("pupil__position", "number")
    return {
        "plan": lesson.plan != "how-long" and lesson.plan,
        "title": lesson.title,
        "prepared": lesson.is_prepared,
        "attached": [each.question.words for each in preparing.attached_questions(lesson)],
        "rolls": [" ".join(map(str, each.rolled)) for each in lesson.roll_lists.all()],
        "groups": [f"{one.pupil} {one.group} {lesson.rules_for(one).changes()}" for one in grouped],
        "answers": [line for sent in lesson.questions.all() for line in _answers(sent)],
        "activities": sorted(
            f"{each.pupil} {each.activity} {each.number}: {each.first} {each.final} {each.is_right}"
            for each in lesson.activity_answers.all()
        ),
        "designs": [_design(design) for design in lesson.designs.all()],
    }


def _answers(sent):
    """A ready question is stored as its slug and data, so this builds it and marks afresh."""
    return sorted(
        f"{sent.number} {each.pupil}: {each.first}, {each.final} {sent.question.mark(each.final)}"
        for each in sent.answers.all()
    )


def _design(design):
    makers = sorted(str(maker.pupil) for maker in design.makers.all())
    tests = [len(test.outcomes) for test in design.tests.all()]
    said = f"{design.public_name}: {design.prediction}, as {design.reason}"
    return f"{said} {design.rules.changes()} {design.figure:.6f} by {makers}, tests of {tests}"


def _race(race):
    """A race is stored as its rolls, so this replays them with today's rules and referee."""
    from races.play import writes

    meet = writes.replay(race, list(race.racers.all()))
    return {
        "page": f"/races/{race.pk}/" if race.is_public else race.lessonrace.get_absolute_url(),
        "rules": [race.rules.game, race.rules.changes(), race.format],
        "over": meet.is_over,
        "heats": [
            [
                f"entrant {entrant}: place {counter.place}, {counter.turns} turns, "
                f"square {counter.position.square}"
                for entrant, counter in zip(heat.entrants, heat.referee.counters, strict=True)
            ]
            for heat in meet.races
        ],
    }


if __name__ == "__main__":
    open_site()
    print(json.dumps(held()))
