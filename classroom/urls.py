"""The routes of teachers and pupils. A released route is never renamed."""

from django.urls import include, path

urlpatterns = [
    path("", include("classroom.accounts.urls")),
    path("", include("classroom.classes.urls")),
    path("", include("classroom.demo.urls")),
    path("", include("classroom.lessons.urls")),
    path("", include("classroom.record.urls")),
    path("", include("classroom.tablets.urls")),
]
