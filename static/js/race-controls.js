// The bar under a race: keys and clickers, auto-play, and one move for a double tap.
"use strict";

(() => {
  const DOUBLE_TAP = 400;
  const PODIUM = 2400;
  const AUTO_PAUSE = 1500;
  const byId = (id) => document.getElementById(id);
  const root = document.documentElement;
  const form = byId("move");
  const more = document.querySelector(".race-more");
  const isOn = (id) => byId(id).getAttribute("aria-pressed") === "true";
  const diceDue = () => Number(byId("moves").dataset.dice);
  const notice = byId("race-notice");
  let version = form.elements.version.value;
  let restUntil = 0;
  let undoneAt = -DOUBLE_TAP;
  let wasTapped = false;
  let restTimer, autoTimer, chaser, focusedInBar;

  DiceRaces.notify = (words) => {
    notice.textContent = words;
    notice.hidden = !words;
  };

  function setSwitch(id, on) {
    byId(id).setAttribute("aria-pressed", on);
    root.classList.toggle(`${id}-on`, on);
    root.classList.toggle(`${id}-off`, !on);
    root.dataset.speed = isOn("auto") ? byId("speed").value : 1;
    window.dispatchEvent(new Event("resize"));
  }

  // While the controls rest, taps on them are dropped.
  function rest(time) {
    restUntil = performance.now() + time;
    const resting = [byId("go"), byId("round")].filter(Boolean);
    resting.forEach((control) => control.setAttribute("aria-disabled", true));
    clearTimeout(restTimer);
    restTimer = setTimeout(() => resting.forEach((c) => c.removeAttribute("aria-disabled")), time);
  }

  function playOn(after) {
    clearTimeout(autoTimer);
    if (!isOn("auto")) return;
    if (!diceDue() || isOn("real")) return setSwitch("auto", false);
    autoTimer = setTimeout(() => {
      byId("go").removeAttribute("aria-disabled");
      byId("go").click();
      // Should that roll be lost on the way, try again.
      playOn(5000);
    }, after);
  }

  document.addEventListener("click", (event) => {
    const refusing = event.target.closest('[aria-disabled="true"]');
    if (refusing?.dataset.whyNot) DiceRaces.notify(refusing.dataset.whyNot);
    if (refusing) return event.preventDefault();
    if (!more.contains(event.target) || event.target.closest("[data-full-screen]")) more.open = false;
    const button = event.target.closest("button");
    if (!button) return;
    if (button.id === "undo") {
      if (event.timeStamp - undoneAt < DOUBLE_TAP) return event.preventDefault();
      undoneAt = event.timeStamp;
      setSwitch("auto", false);
    }
    if (button.id === "auto" || "switch" in button.dataset) setSwitch(button.id, !isOn(button.id));
    if ("switch" in button.dataset) TabShelf.write(`race-${button.id}`, isOn(button.id));
    if (["auto", "real", "undo"].includes(button.id)) playOn(0);
  }, true);

  form.addEventListener("htmx:beforeSend", () => rest(DOUBLE_TAP));
  form.addEventListener("htmx:afterRequest", (event) => {
    if (!event.detail.successful) return;
    // The answer is not drawn under a finger or over a newer one, so ask until the move shows.
    let tries = 10;
    clearInterval(chaser);
    if (Number(event.detail.requestConfig.parameters.version) < Number(version)) return;
    chaser = setInterval(() => (tries-- ? DiceRaces.refresh() : clearInterval(chaser)), 200);
  });

  document.addEventListener("race:shown", () => {
    const scene = byId("race").dataset;
    const isPodiumRising = "finished" in scene && "newRoll" in scene && !DiceRaces.isCalm();
    // A control that the new scene has no use for hands its focus on.
    if (focusedInBar && !focusedInBar.offsetParent) {
      [byId("go"), document.querySelector(".dice-pad button")].find((control) => control?.offsetParent)?.focus();
    }
    rest(isPodiumRising ? PODIUM + DiceRaces.jumpTime() : Math.max(restUntil - performance.now(), 0));
    if (version === form.elements.version.value) return diceDue() || playOn();
    version = form.elements.version.value;
    clearInterval(chaser);
    playOn(("newWinner" in scene ? PODIUM : 0) + DiceRaces.jumpTime() + AUTO_PAUSE / root.dataset.speed);
  });

  document.addEventListener("focusin", (event) => {
    focusedInBar = event.target.matches(".race-bar > *, .moves *, .dice-pad *") && event.target;
  });
  document.addEventListener("pointerdown", () => { wasTapped = true; });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select")) return;
    if (event.key === "Tab") wasTapped = false;
    if (event.key === "Escape") more.open = false;
    // Space presses a button that was reached by Tab. After a tap it still means "roll".
    const isSpace = event.key === " " && (wasTapped || !event.target.matches("button, summary"));
    let button;
    if (isSpace || event.key === "PageDown") button = byId("go");
    else if (event.key === "PageUp") button = byId("undo");
    if (!button?.offsetParent) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });

  byId("speed").addEventListener("change", (event) => {
    TabShelf.write("race-speed", Number(event.target.value));
    setSwitch("auto", isOn("auto"));
  });
  byId("speed").value = TabShelf.read("race-speed", byId("speed").value);
  setSwitch("real", TabShelf.read("race-real", false));
  setSwitch("sound", TabShelf.read("race-sound", false));
  setSwitch("chances", TabShelf.read("race-chances", true));
})();
