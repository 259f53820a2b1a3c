from django.urls import path
from django.views.generic import RedirectView

from races.games import GAMES
from races.odds import versus, views

_FIRST_GAME = {"game": next(iter(GAMES))}

urlpatterns = [
    path("rules/", RedirectView.as_view(pattern_name="rules"), _FIRST_GAME),
    path("rules/<slug:game>/", views.rules, name="rules"),
    path("odds/", RedirectView.as_view(pattern_name="odds", query_string=True), _FIRST_GAME),
    path("odds/<slug:game>/", views.odds, name="odds"),
    path("odds/<slug:game>/versus/", versus.versus, name="odds_versus"),
]
