// A table's rolls. The tablet keeps the whole list and sends all of it, numbered by its taps, so
// the outbox holds one entry however long the Wi-Fi is down, and no roll can count twice.
"use strict";

(() => {
  const NAME = "dicerace-rolls";
  // Quicker than dice can be picked up and rolled. Only the same button rests.
  const DOUBLE_TAP_MS = 350;
  const KEPT_LESSONS = 5;
  const byId = (id) => document.getElementById(id);
  const panel = byId("rolling");
  const { url, most, ...words } = panel.dataset;
  const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
  // Read afresh at each tap: another tab may have added to it.
  const ours = () => Shelf.read(NAME, []).find((list) => list.url === url) || { url, token: newToken(), totals: "", taps: 0 };
  const numbers = (totals) => [...totals].map((digit) => parseInt(digit, 16));
  const counted = (totals) => Panel.fill(words.sayCount, { count: totals.length });
  let last = {};

  function draw() {
    const { totals } = ours();
    panel.hidden = !("rolling" in Seats.live()) || "paused" in Seats.live();
    byId("our-count").textContent = counted(totals);
    byId("our-totals").textContent = (totals.length > 8 ? "… " : "") + numbers(totals.slice(-8)).join(", ");
    byId("take-back").disabled = !totals;
  }

  function say(line, thrown = []) {
    Dice.show(byId("our-dice"), thrown);
    byId("our-last").textContent = line;
    if (!DiceRaces.isCalm()) byId("our-last").animate({ transform: ["scale(0.5)", "none"] }, 200);
  }

  function keep(list, totals) {
    const changed = { ...list, totals, taps: list.taps + 1 };
    Shelf.write(NAME, [...Shelf.read(NAME, []).filter((other) => other.url !== url), changed].slice(-KEPT_LESSONS));
    // While the Wi-Fi is down its note stays up, and does not blink at each tap.
    const message = Outbox.entries().find((entry) => entry.url === url && entry.state === "waiting")?.message;
    Outbox.add({ ...changed, pupil: "", number: list.token, readBack: `${counted(totals)}.`, message: message || "" });
    draw();
  }

  function add(total, thrown) {
    const list = ours();
    if (list.totals.length >= most) return say(Panel.fill(words.sayFull, { count: most }));
    keep(list, list.totals + total.toString(16));
    say(thrown ? `= ${total}` : `${total} ✓`, thrown);
  }

  function undo() {
    const list = ours();
    if (!list.totals) return;
    keep(list, list.totals.slice(0, -1));
    say(Panel.fill(words.sayUndone, { total: numbers(list.totals).pop() }));
  }

  panel.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || (button === last.button && event.timeStamp - last.time < DOUBLE_TAP_MS)) return;
    last = { button, time: event.timeStamp };
    if (button.id === "take-back") return undo();
    if (button.dataset.rolled) return add(+button.dataset.rolled);
    const thrown = Dice.roll();
    add(thrown[0] + thrown[1], thrown);
  });
  // Once the rolls are through, a note about the wait would only pile up under the keys.
  document.addEventListener("outbox:reply", (event) => {
    if (event.detail.url === url && event.detail.reply.state === "saved") event.preventDefault();
  });
  for (const change of ["htmx:afterSwap", "outbox:changed"]) document.addEventListener(change, draw);
  window.addEventListener("focus", draw);
  draw();
})();
