// One tablet, several pupils: whose go it is, what each was typing, and what has been saved.
// It needs no network, so it carries on when the Wi-Fi drops.
"use strict";

const Table = (() => {
  const GUESS = 0;
  const NAME = "dicerace-table";
  const byId = (id) => document.getElementById(id);
  const panel = byId("entry");
  const form = byId("entry-form");
  const box = byId("turns");
  const url = form.getAttribute("action");
  const words = panel.dataset;
  const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

  // `drafts` is by "pupil/number". `open` has the race that each pupil is entering or changing.
  let state = { lesson: words.lesson, drafts: {}, open: {}, way: "keypad" };
  const asked = new URLSearchParams(location.search);
  let scene = byId("live").dataset.scene;
  let isLogging = asked.has("log");
  let wasTyping = false;
  let isPollOvertaken = false;
  let settling;

  // Another tab on this tablet may have typed since this one last looked.
  function recall() {
    const kept = Shelf.read(NAME, {});
    if (kept.lesson === words.lesson) state = kept;
  }

  const live = () => byId("live").dataset;
  const isGuessing = () => "guessing" in live();
  const seats = () => [...document.querySelectorAll("[data-pupil]")];
  const seat = () => seats().find((one) => one.dataset.pupil === state.pupil) || seats()[0];
  const openKey = (one) => `${one.dataset.pupil}/${isGuessing()}`;

  // A pupil's races in this stage: each with its turns, if any, and whether the server has it.
  function slots(one) {
    const found = new Map();
    const wanted = isGuessing() ? [GUESS] : Array.from({ length: live().racesEach }, (_, i) => i + 1);
    for (const number of wanted) found.set(number, { number });
    const put = (number, turns, state) => {
      if ((number === GUESS) === isGuessing()) found.set(number, { number, turns, state, isSaved: state === "saved" });
    };
    for (const [number, turns] of Object.entries(JSON.parse(one.dataset.saved))) put(+number, turns, "saved");
    for (const entry of Outbox.entries()) {
      if (entry.url === url && entry.pupil === one.dataset.pupil) put(entry.number, entry.turns, entry.state);
    }
    return [...found.values()];
  }

  const isFilled = (slot) => slot.turns !== undefined;
  const firstEmpty = (one) => slots(one).find((slot) => !isFilled(slot));

  // The race that the keypad is for. There is none while the pupil is shown their last entry.
  function openSlot(one = seat()) {
    if (!one) return undefined;
    const all = slots(one);
    return all.find((slot) => slot.number === state.open[openKey(one)]) || (all.some(isFilled) ? undefined : all[0]);
  }

  function draft() {
    const key = `${seat().dataset.pupil}/${openSlot().number}`;
    return (state.drafts[key] = state.drafts[key] || { turns: "" });
  }

  function readBack(name, { number, turns }) {
    const result = turns === null ? words.sayUnfinished : +turns === 1 ? words.sayOne : words.sayResult;
    return fill(number === GUESS ? words.sayGuess : result, { name, turns });
  }

  function draw() {
    const isPaused = "paused" in live();
    const showsEntry = !isPaused && !!seat() && ("wantsEntries" in live() || isLogging);
    if (isPaused && !panel.hidden) wasTyping = panel.contains(document.activeElement);
    panel.hidden = !showsEntry;
    byId("stage").hidden = isPaused || showsEntry;
    byId("log-turns").hidden = isPaused || showsEntry || !seat() || !("takesResults" in live());
    byId("stop-logging").hidden = !showsEntry || "wantsEntries" in live();
    panel.classList.toggle("is-guess", isGuessing());
    seats().forEach((one) => drawSeat(one, showsEntry));
    if (showsEntry) {
      const slot = openSlot();
      form.hidden = !slot;
      byId("done").hidden = !!slot;
      if (slot) drawForm(slot);
      else drawDone();
      if (wasTyping) focus();
      wasTyping = false;
    }
    Shelf.write(NAME, state);
  }

  function drawSeat(one, showsEntry) {
    if (showsEntry && one === seat()) one.setAttribute("aria-current", "true");
    else one.removeAttribute("aria-current");
    const marks = slots(one).filter(isFilled).map((slot) => `${slot.turns ?? "–"} ${slot.isSaved ? "✓" : words.sayWaiting}`);
    const typed = state.drafts[`${one.dataset.pupil}/${openSlot(one)?.number}`];
    if (typed?.isCounted && typed.turns) marks.push(fill(words.saySoFar, typed));
    one.querySelector("small").textContent = marks.slice(-3).join(", ") || (showsEntry ? words.sayToDo : "");
  }

  function drawForm(slot) {
    const { name } = seat().dataset;
    const { turns, problem } = draft();
    const way = isGuessing() ? "keypad" : state.way;
    const ask = isGuessing() ? words.askGuess : slots(seat()).length > 1 ? words.askRace : words.askResult;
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

  function drawDone() {
    const one = seat();
    const filled = slots(one).filter(isFilled);
    const last = filled.find((slot) => !slot.isSaved) || filled.find((slot) => slot.number === state.last) || filled.slice(-1)[0];
    byId("done").classList.toggle("is-saved", last.isSaved);
    byId("done-state").textContent = last.isSaved ? words.saySaved : words.saySending;
    byId("done-words").textContent = readBack(one.dataset.name, last);
    const place = seats().indexOf(one);
    const next = [...seats().slice(place + 1), ...seats().slice(0, place)].find(firstEmpty);
    const empty = firstEmpty(one);
    const offers = [
      next && [fill(words.sayNext, next.dataset), next, firstEmpty(next)],
      empty && [fill(words.sayRace, empty), one, empty],
      ...filled.map((slot) => [fill(words.sayChange, { turns: slot.turns ?? "–" }), one, slot]),
    ].filter(Boolean);
    const buttons = offers.map(([label, whose, slot]) => {
      const button = document.createElement("button");
      button.className = isFilled(slot) ? "btn" : "btn btn-primary btn-lg";
      button.textContent = label;
      Object.assign(button.dataset, { whose: whose.dataset.pupil, number: slot.number });
      return button;
    });
    // Left alone when nothing has changed, so that a redraw does not take the focus away.
    const row = byId("done-buttons");
    // A question about this entry comes before anything else.
    row.hidden = last.state === "doubt";
    if (row.innerHTML !== buttons.map((button) => button.outerHTML).join("")) row.replaceChildren(...buttons);
  }

  const focus = () => (form.hidden ? byId("done") : box).focus({ preventScroll: true });

  // A tap that was meant for the screen before must not press whatever is under the finger now.
  function settle(time) {
    panel.classList.add("is-settling");
    clearTimeout(settling);
    settling = setTimeout(() => panel.classList.remove("is-settling"), time);
  }

  function open(pupil, number, changes = {}) {
    if (pupil !== seat()?.dataset.pupil) document.dispatchEvent(new Event("table:switched"));
    state.pupil = pupil;
    isLogging = true;
    if (seat() && number !== undefined) state.open[openKey(seat())] = number;
    if (openSlot()) Object.assign(draft(), changes);
    draw();
    focus();
  }

  function type(changes) {
    // Pinned, so that a result from another screen does not close the keypad in mid-entry.
    state.open[openKey(seat())] = openSlot().number;
    Object.assign(draft(), { problem: "" }, changes);
    draw();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const slot = openSlot();
    if (!slot) return;
    const { pupil, name } = seat().dataset;
    const turns = draft().turns.trim().replace(/^0+(?=\d)/, "");
    if (!turns) return type({ problem: words.sayBlank });
    const source = draft().isCounted ? "counter" : "keypad";
    const corrects = !!draft().corrects;
    delete state.drafts[`${pupil}/${slot.number}`];
    delete state.open[openKey(seat())];
    state.last = slot.number;
    Outbox.add({ url, pupil, number: slot.number, turns, source, corrects, readBack: readBack(name, { ...slot, turns }) });
    focus();
    settle(400);
  });

  document.addEventListener("click", (event) => {
    const tapped = event.target.closest("[data-pupil][href], [data-whose], [data-way], #log-turns, #stop-logging");
    if (!tapped) return;
    event.preventDefault();
    const { pupil, whose, number, way } = tapped.dataset;
    if (whose) {
      const slot = slots(seats().find((one) => one.dataset.pupil === whose)).find((s) => s.number === +number);
      settle(300);
      return open(whose, +number, { corrects: isFilled(slot) });
    }
    if (tapped.id === "stop-logging") {
      isLogging = false;
      draw();
      return byId("log-turns").focus({ preventScroll: true });
    }
    if (!way) return open(pupil || state.pupil);
    state.way = way;
    draw();
  });

  document.addEventListener("outbox:saved", ({ detail: entry }) => {
    const one = seats().find((other) => entry.url === url && other.dataset.pupil === entry.pupil);
    if (one) one.dataset.saved = JSON.stringify({ ...JSON.parse(one.dataset.saved), [entry.number]: entry.turns });
    isPollOvertaken = true;
    DiceRaces.announce(`${words.saySaved} ${entry.readBack}`);
  });

  // A refusal goes straight back to the keypad while its pupil is still looking at it.
  document.addEventListener("outbox:refused", (event) => {
    const { pupil, number, turns, message, corrects } = event.detail;
    const isTheirs = event.detail.url === url && seat()?.dataset.pupil === pupil;
    if (!isTheirs || panel.hidden || openSlot() || (number === GUESS) !== isGuessing()) return;
    event.preventDefault();
    open(pupil, number, { turns, corrects, problem: message, isStale: true });
  });

  document.addEventListener("outbox:change", ({ detail: { pupil, number, turns, corrects } }) => {
    open(pupil, number, { turns, corrects, isStale: true });
  });
  document.addEventListener("outbox:yes", focus);
  document.addEventListener("outbox:changed", draw);

  // A poll that set out before a save would show the saved race as still to do.
  document.addEventListener("htmx:beforeRequest", () => { isPollOvertaken = false; });
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (isPollOvertaken) event.detail.shouldSwap = false;
  });

  document.addEventListener("htmx:afterSwap", () => {
    recall();
    if (live().scene !== scene) {
      // The tablet follows the teacher, unless that would snatch a result from under a finger.
      const wasGuessing = panel.classList.contains("is-guess");
      isLogging = !panel.hidden && !wasGuessing && !isGuessing() && !!openSlot() && !!draft().turns;
      if (!panel.hidden && wasGuessing !== isGuessing()) settle(900);
    }
    scene = live().scene;
    draw();
  });
  document.body.addEventListener("refresh", () => {
    recall();
    draw();
  });
  window.addEventListener("focus", recall);

  box.addEventListener("input", () => type({ turns: box.value, isStale: false }));
  // Our keypad takes the place of the tablet's own keyboard.
  box.inputMode = "none";
  recall();
  state.pupil = asked.get("pupil") || state.pupil;
  history.replaceState(null, "", location.pathname);
  draw();
  return { draft, type, fill };
})();
