from django.urls import path

from classroom.passes.views import cover, handing, pairing

_LESSON = "lessons/<uuid:lesson_id>/"

urlpatterns = [
    path("board/", pairing.board_pairing, name="board_pairing"),
    path("board/poll/", pairing.pairing_poll, name="pairing_poll"),
    path("board/pair/", pairing.pair_board, name="pair_board"),
    path("board/locked/", handing.LockedBoard.as_view(), name="board_locked"),
    path("cover/", cover.cover, name="cover"),
    path("cover/<str:token>/", cover.cover_link, name="cover_link"),
    path(_LESSON + "hand-over/", handing.hand_over, name="hand_over"),
    path(_LESSON + "cover/", cover.offer_cover, name="offer_cover"),
    path(_LESSON + "passes/<uuid:pass_id>/withdraw/", handing.withdraw_pass, name="withdraw_pass"),
]
