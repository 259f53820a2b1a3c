"""Why a row of a class list is not a pupil."""

import re
from enum import Enum, auto

from django.utils.translation import gettext_lazy as _

from classroom.class_lists.common_names import givenness
from races.names import plain_words, unhumped, vocabulary


class Why(Enum):
    ABOVE = auto()
    HEADINGS = auto()
    TITLE = auto()
    NO_NAME = auto()
    ADULT = auto()
    LEFT = auto()
    REPEAT = auto()
    HIDDEN = auto()


REASONS = {
    Why.ABOVE: _("It comes before the column headings."),
    Why.HEADINGS: _("These are column headings."),
    Why.TITLE: _("It looks like a title, a total or a note."),
    Why.NO_NAME: _("There is no name in the chosen columns."),
    Why.ADULT: _("It looks like a teacher or another adult."),
    Why.LEFT: _("It is marked as left or not active."),
    Why.REPEAT: _("An earlier row has the same name and the same ID or email address."),
    Why.HIDDEN: _("The row is hidden in the spreadsheet."),
}

# Words that are in nobody's name.
_NEVER_NAMES = vocabulary(
    """total totals subtotal average averages count printed generated exported updated confidential
    roster register classlist pupils students children learners boys girls males females term
    semester teachers classmates attendance gradebook copyright school academy primary elementary
    effectif moyenne eleves garcons filles imprime edite trimestre ecole college gesamt summe anzahl
    insgesamt durchschnitt klassenliste schulerinnen schuljahr gedruckt mannlich weiblich schule
    grundschule gymnasium promedio alumnos alumnas alumnado estudiantes listado impreso colegio"""
)
_ALSO_SURNAMES = vocabulary("boys males register roster count summe")
# Words that make a title when there is nothing else but numbers: Page is a surname too.
_TITLE_WORDS = vocabulary(
    """class year grade group form room period section set table team page date points possible list
    end report maths math mathematics mean median overall range number roll maximum manual posting
    muted only student absent present reception yr records rows classe groupe annee liste cm1 cm2
    ce1 ce2 cp klasse gruppe seite datum stand punkte schuler clase grupo curso pagina fecha lista
    puntos"""
)
# These may follow them. Des and My are first names.
_LINKS = vocabulary("of on my our the out read test found de la des du sur von der media")
_GROUP_WORDS = vocabulary("class year grade room period classe klasse clase curso grupo")
_ADULT_TITLES = vocabulary("mr mrs ms miss mx dr prof mme mlle monsieur madame herr frau sra srta")
_ADULT_ROLES = vocabulary(
    """teacher teachers editingteacher coteacher staff instructor ta aide assistant administrator
    admin manager owner organizer organiser proctor observer designer parent guardian relative carer
    enseignant enseignante professeur organisateur lehrer lehrerin lehrkraft trainer organisator
    profesor profesora docente maestro maestra organizador principal counselor
    counsellor tutor responsable personnel eltern elternteil erziehungsberechtigte padre madre"""
)
_GONE = vocabulary(
    """tobedeleted deleted inactive left leaver withdrawn dropped archived suspended transferred
    notactive graduated unenrolled former inactif sorti sortie radie radiee inaktiv ausgetreten
    abgemeldet abgang baja anulada trasladada inactivo"""
)
_NO = vocabulary("false no n 0 non nein falsch faux falso")


def is_title(text: str, *, alone: bool) -> bool:
    """`alone` is for one cell of text. A first name beside a surname gets more trust."""
    words = plain_words(text)
    worded = [word for word in words if not word[0].isdigit()]
    # One "Student 7" among others is a numbered pupil.
    if not worded or (worded == ["student"] and len(words) == 2 and words[1].isdigit()):
        return False
    if len(words) == 2 and words[1] in _ALSO_SURNAMES and givenness(text) > 0:
        return False
    known = [word in _TITLE_WORDS or word in _NEVER_NAMES for word in worded]
    is_linked = all(
        is_known or word in _LINKS for word, is_known in zip(worded, known, strict=True)
    )
    if is_linked and (known[0] or worded[-1] in {"student", *_GROUP_WORDS}):
        return True
    alone = alone or len(words) > 3 or len(worded) < len(words)
    return alone and bool(
        not _NEVER_NAMES.isdisjoint(words)
        or (not _GROUP_WORDS.isdisjoint(words) and (len(words) > 2 or words[0] in _GROUP_WORDS))
        or re.search(r"^#|^//|^[^<>=]*\w ?:( |$)|©", text)
    )


def is_adult(text: str) -> bool:
    first, _space, rest = text.partition(" ")
    has_title = bool(rest) and first.rstrip(".").casefold() in _ADULT_TITLES
    return has_title or any(map(is_adults_role, re.findall(r"\(([^()]+)\)", text)))


def is_adults_role(role: str) -> bool:
    words = plain_words(unhumped(role))
    return "student" not in words and not _ADULT_ROLES.isdisjoint(words)


def has_left(status: str, enabled: str) -> bool:
    words = plain_words(status)
    return not _GONE.isdisjoint([*words, "".join(words)]) or enabled.casefold() in _NO


def class_title(titles: list[str]) -> str:
    """Of the titles over some pupils, the one that names their class, if any does."""
    for title in reversed(titles):
        words = plain_words(title)
        if _NEVER_NAMES.isdisjoint(words) and (
            not _GROUP_WORDS.isdisjoint(words) or re.fullmatch(r"\d{1,2} ?[A-Za-z]{1,3}", title)
        ):
            return title.rstrip(": ")
    return ""
