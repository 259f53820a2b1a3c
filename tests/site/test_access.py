"""Every route, tried by everyone. A route that is not listed here fails the first test."""

import re
from html import unescape

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone

from classroom import access
from classroom.lessons import lifecycle, pacing
from classroom.models import LessonPass, Teacher
from classroom.sharing import shares
from tests import cast, holders
from tests.school import ODD_CLASS, ODD_NAME, School, routes

VISITORS = {"stranger", "pupil", "other pupil", "colleague", "owner"}
WHO_MAY = [
    (
        VISITORS,
        "home healthz privacy sign_in sign_out join join_link invitation reset_password tablet "
        "tablet_names /rules/ rules /odds/ odds print_kit print_game activities activity "
        "play dice name_draw race race_live race_move race_review race_again "
        "/design/ design edit_design",
    ),
    (
        {"colleague", "owner"},
        "account change_password classes new_class new_lesson compare_classes",
    ),
    (
        {"pupil", "owner"},
        "lesson_activities lesson_activity lesson_race lesson_race_live lesson_race_move "
        "lesson_race_review lesson_race_again lesson_course",
    ),
    (
        {"pupil"},
        "tablet_poll tablet_chart log_activity_answer log_answer log_entry send_rolls table_race",
    ),
    (
        {"owner"},
        "invite cancel_link offer_reset switch_off switch_on delete_colleague class import_list "
        "start_game rename_class archive_class restore_class delete_class class_pupils add_pupil "
        "merge_pupils who_understood pupil_record export_class_answers export_lesson_answers "
        "erase_pupils compare_classes_chart export_class export_lesson delete_lesson board "
        "board_poll control control_poll lesson_chart pace lesson_plan mark_rest_absent "
        "mark_absent replace_code end_lesson reopen_lesson next_lesson lesson_results "
        "exclude_result preview_paste lesson_kit lesson_races discard_race change_rolls "
        "lesson_groups",
    ),
    ({"colleague", "owner"}, "plan_notes"),
    ({"owner"}, "lesson_notes"),
    ({"owner"}, "ask write_question delete_question move_question pick_answer show_of_hands"),
    (
        {"owner"},
        "prepared_lesson edit_lesson discard_lesson attach_question prepare_question start_lesson",
    ),
    ({"owner"}, "tap_in undo_tap_in"),
    (VISITORS, "odds_versus language unit"),
    ({"colleague", "owner"}, "compare_two"),
    ({"pupil", "owner"}, "our_results"),
    (VISITORS, "board_pairing pairing_poll board_locked cover_link"),
    ({"colleague", "owner"}, "pair_board"),
    ({"owner"}, "hand_over offer_cover withdraw_pass"),
    ({"owner"}, "class_teachers share_class unshare_class hand_over_class hand_over_classes"),
    ({"owner"}, "copy_lesson send_lesson take_offer decline_offer"),
    ({"co-teacher"}, "leave_class"),
    ({"colleague", "owner"}, "give_to_school"),
    (
        {"pupil", "owner"},
        "start_design workshop edit_table_design split_design design_tests hand_in_design "
        "take_back_design design_picture",
    ),
    ({"owner"}, "lesson_designs review_design print_design race_design"),
    # Only for a cover link's holder.
    (set(), "cover"),
    # The first has been used, and the second is only for the demo site.
    (set(), "first_teacher demo_entrance"),
]
ALLOWED = {name: visitors for visitors, names in WHO_MAY for name in names.split()}
# A co-teacher may do all else that the owner may. Here the owner is also the first teacher.
NOT_FOR_A_CO_TEACHER = (
    "rename_class archive_class restore_class delete_class delete_lesson merge_pupils erase_pupils "
    "share_class unshare_class hand_over_class take_offer decline_offer "
    "invite cancel_link offer_reset switch_off switch_on delete_colleague hand_over_classes"
)
NAMES_ON = {
    "pupil": "tablet tablet_names",
    "owner": "control class class_pupils lesson_results export_lesson",
}
# Spelled out again, so that opening a route to a pass takes a second thought.
A_BOARD_MAY = (
    "start_design workshop edit_table_design design_tests hand_in_design take_back_design "
    "design_picture "
    "board board_poll pace replace_code lesson_course hand_over ask move_question show_of_hands "
    "tap_in undo_tap_in change_rolls lesson_races lesson_race lesson_race_live lesson_race_move "
    "lesson_race_review lesson_race_again"
)
COVER_MAY_ALSO = (
    "lesson_designs review_design print_design "
    "cover control control_poll start_lesson end_lesson reopen_lesson lesson_plan discard_race "
    "mark_absent mark_rest_absent pair_board withdraw_pass lesson_results preview_paste "
    "exclude_result write_question pick_answer lesson_notes lesson_kit lesson_chart lesson_groups "
    "lesson_activities lesson_activity our_results"
)


@pytest.fixture
def school(owner):
    school = School(owner)
    pacing.pace(school.lesson, {"stage": "compare", "revealed": True, "show_names": True})
    return school


