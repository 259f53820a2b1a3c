"""The routes of teachers and pupils. A released route is never renamed."""

from django.urls import include, path

urlpatterns = [
    # Routes are tried in order, and rolls are the most frequent request.
    path("", include("classroom.lessons.races.urls")),
    path("", include("classroom.lessons.urls")),
    path("", include("classroom.lessons.designs.urls")),
    path("", include("classroom.accounts.urls")),
    path("", include("classroom.classes.urls")),
    path("", include("classroom.demo.urls")),
    path("", include("classroom.passes.urls")),
    path("", include("classroom.questions.urls")),
    path("", include("classroom.record.urls")),
    path("", include("classroom.sharing.urls")),
    path("", include("classroom.tablets.urls")),
    path("", include("classroom.understanding.urls")),
]
