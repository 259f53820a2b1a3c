"""The preview of a file that does not say which letters it uses."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.classroom.classes.test_preview import NEW, send

RUSSIAN = "Класс;Фамилия;Имя\n5А;Соколова;Дарья\n5А;Морозов;Артём".encode("cp1251")


def upload(client, content, shown=None, **changes):
    return send(client, NEW, shown, file=SimpleUploadedFile("a.csv", content), **changes)


def read(response):
    return [str(name) for name in response.context["reading"].names]


def test_the_right_spelling_is_offered_and_choosing_it_finds_the_columns_afresh(owner_client):
    shown = upload(owner_client, RUSSIAN)
    assert "does not say which letters" in shown.text
    assert "Фамилия" in shown.text
    shown = upload(owner_client, RUSSIAN, shown, encoding="cp1251")
    assert "It was read as Cyrillic" in shown.text
    assert read(shown) == ["Дарья Соколова", "Артём Морозов"]
    assert (
        read(upload(owner_client, RUSSIAN, shown, encoding="cp1251", swap="on"))[0]
        == "Соколова Дарья"
    )


def test_the_next_file_is_not_read_in_the_last_ones_letters(owner_client):
    shown = upload(owner_client, RUSSIAN, upload(owner_client, RUSSIAN), encoding="cp1251")
    shown = upload(owner_client, "Zoë Müller\nBen Smith".encode(), shown)
    assert read(shown) == ["Zoë Müller", "Ben Smith"]
    assert "which letters" not in shown.text


def test_an_unknown_alphabet_is_ignored(owner_client):
    shown = upload(owner_client, RUSSIAN)
    assert read(upload(owner_client, RUSSIAN, shown, encoding="base64")) == read(shown)
