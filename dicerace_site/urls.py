from django.urls import include, path
from django.views.generic import TemplateView

from classroom.lessons.plans import PLANS
from dicerace_site import errors, languages
from dicerace_site.health import healthz

_home = TemplateView.as_view(template_name="home.html", extra_context={"plans": PLANS.values()})

urlpatterns = [
    path("", _home, name="home"),
    path("healthz", healthz, name="healthz"),
    path("language/", languages.choose, name="language"),
    path("", include("races.urls")),
    path("", include("classroom.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
