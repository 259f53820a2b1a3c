"""Invented lists, in the shapes that schools' systems and teachers give them."""

import json

import pytest

from classroom.class_lists.entries import Why
from tests.classroom.class_lists.lists import SAMPLES, THREE, listing, names, reading

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
CHOSEN = {"central-european-1250.csv": "cp1250", "turkish-1254.csv": "cp1254"}


def folded(texts):
    return [text.casefold() for text in texts]


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_gives_its_names(sample):
    found = names((SAMPLES / sample).read_bytes(), encoding=CHOSEN.get(sample, ""))
    assert folded(found) == folded(EXPECTED[sample])


SHAPES = {
    "sims": ("Legal Surname,Legal Forename,Middle Name(s),Reg,DOB", "{f},{g},Lee,5O,0{n}/01/2015"),
    "sims report": (
        "Class list 5O\n\nSurname Forename\tGender",
        "{f} {g}\tF",
        "\nTotal: 3\nMales: 1",
    ),
    "arbor": ("Student,Arbor Student ID,Reg. Form,Primary Guardian", '"{f}, {g}",{n},5O,{adult}'),
    "bromcom": (
        "Admission No,Preferred Last Name,Preferred First Name,Tutor Group",
        "{n},{f},{g},5O",
    ),
    "powerschool": ("Student_Number\tLastFirst\tGrade_Level\tHome_Room", "10{n}\t{f}, {g}\t5\t12"),
    "powerschool fields": ("Last_Name,First_Name,Mother,Father", "{f},{g},{adult},{adult}"),
    "moodle": (
        '"First name","Last name","ID number","Email address"',
        "{g},{f},{n},p{n}@s.example",
    ),
    "moodle upload": ("username,password,firstname,lastname,course1", "u{n},pw,{g},{f},maths"),
    "moodle page": (
        "Select\tFirst name / Last name\tRoles",
        "\t{g} {f}\tStudent",
        "\tTessa Hill\tTeacher",
    ),
    "teams": (
        "1. Summary\nMeeting title\tMaths\nAttended participants\t4\n\n2. Participants\n"
        "Name\tFirst Join\tEmail\tRole\nTessa Hill\t9:00\tt@s.example\tOrganizer",
        "{g} {f}\t9:0{n}\tp{n}@s.example\tAttendee",
        "\n3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tEmail\tRole\n"
        "Amara Okafor\t9:01\t9:30\tp1@s.example\tAttendee",
    ),
    "classroom people": ("Teachers\nTessa Hill\nStudents\n3 students", "{g} {f}"),
    "classroom grades": ("Last Name,First Name,Email\nClass average,,", "{f},{g},p{n}@s.example"),
    "canvas test student": ("Student,ID", '"{f}, {g}",{n}', '"Student, Test",99'),
    "ecole directe": ("Nom de famille;Prénom 1;Prénom 2;Classe", "{F};{g};Marie;6A"),
    "onde": ("Nom élève;Nom d'usage élève;Prénom élève;Nom responsable", "{F};;{g};Hill"),
    "nom de l'eleve": ("Nom de l'élève;Prénom de l’élève", "{f};{g}", "Effectif : 3;"),
    "nom prenom together": ("Nom Prénom;Sexe", "{f} {g};F"),
    "name vorname": ("Nr.;Name;Vorname;Geb.", "{n};{f};{g};1.1.2015", ";Anzahl Schüler: 3;;"),
    "nachname": ("VORNAME;NACHNAME", "{g};{f}"),
    "name, vorname": ('"Name, Vorname";Klasse', "{f}, {g};5a"),
    "schuler": ("Schüler*in;Klasse", "{f}, {g};5a"),
    "seneca": (
        '"Alumno/a","Estado Matrícula","Unidad"',
        '"{f}, {g}","","5A"',
        '"Gil, Leo","Anulada","5A"',
    ),
    "apellidos": ("Apellidos;Nombre;Nombre del padre", "{f};{g};{adult}"),
    "apellidos y nombre": ("Nº\tApellidos y nombre", "{n}\t{f}, {g}"),
    "run together": ("STUDENTLASTNAME,STUDENTFIRSTNAME", "{f},{g}"),
    "name surname": ("Name,Surname", "{g},{f}"),
    "whole name beside first": ("Name,First name", "{g} {f},{g}"),
    "whole name beside last": ("Name,Last name", "{g} {f},{f}"),
    "whole name beside both": ("Name,First name,Last name", '"{f}, {g}",{g},{f}'),
    "parents first": ("Parent first name,Parent last name,First name,Last name", "Jo,Hill,{g},{f}"),
    "teacher first": ("Teacher name,School name,Student name", "{adult},Oak Lane,{g} {f}"),
    "parents unmarked": ("First name,Last name,Child's name", "Jo,Hill,{g} {f}"),
    "two rows of headings": ("Parent,,Pupil,\nFirst,Last,First,Last", "Jo,Hill,{g},{f}"),
    "heading over headings": ("Name,,Class\nLast,First,", "{f},{g},5O"),
    "heading over two columns": ("Name,,Class", "{g},{f},5O"),
    "remarks in headings": ("First Name [Required],Last Name (legal)", "{g},{f}"),
    "two languages": ("Nom / Last name;Prénom / First name", "{f};{g}"),
    "unknown heading": ("Who,Class,Email", "{g} {f},5O,p{n}@s.example"),
    "unknown headings": ("Etunimi,Sukunimi,ID", "{g},{f},{n}"),
    "settings above": ("Name:,Otters\nTeacher:,Mrs Hill\n\nSurname,Forename", "{f},{g}"),
    "title like a heading": ("Students\nSurname,Forename", "{f},{g}"),
    "sep line": ("sep=;\nSurname;Forename", "{f};{g}"),
    "pipes": ("| First name | Last name |\n|---|---|", "| {g} | {f} |"),
    "lined up": ("Surname      Forename   Reg", "{f}     {g}   5O"),
    "spaces after commas": ("Surname, Forename, Reg", '"{f}", "{g}", 5O'),
    "heading with bare commas": ("Name", "{f}, {g}"),
    "bare commas in a table": ("Name,Class", "{f}, {g},5O"),
    "address over lines": ("Name,Address", '{g} {f},"{n} High St\nLeeds"'),
    "quote never closed": ("Surname,Forename,Notes", '{f},{g},"likes maths'),
    "excel text cells": ("Surname,Forename", '="{f}",="{g}"'),
    "footer": (
        "Surname,Forename",
        "{f},{g}",
        "Total,3\nPrinted on 01/09/2025 by Tessa Hill\nPage 1 of 1",
    ),
    "end of report": ("Name", "{g} {f}", "*** End of report ***"),
    "one row a parent": ("UPN,Name,Parent", "A{n},{g} {f},Jo Hill\nA{n},{g} {f},{adult}"),
    "given, family columns": ("", "{g}\t{f}"),
    "family, given columns": ("", "{f}\t{g}"),
    "family, given csv": ("", "{f},{g}"),
    "given, family csv": ("", "{g},{f}"),
    "no headings, many columns": ("", "{n}\t{f}\t{g}\tF\t5O\tp{n}@s.example"),
    "no headings, roles": ("", "{g},{f},student,active"),
    "no headings, class name": ("", "Otters\t{g} {f}"),
    "no headings, parents": ("", "{g} {f}\t{adult}"),
    "no headings, user names": ("", "u{n}x;{g};{f}"),
    "name, class": ("", "{g} {f}, 5O"),
    "surname, given, class": ("", "{f}, {g}, 5O"),
    "quoted": ("", '"{f}, {g}"'),
    "capitals first": ("", "{F} {g}"),
    "capitals last": ("", "{g} {F}"),
    "surname first, no comma": ("", "{f} {g}"),
    "emails": ("", "{g} {f} <p{n}@s.example>"),
    "emails, quoted": ("", '"{f}, {g}" <p{n}@s.example>,'),
    "emails on their own lines": ("", "{g} {f}\np{n}@s.example"),
    "trailing class": ("", "{g} {f} (5O)"),
    "trailing birthday": ("", "{n} {g} {f} 0{n}/01/2015 F"),
    "trailing commas": ("", "{g} {f},"),
    "numbers in brackets": ("", "({n}) {g} {f}"),
    "numbers, no space": ("", "{n}.{g} {f}"),
    "numbers and dashes": ("", "0{n} - {f}, {g}"),
    "numbers and tabs": ("", "{n}.\t{g} {f}"),
    "bullets": ("", "• {g} {f}"),
    "word bullets": ("", "\uf0b7\t{g} {f}"),
    "markdown": ("```text", "{n}. **{g} {f}**", "```"),
    "dashes": ("Class 5O:", "- {g} {f}"),
    "tick boxes": ("", "- [ ] {g} {f}"),
    "title and teacher": ("Year 5 Otters\nMrs Hill\n", "{g} {f}", "3 pupils"),
    "title over commas": ("Year 5 Otters, autumn term", "{f}, {g}"),
    "numbered title": ("5B\n", "{g} {f}"),
    "plain title": ("Otters\n", "{g} {f}"),
    "one-word title": ("Otters", "{f}, {g}"),
    "dated title": ("Autumn 2026", "{g} {f}"),
    "count of records": ("", "{g} {f}", "3 records found"),
    "participants": ("Teilnehmer", "{g} {f}"),
    "compound headings": ("Schülernachname;Schülervorname", "{f};{g}"),
    "wordy headings": ("Surname (as on passport),Pupil's first name in full", "{f},{g}"),
    "prefixed headings": ("ELE_NOM;ELE_PRENOM", "{f};{g}"),
    "a doctor's surname": ("Name,Doctor surname", "{g} {f},Hill"),
    "oneroster 1.2": ("role,givenName,familyName", "student,{g},{f}", "siteAdministrator,Jo,Hill"),
    "french roles": ("Nom;Prénom;Profil", "{f};{g};Élève", "Hill;Jo;Responsable"),
    "roles under any heading": ("Name,Type", "{g} {f},Student", "Jo Hill,Teacher"),
    "roles under no heading": ("", "{g},{f},student", "Jo,Hill,teacher"),
    "a contact's type": ("Name,Contact,Type", "{g} {f},{adult},Parent"),
    "title over bullets": ("Swimming Gala", "• {g} {f}"),
    "two titles over numbers": ("Oak Lane\nMaple Tree\n", "{n}. {g} {f}"),
    "note under numbers": ("", "{n}. {g} {f}", "Bring dice"),
    "note with no capitals": ("", "{g} {f}", "please check the spelling of these names"),
    "note under a gap": ("Name", "{g} {f}", "\nLast updated Monday"),
    "a house after a dash": ("", "{f}, {g} - Otters"),
    "absent": ("", "{g} {f} (absent)"),
    "leaving date": ("Surname,Forename,Leaving date", "{f},{g},", "Lane,Leo,13/03/2024"),
    "leaving date to come": ("Name;Vorname;Austritt", "{f};{g};31.07.2999", "Lane;Leo;2024-03-01"),
    "everyone has left": ("Nom;Prénom;Date de sortie", "{f};{g};05/07/2024"),
    "another language": ("Izena,Abizena,ID", "{g},{f},{n}"),
    "swedish": ("Efternamn;Förnamn;Klass", "{f};{g};5A"),
    "danish, together": ("Efternavn, fornavn;Klasse", "{f} {g};5A"),
    "ukrainian": ("Прізвище;Ім’я;Клас", "{f};{g};5А"),
    "russian, together": ("№;Фамилия, имя ученика", "{n};{f} {g}"),
    "turkish": ("No;Adı Soyadı;Sınıfı", "{n};{g} {f};5A"),
    "turkish capitals": ("ADI;SOYADI", "{g};{f}"),
    "two words for one part": ("Naam;Roepnaam/Voornaam", "{f};{g}"),
    "called": ("Naam;Roepnaam", "{f};{g}"),
    "called, beside a whole name": ("Naam;Roepnaam", "{g} {f};Bo"),
    "full name beside a pet name": ("Full name,First name", "{g} {f},Bo"),
    "notes about adults": ("", "{g} {f} (TA support)"),
    "turkish capitals, together": ("NO;ADI SOYADI", "{n};{g} {f}"),
    "dated and plain titles": ("Autumn 2026\nOtters\n", "{g} {f}"),
    "any prefix": ("tbl_name,tbl_class", "{g} {f},5O"),
    "prefixed pair": ("id,kid_fname,kid_lname", "{n},{g},{f}"),
    "fname beside lname": ("lname,fname", "{f},{g}"),
    "fname is the father": ("name,fname,class", "{g} {f},{adult},5"),
    "japanese": ("番号,氏名,性別", "{n},{g} {f},女"),
    "faculty": ("Name,Role", "{g} {f},Learner", "Jo Hill,Faculty\nAl Day,Teaching Assistant"),
    "notes in brackets": ("", "{g} {f} (EAL, FSM)"),
    "notes after a comma": ("", "{f}, {g} [SEN; PP]"),
    "notes in a table": ("Surname,Forename,Reg", "{f} (was Hill),{g} (EAL, FSM),5O"),
    "notes inside": ("", "{g} (twin) {f}"),
    "notes that skip": ("", "{g} {f} (left-handed)", "Leo Lane (left)\nJo Hill (class teacher)"),
    "sep line, no headings": ("sep=;", "{f};{g}"),
    "lined up, first names first": ("No   Forename   Surname   House", "{n}   {g}   {f}   Oak"),
    "teacher over the headings": ("Teacher:,Mrs Hill\nSurname,Forename", "{f},{g}"),
    "a parent's name, wordily": ("Name,Parent first name,Parent surname", "{g} {f},Jo,Hill"),
    "no headings, small user names": ("", "kid;{g};{f}"),
    "not enabled": ("Name,Active", "{g} {f},true", "Leo Lane,false"),
    "a comment": ("# Otters and Seals", "{g} {f}"),
    "a label": ("", "{g} {f}", "Contact: Jo Hill"),
    "a number under surnames": ("Surname,Forename", "{f},{g}", "Week 3"),
    "a footer under a table": ("Surname,Forename", "{f},{g}", "\nOak Lane"),
    "double spaced": ("", "{g}  {f}\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_three_pupils_are_found_in_every_shape(shape):
    assert folded(names(listing(*SHAPES[shape]))) == folded(THREE)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Amara", "Amara"),
        ("Okafor, Amara", "Amara Okafor"),
        ("Amara, Ben", "Amara|Ben"),
        ("Amara Okafor, Ben Smith", "Amara Okafor|Ben Smith"),
        ("Amara, Ben and Chloé.", "Amara|Ben|Chloé"),
        ("Amara, Ben, and Chloé", "Amara|Ben|Chloé"),
        ("Amara; Ben; Chloé;", "Amara|Ben|Chloé"),
        ("Amara\tBen\tChloé", "Amara|Ben|Chloé"),
        ("Class 5O\nAmara, Ben, Chloé", "Amara|Ben|Chloé"),
        ("Okafor, Amara; Roux, Zoë", "Amara Okafor|Zoë Roux"),
        ("Okafor, Amara <a@s.example>; Roux, Zoë <z@s.example>", "Amara Okafor|Zoë Roux"),
        ("Amara, Ben, Chloé, Dev,\nElif, Finn", "Amara|Ben|Chloé|Dev|Elif|Finn"),
        ("Table 1: Amara, Ben, Zoë\nTable 2: Dev, Elif, Finn", "Amara|Ben|Zoë|Dev|Elif|Finn"),
        ("Okafor, Amara\nBen Smith\nRoux, Zoë", "Amara Okafor|Ben Smith|Zoë Roux"),
        ("Amara Okafor\nBen Smith\nRoux, Zoë", "Amara Okafor|Ben Smith|Zoë Roux"),
        ("Okafor, Amara\nKing, Jr., Leo\nRoux, Zoë", "Amara Okafor|Leo King Jr.|Zoë Roux"),
        ("Okafor, Amara\nKing, Leo, Jr.\nRoux, Zoë", "Amara Okafor|Leo King Jr.|Zoë Roux"),
        (
            "García López, María José\nRuiz Gil, Juan Luis",
            "María José García López|Juan Luis Ruiz Gil",
        ),
        ("García López\tMaría\nRuiz Gil\tJuan", "María García López|Juan Ruiz Gil"),
        ("García;López;María\nRuiz;Gil;Juan", "María García López|Juan Ruiz Gil"),
        ("Amara,Grace,Okafor\nBen,Leo,Smith\nZoë,Anna,Roux", "Amara Okafor|Ben Smith|Zoë Roux"),
        (
            "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Juan\nPop;;Ana",
            "Juan Ruiz Gil|Ana Pop",
        ),
        ("Apellidos y nombre\nRuiz Gil Juan Luis", "Juan Luis Ruiz Gil"),
        ("First,Last\nSuharto,\nAmara,Page\nMax,List", "Suharto|Amara Page|Max List"),
        (
            "Amara Page\nMax Mark\nAutumn Winter\nDes Page\nMy",
            "Amara Page|Max Mark|Autumn Winter|Des Page|My",
        ),
        ("Amara\nNia\nBen\nNoé\nMark\nIne", "Amara|Nia|Ben|Noé|Mark|Ine"),
        ("Nia,Jones\nBen,Last\nZoë,Child", "Nia Jones|Ben Last|Zoë Child"),
        ("Zoë,Child\nBen,Smith\nAmara,Parent", "Zoë Child|Ben Smith|Amara Parent"),
        ("Patel, Sam\nPatel, Sam\nPrice, Sam", "Sam Patel|Sam Patel|Sam Price"),
        ("Tanui, Kip\nTanui, Wren\nTanui, Ash", "Kip Tanui|Wren Tanui|Ash Tanui"),
        ("Kip\tTanui\nKip\tOdell\nKip\tBirch", "Kip Tanui|Kip Odell|Kip Birch"),
        ("Henry, Ben\nRose, Amara", "Ben Henry|Amara Rose"),
        ("De La Tour, Jean Luc", "Jean Luc De La Tour"),
        ("Kip, Wren, Ash\nBo, Cy, Di", "Kip|Wren|Ash|Bo|Cy|Di"),
        ("TJ Smith\nAJ Jones", "TJ Smith|AJ Jones"),
        ("McDONALD Seán\nD'ARC Jeanne Marie", "Seán McDONALD|Jeanne Marie D'ARC"),
        ("Sam P.\nSam R.\nA. Okafor", "Sam P.|Sam R.|A. Okafor"),
        ("Pupil 1\nPupil 2\nStudent 3\nChild 4", "Pupil 1|Pupil 2|Student 3|Child 4"),
        ("First,Last\nGiven1,Family1\nGiven2,Family2", "Given1 Family1|Given2 Family2"),
        ("1. Kip 2. Wren", "Kip|Wren"),
        ("1) Okafor, Amara 2) Roux, Zoë", "Amara Okafor|Zoë Roux"),
        ("1. Kip Tanui 3. Ash Birch\n2. Wren Odell", "Kip Tanui|Ash Birch|Wren Odell"),
        ("i. Kip\nii. Wren\niv) Ash", "Kip|Wren|Ash"),
        ("Kip\n2. Wren\n3. Ash\n4. Bo", "Kip|Wren|Ash|Bo"),
        ("1. Kip\n2. Wren\n3. Ash\nBo Dale", "Kip|Wren|Ash|Bo Dale"),
        ("Amara\n- Wren\n- Ash\n- Bo", "Amara|Wren|Ash|Bo"),
        ("Jean - Luc Martin\nBen Smith - absent", "Jean-Luc Martin|Ben Smith"),
        ("First,Last\nJean - Luc,Smith - Jones", "Jean-Luc Smith-Jones"),
        ("Vorname;Namenszusatz;Name\nAnna;von;Berg\nBen;;Roth", "Anna von Berg|Ben Roth"),
        ("Name,Exit date\nKip,01/01/1900\nWren,\nAsh,", "Kip|Wren|Ash"),
        ("Kip / Wren", "Kip|Wren"),
        ("• Kip • Wren • Ash", "Kip|Wren|Ash"),
        ("Kip - Wren - Ash", "Kip|Wren|Ash"),
        ("Kip  Wren  Ash", "Kip|Wren|Ash"),
        ("Kip  Tanui", "Kip Tanui"),
        ("Kip and Wren", "Kip|Wren"),
        ("Year 5: Amara, Ben, Kip", "Amara|Ben|Kip"),
        ("Tom Lee, Amy Day\nBen Fox, Zoë Li", "Tom Lee|Amy Day|Ben Fox|Zoë Li"),
        (
            "Etxeberria Aguirre, Iker Aitor\nZubiri Olano, Unai",
            "Iker Aitor Etxeberria Aguirre|Unai Zubiri Olano",
        ),
        ("Last,First\nTanui,Kip\n\nFirst,Last\nWren,Odell", "Kip Tanui|Wren Odell"),
        ("Last,First\nTanui,Kip\nFirst,Last\nWren,Odell", "Kip Tanui|Wren Odell"),
        (
            "amara okafor\nben smith\nkip tanui\nbo ash elm",
            "amara okafor|ben smith|kip tanui|bo ash elm",
        ),
        ("PUPIL 1\nPUPIL 2", "PUPIL 1|PUPIL 2"),
        ("ROUX Zoë\nOKAFOR Amara\nSmith, Ben", "Zoë ROUX|Amara OKAFOR|Ben Smith"),
        ("LI Na\nWU Bo", "Na LI|Bo WU"),
        ("First name,Last initial\nSam,P\nSam,R", "Sam P|Sam R"),
        ("First,Last\nChris,Null\nTom,NULL", "Chris Null|Tom"),
        ("Tom Lee\nAnna Register\nBen Boys", "Tom Lee|Anna Register|Ben Boys"),
        ("A B\nC D\nE F\nAna de los Ríos de la Cruz", "A B|C D|E F|Ana de los Ríos de la Cruz"),
        ("Kip Tanui,absent\nWren Odell,7\nAsh Birch,8", "Kip Tanui|Wren Odell|Ash Birch"),
        ("Amara\nBen Smith\nZoë Roux\nKip Tanui", "Amara|Ben Smith|Zoë Roux|Kip Tanui"),
        ("Dan Evans (EAL, FSM)\nAnn Day", "Dan Evans|Ann Day"),
        ("Dan Evans (EAL, FSM), Ann Day, Bo Li", "Dan Evans|Ann Day|Bo Li"),
        ("Sam (B)\nSam (G)", "Sam (B)|Sam (G)"),
        ("Lowe, Dean III\nHolt, Marcus Jr.", "Dean Lowe III|Marcus Holt Jr."),
        ("Last,First\nLowe,Dean III", "Dean Lowe III"),
        ("Adi,Wu,student\nIme,Last,student", "Adi Wu|Ime Last"),
        ("- Kip Day\n- Meno Child\n- Adi Last (5O)", "Kip Day|Meno Child|Adi Last"),
        ("Nom / Last name;Prénom / First name\nde Wit;Sil", "Sil de Wit"),
        ("Adi Child\nIme Last\nMeno Khan", "Adi Child|Ime Last|Meno Khan"),
        ("Kip\nWren\nAsh\n\nKip\nWren\nAsh", "Kip|Wren|Ash"),
        ("1. Kip\n2. Bo\n3. Bo\n4. Ash\n5. Cy\n" * 3 + "Di", "Kip|Bo|Bo|Ash|Cy|Di"),
        ("Kip\nWren\nAsh\nWren\nKip\nAsh", "Kip|Wren|Ash|Wren|Kip|Ash"),
        ("林晓彤,女\n周子轩,男\n吴雨桐,女", "林晓彤|周子轩|吴雨桐"),
        ("王芳\n李娜", "王芳|李娜"),
        ("王芳、李娜，张伟", "王芳|李娜|张伟"),
        ("ZoÃ« MÃ¼ller", "Zoë Müller"),
        (
            '<b>Ben</b>\n"Zo" O\'Neill\nZoë 🎲\n🦊\n=1+1\nA & B',
            '<b>Ben</b>|"Zo" O\'Neill|Zoë 🎲|🦊|=1+1|A & B',
        ),
    ],
)
def test_what_teachers_type(text, expected):
    assert names(text) == expected.split("|")


