"""Why a row of a class list is not a pupil, and the words that give such rows away."""

import re
from enum import Enum

from django.utils.translation import gettext_noop as _

from classroom.class_lists.headings import phrases
from classroom.class_lists.words import givenness, vocabulary
from races.names import plain_words


class Why(Enum):
    ABOVE = _("It comes before the column headings.")
    HEADINGS = _("These are column headings.")
    TITLE = _("It looks like a title, a total or a note.")
    NO_NAME = _("There is no name in the chosen columns.")
    ADULT = _("It looks like a teacher or another adult.")
    LEFT = _("It is marked as left or not active.")
    REPEAT = _("An earlier row has the same name and the same ID or email address.")
    COPY = _("These names came before, in the same order.")
    NO_CLASS = _("The list gives no class for this pupil.")
    HIDDEN = _("The row is hidden in the spreadsheet.")


_NEVER_NAMES = vocabulary(
    """total totals subtotal average averages count printed generated exported updated confidential
    roster register classlist pupils students children learners boys girls males females term
    semester teachers classmates attendance gradebook copyright school academy primary elementary
    effectif moyenne eleves garcons filles imprime edite trimestre ecole college gesamt summe anzahl
    insgesamt durchschnitt klassenliste schulerinnen schuljahr gedruckt mannlich weiblich schule
    grundschule gymnasium promedio alumnos alumnas alumnado estudiantes listado impreso colegio"""
)
_ALSO_SURNAMES = vocabulary("boys males register roster count summe")
_GROUP_WORDS = vocabulary("class year grade room period classe klasse clase curso grupo")
# Words that make a title when there is nothing else but numbers: Page is a surname too.
_TITLE_WORDS = (
    _GROUP_WORDS
    | _NEVER_NAMES
    | vocabulary(
        """group form section set table team page date points possible list end report maths math
    mathematics mean median overall range number roll maximum manual posting muted only student
    absent present reception yr records rows groupe annee liste cm1 cm2 ce1 ce2 cp gruppe seite
    datum stand punkte schuler pagina fecha lista puntos"""
    )
)
# These may follow them. Des and My are first names.
_LINKS = vocabulary("of on my our the out read test found de la des du sur von der media")
_ADULT_TITLES = vocabulary("mr mrs ms miss mx dr prof mme mlle monsieur madame herr frau sra srta")
_ADULT_ROLES = vocabulary(
    """teacher teachers editingteacher coteacher staff faculty professor lecturer instructor ta aide
    assistant administrator admin manager owner organizer organiser proctor observer designer parent
    guardian relative carer principal headteacher counselor counsellor tutor coach librarian
    educator employee substitute secretary nurse volunteer enseignant enseignante professeur
    organisateur responsable personnel lehrer lehrerin lehrkraft trainer organisator eltern
    elternteil erziehungsberechtigte profesor profesora docente maestro maestra organizador padre
    madre docent leerkracht leraar"""
)


def is_title(text: str, *, alone: bool = True) -> bool:
    """`alone` is for one cell of text. A first name beside a surname gets more trust."""
    words = plain_words(text)
    worded = [word for word in words if not word[0].isdigit()]
    # One "Student 7" among others is a numbered pupil.
    if not worded or re.fullmatch(r"student \d+", " ".join(words)):
        return False
    if len(words) == 2 and words[1] in _ALSO_SURNAMES and givenness(text) > 0:
        return False
    is_led = worded[0] in _TITLE_WORDS or worded[-1] in {"student", *_GROUP_WORDS}
    if is_led and set(worded) - _TITLE_WORDS <= _LINKS:
        return True
    return (alone or len(words) > 3 or len(worded) < len(words)) and bool(
        not _NEVER_NAMES.isdisjoint(words)
        or not _GROUP_WORDS.isdisjoint(words if len(words) > 2 else words[:1])
        or re.search(r"^#|^//|^[^<>=]*\w ?:( |$)|©", text)
    )


def is_class_title(title: str) -> bool:
    words = plain_words(title)
    is_class = not _GROUP_WORDS.isdisjoint(words) or re.fullmatch(r"\d{1,2} ?[A-Za-z]{1,3}", title)
    return bool(is_class) and _NEVER_NAMES.isdisjoint(words)


def is_adult(name: str, role: str, notes: str) -> bool:
    first, _space, rest = name.partition(" ")
    has_title = bool(rest) and first.rstrip(".").casefold() in _ADULT_TITLES
    # "(class teacher)" is an adult, but "(TA support)" is a pupil.
    words = phrases(role).union(plain_words(notes)[-1:])
    return has_title or ("student" not in words and not _ADULT_ROLES.isdisjoint(words))
