from django.urls import path

from classroom.understanding import views

urlpatterns = [
    path("lessons/<uuid:lesson_id>/understood/", views.who_understood, name="who_understood"),
    path(
        "classes/<uuid:class_id>/pupils/<uuid:pupil_id>/", views.pupil_record, name="pupil_record"
    ),
]
