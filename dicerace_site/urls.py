from django.urls import include, path
from django.views.generic import TemplateView

from dicerace_site import errors, languages
from dicerace_site.health import healthz

urlpatterns = [
    path("", TemplateView.as_view(template_name="home.html"), name="home"),
    path("healthz", healthz, name="healthz"),
    path("language/", languages.choose, name="language"),
    path("", include("races.urls")),
    path("", include("classroom.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
