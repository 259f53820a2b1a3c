// Real dice. Each pair is taken whole as it is tapped, then sent in its turn until the server answers.
"use strict";

(() => {
  const DOUBLE_TAP = 400;
  const RETRY = 1000;
  const SLOW = 600;
  const form = document.getElementById("move");
  const notice = document.getElementById("race-notice");
  const buttons = [...document.querySelectorAll(".dice-pad button")];
  const diceDue = () => Number(document.getElementById("moves").dataset.dice);
  // A roll names the version that it follows, so it can never land on another racer's go.
  const waiting = [];
  let tapped = null;
  let nextVersion = 0;
  let lastTap = {};
  let isBusy = false;
  let timer;

  function tell(what, rolls) {
    const dice = rolls.map((roll) => roll.faces.join(" + ")).join(", ");
    DiceRaces.notify(notice.dataset[what].replace("{dice}", dice));
  }

  function clearPad() {
    tapped = null;
    buttons.forEach((button) => button.setAttribute("aria-pressed", false));
  }

  function send() {
    if (isBusy || !waiting.length) return;
    const { version, faces: [first, second = ""] } = waiting[0];
    htmx.ajax("POST", form.action, { source: form, values: { move: "real", version, first, second } }).catch(() => {});
  }

  function tap(button) {
    if (button === lastTap.button && performance.now() - lastTap.at < DOUBLE_TAP) return;
    lastTap = { button, at: performance.now() };
    const row = button.parentElement;
    if (!tapped || tapped.faces[row.dataset.die]) {
      tapped = { faces: [], version: Math.max(nextVersion, Number(form.elements.version.value)) };
    }
    tapped.faces[row.dataset.die] = button.value;
    for (const other of row.children) other.setAttribute("aria-pressed", other === button);
    if (tapped.faces.filter(Boolean).length < diceDue()) return;
    const roll = tapped;
    clearPad();
    if (roll.isTooLate) return tell("refused", [roll]);
    nextVersion = roll.version + 1;
    if (waiting.push(roll) > 1) return tell("sending", waiting);
    DiceRaces.notify("");
    timer = setTimeout(() => tell("sending", waiting), SLOW);
    send();
  }

  form.addEventListener("htmx:beforeSend", () => { isBusy = true; });
  form.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
    isBusy = false;
    if (requestConfig.parameters.move !== "real") return setTimeout(send);
    clearTimeout(timer);
    if (!xhr.status || xhr.status >= 500) {
      tell("sending", waiting);
      return setTimeout(send, RETRY);
    }
    if (xhr.getResponseHeader("Race-Move") !== "made") {
      // All that was tapped since was meant for the goes after this one.
      nextVersion = 0;
      if (tapped) tapped.isTooLate = true;
      return tell("refused", waiting.splice(0));
    }
    waiting.shift();
    if (waiting.length) tell("sending", waiting);
    else DiceRaces.notify("");
    setTimeout(send);
  });

  // Dice that wait come first: any other move would overtake them.
  form.addEventListener("htmx:beforeRequest", (event) => {
    if (event.detail.requestConfig.parameters.move === "real") return;
    if (waiting.length) return event.preventDefault();
    DiceRaces.notify("");
    clearPad();
  });
  // Nobody need try again: the notice says that these dice are on their way.
  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    form.addEventListener(failure, (event) => waiting.length && event.stopPropagation());
  }

  document.querySelector(".dice-pad").addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) tap(button);
  });
  document.getElementById("real").addEventListener("click", clearPad);
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("select")) return;
    const die = tapped?.faces[0] ? 1 : 0;
    const button = /^[1-6]$/.test(event.key) && document.querySelector(`[data-die="${die}"] [value="${event.key}"]`);
    if (!button?.offsetParent) return;
    event.preventDefault();
    tap(button);
  });
})();
