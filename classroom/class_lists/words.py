"""What words give away: a first name, a title, an adult, a pupil who has left."""

import re
from itertools import pairwise

from races.names import plain_words


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Only ever a hint. Names that are often both, such as Thomas and Martin, are in neither set.
_GIVEN = vocabulary(
    """aaliyah aarav abdullah abigail ada adam adrian agathe ahmed aiden aisha alba alejandro alex
    alexander alfie alice alicia alma alvaro amara ambre amelia amelie amina amir amy ana andrea
    andrew anna antoine anton antonio archie aria arjun arlo arthur aurora ava axel ayla ben
    benjamin bella bruno caleb callum camila camille carla carlos carmen charlie charlotte chloe
    chris christopher clara claudia clementine connor daisy daniel daniela david diego dylan eleanor
    elena eli elias elif elijah elise eliza elizabeth ella ellie elsie emil emilia emily emma emre
    enzo eric erin esme ethan eva eve evelyn evie ezra fatima felix finley finn florence francisco
    freddie freya frieda gabriel george georgia grace greta hamza hana hanna hannah harry hazel
    henri henry holly hugo ibrahim ida imogen ines irene isaac isabel isabella isabelle isla ivan
    ivy jack jacob jade jakob jan jane jasmine javier jayden jean jeanne jessica joe johanna john
    jonah jonas jorge jose joseph joshua juan jules julia julian julie juliette kai karl kate katie
    kevin lara laura layla lea leah lena leni leo leon leonie levi liam lila lilly lily lina lisa
    logan lola lotte louis louise luca lucas lucia lucie lucy luis luisa lukas luke luna madison
    mael maja manon manuel marc marco marcos maria marie mario mark marta martina mary maryam mateo
    mathis matilda matteo matthew max maxime maximilian maya mia michael miguel mila millie mohamed
    mohammed molly moritz muhammad natalia nathan nicolas niklas nina noah noemie nora nur olga
    oliver olivia omar oscar pablo paul paula pedro penelope peter phoebe pierre poppy priya rachel
    rafael raphael rebecca riley robert romane rosa rose rosie ruby sacha sam samuel santiago sara
    sarah scarlett sean sebastian sergio sienna sofia sophia sophie stella theo theodore tim tom
    tommy valentina valeria victor victoria violet william willow yasmin yusuf zara zoe
    adi ime meno"""
)
_FAMILY = vocabulary(
    """adams ahmad akhtar allen alonso alvarez anderson baker bauer becker begum bell bernard blanco
    bonnet braun brown campbell castillo castro chen clark clarke cohen collins cook cooper cruz
    davies davis diaz dubois dupont durand edwards evans fernandez fischer flores fontaine fournier
    garcia garnier girard gomez gonzalez green gupta gutierrez hall harris hartmann hernandez hill
    hoffmann hughes hussain jimenez johnson jones kaur khan king klein koch kowalski kruger kumar
    lambert lange lefebvre lefevre leroy lopez martinez mercier meyer miller mitchell molina moore
    morales moreau morel moreno morris muller munoz murphy navarro neumann nguyen nowak okafor
    ortega ortiz patel perez petit phillips price ramirez ramos richter rivera roberts robinson
    rodriguez romero rossi rousseau roux ruiz sanchez schafer schmidt schmitt schneider schroder
    schulz schwarz shah sharma silva singh smith suarez thompson torres turner vazquez wagner walker
    walsh ward watson weber white williams wilson wolf wood wright yilmaz young zimmermann da de del
    dos du la le van von"""
)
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
_GONE = vocabulary(
    """tobedeleted deleted inactive left leaver withdrawn dropped archived suspended transferred
    transferout movedaway movedout offroll notactive noton notenrolled graduated unenrolled former
    inactif sorti sortie radie radiee inaktiv ausgetreten abgemeldet abgang baja anulada trasladada
    inactivo"""
)
_HERE_AFTER_ALL = vocabulary(
    "transferredin transferredfrom notleft lefthanded lefthand futureleaver"
)


def heading_words(text: str) -> list[str]:
    """School systems run words together: "givenName", "siteAdministrator"."""
    return plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))


def phrases(text: str) -> set[str]:
    """Each word, and each two neighbours run together, as the tables of words have them."""
    words = heading_words(text)
    return {*words, *map("".join, pairwise(words))}


def givenness(text: str) -> int:
    """1 when it starts with a common given name, -1 with a common surname, or else 0."""
    first = next(iter(plain_words(text)), "")
    return (first in _GIVEN) - (first in _FAMILY)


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


def says_gone(text: str) -> bool:
    return bool((words := phrases(text)) & _GONE) and not words & _HERE_AFTER_ALL
