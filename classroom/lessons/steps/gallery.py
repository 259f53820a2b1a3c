"""The courses that were handed in, and each one's exact figure in its turn."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.lessons.designs import building
from classroom.lessons.designs.gallery import ALL, GALLERY, RESULTS
from classroom.lessons.steps.designing import DesignStep
from classroom.lessons.steps.moment import Moment
from classroom.questions import designing
from classroom.questions.ready import ReadyQuestion
from races.core.whole_numbers import whole_number


class GalleryStep(DesignStep):
    slug = GALLERY
    label = gettext_lazy("Gallery")
    minutes = 12

    def moments(self) -> Sequence[Moment]:
        gallery = self.gallery
        # From the whole gallery, Next leads to the first course that is still covered.
        is_overview = not gallery.enlarged and self.lesson.view != RESULTS
        courses = [
            moment
            for card in gallery.handed_in
            for moment in _one_course(
                _("Look at course %d") % card.design.number,
                (card.covered_view, card.exact_view),
                is_skipped=is_overview and card.design.is_revealed,
            )
        ]
        return _around(courses)

    def script(self) -> Sequence[Moment]:
        return _around(_one_course(_("Look at each course"), ("course", "exact")))

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        view = str(settings.get("view", ""))
        if view == RESULTS:
            building.reveal(self.lesson)
        elif view.startswith("exact-") and (number := whole_number(view.removeprefix("exact-"))):
            building.reveal(self.lesson, number)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return designing.tests_missed, designing.next_time


def _one_course(label: str, views: tuple[str, str], *, is_skipped: bool = False) -> list[Moment]:
    covered, exact = views
    return [
        Moment(
            covered,
            label,
            ask=_("What did this table change? Will it be higher or lower than they predict?"),
            listen=_("Reasons from the course and its tests. Let the table speak first."),
            settings={"view": covered},
            is_skipped=is_skipped,
        ),
        Moment(
            exact,
            _("Reveal its figure"),
            ask=_("How near were their tests? Why are they not exactly the same?"),
            listen=_("A few races only estimate it. A miss can be bad luck, not bad thinking."),
            settings={"view": exact},
            is_skipped=is_skipped,
        ),
    ]


def _around(courses: Sequence[Moment]) -> list[Moment]:
    return [
        Moment(
            ALL,
            _("Show the gallery"),
            do=_("Tap a course to enlarge it. Short of time? More has “Reveal them all”."),
            ask=_("Which course do you think meets the brief? What makes you say so?"),
            listen=_("More than length: where the special squares are, and who lands on them."),
            settings={"view": ALL},
        ),
        *courses,
        Moment(
            RESULTS,
            _("Reveal them all"),
            do=_("After the exit ticket, More has “Everyone race one”."),
            ask=_("Which courses look different, but give nearly the same figure?"),
            listen=_("There are many ways to meet a brief. Changes can cancel each other out."),
            settings={"view": RESULTS},
        ),
    ]
