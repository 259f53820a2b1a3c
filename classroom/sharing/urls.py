from django.urls import path

from classroom.sharing.views import copies, shares

_CLASS = "classes/<uuid:class_id>/"

urlpatterns = [
    path(_CLASS + "teachers/", shares.class_teachers, name="class_teachers"),
    path(_CLASS + "teachers/add/", shares.share_class, name="share_class"),
    path(_CLASS + "teachers/<int:teacher_id>/remove/", shares.unshare_class, name="unshare_class"),
    path(_CLASS + "leave/", shares.leave_class, name="leave_class"),
    path(_CLASS + "hand-over/", shares.hand_over_class, name="hand_over_class"),
    path(
        "account/colleagues/<int:teacher_id>/classes/",
        shares.hand_over_classes,
        name="hand_over_classes",
    ),
    path("lessons/<uuid:lesson_id>/copy/", copies.copy_lesson, name="copy_lesson"),
    path("lessons/<uuid:lesson_id>/send/", copies.send_lesson, name="send_lesson"),
    path("offers/<uuid:offer_id>/", copies.take_offer, name="take_offer"),
    path("offers/<uuid:offer_id>/decline/", copies.decline_offer, name="decline_offer"),
]
