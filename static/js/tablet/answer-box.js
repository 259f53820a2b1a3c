// The place where one question is answered: its choices, keys, line or sentence.
"use strict";

const AnswerBox = (() => {
  const body = document.getElementById("answer-body");
  const all = (selector) => [...body.querySelectorAll(selector)];
  const field = () => body.querySelector("[name=answer]");
  let answer = "";

  // The same question and pupil keep their elements, and so the focus and the keyboard.
  function show(template, whose, value) {
    const shows = `${template.dataset.question} ${whose} ${"revealed" in template.dataset}`;
    const isNew = body.dataset.shows !== shows;
    if (isNew) body.replaceChildren(template.content.cloneNode(true));
    body.dataset.shows = shows;
    answer = value;
    if (field() && field().value !== answer) field().value = answer;
    for (const choice of all("[data-choice]")) choice.setAttribute("aria-pressed", choice.dataset.choice === answer);
    for (const room of all("[data-room]")) room.textContent = Panel.fill(room.dataset.room, { number: field().maxLength - answer.length });
    const place = all("[data-place]").find((tick) => tick.dataset.place === answer)?.dataset;
    for (const pin of all(".answer-pin")) {
      pin.setAttribute("visibility", place ? "visible" : "hidden");
      pin.setAttribute("transform", `translate(${place?.x || 0})`);
    }
    for (const output of all("output")) output.textContent = place?.words || output.dataset.empty;
    return isNew;
  }

  const give = (detail) => body.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true }));

  function nearest(line, event) {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(line.getScreenCTM().inverse());
    const gap = (tick) => Math.abs(tick.dataset.x - x);
    return all("[data-place]").reduce((best, tick) => (gap(tick) < gap(best) ? tick : best)).dataset.place;
  }

  function nudged(by) {
    const places = all("[data-place]").map((tick) => tick.dataset.place);
    const at = places.indexOf(answer);
    return at < 0 ? places[by < 0 ? 0 : places.length - 1] : places[at + by] ?? answer;
  }

  function started(starter) {
    const words = starter.trim().replace(/[.… ]+$/, "");
    return answer.trim().endsWith(words) ? answer : `${answer.trim()} ${words} `.trimStart();
  }

  body.addEventListener("input", () => give(field().value));
  body.addEventListener("click", (event) => {
    const line = event.target.closest(".answer-line");
    if (line && body.querySelector("output")) return give(nearest(line, event));
    const button = event.target.closest("button");
    const { choice, nudge, types, starter } = button?.dataset || {};
    if (choice) give(choice);
    if (nudge) give(nudged(+nudge));
    if (types !== undefined) give(types ? (answer + types).slice(0, field().maxLength) : answer.slice(0, -1));
    if (starter !== undefined) {
      give(started(button.textContent).slice(0, field().maxLength));
      field().focus();
    }
  });
  return { show };
})();
