from django.urls import path

from races.designer import views

urlpatterns = [
    path("design/", views.to_a_game),
    path("design/<slug:game>/", views.design, name="design"),
    path("design/<slug:game>/edit/", views.edit_design, name="edit_design"),
]
