"""Common names, used only as a hint to which way round a list without headings is written.

Names that are often both, such as Thomas and Martin, are in neither set.
"""

from races.names import plain_words


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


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


def givenness(text: str) -> int:
    """1 when it starts with a common given name, -1 with a common surname, or else 0."""
    first = next(iter(plain_words(text)), "")
    return (first in _GIVEN) - (first in _FAMILY)
