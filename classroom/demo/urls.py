from django.urls import path

from classroom.demo import views

urlpatterns = [path("demo/<str:token>/", views.entrance, name="demo_entrance")]
