"""Column headings, in the words that schools' systems use. A new word goes in `Holds`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from classroom.class_lists.words import givenness, heading_words, phrases, vocabulary
from races.names import plain_words


class Holds(Enum):
    """What a column holds, and its headings. Case, accents, spaces and punctuation do not count.

    Two headings of names make one of a whole name, as in "Surname, Forename", so those are not
    listed. Nor is a heading with a word of `PUPIL` or `FILLER` in it.
    """

    GIVEN = """first firstname firstnames namefirst forename forenames given givenname givennames
        christianname 1stname firstmiddle firstmiddlename prenom prenoms prenom1 1erprenom
        premierprenom vorname vornamen nombrepila primernombre voornaam voornamen imie imiona
        primeironome enwcyntaf fornavn fornamn tilltalsnamn etunimi etunimet eesnimi jmeno
        krestnijmeno meno ime prenume keresztnev utonev vardas vards ad adi adı namadepan
        имя імя име όνομα 名 שםפרטי"""
    FAMILY = """last lastname lname surname surnames family familyname longname namelast secondname
        2ndname nomfamille nomnaissance patronyme nachname familienname zuname langname apellido
        apellidos primerapellido apellido1 1apellido 1erapellido 1oapellido apellidopaterno cognoms
        cognome achternaam familienaam nazwisko sobrenome apelido cyfenw lastinitial lastnameinitial
        nomlastname nomsurname nomfamilyname
        surnameinitial etternavn efternavn efternamn eftirnafn sukunimi perekonnanimi prijmeni
        priezvisko prezime priimek vezeteknev pavarde uzvards soyad soyadi soyadı namabelakang
        фамилия прізвище презиме прозвішча επώνυμο επίθετο 姓 姓氏 苗字 שםמשפחה นามสกุล สกุล"""
    SECOND_FAMILY = """segundoapellido apellido2 2apellido 2oapellido 2doapellido apellidomaterno
        secondsurname secondlastname"""
    PARTICLE = """namenszusatz vorsatzwort particule tussenvoegsel tussenvoegsels tussenv tussen tv
        voorvoegsel voorvoegsels voorv surnameprefix infix"""
    KNOWN_AS = """preferredname preferredfirstname preferredforename preferredgivenname chosenname
        knownas nickname goesby"""
    # What the pupil is known as, and also the first name beside a surname headed only "Name".
    CALLED = "rufname prenomusage prenomusuel roepnaam"
    KNOWN_FAMILY = "preferredsurname preferredlastname preferredfamilyname nomusage"
    # The first name beside "lname", but the father's name beside "name".
    FNAME = "fname"
    WHOLE = """fullname fullnames displayname nomcomplet vollstandigername anzeigename namalengkap
        nombrecompleto nomecompleto volledigenaam fulltnavn 姓名 名字 氏名 名前 이름 성명 họtên
        họvàtên الاسم اسمالطالب اسمالطالبة שםמלא नाम vornachname ονοματεπώνυμο"""
    WHOLE_FAMILY_FIRST = "namelastfirst sortablename фио фиученика фи піб"
    # Whichever part of the name the other columns leave.
    NAME = """name names namen sname nom noms nombre nombres nome naam enw navn namn nafn nimi nume
        nev nama isim שם ชื่อ"""
    # Alone, the whole name. It is also what a column of roles is full of.
    PUPIL = """student students pupil pupils child childs children learner learners eleve eleves
        etudiant etudiants apprenant enfant schuler schulers schulerin schulerinnen schueler kind
        kindes alumno alumnos alumna alumnas alumnado estudiante estudiantes leerling aluno alunno
        participant participants teilnehmer teilnehmerin teilnehmende candidate candidates elev
        elevens oppilas oppilaan uczen ucznia ogrenci siswa ученик ученика учень учня 学生 學生"""
    GROUP = """class classes classname reg reggroup registrationgroup regform form formgroup
        registrationform tutorgroup tutorgrp homeroom section sections group groups groupname classe
        division groupe klasse klassename klassen gruppe gruppen lerngruppe grupo grupos clase
        unidad seccion klas groep turma klass klasa trida luokka sınıf sinif sınıfı kelas класс клас
        班级 班級"""
    YEAR = """year yeargroup ncyear yeargroups grade grades gradelevel period course niveau
        jahrgang jahrgangsstufe stufe kurs curso trinn arskurs"""
    ROLE = "role roles usertype rolle rollen rol profil"
    STATUS = """status enrolmentstatus enrollmentstatus enrollstatus rollstatus onrollstatus
        enrolment enrollment statut estado estadomatricula"""
    ENABLED = "enableduser enabled active onroll enrolled aktiv actif activo"
    LEFT = """leavingdate leavedate dateleaving dateleft leftdate exitdate withdrawaldate left
        lefton leaver offroll offrolldate dol enddate datesortie sortie austrittsdatum austritt
        abgangsdatum entlassdatum fechabaja"""
    SCHOOL_ID = """id idnumber idno sourcedid sisuserid userid upn uln adno admno admissionnumber
        admissionno studentnumber studentno pupilnumber arborid ine nia nie noidescolar externkey
        matricule schulernummer leerlingnummer 学号 學號"""
    ACCOUNT = """email emailaddress mail emailadresse adressecourriel direccioncorreo correo
        username benutzername"""
    # A heading with one of these in it is not about the pupil.
    ADULT = """parent parents guardian guardians carer mother father contact emergency teacher tutor
        responsable mere pere eltern mutter vater erziehungsberechtigte lehrer padre madre"""
    OTHER = """no n nr num number numero nummer gender sex sexe geschlecht sexo dob dateofbirth
        datebirth birthday birthdate age nee ne datenaissance geburtsdatum fechanacimiento password
        middlename middlenames score mark marks notes house phone address date useraction timestamp
        отчество пол 性别 性別 序号"""
    FILLER = """legal official s of the and or de d du del l le la et y a as e i en og och ve und
        des der in innen и std stu stud"""


_MEANINGS = {"".join(plain_words(word)): holds for holds in Holds for word in holds.value.split()}
_PUPIL_WORDS = tuple(word for word, holds in _MEANINGS.items() if holds is Holds.PUPIL)
# Headings that are also people's names.
_ALSO_NAMES = vocabulary("""first last given child childs kind house parent mark marks nia ine nie
    ne klas ad nev nimi elev""")
_WHOLE_NAMES = (Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NAME, Holds.PUPIL)
_FIRST_NAMES = (Holds.GIVEN, Holds.FNAME, Holds.KNOWN_AS, Holds.CALLED)
_ORDER = dict.fromkeys(_FIRST_NAMES, 0) | {Holds.NAME: 1, Holds.FAMILY: 2}
_LONGEST_HEADING = 60
# Words that can only head a column of names. Pasted results use them too.
NAME_WORDS = {
    word
    for word, holds in _MEANINGS.items()
    if holds in (*_WHOLE_NAMES, *_ORDER) and word not in _ALSO_NAMES and not givenness(word)
}


@dataclass(frozen=True)
class Header:
    """The columns that are known, and those that say that they are about the pupil."""

    holds: dict[int, Holds]
    about_pupil: set[int]

    def columns(self, *kinds: Holds) -> list[int]:
        """The likeliest first: those said to be the pupil's, then by kind, then from the left."""
        found = [at for kind in kinds for at, holds in self.holds.items() if holds is kind]
        return sorted(found, key=lambda column: column not in self.about_pupil)

    def first(self, *kinds: Holds) -> int | None:
        return next(iter(self.columns(*kinds)), None)

    @property
    def whole_names(self) -> list[int]:
        return self.columns(*_WHOLE_NAMES)

    @property
    def names(self) -> list[int]:
        return sorted(set(self.columns(*_WHOLE_NAMES, *_ORDER)))


