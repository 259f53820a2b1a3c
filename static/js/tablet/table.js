// One tablet, several pupils: what their taps, the outbox's replies and the teacher's moves do.
// It needs no network, so it carries on when the Wi-Fi drops.
"use strict";

const Table = (() => {
  const { GUESS, url, live, isGuessing } = Seats;
  const { state, seat, openSlot } = Drafts;
  const { words } = Panel;
  const box = document.getElementById("turns");
  const asked = new URLSearchParams(location.search);
  const seated = () => Seats.all().map((one) => one.dataset.pupil).join();
  let shown = { scene: live().scene, isGuessing: isGuessing(), seated: seated() };
  let isLogging = asked.has("log");

  function draw() {
    Panel.draw(isLogging);
    Outbox.draw();
    Drafts.keep();
  }

  function open(one, number, changes) {
    if (one !== seat()) document.dispatchEvent(new Event("table:switched"));
    Drafts.choose(one, number);
    isLogging = true;
    if (changes) Object.assign(Drafts.current(), changes);
    draw();
    Panel.focus();
  }

  function type(changes) {
    // Pinned, so that a result from another screen does not close the keypad in mid-entry.
    Drafts.choose(seat(), openSlot().number);
    Object.assign(Drafts.current(), { problem: "" }, changes);
    draw();
  }

  const tidy = (turns) => turns.trim().replace(/^0+(?=\d)/, "");

  function entryFrom({ isCounted, was = ["none"], ...draft }, { pupil, name }, number) {
    const turns = tidy(draft.turns);
    const source = isCounted ? "counter" : "keypad";
    return { url, pupil, number, turns, source, was, readBack: Panel.readBack(name, { number, turns }) };
  }

  // A number that was typed and never saved must not just vanish with its keypad.
  function askAboutUnsaved(game, isOver) {
    for (const [key, draft] of Object.entries(game.drafts)) {
      const [pupil, number] = [key.split("/")[0], +key.split("/")[1]];
      // A count that stopped in mid-race is no result.
      if (!isOver(number) || !tidy(draft.turns) || draft.isCounted || !Seats.find(pupil)) continue;
      const isTooLate = game === state && "revealed" in live();
      const word = isTooLate ? { state: "refused", message: words.sayTooLate } : { state: "doubt", message: words.sayUnsent };
      Drafts.drop(pupil, number);
      Outbox.add({ ...entryFrom(draft, Seats.find(pupil).dataset, number), ...word, url: game.url, isUnsent: true });
    }
  }

  const askAboutUnsavedGuesses = () => askAboutUnsaved(state, (number) => number === GUESS && !isGuessing());

  document.getElementById("entry-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const slot = openSlot();
    if (!slot) return;
    if (!tidy(Drafts.current().turns)) return type({ problem: words.sayBlank });
    state.last = slot.number;
    const entry = entryFrom(Drafts.current(), seat().dataset, slot.number);
    Drafts.drop(entry.pupil, entry.number);
    // It names the group that this page shows, wherever its pupil is by the time that it arrives.
    Outbox.add({ ...entry, group: words.group });
    Panel.focus();
    Panel.settle(400);
  });
  box.addEventListener("input", () => openSlot() && type({ turns: box.value, isStale: false }));

  document.addEventListener("click", (event) => {
    const tapped = event.target.closest("[data-pupil][href], [data-whose], [data-way], #log-turns, #stop-logging");
    if (!tapped) return;
    event.preventDefault();
    const { pupil, whose, number, was, way } = tapped.dataset;
    if (whose) {
      Panel.settle(300);
      open(Seats.find(whose), +number, { was: JSON.parse(was) });
    } else if (way) {
      state.way = way;
      draw();
    } else if (tapped.id === "stop-logging") {
      isLogging = false;
      draw();
      document.getElementById("log-turns").focus({ preventScroll: true });
    } else {
      open(pupil ? tapped : seat() || Seats.all()[0]);
    }
  });

  // An entry goes back to the keypad only for its own pupil, game and stage.
  const canChange = (entry) => entry.url === url && !!Seats.find(entry.pupil) && Seats.isInThisStage(entry.number);

  function reopen({ pupil, number, turns, source, was, reply }, problem) {
    const changes = { turns, problem, was: was || reply.yes.was, isCounted: source === "counter", isStale: true };
    open(Seats.find(pupil), number, changes);
  }

  document.addEventListener("outbox:reply", (event) => {
    const { detail: entry, detail: { reply } } = event;
    if (entry.url !== url) return;
    Seats.hear(entry);
    if (!canChange(entry)) return;
    // Its seat tells of a plain save, and of one that the teacher has left out.
    if (reply.state === "saved" && (!reply.message || `${reply.held?.turns}` === entry.turns)) {
      event.preventDefault();
      DiceRaces.announce(`${reply.message || words.saySaved} ${entry.readBack}`);
    }
    // A slip goes straight back to the keypad while its pupil is still looking at it.
    if (reply.state === "refused" && reply.can_change && entry.pupil === state.pupil && Panel.isShown() && !openSlot()) {
      event.preventDefault();
      reopen(entry, reply.message);
    }
  });
  document.addEventListener("outbox:offer", (event) => canChange(event.detail) && event.preventDefault());
  document.addEventListener("outbox:change", ({ detail }) => canChange(detail) && reopen(detail, ""));
  document.addEventListener("outbox:changed", draw);
  for (const answer of ["yes", "no", "change", "dismiss"]) {
    document.addEventListener(`outbox:${answer}`, () => {
      Panel.settle(300);
      Panel.focus();
    });
  }

  document.addEventListener("htmx:afterSwap", () => {
    // The rules card and the counter's dice are outside the fragment. Drafts outlast a reload.
    if (live().rules !== words.rules || live().group !== words.group) return location.reload();
    Drafts.recall();
    const now = { scene: live().scene, isGuessing: isGuessing(), seated: seated() };
    const isSameKind = shown.isGuessing === now.isGuessing;
    if (now.scene !== shown.scene) {
      // The tablet follows the teacher, unless that would snatch a result from under a finger.
      isLogging = Panel.isShown() && isSameKind && !now.isGuessing && !!Drafts.of(state.pupil)?.turns;
    }
    if (Panel.isShown() && (!isSameKind || now.seated !== shown.seated)) Panel.settle(900);
    shown = now;
    askAboutUnsavedGuesses();
    draw();
  });

  function catchUp() {
    Drafts.recall();
    draw();
  }
  document.body.addEventListener("refresh", catchUp);
  window.addEventListener("focus", catchUp);

  // A fresh page starts at the first seat, unless it has a pupil, or word of one who has gone.
  const hasWord = state.name && Drafts.of(state.pupil)?.turns;
  const first = Seats.find(asked.get("pupil")) || seat() || (!hasWord && Seats.all()[0]);
  if (first) Drafts.choose(first);
  history.replaceState(null, "", location.pathname);
  if (Drafts.lastGame) askAboutUnsaved(Drafts.lastGame, () => true);
  askAboutUnsavedGuesses();
  draw();
  return { type };
})();
