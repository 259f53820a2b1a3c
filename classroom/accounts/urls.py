from django.contrib.auth.views import LogoutView
from django.urls import path
from django.views.generic import TemplateView

from classroom.accounts.views import account, sign_in
from classroom.models.teachers import Purpose
from classroom.school_data.views import give

_COLLEAGUE = "account/colleagues/<int:teacher_id>"

urlpatterns = [
    path("sign-in/", sign_in.SignIn.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path(
        "welcome/<slug:token>/",
        sign_in.sign_up,
        {"purpose": Purpose.FIRST_TEACHER},
        name="first_teacher",
    ),
    path(
        "invitation/<slug:token>/",
        sign_in.sign_up,
        {"purpose": Purpose.INVITATION},
        name="invitation",
    ),
    path("reset/<slug:token>/", sign_in.reset_password, name="reset_password"),
    path("account/", account.account, name="account"),
    path("account/password/", account.ChangePassword.as_view(), name="change_password"),
    path("account/school-data/", give, name="give_to_school"),
    path("account/invitations/", account.invite, name="invite"),
    path("account/links/<int:link_id>/cancel/", account.cancel_link, name="cancel_link"),
    path(f"{_COLLEAGUE}/reset/", account.offer_reset, name="offer_reset"),
    path(f"{_COLLEAGUE}/switch-off/", account.switch_off, name="switch_off"),
    path(f"{_COLLEAGUE}/switch-on/", account.switch_on, name="switch_on"),
    path(f"{_COLLEAGUE}/delete/", account.delete_colleague, name="delete_colleague"),
    path(
        "privacy/",
        TemplateView.as_view(template_name="classroom/accounts/privacy.html"),
        name="privacy",
    ),
]
