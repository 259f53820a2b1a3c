from classroom.models.activities import ActivityAnswer
from classroom.models.classes import Pupil, SchoolClass
from classroom.models.designs import CourseTest, Maker, TableDesign
from classroom.models.lessons import Attendance, Lesson, Level, Tablet
from classroom.models.passes import LessonPass, Pairing, PassKind
from classroom.models.questions import OwnQuestion, PupilAnswer, SentQuestion
from classroom.models.racing import Entry, LessonRace
from classroom.models.results import Prediction, Receipt, Result, Source
from classroom.models.rolls import RollList
from classroom.models.sharing import ClassShare, LessonOffer
from classroom.models.teachers import Teacher

__all__ = [
    "ActivityAnswer",
    "Attendance",
    "ClassShare",
    "CourseTest",
    "Entry",
    "Lesson",
    "LessonOffer",
    "LessonPass",
    "LessonRace",
    "Level",
    "Maker",
    "OwnQuestion",
    "Pairing",
    "PassKind",
    "Prediction",
    "Pupil",
    "PupilAnswer",
    "Receipt",
    "Result",
    "RollList",
    "SchoolClass",
    "SentQuestion",
    "Source",
    "TableDesign",
    "Tablet",
    "Teacher",
]