def read_header(cells: Sequence[str], above: Sequence[str] = ()) -> Header:
    """`above` is the row before, whose merged cells may say whose names these are."""
    # In "ELE_NOM" and "ELE_PRENOM", what all the headings start with says nothing.
    start = "".join(re.findall(r"^\w+?[_.]", "".join(cells[:1])[:20]))
    prefix = start if cells[1:] and all(cell.startswith(start) for cell in cells) else ""
    # A title such as "Teacher: Mrs Hill" spans nothing.
    spans = dict(enumerate(above)) if any(above[1:]) and ":" not in "".join(above) else {}
    header, whose = Header({}, set()), ""
    for at, cell in enumerate(cells):
        whose = spans.get(at) or whose
        if 0 < len(cell) <= _LONGEST_HEADING and (holds := _meaning(cell.removeprefix(prefix))):
            header.holds[at] = Holds.ADULT if _mentions_adult(whose) else holds
            if any(word.startswith(_PUPIL_WORDS) for word in heading_words(cell)):
                header.about_pupil.add(at)
    if not header.whole_names:
        header.holds.update(_wordy_pair(header, cells))
    # Adi and Ime are first names, except in a row that surely has a heading for surnames.
    for at in [at for at in header.names if givenness(cells[at]) > 0]:
        words = set(heading_words(" ".join(cells))) - _ALSO_NAMES
        if Holds.FAMILY not in map(_MEANINGS.get, words):
            del header.holds[at]
    is_pair = header.columns(Holds.GIVEN) and header.columns(Holds.FAMILY)
    if not is_pair and all(set(cells[at].lower().split()) <= _ALSO_NAMES for at in header.holds):
        return header if 0 in header.names and not any(map(givenness, cells)) else Header({}, set())
    return header