@pytest.fixture
def visit(school, owner, colleague):
    cookies = {name: Client().cookies for name in VISITORS}
    teachers = {"owner": owner, "colleague": colleague}
    for name in ("co-teacher", "former co-teacher"):
        teachers[name] = Teacher.objects.create_user(name)
        shares.share(school.school_class, teachers[name])
    cookies |= {name: cast.signed_in(teacher).cookies for name, teacher in teachers.items()}
    shares.unshare(school.school_class, teachers["former co-teacher"])
    # That has replaced its join code.
    school.lesson.refresh_from_db()
    other_lesson = lifecycle.start(cast.make_class(colleague, ["Zed"]), cast.rules())
    cookies["pupil"][access.TABLET_COOKIE] = cast.tablet_cookie(school.lesson, school.pupils[:3])
    cookies["other pupil"][access.TABLET_COOKIE] = cast.tablet_cookie(other_lesson)

    def visit(visitor, method, url):
        """The answer, and whether anything was written. Nothing of a visit is kept."""
        client = Client()
        client.cookies.update(cookies[visitor] if isinstance(visitor, str) else visitor.cookies)
        queries = []

        def note(execute, sql, *rest):
            queries.append(sql)
            return execute(sql, *rest)

        with transaction.atomic(), connection.execute_wrapper(note):
            response = getattr(client, method)(url, {"game": "marathon", "names": "1"})
            transaction.set_rollback(True)
        return response, any(re.match("INSERT|UPDATE|DELETE", sql) for sql in queries)

    return visit


def is_turned_away(response):
    sent_to = response.get("Location", "")
    is_sent_off = sent_to.startswith(reverse("sign_in")) or sent_to == reverse("tablet")
    return response.status_code in (404, 405) or is_sent_off


def test_every_route_is_listed():
    assert set(routes()) == set(ALLOWED)


def test_a_visit_notices_a_write(visit, school):
    ending = school.url("end_lesson")
    assert [visit("owner", method, ending)[1] for method in ("get", "post")] == [False, True]


def may_open(visitor, name):
    if visitor == "co-teacher" and "owner" in ALLOWED[name]:
        return name not in NOT_FOR_A_CO_TEACHER.split()
    return ("colleague" if visitor == "former co-teacher" else visitor) in ALLOWED[name]


def knows_no_class(url):
    """The public app cannot import the classroom, so three kinds of visitor are enough for it."""
    return resolve(url).func.__module__.startswith("races.")


def as_read(name, response):
    """Odd names must stay text on every page, and show as they were typed."""
    if name.startswith("export"):
        return response.text.replace('""', '"')
    assert "<u>" not in response.text, name
    return unescape(response.text)


@pytest.mark.parametrize("visitor", [*sorted(VISITORS), "co-teacher", "former co-teacher"])
def test_each_route_opens_to_those_listed_and_nobody_else(visit, school, visitor):
    secrets = ("Neil", "🦦", school.lesson.code, school.lesson.join_token)
    showing = {ODD_NAME: set(), ODD_CLASS: set()}
    for name in ALLOWED:
        if visitor not in ("stranger", "pupil", "owner") and knows_no_class(school.url(name)):
            continue
        answers = [visit(visitor, method, school.url(name)) for method in ("get", "post")]
        assert all(response.status_code < 500 for response, _ in answers), name
        if may_open(visitor, name):
            assert any(response.status_code not in (403, 404, 405) for response, _ in answers), name
            assert not any("next=" in response.get("Location", "") for response, _ in answers), name
        else:
            assert all(is_turned_away(response) and not wrote for response, wrote in answers), name
        if visitor not in ("owner", "co-teacher", "pupil"):
            said = "".join(response.text for response, _ in answers)
            assert not any(secret in said for secret in secrets), name
        text = as_read(name, answers[0][0])
        for odd, names in showing.items():
            if odd in text:
                names.add(name)
    assert showing[ODD_NAME] >= set(NAMES_ON.get(visitor, "").split())
    if visitor in ("owner", "co-teacher"):
        assert showing[ODD_CLASS] >= {"classes", "class", "board", "control", "export_class"}


@pytest.mark.parametrize("holder", ["handed-over board", "paired board", "cover", "expired link"])
def test_a_pass_opens_the_routes_listed_for_it_and_no_others(visit, school, owner, holder):
    public = {name for name, allowed in ALLOWED.items() if allowed == VISITORS}
    doors = {"board_locked", "board_pairing", "pairing_poll", "sign_out", "healthz", "language"}
    make, own, anyones = {
        "handed-over board": (holders.handed_board, A_BOARD_MAY, doors),
        "paired board": (holders.paired_board, A_BOARD_MAY, doors),
        "cover": (holders.cover_teacher, f"{A_BOARD_MAY} {COVER_MAY_ALSO}", public),
        "expired link": (holders.cover_teacher, "", public - {"cover_link"}),
    }[holder]
    browser = make(school.lesson, owner)
    if holder == "expired link":
        LessonPass.objects.update(expires_at=timezone.now())
    other = lifecycle.start(school.school_class, cast.rules())
    ways_home = (reverse("board_locked"), reverse("cover"))

    def is_refused(url, *also):
        for method in ("get", "post"):
            answer, wrote = visit(browser, method, url)
            home = answer.get("Location", "").split("?")[0]
            if wrote or not (is_turned_away(answer) or home in (*ways_home, *also)):
                return False
        return True

    opened = {name for name in ALLOWED.keys() - anyones if not is_refused(school.url(name))}
    assert opened == set(own.split())
    for name in own.split():
        if "lesson_id" in routes()[name]:
            url = school.url(name, lesson_id=other.pk)
            assert is_refused(url, school.lesson.get_absolute_url()), name


def test_a_pupils_cookie_opens_nothing_once_the_lesson_has_ended(visit, school):
    lifecycle.end(school.lesson)
    for name, allowed in ALLOWED.items():
        if "pupil" in allowed and allowed != VISITORS:
            for method in ("get", "post"):
                response, wrote = visit("pupil", method, school.url(name))
                assert is_turned_away(response), name
                assert not wrote, name
