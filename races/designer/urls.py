from django.urls import path
from django.views.generic import RedirectView

from races.designer import views
from races.games import GAMES

_TO_A_GAME = RedirectView.as_view(pattern_name="design", query_string=True)

urlpatterns = [
    path("design/", _TO_A_GAME, {"game": next(iter(GAMES))}),
    path("design/<slug:game>/", views.design, name="design"),
    path("design/<slug:game>/edit/", views.edit_design, name="edit_design"),
]
