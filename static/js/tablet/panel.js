// Draws the seats, and under them the keypad, the last entry, or word that its pupil has gone.
"use strict";

const Panel = (() => {
  const byId = (id) => document.getElementById(id);
  const panel = byId("entry");
  const form = byId("entry-form");
  const box = byId("turns");
  const words = panel.dataset;
  const { state } = Drafts;
  const { live, isGuessing, isFilled, firstEmpty } = Seats;
  const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  let wasTyping = false;

  function readBack(name, { number, turns }) {
    const result = turns === null ? words.sayUnfinished : +turns === 1 ? words.sayOne : words.sayResult;
    return fill(number === Seats.GUESS ? words.sayGuess : result, { name, turns });
  }

  // `isLogging`: the pupils have asked for the keypad in a stage that would not show it.
  function draw(isLogging) {
    const isPaused = "paused" in live();
    const [seat, slot] = [Drafts.seat(), Drafts.openSlot()];
    const hasSeats = Seats.all().length > 0;
    const showsEntry = !isPaused && !!state.pupil && ("wantsEntries" in live() || isLogging);
    if (isPaused && !panel.hidden) wasTyping = panel.contains(document.activeElement);
    panel.hidden = !showsEntry;
    byId("stage").hidden = isPaused || showsEntry;
    byId("log-turns").hidden = isPaused || showsEntry || !hasSeats || !("takesResults" in live());
    byId("stop-logging").hidden = !showsEntry || "wantsEntries" in live();
    panel.classList.toggle("is-guess", isGuessing());
    panel.parentElement.classList.toggle("is-finished", showsEntry && !!seat && !slot && Seats.all().every(hasFinished));
    Seats.all().forEach((one) => drawSeat(one, showsEntry));
    if (!showsEntry) return;
    form.hidden = !slot;
    byId("done").hidden = !seat || !!slot;
    byId("gone").hidden = !!seat;
    if (slot) drawForm(seat, slot);
    else if (seat) drawDone(seat);
    else drawGone();
    if (wasTyping) focus();
    wasTyping = false;
  }

  // An entry that is waiting to be sent will do, but not one that has been questioned.
  const hasFinished = (seat) => !firstEmpty(seat) && !Seats.slots(seat).some((slot) => slot.entry?.state === "doubt");

  function drawSeat(seat, showsEntry) {
    if (showsEntry && seat === Drafts.seat()) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
    const mark = (slot) => (slot.entry ? words.sayWaiting : slot.excluded ? words.sayLeftOut : "✓");
    const marks = Seats.slots(seat).filter(isFilled).map((slot) => `${slot.turns ?? "–"} ${mark(slot)}`);
    const typed = Drafts.of(seat.dataset.pupil);
    if (typed?.isCounted && typed.turns) marks.push(fill(words.saySoFar, typed));
    seat.querySelector("small").textContent = marks.slice(-3).join(", ") || (showsEntry ? words.sayToDo : "");
  }

  function drawForm(seat, slot) {
    const { name } = seat.dataset;
    const { turns, problem } = Drafts.current();
    const way = isGuessing() ? "keypad" : state.way;
    const isOneOfMany = Seats.slots(seat).length > 1 || slot.number > 1;
    const ask = isGuessing() ? words.askGuess : isOneOfMany ? words.askRace : words.askResult;
    byId("prompt").textContent = fill(ask, { name, number: slot.number });
    if (box.value !== turns) box.value = turns;
    const said = way === "counter" ? fill(words.sayCounting, { turns }) : readBack(name, { ...slot, turns: +turns });
    byId("read-back").textContent = /^\d+$/.test(turns) && !problem ? said : "";
    byId("problem").hidden = !problem;
    if (byId("problem").textContent !== (problem || "")) byId("problem").textContent = problem || "";
    byId("ways").hidden = byId("count-hint").hidden = isGuessing();
    for (const button of form.querySelectorAll("[data-way]")) {
      button.setAttribute("aria-pressed", button.dataset.way === way);
      byId(button.dataset.way).hidden = button.dataset.way !== way;
    }
  }

  function drawDone(seat) {
    const filled = Seats.slots(seat).filter(isFilled);
    const last = filled.find((slot) => slot.entry) || filled.find((slot) => slot.number === state.last) || filled.slice(-1)[0];
    byId("done").classList.toggle("is-saved", !last.entry && !last.excluded);
    byId("done-state").textContent = last.entry ? words.saySending : last.excluded ? words.sayExcluded : words.saySaved;
    byId("done-words").textContent = readBack(seat.dataset.name, last);
    byId("done-excluded").hidden = !last.excluded;
    const seats = Seats.all();
    const place = seats.indexOf(seat);
    const next = [...seats.slice(place + 1), ...seats.slice(0, place)].find(firstEmpty);
    const empty = firstEmpty(seat);
    const offers = [
      next && [fill(words.sayNext, next.dataset), next, firstEmpty(next)],
      empty && [fill(words.sayRace, empty), seat, empty],
      ...filled.map((slot) => [fill(words.sayChange, { turns: slot.turns ?? "–" }), seat, slot]),
    ].filter(Boolean);
    const buttons = offers.map(([label, whose, slot]) => {
      const button = document.createElement("button");
      button.className = isFilled(slot) ? "btn" : "btn btn-primary btn-lg";
      button.textContent = label;
      Object.assign(button.dataset, { whose: whose.dataset.pupil, number: slot.number, was: JSON.stringify(slot.was) });
      return button;
    });
    const row = byId("done-buttons");
    // A question about this entry comes before anything else.
    row.hidden = last.entry?.state === "doubt";
    // Left alone when nothing has changed, so that a redraw does not take the focus away.
    if (row.innerHTML === buttons.map((button) => button.outerHTML).join("")) return;
    const places = (all) => [...all].map(({ dataset }) => `${dataset.whose}/${dataset.number}`).join();
    if (places(row.children) !== places(buttons)) settle(300);
    row.replaceChildren(...buttons);
  }

  function drawGone() {
    const turns = Drafts.of(state.pupil)?.turns;
    byId("gone-words").textContent = fill(words.sayGone, state);
    byId("gone-draft").textContent = turns ? fill(words.sayGoneWith, { ...state, turns }) : "";
  }

  const focus = () => (form.hidden ? panel.querySelector(".entry-done:not([hidden])") : box)?.focus({ preventScroll: true });
  const settle = (time) => DiceRaces.settle(panel, time);

  // Our keypad takes the place of the tablet's own keyboard.
  box.inputMode = "none";
  return { words, fill, readBack, draw, focus, settle, isShown: () => !panel.hidden };
})();
