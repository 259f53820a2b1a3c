from django.urls import URLPattern, URLResolver, include, path

from classroom.lessons.designs.views import teacher, workshop

_one_design = [
    path("", workshop.workshop, name="workshop"),
    path("edit/", workshop.edit, name="edit_table_design"),
    path("split/", workshop.split, name="split_design"),
    path("tests/", workshop.tests, name="design_tests"),
    path("hand-in/", workshop.hand_in, name="hand_in_design"),
    path("take-back/", workshop.take_back, name="take_back_design"),
    path("course.svg", teacher.picture, name="design_picture"),
    path("review/", teacher.review, name="review_design"),
    path("print/", teacher.print_design, name="print_design"),
]
_designs: list[URLPattern | URLResolver] = [
    path("", teacher.designs, name="lesson_designs"),
    path("start/", workshop.start, name="start_design"),
    path("race/", teacher.race_design, name="race_design"),
    path("<int:number>/", include(_one_design)),
]

urlpatterns = [path("lessons/<uuid:lesson_id>/designs/", include(_designs))]
