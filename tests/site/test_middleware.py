import gzip
from io import BytesIO
from ipaddress import ip_network
from uuid import uuid4

import pytest
from django.core.exceptions import MiddlewareNotUsed
from django.templatetags.static import static

from classroom.lessons import pacing
from classroom.models import Prediction
from dicerace_site import static_files
from dicerace_site.middleware import behind_proxy

FORWARDED = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}


@pytest.fixture
def seen_as(rf, settings):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/24")]

    def seen_as(peer, headers):
        view = behind_proxy(lambda request: (request.META["REMOTE_ADDR"], request.scheme))
        return view(rf.get("/", REMOTE_ADDR=peer, headers=headers))

    return seen_as


def test_forwarded_headers_are_not_even_read_until_a_proxy_is_configured():
    with pytest.raises(MiddlewareNotUsed):
        behind_proxy(None)


@pytest.mark.parametrize("peer", ["10.0.0.5", "::ffff:10.0.0.5"])
def test_a_listed_proxy_is_believed(seen_as, peer):
    assert seen_as(peer, FORWARDED) == ("203.0.113.9", "https")


def test_anyone_else_is_not(seen_as):
    assert seen_as("10.0.1.5", FORWARDED) == ("10.0.1.5", "http")


@pytest.mark.parametrize(
    ("chain", "client"),
    [
        ("198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("203.0.113.9, 10.0.0.6", "203.0.113.9"),
        ("nonsense", "10.0.0.5"),
        ("", "10.0.0.5"),
    ],
)
def test_the_client_is_the_last_address_that_is_not_a_proxy(seen_as, chain, client):
    assert seen_as("10.0.0.5", {"X-Forwarded-For": chain})[0] == client


def test_the_public_https_address_works_with_no_proxy_listed(seen_as, settings):
    settings.TRUSTED_PROXIES = []
    settings.SECURE_SSL_REDIRECT, settings.SECURE_SSL_HOST = True, "dice.example.org"
    assert seen_as("10.0.0.5", {"Host": "dice.example.org"}) == ("10.0.0.5", "https")
    assert seen_as("10.0.0.5", {"Host": "10.0.0.2:8000", **FORWARDED}) == ("10.0.0.5", "http")


def test_an_expired_sign_in_moves_the_whole_window_and_comes_back_to_the_page(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/classes/?a=1"}
    response = client.get("/account/", headers=headers)
    assert response.status_code == 200
    assert response["HX-Redirect"] == "/sign-in/?next=/classes/%3Fa%3D1"
    assert client.get("/account/").status_code == 302


@pytest.mark.parametrize(
    ("framing", "guesses"),
    [
        (lambda size: {"CONTENT_LENGTH": str(size)}, [2]),
        (lambda size: {"CONTENT_LENGTH": str(size + 1)}, []),
        (lambda size: {"CONTENT_LENGTH": "", "HTTP_TRANSFER_ENCODING": "chunked"}, []),
    ],
    ids=["whole", "cut short", "of unknown length"],
)
def test_under_any_wsgi_server_only_a_whole_body_is_acted_on(
    tablet_client, lesson, pupils, framing, guesses
):
    pacing.pace(lesson, {"stage": "predict"})
    body = f"key={uuid4().hex}&pupil={pupils[0].pk}&number=0&sure=2&turns=2".encode()
    response = tablet_client.post(
        f"/lessons/{lesson.pk}/entries/",
        body,
        "application/x-www-form-urlencoded",
        **{"wsgi.input": BytesIO(body), "HTTP_ACCEPT": "application/json", **framing(len(body))},
    )
    assert response.status_code == (200 if guesses else 400)
    assert [guess.turns for guess in Prediction.objects.all()] == guesses


def test_styles_are_compressed_for_browsers_that_ask_and_kept_for_a_year(client, db, settings):
    del settings.WHITENOISE_AUTOREFRESH
    address = static("css/theme.css")
    plain = client.get(address)
    packed = client.get(address, headers={"Accept-Encoding": "gzip, br"})
    assert "Content-Encoding" not in plain
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.getvalue()) == plain.getvalue()
    assert "max-age=31536000" in packed["Cache-Control"]
    assert plain["Vary"] == packed["Vary"] == "Accept-Encoding"


def test_a_changed_file_changes_the_address_of_the_static_files(tmp_path, settings):
    assert static_files.fingerprint(*settings.STATICFILES_DIRS) in settings.STATIC_URL
    (tmp_path / "theme.css").write_text("red")
    before = static_files.fingerprint(tmp_path)
    (tmp_path / "theme.css").write_text("tan")
    assert static_files.fingerprint(tmp_path) != before
