from django.urls import path

from classroom.tablets.views import entries, join, tablets

urlpatterns = [
    path("join/", join.join, name="join"),
    path("join/<slug:token>/", join.join_link, name="join_link"),
    path("tablet/", tablets.show, name="tablet"),
    path("tablet/names/", tablets.choose_names, name="tablet_names"),
    path("lessons/<uuid:lesson_id>/tablet/poll/", tablets.poll, name="tablet_poll"),
    path("lessons/<uuid:lesson_id>/tablet/chart/", tablets.chart, name="tablet_chart"),
    path("lessons/<uuid:lesson_id>/entries/", entries.log_entry, name="log_entry"),
]
