"""The routes that need no account. A released route is never renamed."""

from django.urls import include, path

urlpatterns = [
    path("", include("races.odds.urls")),
    path("", include("races.play.urls")),
    path("", include("races.paper.urls")),
    path("", include("races.activities.urls")),
]
