from django.urls import include, path

from classroom.lessons.races import views

_one_race = [
    path("", views.lesson_race, name="lesson_race"),
    path("live/", views.lesson_race_live, name="lesson_race_live"),
    path("move/", views.lesson_race_move, name="lesson_race_move"),
    path("review/", views.lesson_race_review, name="lesson_race_review"),
    path("again/", views.lesson_race_again, name="lesson_race_again"),
    path("discard/", views.discard_race, name="discard_race"),
]

urlpatterns = [
    path("lessons/<uuid:lesson_id>/races/", views.lesson_races, name="lesson_races"),
    path("lessons/<uuid:lesson_id>/races/<uuid:race_id>/", include(_one_race)),
    path("lessons/<uuid:lesson_id>/table-race/", views.table_race, name="table_race"),
]
