from django.urls import path

from classroom.record import pupils_copy, side_by_side, views

urlpatterns = [
    path("classes/compare/", views.compare_classes, name="compare_classes"),
    path("classes/compare/chart.svg", views.compare_classes_chart, name="compare_classes_chart"),
    path("classes/compare/two/", side_by_side.compare_two, name="compare_two"),
    path("classes/<uuid:class_id>/", views.class_record, name="class"),
    path("classes/<uuid:class_id>/export.<slug:kind>", views.export_class, name="export_class"),
    path("lessons/<uuid:lesson_id>/export.<slug:kind>", views.export_lesson, name="export_lesson"),
    path(
        "classes/<uuid:class_id>/answers.csv",
        views.export_class_answers,
        name="export_class_answers",
    ),
    path(
        "lessons/<uuid:lesson_id>/answers.csv",
        views.export_lesson_answers,
        name="export_lesson_answers",
    ),
    path("lessons/<uuid:lesson_id>/our-results.csv", pupils_copy.class_results, name="our_results"),
    path("lessons/<uuid:lesson_id>/delete/", views.delete_lesson, name="delete_lesson"),
]
