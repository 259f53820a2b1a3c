import pytest

from classroom.class_lists.names import Name
from classroom.classes.short_names import propose
from tests.classroom.class_lists.lists import reading


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Amara Okafor|Jean-Luc De La Tour", "Amara|Jean-Luc"),
        ("Sam Patel|Sam Jones", "Sam P|Sam J"),
        ("Sam Patel|Sam Price|Sam Jones", "Sam Pa|Sam Pr|Sam J"),
        ("Sam Patel|Sam Patel", "Sam 1|Sam 2"),
        ("Sam Patel|Sam Patel|Sam Price", "Sam Pa 1|Sam Pa 2|Sam Pr"),
        ("Sam Li|Sam Lin", "Sam Li|Sam Lin"),
        ("Sam|Sam Patel", "Sam|Sam P"),
        ("Sam O'Neill|Sam O’Brien", "Sam O'N|Sam O’B"),
        ("Zoë Roux|Zoe Smith", "Zoë R|Zoe S"),
        ("ROUX, ZOË|RUIZ, ZOË|SMITH, TJ", "Zoë Ro|Zoë Ru|TJ"),
        ("AMARA|BEN|TJ", "Amara|Ben|TJ"),
        ("Pupil 1|Pupil 10|Pupil 30", "Pupil 1|Pupil 10|Pupil 30"),
        ("Mary Jane Smith|Ben Smith", "Mary|Ben"),
        ("Smith, Mary Jane|Smith, Ben", "Mary Jane|Ben"),
        ("Mrs. Hill|Md Rahim Uddin|J. Smith", "Md Rahim|J. Smith"),
        ("राम कुमार|राम शर्मा", "राम कु|राम श"),
        ("Zoë 🎲|<i>Ben</i> Smith", "Zoë 🎲|<i>Ben</i> Smith"),
        ("Forename,Surname,Known as|Robert,Smith,Bob|Amara,Okafor,", "Bob|Amara"),
    ],
)
def test_a_display_name_is_the_first_name_and_what_tells_namesakes_apart(written, shown):
    assert propose(reading(written.replace("|", "\n")).names) == shown.split("|")


def test_a_newcomer_never_takes_a_name_that_is_on_screen():
    assert propose([Name("Sam", "Price")], taken=["Sam"]) == ["Sam P"]
    assert propose([Name("Sam", "Price")], taken=["Sam P", "Sam J"]) == ["Sam Pr"]
    assert propose([Name("Sam", "Price")], taken=["Sam Pa", "Sam J"]) == ["Sam Pr"]
    assert propose([Name("Sam")], taken=["sam"]) == ["Sam 2"]
