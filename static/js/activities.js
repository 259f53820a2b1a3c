// Shows an activity one question at a time, and lets a pupil keep a tally and shade the dice grid.
// The address keeps the numbers and what has been marked, and the history entry the rough work.
"use strict";

DiceRaces.keep(JSON.parse(document.getElementById("kept").textContent));

(() => {
  const MOST_MARKS = 100;

  // The box holds the count, so that typing over it mends a slip.
  function drawMarks() {
    for (const marks of document.querySelectorAll(".marks")) {
      const count = Math.min(Number(marks.parentNode.querySelector("input").value) || 0, MOST_MARKS);
      marks.replaceChildren(...Array.from({ length: count }, () => document.createElement("i")));
    }
  }

  document.addEventListener("click", (event) => {
    const marks = event.target.closest(".marks");
    if (!marks) return;
    const box = marks.parentNode.querySelector("input");
    box.value = marks.children.length + 1;
    DiceRaces.announce(box.value);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  document.addEventListener("input", drawMarks);
  document.addEventListener("htmx:afterSwap", drawMarks);
  drawMarks();
})();

(() => {
  const holder = document.querySelector("[data-shading]");
  if (!holder) return;
  const SIDE = 6;
  const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };
  const cells = [...holder.querySelectorAll("[data-total]")];
  const isShaded = (cell) => cell.getAttribute("aria-checked") === "true";

  function shade(cell, on) {
    cell.setAttribute("aria-checked", on);
    holder.querySelector("[data-shaded]").textContent = cells.filter(isShaded).length;
  }

  // The grid is one stop for Tab; the arrow keys move within it.
  function moveTo(cell) {
    for (const other of cells) other.setAttribute("tabindex", other === cell ? 0 : -1);
  }

  cells.forEach((cell, index) => {
    const label = holder.dataset.cell
      .replace("{red}", Math.floor(index / SIDE) + 1)
      .replace("{yellow}", (index % SIDE) + 1)
      .replace("{total}", cell.dataset.total);
    cell.setAttribute("role", "checkbox");
    cell.setAttribute("aria-label", label);
    shade(cell, false);
    cell.addEventListener("click", () => shade(cell, !isShaded(cell)));
    cell.addEventListener("keydown", (event) => {
      const neighbour = cells[index + MOVES[event.key]];
      if (neighbour) {
        moveTo(neighbour);
        neighbour.focus();
      } else if (event.key === " " || event.key === "Enter") {
        shade(cell, !isShaded(cell));
      } else {
        return;
      }
      event.preventDefault();
    });
  });
  moveTo(cells[0]);
  holder.querySelector("svg").setAttribute("role", "group");
  holder.querySelector("[data-clear]").addEventListener("click", () => {
    for (const cell of cells) shade(cell, false);
  });
  holder.querySelector(".exhibit-help").hidden = false;
})();

(() => {
  const steps = document.querySelector(".steps");
  if (!steps) return;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const questions = all(".question");
  const tabs = all("[data-step]");
  const next = steps.querySelector("[data-next]");
  const finish = steps.querySelector("[data-finish]");
  const formOf = (index) => questions[index].querySelector(".answer");
  const outcome = (index) => formOf(index).dataset.outcome;
  // Answers that have changed since Check was tapped.
  const changed = new WeakSet();
  const rough = history.state;
  let current = rough?.current ?? Math.max(questions.findIndex((question) => question.matches(":target")), 0);

  function draw() {
    questions.forEach((question, index) => {
      question.classList.toggle("is-waiting", index !== current);
      tabs[index].classList.toggle("is-done", outcome(index) === "right");
      if (index === current) tabs[index].setAttribute("aria-current", "step");
      else tabs[index].removeAttribute("aria-current");
    });
    // Finish waits for the last answer, so one Next too many cannot close the activity.
    const isLast = current === questions.length - 1;
    const isSettled = ["right", "working"].includes(outcome(current));
    next.disabled = isLast;
    next.hidden = isLast && isSettled;
    finish.hidden = !next.hidden;
    for (const button of [next, finish]) button.classList.toggle("btn-primary", isSettled);
  }

  function show(index) {
    current = index;
    draw();
    questions[index].querySelector("h2").focus();
  }

  function keep() {
    const work = { question: [], answer: [], hinted: [] };
    questions.forEach((_, index) => {
      for (const name of [`answer-${index + 1}`, `hinted-${index + 1}`]) {
        work[name] = outcome(index) ? new FormData(formOf(index)).getAll(name) : [];
      }
    });
    DiceRaces.keep(work, {
      current,
      typed: all(".blank input").map((box) => box.value),
      crossed: all(".bibs input").map((box) => box.checked),
      shaded: all("[aria-checked]").map((cell) => cell.getAttribute("aria-checked") === "true"),
    });
  }

  // "Yes!" must not stand beside a number that has not been marked.
  function unmark({ target }) {
    const form = target.closest(".answer");
    if (!form) return;
    changed.add(form);
    target.removeAttribute("aria-invalid");
    if (form.dataset.outcome !== "right") return;
    form.dataset.outcome = "";
    form.querySelector(".feedback").remove();
    draw();
  }

  tabs.forEach((tab, index) => tab.addEventListener("click", () => show(index)));
  next.addEventListener("click", () => show(current + 1));
  document.addEventListener("htmx:beforeRequest", ({ target }) => changed.delete(target));
  // A slow mark would put the old answer back over the new one.
  document.addEventListener("htmx:beforeOnLoad", (event) => changed.has(event.target) && event.preventDefault());
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.matches(".answer")) return;
    draw();
    keep();
    const feedback = target.querySelector(".feedback p");
    DiceRaces.announce(feedback.textContent);
    feedback.scrollIntoView({ block: "nearest" });
  });

  if (rough) {
    all(".blank input").forEach((box, index) => { box.value = rough.typed[index] ?? ""; });
    all(".bibs input").forEach((box, index) => { box.checked = rough.crossed[index]; });
    all("[aria-checked]").forEach((cell, index) => rough.shaded[index] && cell.dispatchEvent(new Event("click")));
    document.dispatchEvent(new Event("input"));
  }
  document.addEventListener("input", unmark);
  // After the tap has had its effect: a form is reset only once its event is over.
  for (const type of ["input", "click", "keyup"]) document.addEventListener(type, () => setTimeout(keep));
  steps.hidden = false;
  draw();
})();
