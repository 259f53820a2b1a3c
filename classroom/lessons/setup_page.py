"""The page that chooses a lesson: a new one, a prepared one again, or another game."""

from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from classroom.lessons.forms import NewLessonForm, PlanForm
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from classroom.lessons.plans.setup_form import SetupForm
from classroom.models import Lesson, SchoolClass
from classroom.models.lessons import FIRST_PLAN
from races.core.rules import Rules
from races.games import GAMES, game_named, game_of
from races.live import HtmxRequest
from races.rules_form import RulesForm

_TEMPLATE = "classroom/lessons/new.html"
# The choices that the address keeps besides the rules, so that a link or a reload loses none.
_KEPT = ("plan", "school_class", "title", "level", "races_each")
_CARRIED = (*_KEPT, "class", "from", "later", "unfold")
_OWN = f"{SetupForm.prefix}-"


class SetupPage:
    """It opens on `usual`, but for what its address says. `classes` are those to choose from."""

    def __init__(
        self,
        request: HtmxRequest,
        classes: QuerySet[SchoolClass] | SchoolClass,
        rules_form: RulesForm,
        usual: LessonSetup,
    ) -> None:
        self._request, self.rules_form = request, rules_form
        asked = request.POST or request.GET
        initial = usual._asdict() | {"school_class": request.GET.get("class")}
        initial |= {name: asked[name] for name in _KEPT if name in asked}
        slug = initial["plan"] = initial["plan"] if initial["plan"] in PLANS else FIRST_PLAN
        self.plan = Lesson(plan=slug).its_plan
        self.form: PlanForm
        if isinstance(classes, SchoolClass):
            self.form = PlanForm(self.plan, request.POST or None, initial=initial)
            self.school_class = classes
        else:
            self.form = NewLessonForm(classes, self.plan, request.POST or None, initial=initial)
            chosen = (each for each in classes if str(each.pk) == initial["school_class"])
            self.school_class = next(chosen, classes[0])
        self.own_form = None
        if self.plan.setup_form:
            is_sent = request.POST or request.htmx or any(name.startswith(_OWN) for name in asked)
            self.own_form = self.plan.setup_form(
                asked if is_sent else None,
                self.school_class,
                rules_form.rules if rules_form.is_valid() else rules_form.game.standard,
                usual.settings if slug == usual.plan else {},
            )

    def chosen(self) -> LessonSetup | None:
        """None until the page has been sent with nothing wrong."""
        forms = filter(None, (self.form, self.rules_form, self.own_form))
        if not all(form.is_valid() for form in forms):
            return None
        sent = self.form.cleaned_data
        return LessonSetup(
            plan=self.plan.slug,
            level=sent["level"],
            races_each=sent["races_each"],
            title=sent["title"] or self.rules_form.design_name,
            settings=self.own_form.settings if self.own_form else {},
        )

    @property
    def rules(self) -> Rules:
        """Those of the lesson that was `chosen`."""
        return self.own_form.lesson_rules if self.own_form else self.rules_form.rules

    @property
    def sentence(self) -> str:
        """Of refused rules nothing is said: the plan's form was given the standard ones instead."""
        own = self.own_form
        if not (own and own.is_bound and self.rules_form.is_valid()):
            return ""
        return own.sentence() if own.is_valid() else own.objection()

    @property
    def has_own_rules(self) -> bool:
        """In a plan with no races, the choice of game is folded away with them."""
        form = self.rules_form
        plain = form.game if self.plan.takes_results else game_named("")
        return not form.is_valid() or form.rules != plain.standard or bool(form.design_name)

    @property
    def has_rare_settings(self) -> bool:
        form, plain = self.form, LessonSetup()
        return any(
            form[name].errors or str(form[name].value()) != str(getattr(plain, name))
            for name in ("level", "races_each")
        )

    @property
    def carried(self) -> str:
        return " ".join(_KEPT)

    def game_links(self) -> list[tuple[object, str]]:
        """Each game, with an address that keeps all but the rules."""
        asked = self._request.GET.dict() | self._request.POST.dict()
        kept = {name: asked[name] for name in _CARRIED if name in asked}
        return [(game, "?" + urlencode({"game": slug, **kept})) for slug, game in GAMES.items()]

    def render(self, **context: object) -> HttpResponse:
        template = f"{_TEMPLATE}#sentence" if self._request.htmx else _TEMPLATE
        forms = {"form": self.form, "rules_form": self.rules_form, "own_form": self.own_form}
        shown = {"setup": self, "plans": PLANS.values(), **forms, **context}
        return render(self._request, template, shown)


def asked_rules(request: HtmxRequest, usual_game: str = "") -> RulesForm:
    game = game_named(request.GET.get("game") or usual_game)
    return RulesForm(game, request.POST or request.GET)


def rules_from(request: HtmxRequest, lesson: Lesson) -> RulesForm:
    """The lesson's own rules, unless the request names others."""
    game = game_of(lesson.rules)
    others = request.GET.keys() - {"game", *_CARRIED}
    names_rules = request.POST or any(not name.startswith(_OWN) for name in others)
    if names_rules or request.GET.get("game", game.slug) != game.slug:
        return asked_rules(request, game.slug)
    return RulesForm(game, lesson.rules.changes())