def _meaning(cell: str) -> Holds | None:
    # As it stands, then without "(required)" or a second language.
    for heading in dict.fromkeys((cell, re.split(r"[(\[/]", cell)[0])):
        words = heading_words(heading)
        if _mentions_adult(cell):
            return _MEANINGS.get("".join(words)) if heading == cell else None
        rest = "".join(w for w in words if _MEANINGS.get(w) not in (Holds.PUPIL, Holds.FILLER))
        if not rest:
            return None if set(words).isdisjoint(_PUPIL_WORDS) else Holds.PUPIL
        if holds := _MEANINGS.get("".join(words)) or _MEANINGS.get(rest) or _compound(rest):
            return holds
    return None


def _compound(word: str) -> Holds | None:
    """Two headings in one: "Schülervorname", "LastFirst", "Voornaam/Roepnaam"."""
    for at in range(1, len(word)):
        first, second = _MEANINGS.get(word[:at]), _MEANINGS.get(word[at:])
        if first is Holds.PUPIL and second and len(word) - at > 1:
            return second
        if first in _ORDER and second in _ORDER:
            if _ORDER[first] == _ORDER[second]:
                return Holds.GIVEN if second is Holds.GIVEN else first
            return Holds.WHOLE if _ORDER[first] < _ORDER[second] else Holds.WHOLE_FAMILY_FIRST
    return None


def _wordy_pair(header: Header, cells: Sequence[str]) -> dict[int, Holds]:
    """Headings such as "Surname as on passport" count only as a first name and a surname."""
    found = {holds: at for at, holds in reversed(header.holds.items())}
    for at, cell in enumerate(cells):
        if at not in header.holds and len(cell) <= _LONGEST_HEADING and not _mentions_adult(cell):
            for kind in {_MEANINGS.get(each) for each in phrases(cell) - _ALSO_NAMES}:
                found.setdefault(kind or Holds.OTHER, at)
    kinds = (Holds.GIVEN if Holds.GIVEN in found else Holds.FNAME, Holds.FAMILY)
    pair = {found[kind]: kind for kind in kinds if kind in found}
    return pair if len(pair) == 2 else {}


def _mentions_adult(text: str) -> bool:
    return any(_MEANINGS.get(word) is Holds.ADULT for word in heading_words(text))


def is_pupils_role(cell: str) -> bool:
    return "".join(plain_words(cell)) in _PUPIL_WORDS
