"""Recognises a row of column headings, in the words that schools' systems use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from classroom.class_lists.common_names import givenness
from races.names import plain_words, unhumped, vocabulary


class Holds(Enum):
    GIVEN = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    PARTICLE = auto()
    KNOWN_AS = auto()
    KNOWN_FAMILY = auto()
    WHOLE = auto()
    WHOLE_FAMILY_FIRST = auto()
    # "Name", "Nom" and "Nombre" mean whatever part the other columns leave.
    NAME = auto()
    # "Student" alone, which is also what a column of roles is full of.
    PUPIL = auto()
    GROUP = auto()
    YEAR = auto()
    ROLE = auto()
    STATUS = auto()
    ENABLED = auto()
    LEAVING_DATE = auto()
    IDENTITY = auto()
    EMAIL = auto()
    OTHER = auto()


# Headings are looked up without case, accents, spaces, or the two kinds of word below.
_HEADINGS = {
    Holds.GIVEN: """first firstname firstnames namefirst fname forename forenames given givenname
        givennames christianname 1stname firstmiddlename prenom prenoms prenom1 1erprenom
        premierprenom vorname vornamen nombrepila primernombre voornaam imie primeironome
        enwcyntaf""",
    Holds.FAMILY: """last lastname lname surname surnames family familyname lastsurname longname
        namelast secondname 2ndname surnamefamilyname nomfamille nomnaissance patronyme nachname
        familienname zuname langname apellido apellidos primerapellido apellido1 1apellido
        1erapellido 1oapellido apellidopaterno cognoms cognome achternaam nazwisko sobrenome apelido
        cyfenw lastinitial lastnameinitial surnameinitial""",
    Holds.SECOND_FAMILY: """segundoapellido apellido2 2apellido 2oapellido 2doapellido
        apellidomaterno secondsurname secondlastname""",
    Holds.PARTICLE: "namenszusatz vorsatzwort particule tussenvoegsel surnameprefix",
    Holds.KNOWN_AS: """preferredname preferredfirstname preferredforename preferredgivenname
        chosenname knownas nickname goesby rufname prenomusage prenomusuel roepnaam""",
    Holds.KNOWN_FAMILY: "preferredsurname preferredlastname preferredfamilyname nomusage",
    Holds.WHOLE: """fullname fullnames displayname firstlast firstlastname firstnamelastname
        firstnamesurname forenamesurname namesurname prenomnom nomcomplet vornamename
        vornamenachname vornachname vollstandigername anzeigename nombrecompleto nombreapellidos
        nombreapellido nombresapellidos nomecompleto""",
    Holds.WHOLE_FAMILY_FIRST: """lastfirst lastfirstname lastfirstmiddle lastnamefirstname
        namelastfirst surnameforename surnamefirstname surnamename sortablename nomprenom
        nomsprenoms nomprenoms namevorname nachnamevorname familiennamevorname apellidosnombre
        apellidonombre apellidosnombres""",
    Holds.NAME: "name names namen nom noms nombre nombres nome naam enw",
    Holds.GROUP: """class classes classname reg reggroup registrationgroup regform form formgroup
        registrationform tutorgroup tutorgrp homeroom section sections group groups groupname classe
        division groupe klasse klassename klassen gruppe gruppen lerngruppe grupo grupos clase
        unidad seccion klas turma""",
    Holds.YEAR: """year yeargroup ncyear yeargroups grade grades gradelevel period course niveau
        jahrgang jahrgangsstufe stufe kurs curso""",
    Holds.ROLE: "role roles usertype rolle rollen rol profil",
    Holds.STATUS: """status enrolmentstatus enrollmentstatus enrollstatus statut estado
        estadomatricula""",
    Holds.ENABLED: "enableduser enabled active aktiv actif activo",
    Holds.LEAVING_DATE: """leavingdate dateleaving dateleft leftdate exitdate withdrawaldate
        datesortie sortie austrittsdatum austritt abgangsdatum entlassdatum fechabaja""",
    Holds.IDENTITY: """id idnumber sourcedid sisuserid userid upn uln adno admissionnumber
        admissionno arborid username ine nia nie noidescolar externkey benutzername""",
    Holds.EMAIL: "email emailaddress mail emailadresse adressecourriel direccioncorreo correo",
    Holds.OTHER: """no n nr num number numero gender sex sexe geschlecht sexo dob dateofbirth
        datebirth birthday birthdate age nee ne datenaissance geburtsdatum fechanacimiento password
        middlename middlenames score mark marks notes house teacher parent phone address date
        useraction timestamp""",
}
_MEANINGS = {word: holds for holds, words in _HEADINGS.items() for word in vocabulary(words)}
_PUPIL_WORDS = vocabulary(
    """student students pupil pupils child childs children learner learners eleve eleves etudiant
    etudiants apprenant enfant schuler schulers schulerin schulerinnen schueler kind kindes alumno
    alumnos alumna alumnas alumnado estudiante estudiantes leerling aluno alunno
    participant participants teilnehmer teilnehmerin teilnehmende candidate candidates"""
)
_FILLERS = vocabulary(
    "legal official s of the and de d du del l le la et y a as e und des der in innen"
)
_ADULT_WORDS = vocabulary(
    """parent parents guardian guardians carer mother father contact emergency teacher tutor
    responsable mere pere eltern mutter vater erziehungsberechtigte lehrer padre madre"""
)
# Headings that are also people's names.
_ALSO_NAMES = vocabulary(
    "first last given child childs kind house parent mark marks nia ine nie ne klas"
)
_WHOLE_NAMES = (Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME, Holds.PUPIL)
_NAMES = {*_WHOLE_NAMES, Holds.GIVEN, Holds.FAMILY, Holds.KNOWN_AS}
_LONGEST_HEADING = 60
# Words that give a heading away whatever else it says: "Surname (as on passport)", "ELE_NOM".
_TELLING = {
    Holds.GIVEN: re.compile(r"\b((first|given|fore) ?names?|prenoms?|vornamen?|nombres?)\b"),
    Holds.FAMILY: re.compile(r"\b((last|family|sur) ?names?|noms?|nachname|apellidos?)\b"),
}


@dataclass(frozen=True)
class Header:
    """What each column holds, if known, and which columns say that they are about the pupil."""

    holds: tuple[Holds | None, ...]
    about_pupil: frozenset[int]
    blank: frozenset[int]

    @property
    def known(self) -> int:
        return sum(holds is not None for holds in self.holds)

    @property
    def names(self) -> list[int]:
        return [column for column, holds in enumerate(self.holds) if holds in _NAMES]

    @property
    def has_names(self) -> bool:
        return bool(self.names)

    @property
    def whole_name(self) -> int | None:
        return self.find(*_WHOLE_NAMES)

    def all(self, *kinds: Holds) -> list[int]:
        """The likeliest first: those said to be the pupil's, then by kind, then from the left."""
        found = [at for kind in kinds for at, holds in enumerate(self.holds) if holds is kind]
        return sorted(found, key=lambda column: column not in self.about_pupil)

    def find(self, *kinds: Holds) -> int | None:
        return next(iter(self.all(*kinds)), None)


