"""Tablets, seats, late and repeated entries, the grid and races, interleaved at random.

Every tap goes through a real view and is made from a screen that may be out of date. After each,
the results may differ only as that tap allowed.
"""

import re
from random import Random
from uuid import uuid4

from django.db import transaction
from django.test import Client
from django.urls import reverse
from hypothesis import Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from classroom.lessons import lifecycle
from classroom.models import Lesson, Teacher
from races.play import writes
from tests import cast
from tests.classroom.lessons.races.class_races import SPLASH, draw, racers
from tests.classroom.tablets.stand_ins import PACES, Run, Sent, Tablet, stored
from tests.dice import Remote


@seed(1)
class Classroom(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undoing = transaction.atomic()
        self.undoing.__enter__()

    @initialize(lot=st.integers(0, 10**6))
    def start_the_lesson(self, lot):
        self.random = Random(lot)
        writes.source.seed(lot)
        teacher, self.teacher = Teacher.objects.get(), Client()
        self.teacher.force_login(teacher)
        school_class = cast.make_class(teacher, list(PACES))
        self.ids = {pupil.name: str(pupil.pk) for pupil in school_class.pupils.all()}
        lesson = lifecycle.start(school_class, SPLASH)
        self.lesson, self.asked, self.most_asked = str(lesson.pk), {}, 0
        self.stored, self.sent, self.runs, self.seated = {}, [], {}, {}
        self.tablets = [Tablet(lesson), Tablet(lesson)]
        self.ask_for(2)
        self.teach("pace", stage="race")
        self.sit(0, {"Amara", "Ben"})
        self.sit(1, {"Chloé"})
        self.open_the_grid()
        self.aimed = ("Amara", 1)
        self.log("2", is_online=True, polls=True)

    def teardown(self):
        transaction.set_rollback(True)
        self.undoing.__exit__(None, None, None)

    @rule()
    def somebody_taps(self):
        """One weighted rule: given several, Hypothesis switches most off in each lesson."""
        choose = self.random.choice
        tablet, names, either = choose([0, 1]), list(PACES), [True, False]
        who = sorted(self.random.sample(names, choose([1, 2, 2, 3])))
        # Faults need a clash, so a write often aims at the race that was last written.
        self.aimed = choose([self.aimed, self.aimed, (choose(names), choose([0, 1, 1, 2, 2, 3]))])
        taps = [
            (6, self.log, choose("1234"), choose(either), choose(either)),
            (7, self.deliver, choose([0, 0, 1, 1, 2, 3]), choose(either)),
            (3, self.save_the_grid, choose(["6", "7", "x", "", ""]), choose(either)),
            (2, self.poll, tablet),
            (2, self.sit, tablet, who),
            (1, self.race_at_a_table, tablet, choose([1, 6])),
            (1, self.race_on_the_board, who, choose([1, 6])),
            (2, self.finish_or_undo_a_race, choose([0, 0, 1])),
            (1.5, self.ask_for, choose([1, 2, 3])),
            (0.5, self.mark, choose(names), choose(either)),
            (0.7, self.play_another_game),
        ]
        [(_, tap, *arguments)] = self.random.choices(taps, [tap[0] for tap in taps])
        note(f"    {tap.__name__}{tuple(arguments)}, aiming at {self.aimed}")
        tap(*arguments)

    def teach(self, route, *args, **fields):
        response = self.teacher.post(reverse(route, args=[self.lesson, *args]), fields)
        assert response.status_code == 302
        return response

    def changes(self):
        """What has changed since the last look, as {slot: (old, new)}."""
        before, self.stored = self.stored, stored()
        slots = before.keys() | self.stored.keys()
        pairs = {slot: (before.get(slot, "none"), self.stored.get(slot, "none")) for slot in slots}
        return {slot: (old, new) for slot, (old, new) in pairs.items() if old != new}

    # Seats

    def sit(self, tablet, who):
        here = self.tablets[tablet]
        chosen = {"pupil": [self.ids[name] for name in who]}
        here.look(here.client.post(reverse("tablet_names"), chosen, follow=True).text)
        self.seated = {name: at for name, at in self.seated.items() if at is not here}
        self.seated |= dict.fromkeys(who, here)
        assert not self.changes()

    def poll(self, tablet):
        here = self.tablets[tablet]
        response = here.client.get(here.poll_url, headers={"HX-Request": "true"})
        if "HX-Redirect" in response:
            response = here.client.get(reverse("tablet_poll", args=[self.lesson]))
        if response.status_code == 200:
            here.look(response.text)
        assert here.seats.keys() == {name for name, at in self.seated.items() if at is here}
        assert here.shown == {
            slot: turns
            for slot, turns in self.stored.items()
            if slot[0] == self.lesson and slot[1] in here.seats
        }, "A tablet that has just polled shows something else than is stored."

    # Entries

    def log(self, turns, is_online, polls):
        name, number = self.aimed
        # A tablet that has not polled may still show a pupil who has left it.
        here = next((one for one in self.tablets if name in one.seats), None)
        if here is None:
            return
        slot = (here.lesson, name, min(number, here.races_each))
        waiting = [one for one in self.sent if (one.tablet, one.slot) == (here, slot)]
        waiting = [one for one in waiting if not one.is_spent]
        seen = {here.shown.get(slot, "none"), *(one.fields["turns"] for one in waiting)}
        fields = {"key": uuid4(), "pupil": here.seats[name], "number": slot[2], "turns": turns}
        fields |= {"was": sorted(seen), "replaces": [one.fields["key"] for one in waiting]}
        self.sent.append(Sent(here, slot, fields, seen, earlier_tries=waiting))
        if is_online:
            self.deliver(0, says_yes=False)
        if polls:
            self.poll(self.tablets.index(here))

    def deliver(self, back, says_yes):
        entry = self.sent[-1 - back % len(self.sent)]
        lesson, _name, number = entry.slot
        url, turns = reverse("log_entry", args=[lesson]), entry.fields["turns"]
        held = self.stored.get(entry.slot, "none")
        response = entry.tablet.client.post(
            url, entry.fields, headers={"Accept": "application/json"}
        )
        assert response.status_code == 200, "An entry missed the game that it was played in."
        reply, changes = response.json(), self.changes()
        assert changes.keys() <= {entry.slot}, "An entry landed on another pupil, race or game."
        is_beyond = held == "none" and number > self.asked[lesson]
        if changes:
            assert not entry.is_spent, "An entry was applied twice, or after its replacement."
            assert held in entry.seen, "An entry replaced a newer value unasked."
            assert not is_beyond, "An entry went beyond the races asked for."
            assert (changes[entry.slot][1], reply["state"]) == (turns, "saved")
        if reply["state"] == "saved":
            is_stored = self.stored.get(entry.slot) == turns
            assert is_stored or (entry.is_spent and reply["message"]), "Saved! was not true."
            for one in (entry, *entry.earlier_tries):
                one.is_spent = True
        elif reply["state"] == "refused":
            assert is_beyond
        else:
            is_about_rarity = reply["can_change"]
            assert is_about_rarity or held not in entry.seen, "A needless question."
            if says_yes:
                # The yes is sent whenever this entry is next delivered.
                entry.fields, entry.seen = entry.fields | reply["yes"], {held}

    # The grid

    def open_the_grid(self):
        self.grid_url = reverse("lesson_results", args=[self.lesson])
        page = self.teacher.get(self.grid_url).text
        self.boxes = dict(re.findall(r'name="was-([^"]+)" value="([^"]*)"', page))

    def save_the_grid(self, typed, is_fresh):
        if is_fresh:
            self.open_the_grid()
        name, number = self.aimed
        box, slot = f"{self.ids[name]}-{number}", (self.grid_url.split("/")[2], name, number)
        if box not in self.boxes:
            return
        form = self.boxes | {f"was-{name}": was for name, was in self.boxes.items()}
        form |= {box: typed, f"sure-{box}": typed}
        assert self.teacher.post(self.grid_url, form).status_code in (200, 302)
        changes = self.changes()
        assert not is_fresh or self.stored.get(slot, "") == typed
        assert changes.keys() <= {slot}, "The grid wrote a box that the teacher did not change."
        if changes:
            meant = (self.boxes[box] or "none", typed or "none")
            assert changes[slot] == meant, "The grid replaced a newer value unasked."
            assert slot[2] <= self.most_asked

    # Races on screen

    def race_at_a_table(self, tablet, rolls):
        client = self.tablets[tablet].client
        self.begin(client, client.post(reverse("table_race", args=[self.lesson])), rolls)

    def race_on_the_board(self, who, rolls):
        picked = [self.ids[name] for name in who]
        self.begin(self.teacher, draw(self.teacher, Lesson(pk=self.lesson), picked=picked), rolls)

    def begin(self, client, response, rolls):
        url = response.get("Location", "")
        if "/races/" in url:
            remote = Remote(client, url)
            if url not in self.runs:
                self.runs[url] = Run(remote.onwards(), self.lesson, racers(remote))
            self.runs[url].remote = remote
            self.run(self.runs[url], rolls)
        assert not self.changes()

    def finish_or_undo_a_race(self, back):
        runs = [run for run in self.runs.values() if run.lesson == self.lesson]
        if not runs:
            return None
        run = runs[-1 - back % len(runs)]
        if run.rolled < len(run.rolls):
            return self.run(run, len(run.rolls))
        version = run.race.version
        run.remote.move("undo")
        run.rolled -= run.race.version != version
        for slot, (old, new) in self.changes().items():
            assert (old, new) == (run.made.get(slot), "none"), "Undo took a result not its own."
        return None

    def run(self, run, rolls):
        for total in run.rolls[run.rolled :][:rolls]:
            version = run.race.version
            run.remote.real(total)
            if run.race.version == version:
                break
            run.rolled += 1
        for slot, (old, new) in self.changes().items():
            lesson, name, number = slot
            assert (lesson, name in run.names) == (run.lesson, True)
            assert new == str(PACES[name]), "A race's result landed on another pupil."
            assert old == "none", "A race replaced a result."
            assert number <= self.asked[lesson], "A race went beyond the races asked for."
            run.made[slot], self.aimed = new, (name, number)

    # The teacher

    def ask_for(self, races_each):
        self.teach("lesson_plan", races_each=races_each, level="younger")
        self.asked[self.lesson], self.most_asked = races_each, max(self.most_asked, races_each)
        assert not self.changes()

    def mark(self, name, is_absent):
        self.teach("mark_absent", self.ids[name], absent=str(is_absent).lower())
        if is_absent:
            self.seated.pop(name, None)
        assert not self.changes()

    def play_another_game(self):
        # A game with nothing in it would be replaced, and not followed.
        if not any(slot[0] == self.lesson for slot in self.stored):
            return
        plan = {"races_each": 2, "level": "younger", "game": SPLASH.game} | SPLASH.changes()
        url = f"{reverse('next_lesson', args=[self.lesson])}?game={SPLASH.game}"
        self.lesson = self.teacher.post(url, plan).url.split("/")[2]
        assert Lesson.objects.get(pk=self.lesson).rules == SPLASH
        self.asked[self.lesson] = 2
        self.teach("pace", stage="race")
        assert not self.changes()


def test_no_result_goes_astray_replaces_a_newer_one_or_exceeds_the_races_asked(owner, monkeypatch):
    monkeypatch.setattr(writes, "source", Random())
    # Shrinking a lesson takes minutes. A failure prints its steps, which is enough to follow.
    quick = settings(max_examples=6, stateful_step_count=60, phases=[Phase.generate])
    run_state_machine_as_test(Classroom, settings=quick)
