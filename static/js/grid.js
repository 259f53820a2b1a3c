// The results grid works like a spreadsheet: Enter and the arrows move, and a paste is shown for
// checking. What is typed stays in a draft until the server is seen to have it.
"use strict";

(() => {
  const DRAFT_LIFE = 7 * 24 * 3600 * 1000;
  const byId = (id) => document.getElementById(id);
  const form = byId("grid");
  const paste = byId("paste");
  const boxes = [...form.querySelectorAll("[data-name]")].map((row) => [...row.querySelectorAll(".form-control")]);
  const wasOf = (box) => form.elements[`was-${box.name}`];
  // Only a lesson with two groups has these.
  const groupOf = (box) => form.elements[`group-${box.name}`];
  const isChanged = (box) => spelled(box) !== box.dataset.stored;
  let isKept = true;

  // As the server will spell it, so that a saved box is known when the page comes back.
  function spelled(box) {
    const digit = (letter) => {
      let zero = letter.codePointAt(0);
      while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
      return (letter.codePointAt(0) - zero) % 10;
    };
    const text = box.value.trim().toLowerCase().replace(/\p{Nd}/gu, digit);
    return text.replace(/^dnf$/, "x").replace(/^0*(\d+)([.,]0{0,2})?$/, "$1");
  }

  function placeOf(box) {
    const row = boxes.findIndex((line) => line.includes(box));
    return row < 0 ? null : [row, boxes[row].indexOf(box)];
  }

  form.addEventListener("keydown", (event) => {
    const place = placeOf(event.target);
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!place || !step) return;
    event.preventDefault();
    const [row, column] = place;
    const next = boxes[row + step]?.[column] || (step > 0 && boxes[0][column + 1]);
    if (next) {
      next.focus();
      next.select();
    } else if (step > 0) {
      byId("save").focus();
    }
  });

  // The draft has an item for each box, so that two tabs do not wipe each other's. It is keyed by
  // random IDs, and words stay out of it, since they may be a name.
  const keyOf = (box) => `grid ${form.dataset.lesson} ${box.name}`;

  function keep(box) {
    const typed = spelled(box);
    box.classList.toggle("is-unsaved", isChanged(box));
    if (!isChanged(box) || !/^([\p{Nd}.,]*|x)$/u.test(typed)) Shelf.remove(keyOf(box));
    else if (!Shelf.write(keyOf(box), { typed, was: wasOf(box).value, group: groupOf(box)?.value, time: Date.now() })) isKept = false;
  }

  // `was` comes back too, so a result that has arrived since is asked about and not overwritten.
  function fill(box, typed, was) {
    box.value = typed;
    wasOf(box).value = was;
    keep(box);
  }

  function tint() {
    for (const choice of form.querySelectorAll(".box-group")) {
      choice.classList.toggle("is-first", choice.value === "0");
      choice.classList.toggle("is-second", choice.value === "1");
    }
  }

  function restore() {
    for (const key of Shelf.names().filter((name) => name.startsWith("grid "))) {
      if (Date.now() - Shelf.read(key, { time: 0 }).time > DRAFT_LIFE) Shelf.remove(key);
    }
    let isRestored = false;
    for (const box of boxes.flat()) {
      const draft = Shelf.read(keyOf(box));
      if (!draft || draft.typed === box.dataset.stored) {
        keep(box);
      } else if (draft.typed === box.defaultValue) {
        // The server has sent it back with a question, which a reload must not answer.
        box.classList.add("is-unsaved");
      } else {
        if (draft.group) groupOf(box).value = draft.group;
        fill(box, draft.typed, draft.was);
        isRestored = true;
      }
    }
    byId("restored").hidden = !isRestored;
  }

  form.addEventListener("input", ({ target }) => keep(form.elements[target.name.replace(/^group-/, "")]));
  byId("discard").addEventListener("click", () => {
    form.reset();
    for (const box of boxes.flat()) fill(box, box.dataset.stored, box.dataset.stored);
    byId("restored").hidden = true;
  });
  restore();
  tint();
  for (const type of ["change", "click"]) document.addEventListener(type, tint);
  form.addEventListener("submit", () => { isKept = true; });
  window.addEventListener("beforeunload", (event) => !isKept && boxes.flat().some(isChanged) && event.preventDefault());

  function closePreview() {
    byId("preview").replaceChildren();
    paste.elements.pasted.value = "";
    byId("typing").hidden = false;
    form.elements[paste.elements.at.value].focus();
    document.dispatchEvent(new Event("redrawn"));
  }

  form.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").replaceAll("\0", "");
    if (!placeOf(event.target) || /^(\d{0,4}|x)\s*$/i.test(text)) return;
    event.preventDefault();
    // Enough for the server to see that it is too long.
    paste.elements.pasted.value = text.slice(0, 100000);
    paste.elements.at.value = event.target.name;
    htmx.trigger(paste, "change");
  });

  paste.addEventListener("htmx:afterSwap", () => {
    byId("typing").hidden = true;
    if (!paste.contains(document.activeElement)) paste.querySelector("h2")?.focus();
  });

  paste.addEventListener("click", (event) => {
    if (event.target.closest("#drop-paste")) closePreview();
    // While an answer is on its way, the preview is not yet what the teacher asked for.
    if (!event.target.closest("#use-paste") || paste.classList.contains("htmx-request")) return;
    for (const { dataset, value } of paste.querySelectorAll("[data-box]")) fill(form.elements[dataset.box], value, dataset.was);
    closePreview();
    byId("save").click();
  });
})();
