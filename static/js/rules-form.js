// A rules form: a tile fills the fields, the fields light a tile, and the address follows both.
"use strict";

(() => {
  const rules = document.querySelector("[data-rules-form]");
  const named = (name) => [...rules.querySelectorAll(`[name="${name}"]`)];
  const fieldsOf = (tile) => JSON.parse(tile.dataset.fields);
  const tiles = named("variation");
  const standard = fieldsOf(tiles[0]);
  const [shown] = named("variation-shown");
  const wayBack = rules.querySelector("[data-design]");
  const refusal = () => document.getElementById("refusal");
  let lastChanged = null;

  function read() {
    const text = (box) => (box.type === "checkbox" ? Number(box.checked) : box.value.trim());
    return Object.fromEntries(Object.keys(standard).map((name) => [name, named(name).map(text).join(",")]));
  }

  function write(fields) {
    for (const [name, text] of Object.entries(fields)) {
      const boxes = named(name);
      const parts = boxes.length > 1 ? text.split(",") : [text];
      boxes.forEach((box, index) => {
        if (box.type === "checkbox") box.checked = text === "1";
        else box.value = parts[index];
      });
    }
  }

  const isOnShow = (fields) => Object.entries(read()).every(([name, text]) => fields[name] === text);

  // A design that is replaced or left behind can be had back, for as long as the tab is open.
  const DESIGN = `design-${rules.dataset.rulesForm}`;
  let design = TabShelf.read(DESIGN);

  function putDesignAside() {
    if (shown.value) return;
    design = read();
    TabShelf.write(DESIGN, design);
  }

  // Once there, the button stays, so that nothing moves under a finger.
  function offerDesign() {
    if (!design) return;
    wayBack.disabled = isOnShow(design);
    if (!wayBack.disabled && (!lastChanged || lastChanged.name === "variation")) wayBack.hidden = false;
  }

  function keepInAddress() {
    const changes = Object.entries(read()).map(([name, text]) => [name, text && text !== standard[name] ? text : []]);
    const { form } = shown;
    DiceRaces.keep({
      ...(form.elements.game && { game: form.elements.game.value }),
      ...Object.fromEntries(changes),
      // A page that starts something may open on a lesson's rules, unless it is told otherwise.
      variation: form.method === "post" && tiles[0].checked ? tiles[0].value : [],
      "variation-shown": [],
    });
  }

  function markRefused() {
    const { field } = refusal().dataset;
    for (const box of rules.querySelectorAll(".own-rules [name]")) {
      box.classList.toggle("is-invalid", box.name === field);
      if (box.name === field) box.setAttribute("aria-invalid", true);
      else box.removeAttribute("aria-invalid");
    }
  }

  function goToRefused() {
    const [box] = named(refusal().dataset.field);
    if (!box) return false;
    rules.querySelector(".own-rules").open = true;
    box.focus({ preventScroll: true });
    box.scrollIntoView({ block: "center" });
    return true;
  }

  // Capturing, so that the fields are right before htmx reads them.
  rules.addEventListener("input", ({ target }) => {
    lastChanged = target;
    if (tiles.includes(target)) {
      putDesignAside();
      write(fieldsOf(target));
    }
    // What the server said about the last values no longer holds.
    rules.querySelectorAll(".invalid-feedback").forEach((message) => message.remove());
    refusal().hidden = true;
    refusal().dataset.field = "";
    markRefused();
    for (const tile of tiles) tile.checked = isOnShow(fieldsOf(tile));
    shown.value = tiles.find((tile) => tile.checked)?.value ?? "";
    offerDesign();
    keepInAddress();
  }, true);

  wayBack.addEventListener("click", () => {
    const wanted = design;
    putDesignAside();
    write(wanted);
    rules.querySelector(".own-rules").open = true;
    wayBack.dispatchEvent(new Event("input", { bubbles: true }));
  });
  window.addEventListener("pagehide", putDesignAside);

  // The words go where the eyes are: the field at fault may be another, and off the screen.
  document.addEventListener("htmx:oobAfterSwap", () => {
    markRefused();
    if (!refusal().dataset.field) return;
    (lastChanged?.closest(".own-options > *, fieldset") ?? wayBack.parentNode).append(refusal());
    refusal().hidden = false;
    const { top, bottom } = lastChanged?.getBoundingClientRect() ?? {};
    if (bottom > 0 && top < innerHeight) refusal().scrollIntoView({ block: "nearest" });
    DiceRaces.announce(refusal().textContent);
  });

  // Refused rules go nowhere: a link that would carry them leads to the field instead.
  document.addEventListener("click", (event) => {
    const carried = event.target.closest("a[data-carries]")?.dataset.carries.split(" ");
    if (carried?.includes(refusal().dataset.field) && goToRefused()) event.preventDefault();
  });

  offerDesign();
  markRefused();
  goToRefused();
})();
