"""The real races behind the games."""

from fractions import Fraction

from django.utils.translation import gettext as _

from races.activities import pictures
from races.activities.answers import Choice, Estimate, Number
from races.activities.sheet import Question, Setting, Sheet


def marathon_story(setting: Setting) -> Sheet:
    questions = [
        Question(
            _("How did the marathon get its name?"),
            Choice([_("From a runner"), _("From a place"), _("From a king")], 1),
            _("Where did the messenger start?"),
            _("Marathon is a place on the coast of Greece."),
            pictures.messenger(),
            _(
                "In 490 BC, the army of Athens beat the Persians at Marathon, in Greece. Legend "
                "says that a messenger ran about 40 km to Athens, gasped “We have won!” and fell "
                "down dead. It may not be true: the oldest tellings we have were written hundreds "
                "of years later."
            ),
        ),
        Question(
            _("Louis took about 3 hours to run 40 km. About how many km is that each hour?"),
            Estimate(Fraction(40, 3), _("km"), metres=Fraction(1000)),
            _("Share 40 km between 3 hours."),
            _("40 ÷ 3 is about 13 km each hour."),
            pictures.stadium(),
            _(
                "The first modern Olympic Games were in Athens in 1896. They had a race of about "
                "40 km from Marathon, to honour the legend. Spyridon Louis, a Greek water carrier, "
                "won it in just under 3 hours. Today’s 42.195 km comes from the London Games of "
                "1908. Women got an Olympic marathon only in 1984."
            ),
        ),
        Question(
            _("What has happened to a runner who “hits the wall”?"),
            Choice(
                [_("They took a wrong turn"), _("They tripped"), _("They ran low on fuel")],
                2,
            ),
            _("There are no real bricks. What do muscles need?"),
            _("Their stored sugar has run low. That is why the game’s wall comes late on."),
            pictures.wall(),
            _(
                "Your body keeps a store of sugar, called glycogen, to power your muscles. After "
                "about 30 km of running it can run low. Suddenly your legs feel like stone. "
                "Runners call this “hitting the wall”. A steady pace and a snack on the way help "
                "to keep it off."
            ),
        ),
    ]
    return Sheet(_("A messenger, a water carrier and a wall that nobody can see."), questions)


def swimming_story(setting: Setting) -> Sheet:
    questions = [
        Question(
            _("How many times does a swimmer turn in a 100 m race in a 25 m pool?"),
            Number(100 // 25 - 1, _("times")),
            _("Count the lengths. There is no turn after the last one."),
            _("100 ÷ 25 = 4 lengths, with 3 turns between them. A 50 m pool has only 1 turn."),
            pictures.two_pools(),
            _(
                "Racing pools are 25 m long (short course) or 50 m long (long course). The "
                "Olympics use 50 m. Pushing off a wall is quicker than swimming, so times are "
                "faster in a short pool, and each kind has its own records."
            ),
        ),
        Question(
            _("By how much did Phelps win?"),
            Number(Fraction("50.59") - Fraction("50.58"), _("seconds")),
            _("Take 50.58 from 50.59. Your answer starts 0.0…"),
            _("50.59 − 50.58 = 0.01 seconds: one hundredth. A blink takes far longer."),
            pictures.stopwatch(),
            _(
                "A pad on the wall stops each swimmer’s clock, to a hundredth of a second. In the "
                "2008 Olympic 100 m butterfly, Michael Phelps took 50.58 seconds and Milorad Čavić "
                "took 50.59."
            ),
        ),
        Question(
            _("Which medal went to the next swimmer home?"),
            Choice([_("Gold"), _("Silver"), _("Bronze")], 2),
            _("Two swimmers finished ahead of her. So what place was she in?"),
            _("She was third, so she won bronze. Nobody got silver. Our game does the same."),
            pictures.shared_gold(),
            _(
                "Equal times share the place. In the 2016 Olympic 100 m freestyle, Simone Manuel "
                "and Penny Oleksiak both took 52.70 seconds. Each won a gold medal."
            ),
        ),
        Question(
            _("What does a false start cost a real swimmer?"),
            Choice([_("One second"), _("Just a warning"), _("The whole race")], 2),
            _("What does “disqualified” mean?"),
            _("They are out. Our game is kinder: with false starts on, you miss only one round."),
            pictures.starting_block(),
            _(
                "At “Take your marks”, swimmers must keep still. Anyone who starts before the "
                "signal has made a false start and is disqualified. There is no second chance."
            ),
        ),
    ]
    return Sheet(_("Four years of training, and it comes down to a fingertip."), questions)
