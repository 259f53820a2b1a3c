from django.urls import path

from races.play import dice_and_draw, views

urlpatterns = [
    path("play/", views.play, name="play"),
    path("play/dice/", dice_and_draw.dice, name="dice"),
    path("play/draw/", dice_and_draw.name_draw, name="name_draw"),
    path("races/<uuid:race_id>/", views.race, name="race"),
    path("races/<uuid:race_id>/live/", views.race_live, name="race_live"),
    path("races/<uuid:race_id>/move/", views.race_move, name="race_move"),
    path("races/<uuid:race_id>/review/", views.race_review, name="race_review"),
    path("races/<uuid:race_id>/again/", views.race_again, name="race_again"),
]
