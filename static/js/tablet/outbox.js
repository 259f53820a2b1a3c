// Entries wait in local storage until the server says that it has them. Each carries a key, so
// sending one twice is harmless. States: waiting, then saved, doubt, refused or ended.
//
// An entry is `{ url, pupil, number, readBack, ...fields }`, and the outbox does not know what its
// fields mean. The first three name its slot, in which a later entry replaces an earlier one.
// The server's reply is a `Reply` (classroom/tablets/entries.py). The page hears these events:
//   outbox:reply    the server has spoken. Cancel it to say that the page has told the pupil.
//   outbox:offer    cancel it to say that the page could open this entry to be changed.
//   outbox:yes, :no, :change, :dismiss, :retry    the pupil's answers.
//   outbox:changed  `entries()` is different.
"use strict";

const Outbox = (() => {
  const NAME = "dicerace-outbox";
  const RETRY_MS = 3000;
  const TIMEOUT_MS = 8000;
  // As many as the server reads.
  const MOST_REPLACED = 20;
  const TINTS = { waiting: "warning", doubt: "warning", saved: "success", refused: "danger", ended: "danger" };
  const list = document.getElementById("outbox");
  const entries = () => Shelf.read(NAME, []);
  const isTaken = (name, entry) => !document.dispatchEvent(new CustomEvent(`outbox:${name}`, { detail: entry, cancelable: true }));
  const isSameSlot = (a, b) => a.url === b.url && a.pupil === b.pupil && a.number === b.number;
  // Asked again once a page: the lesson may have been reopened, or a question settled elsewhere.
  const unsettled = new Set(entries().filter((entry) => entry.state !== "saved" && !entry.isUnsent).map((entry) => entry.key));
  let isSending = false;
  let drawn = "";

  function store(all) {
    Shelf.write(NAME, all);
    draw();
    isTaken("changed");
  }

  const remove = (entry) => store(entries().filter((other) => other.key !== entry.key));

  function update(entry, changes) {
    store(entries().map((other) => (other.key === entry.key ? { ...other, ...changes } : other)));
  }

  // With `isUnsent` and a state and message of its own, an entry goes only after a yes.
  function add(entry) {
    // crypto.randomUUID needs HTTPS, which a classroom network does not have.
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const key = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    // One that it replaces may still be on its way, and must not land on top of it.
    const replaces = entries().filter((other) => isSameSlot(other, entry)).flatMap((old) => [...old.replaces, old.key]).slice(-MOST_REPLACED);
    store([...entries().filter((other) => !isSameSlot(other, entry)), { state: "waiting", ...entry, key, replaces }]);
    send();
  }

  function bodyOf({ url, readBack, state, message, reply, isUnsent, whenEnded, ...fields }) {
    // The first release stored a yes as `true`.
    if (fields.sure === true) fields.sure = fields.turns;
    return new URLSearchParams(Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value])));
  }

  async function post(entry) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
    const headers = { Accept: "application/json", "X-CSRFToken": DiceRaces.csrfToken() };
    try {
      const response = await fetch(entry.url, { method: "POST", body: bodyOf(entry), headers, signal: stop.signal });
      if (response.status === 404) return { state: "ended", message: entry.whenEnded || list.dataset.ended };
      // The CSRF cookie has gone. Loading the page brings another, for the next try.
      if (response.status === 403) await fetch(list.dataset.page, { signal: stop.signal });
      // Anything else that is not our own answer, such as a Wi-Fi sign-in page, means "not yet".
      return response.ok ? await response.json() : null;
    } catch (error) {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  async function send() {
    if (isSending) return;
    isSending = true;
    const tried = new Set();
    const isDue = (entry) => (entry.state === "waiting" || unsettled.has(entry.key)) && !tried.has(entry.key);
    for (let entry; (entry = entries().find(isDue)); ) {
      tried.add(entry.key);
      const reply = await post(entry);
      // The pupil has replaced or answered it meanwhile, or another tab has heard first.
      const now = entries().find((other) => other.key === entry.key);
      if (now?.state !== entry.state) continue;
      if (reply?.state in TINTS) hear(now, reply);
      else if (now.state === "waiting") update(now, { message: list.dataset.waiting });
    }
    isSending = false;
  }

  function hear(entry, reply) {
    unsettled.delete(entry.key);
    // A save that nobody was kept waiting for needs no note.
    const isPlain = reply.state === "saved" && !reply.message && !entry.message;
    if (isTaken("reply", { ...entry, reply }) || isPlain) remove(entry);
    else update(entry, { state: reply.state, message: reply.message || list.dataset.saved, reply });
  }

  function answersTo(entry) {
    const canChange = entry.reply?.can_change && isTaken("offer", entry);
    return {
      waiting: [],
      saved: ["dismiss"],
      doubt: ["yes", canChange ? "change" : "no"],
      refused: [canChange ? "change" : "dismiss"],
      ended: ["retry", "dismiss"],
    }[entry.state];
  }

  function draw() {
    // An entry on its first try has no message, so a quick save does not flash by as waiting.
    const shown = entries().filter((entry) => entry.message).map((entry) => [entry, answersTo(entry)]);
    shown.sort(([, a], [, b]) => !a.length - !b.length);
    const looks = JSON.stringify(shown.map(([entry, answers]) => [entry.key, entry.message, answers]));
    if (looks === drawn) return;
    drawn = looks;
    list.replaceChildren(...shown.map(drawEntry));
    list.classList.toggle("is-asking", shown.some(([, answers]) => answers.length));
    DiceRaces.settle(list, 400);
  }

  function drawEntry([entry, answers]) {
    const item = document.getElementById("outbox-item").content.firstElementChild.cloneNode(true);
    item.classList.add(`alert-${TINTS[entry.state]}`);
    item.querySelector("[data-part=read-back]").textContent = entry.readBack;
    item.querySelector("[data-part=message]").textContent = entry.message;
    for (const button of item.querySelectorAll("button")) {
      const { answer } = button.dataset;
      if (!answers.includes(answer)) button.remove();
      button.textContent = entry.reply?.labels?.[answer] || button.textContent;
      button.addEventListener("click", () => answerWith(answer, entry));
    }
    return item;
  }

  function answerWith(answer, entry) {
    if (answer === "yes" || answer === "retry") {
      update(entry, { ...entry.reply?.yes, state: "waiting", message: "", isUnsent: false });
      send();
    } else {
      remove(entry);
    }
    isTaken(answer, entry);
  }

  setInterval(send, RETRY_MS);
  document.body.addEventListener("refresh", send);
  // Scanning the QR code twice opens two tabs, and either may send.
  window.addEventListener("storage", (event) => {
    if (event.key !== NAME) return;
    draw();
    DiceRaces.refresh();
  });
  document.addEventListener("DOMContentLoaded", () => {
    draw();
    send();
  });
  return { add, entries, draw };
})();
