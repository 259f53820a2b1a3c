from django.urls import path

from races.paper import views

urlpatterns = [
    path("print/", views.print_kit, name="print_kit"),
    path("print/game/", views.print_game, name="print_game"),
]