@pytest.mark.parametrize(
    "text",
    [
        "Kip\tTanui\nWren\tOdell",
        "Kip Tanui\tWren Odell\nAsh Birch\tBo Dale\nCy Elm\tDi Fir",
        "Okafor Amara\nRoux Zoë\nSmith Ben",
        "Amara, Ben, Chloé",
        "Name,,Name\nAmara,,Ben",
        "Zo? M?ller",
        "name,fname\nAnaya,Rohit",
        "Amara Okafor\nOtters\nBen Smith\nZoë Roux",
        "Kip2\tTanui\nWren2\tOdell",
        "Name,Class\nAmara,5O\nBen,5P",
        "1. Kip\n2. Wren\n3. Ash\nBo",
        "Maple Tree\n\nAmara Okafor\nBen Smith\nZoë Roux",
        "Amara Okafor\nBen Smith\nZoë Roux\n\nBring dice",
        "Maple Tree\nOkafor, Amara\nSmith, Ben\nRoux, Zoë",
    ],
)
def test_a_guess_is_always_owned_up_to(text):
    assert reading(text).doubts


@pytest.mark.parametrize("shape", ["sims", "moodle", "bullets", "capitals first", "quoted"])
def test_a_plain_list_raises_no_doubt(shape):
    assert reading(listing(*SHAPES[shape])).doubts == []


def test_skipped_rows_come_with_their_reasons():
    found = reading((SAMPLES / "oneroster.csv").read_bytes())
    assert [(entry.row.number, entry.text, entry.why) for entry in found.skipped] == [
        (2, "Tessa Teacher", Why.ADULT),
        (8, "Leo Leaver", Why.LEFT),
    ]


def test_namesakes_with_their_own_ids_stay_two():
    assert len(names("ID,Name\n1,Sam Patel\n2,Sam Patel")) == 2
    assert len(names("Name,Email\nSam Patel,n/a\nSam Patel,n/a")) == 2
    assert len(names("ID,Name\n0,Sam Patel\n0,Sam Patel\n0,Ben Smith")) == 3
    assert len(names("Email,ID,Name\nhome@s.example,1,Sam Patel\nhome@s.example,2,Sam Patel")) == 2


def test_headings_repeated_on_each_page_are_not_pupils():
    page = listing("Surname,Forename", "{f},{g}", "Page 1")
    assert names(page * 2) == THREE * 2
