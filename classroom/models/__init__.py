from classroom.models.classes import Pupil, SchoolClass
from classroom.models.lessons import Attendance, Lesson, Level, Tablet
from classroom.models.racing import Entry, LessonRace
from classroom.models.results import Prediction, Receipt, Result, Source
from classroom.models.teachers import Teacher

__all__ = [
    "Attendance",
    "Entry",
    "Lesson",
    "LessonRace",
    "Level",
    "Prediction",
    "Pupil",
    "Receipt",
    "Result",
    "SchoolClass",
    "Source",
    "Tablet",
    "Teacher",
]