def read_header(cells: Sequence[str], above: Sequence[str] = ()) -> Header | None:
    """`above` is the row before, whose merged cells may say whose names these are."""
    holds: list[Holds | None] = []
    about_pupil, is_adults = set(), False
    # A title such as "Teacher: Mrs Hill" spans nothing.
    spans = above if any(above[1:]) and not any(":" in cell for cell in above) else ()
    for column, cell in enumerate(cells):
        if column < len(spans) and spans[column]:
            is_adults = not _ADULT_WORDS.isdisjoint(plain_words(spans[column]))
        meaning, is_pupils = _meaning(cell)
        holds.append(Holds.OTHER if meaning and is_adults else meaning)
        if is_pupils:
            about_pupil.add(column)
    if not any(meaning in _WHOLE_NAMES for meaning in holds):
        holds = _completed(holds, cells)
    known = [cell for cell, meaning in zip(cells, holds, strict=True) if meaning]
    if all(cell.strip().casefold() in _ALSO_NAMES for cell in known):
        is_pair = Holds.GIVEN in holds and Holds.FAMILY in holds
        if not is_pair and (not known or holds[0] not in _NAMES or any(map(givenness, cells))):
            return None
    blank = frozenset(column for column, cell in enumerate(cells) if not cell)
    return Header(tuple(holds), frozenset(about_pupil), blank)


def is_pupils_role(cell: str) -> bool:
    return "".join(plain_words(cell)) in _PUPIL_WORDS


def _completed(holds: list[Holds | None], cells: Sequence[str]) -> list[Holds | None]:
    """Wordy headings count only when they make up a pair of first name and surname."""
    found = list(holds)
    for at, cell in enumerate(cells):
        if found[at] or not 0 < len(cell) <= _LONGEST_HEADING:
            continue
        words = plain_words(unhumped(cell))
        kinds = [kind for kind, telling in _TELLING.items() if telling.search(" ".join(words))]
        if len(kinds) == 1 and kinds[0] not in found and _ADULT_WORDS.isdisjoint(words):
            found[at] = kinds[0]
    return found if all(kind in found for kind in _TELLING) else holds


def _meaning(cell: str) -> tuple[Holds | None, bool]:
    if not cell or len(cell) > _LONGEST_HEADING:
        return None, False
    spaced = unhumped(cell)
    if not _ADULT_WORDS.isdisjoint(plain_words(spaced)):
        return _MEANINGS.get("".join(plain_words(spaced))), False
    # As it stands, then without "(required)", then the first of two languages.
    for heading in dict.fromkeys((spaced, re.split(r"[(\[]", spaced)[0], spaced.split(" / ")[0])):
        words = plain_words(heading)
        is_pupils = not _PUPIL_WORDS.isdisjoint(words)
        rest = "".join(word for word in words if word not in _PUPIL_WORDS and word not in _FILLERS)
        if meaning := _MEANINGS.get("".join(words)) or _MEANINGS.get(rest):
            return meaning, is_pupils
        if meaning := _MEANINGS.get(re.sub("^(student|pupil|schue?ler|eleve)", "", rest)):
            return meaning, True
        if is_pupils and not rest:
            return Holds.PUPIL, True
    return None, False
