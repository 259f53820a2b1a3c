"""The routes that a pass opens, for its one lesson. Any that is not listed is closed to it."""

from uuid import UUID

from django.http import HttpRequest

from classroom.models import LessonPass

# A board is in children's hands, and the whole room can read it.
BOARD_ROUTES = frozenset(
    {
        *("board", "board_poll", "pace", "replace_code", "lesson_course", "hand_over"),
        *("ask", "move_question", "show_of_hands", "tap_in", "undo_tap_in", "change_rolls"),
        *("lesson_races", "lesson_race", "lesson_race_live", "lesson_race_move"),
        *("lesson_race_review", "lesson_race_again"),
        *("start_design", "workshop", "edit_table_design", "design_tests", "hand_in_design"),
        *("take_back_design", "design_picture"),
    }
)
COVER_ROUTES = BOARD_ROUTES | {
    *("lesson_designs", "review_design", "print_design"),
    *("start_lesson", "end_lesson", "reopen_lesson", "lesson_plan", "discard_race"),
    *("control", "control_poll", "mark_absent", "mark_rest_absent", "pair_board", "withdraw_pass"),
    *("lesson_results", "preview_paste", "exclude_result", "write_question", "pick_answer"),
    *("lesson_notes", "lesson_kit", "lesson_chart", "lesson_activities", "lesson_activity"),
    *("our_results", "lesson_groups"),
}
# Besides its lesson's, all that a board may open.
DOORS = {"board_locked", "board_pairing", "pairing_poll", "sign_out", "healthz", "language"}


def opens(held: LessonPass, route: str) -> bool:
    return not held.is_taken_back and route in (BOARD_ROUTES if held.is_board else COVER_ROUTES)


def route_of(request: HttpRequest) -> str:
    return (request.resolver_match and request.resolver_match.url_name) or ""


def lesson_asked(request: HttpRequest) -> UUID | None:
    return request.resolver_match.kwargs.get("lesson_id") if request.resolver_match else None
