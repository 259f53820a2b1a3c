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
