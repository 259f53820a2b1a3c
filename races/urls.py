"""The routes that need no account. A released route is never renamed."""

from django.urls import include, path

urlpatterns = [
    # Routes are tried in order, and rolls are the most frequent request.
    path("", include("races.play.urls")),
    path("", include("races.odds.urls")),
    path("", include("races.designer.urls")),
    path("", include("races.paper.urls")),
    path("", include("races.activities.urls")),
]
