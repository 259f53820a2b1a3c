from django.urls import path

from classroom.questions.views import tablet, teacher

_ASK = "lessons/<uuid:lesson_id>/ask/"
_QUESTION = "lessons/<uuid:lesson_id>/questions/<uuid:question_id>/"

urlpatterns = [
    path(_ASK, teacher.ask, name="ask"),
    path(_ASK + "write/", teacher.write, name="write_question"),
    path(_ASK + "<uuid:own_id>/delete/", teacher.delete, name="delete_question"),
    path(_QUESTION, teacher.move, name="move_question"),
    path(_QUESTION + "pick/", teacher.pick, name="pick_answer"),
    path(_QUESTION + "hands/", teacher.hands, name="show_of_hands"),
    path(_QUESTION + "answers/", tablet.log_answer, name="log_answer"),
]
