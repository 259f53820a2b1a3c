from django.urls import path

from classroom.lessons.grid import views
from classroom.lessons.groups.views import lesson_groups
from classroom.lessons.rolls.views import change_rolls, send_rolls
from classroom.lessons.tap_in.views import tap_in, undo_tap_in
from classroom.lessons.views import activities, board, controls, course, notes, paper, preparing

_LESSON = "lessons/<uuid:lesson_id>/"

urlpatterns = [
    path("lessons/new/", preparing.new_lesson, name="new_lesson"),
    path(_LESSON, board.show, {"page": "board"}, name="board"),
    path(_LESSON + "poll/", board.poll, {"page": "board"}, name="board_poll"),
    path(_LESSON + "control/", board.show, {"page": "control"}, name="control"),
    path(_LESSON + "control/poll/", board.poll, {"page": "control"}, name="control_poll"),
    path(_LESSON + "charts/<slug:slug>.svg", board.download_chart, name="lesson_chart"),
    path(_LESSON + "pace/", controls.pace, name="pace"),
    path(_LESSON + "plan/", controls.set_level, name="lesson_plan"),
    path(_LESSON + "absent/", controls.mark_rest_absent, name="mark_rest_absent"),
    path(_LESSON + "absent/<uuid:pupil_id>/", controls.mark_absent, name="mark_absent"),
    path(_LESSON + "groups/", lesson_groups, name="lesson_groups"),
    path(_LESSON + "code/", controls.replace_code, name="replace_code"),
    path(_LESSON + "end/", controls.end_lesson, name="end_lesson"),
    path(_LESSON + "reopen/", controls.reopen_lesson, name="reopen_lesson"),
    path(_LESSON + "next/", controls.next_lesson, name="next_lesson"),
    path(_LESSON + "prepared/", preparing.prepared_lesson, name="prepared_lesson"),
    path(_LESSON + "prepared/change/", preparing.edit_lesson, name="edit_lesson"),
    path(_LESSON + "prepared/delete/", preparing.discard_lesson, name="discard_lesson"),
    path(_LESSON + "prepared/questions/", preparing.attach_question, name="attach_question"),
    path(_LESSON + "prepared/write/", preparing.prepare_question, name="prepare_question"),
    path(_LESSON + "start/", preparing.start_lesson, name="start_lesson"),
    path(_LESSON + "results/", views.edit_results, name="lesson_results"),
    path(_LESSON + "results/paste/", views.preview_paste, name="preview_paste"),
    path("results/<uuid:result_id>/exclude/", views.exclude_result, name="exclude_result"),
    path(_LESSON + "tap-in/", tap_in, name="tap_in"),
    path(_LESSON + "tap-in/undo/", undo_tap_in, name="undo_tap_in"),
    path(_LESSON + "rolls/", send_rolls, name="send_rolls"),
    path(_LESSON + "rolls/change/", change_rolls, name="change_rolls"),
    path(_LESSON + "print/", paper.lesson_kit, name="lesson_kit"),
    path(_LESSON + "notes/", notes.lesson_notes, name="lesson_notes"),
    path("unit/", notes.unit, name="unit"),
    path("plans/<slug:plan>/notes/", notes.plan_notes, name="plan_notes"),
    path(_LESSON + "activities/", activities.activities, name="lesson_activities"),
    path(_LESSON + "activities/<slug:slug>/", activities.activity, name="lesson_activity"),
    path(
        _LESSON + "activities/<slug:slug>/answers/",
        activities.log_activity_answer,
        name="log_activity_answer",
    ),
    path(_LESSON + "course.svg", course.course, name="lesson_course"),
]
