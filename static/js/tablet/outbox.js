// Entries wait in local storage until the server says that it has them. Each carries a key, so
// sending one twice is harmless. States: waiting, then saved, doubt, refused or ended.
"use strict";

// Falls back on memory where storage is blocked or full.
const Shelf = {
  memory: {},
  read(name, otherwise) {
    try {
      return this.memory[name] || JSON.parse(localStorage.getItem(name)) || otherwise;
    } catch (error) {
      return otherwise;
    }
  },
  write(name, value) {
    try {
      localStorage.setItem(name, JSON.stringify(value));
      delete this.memory[name];
    } catch (error) {
      this.memory[name] = value;
    }
  },
};

const Outbox = (() => {
  const NAME = "dicerace-outbox";
  const RETRY_MS = 3000;
  const TIMEOUT_MS = 8000;
  const list = document.getElementById("outbox");
  const entries = () => Shelf.read(NAME, []);
  const tell = (name, entry) => document.dispatchEvent(new CustomEvent(name, { detail: entry, cancelable: true }));
  const isSameSlot = (a, b) => a.url === b.url && a.pupil === b.pupil && a.number === b.number;
  const isForThisLesson = (entry) => document.getElementById("entry-form")?.getAttribute("action") === entry.url;
  let isSending = false;
  let drawn = "";

  function store(all) {
    Shelf.write(NAME, all);
    draw();
    tell("outbox:changed");
  }

  const remove = (entry) => store(entries().filter((other) => other.key !== entry.key));

  function update(entry, changes) {
    store(entries().map((other) => (other.key === entry.key ? { ...other, ...changes } : other)));
  }

  function add(entry) {
    // crypto.randomUUID needs HTTPS, which a classroom network does not have.
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const key = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    // One that it replaces may still be on its way, and must not land on top of it.
    const replaces = entries().filter((other) => isSameSlot(other, entry)).flatMap((old) => [...old.replaces, old.key]);
    store([...entries().filter((other) => !isSameSlot(other, entry)), { ...entry, key, replaces, state: "waiting" }]);
    send();
  }

  async function post(entry) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
    const { key, pupil, number, turns, source, corrects } = entry;
    const body = new URLSearchParams({ key, pupil, number, turns, source, corrects });
    if (entry.sure) body.set("sure", turns);
    for (const old of entry.replaces) body.append("replaces", old);
    const headers = { Accept: "application/json", "X-CSRFToken": DiceRaces.csrfToken() };
    try {
      const response = await fetch(entry.url, { method: "POST", body, headers, signal: stop.signal });
      if (response.status === 404) return { state: "ended", message: list.dataset.ended };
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
    const isDue = (entry) => entry.state === "waiting" && !tried.has(entry.key);
    for (let entry; (entry = entries().find(isDue)); ) {
      tried.add(entry.key);
      const answer = await post(entry);
      // The pupil has replaced it meanwhile, or another tab has heard first.
      if (!entries().some((other) => other.key === entry.key)) continue;
      if (!answer || !answer.state) {
        update(entry, { message: list.dataset.waiting });
      } else if (answer.state === "saved") {
        tell("outbox:saved", entry);
        remove(entry);
      } else if (answer.state === "refused" && !tell("outbox:refused", { ...entry, ...answer })) {
        remove(entry);
      } else {
        update(entry, answer);
      }
    }
    isSending = false;
  }

  function draw() {
    // An entry on its first try has no message, so a quick save does not flash by as waiting.
    const shown = entries().filter((entry) => entry.message);
    if (JSON.stringify(shown) === drawn) return;
    drawn = JSON.stringify(shown);
    list.replaceChildren(...shown.map(drawEntry));
  }

  function drawEntry(entry) {
    const item = document.getElementById("outbox-item").content.firstElementChild.cloneNode(true);
    item.classList.add(entry.state === "waiting" || entry.state === "doubt" ? "alert-warning" : "alert-danger");
    item.querySelector("[data-part=read-back]").textContent = entry.readBack;
    item.querySelector("[data-part=message]").textContent = entry.message;
    const no = isForThisLesson(entry) ? "change" : "dismiss";
    const offered = { waiting: [], doubt: ["yes", no], refused: [no], ended: ["retry", "dismiss"] };
    for (const button of item.querySelectorAll("button")) {
      if (!offered[entry.state].includes(button.dataset.answer)) button.remove();
      button.addEventListener("click", () => answerWith(button.dataset.answer, entry));
    }
    return item;
  }

  function answerWith(answer, entry) {
    if (answer === "yes" || answer === "retry") {
      update(entry, { state: "waiting", message: "", sure: entry.sure || answer === "yes" });
      send();
    } else {
      remove(entry);
    }
    tell(`outbox:${answer}`, entry);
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
    for (const entry of entries().filter(isForThisLesson)) {
      // The lesson has been reopened.
      if (entry.state === "ended") update(entry, { state: "waiting", message: "" });
    }
    draw();
    send();
  });
  return { add, entries };
})();
