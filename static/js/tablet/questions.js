// The teacher's questions at a shared tablet: whose turn it is, and what each pupil has answered.
// Answers go through the outbox, so it carries on when the Wi-Fi drops.
"use strict";

(() => {
  const NAME = "dicerace-answers";
  const byId = (id) => document.getElementById(id);
  const [panel, form] = [byId("asking"), byId("answer-form")];
  const words = panel.dataset;
  const { fill } = Panel;
  const questions = () => [...document.querySelectorAll("[data-question]")];
  const urlOf = (question) => question.dataset.question;
  const find = (url) => questions().find((question) => urlOf(question) === url);
  const isRevealed = (question) => "revealed" in question.dataset;
  // `at` is the question that `pupil` is looking at. `drafts` is by "url pupil".
  let state = Shelf.read(NAME, {});
  let problem = "";
  const replies = [];
  const draftKey = () => `${state.at} ${state.pupil}`;

  // From the last poll, the server's replies since, and the outbox.
  function answerOf(question, pupil) {
    const isTheirs = (entry) => entry.url === urlOf(question) && entry.pupil === pupil;
    const newer = replies.filter((entry) => isTheirs(entry) && entry.reply.version > Seats.live().version).pop();
    const held = newer ? newer.reply.held : JSON.parse(question.dataset.held)[pupil];
    const entry = Outbox.entries().find((one) => isTheirs(one) && ["waiting", "doubt"].includes(one.state));
    return entry ? { stamp: held?.stamp, answer: entry.answer, entry } : held;
  }

  const toDo = (pupil) => questions().filter((question) => !isRevealed(question) && !answerOf(question, pupil));
  const discussed = () => questions().find((question) => isRevealed(question) && "onBoard" in question.dataset);

  function turnTo(pupil, question = toDo(pupil)[0] || discussed()) {
    Object.assign(state, { pupil, at: question && urlOf(question), isAside: false });
    problem = "";
  }

  function follow() {
    const asked = questions().map(urlOf).join();
    const revealed = discussed() && urlOf(discussed());
    if (asked !== state.asked) state = { asked, drafts: {} };
    if (!state.pupil && asked && Seats.all().length) turnTo(Seats.all()[0].dataset.pupil);
    // A reveal is for everyone, but it does not snatch another question from under a finger.
    const isBusy = state.at && state.at !== revealed && !isRevealed(find(state.at));
    if (revealed && revealed !== state.revealed && !isBusy) turnTo(state.pupil, discussed());
    // The board has left the answer that this tablet was shown.
    if (!revealed && state.revealed && state.at === state.revealed) turnTo(state.pupil);
    state.revealed = revealed;
  }

  function draw() {
    follow();
    const isAsked = questions().length > 0 && Seats.all().length > 0 && !("paused" in Seats.live());
    const wasHidden = panel.hidden;
    panel.hidden = !isAsked || !!state.isAside;
    byId("answer-now").hidden = !isAsked || !state.isAside;
    byId("answer-later").hidden = !("wantsEntries" in Seats.live() || "rolling" in Seats.live());
    panel.parentElement.classList.toggle("is-asked", !panel.hidden);
    // One question is soon discussed. A set of them leaves the quick with time on their hands.
    panel.parentElement.classList.toggle("is-answered", questions().length > 1 && !state.at && Seats.all().every((seat) => !toDo(seat.dataset.pupil).length));
    panel.parentElement.classList.toggle("needs-chart", questions().some((one) => "needsChart" in one.dataset));
    if (JSON.stringify(state) !== JSON.stringify(Shelf.read(NAME, {}))) Shelf.write(NAME, state);
    if (wasHidden !== panel.hidden) DiceRaces.settle(panel.hidden ? byId("entry") : panel, 500);
    if (panel.hidden) return;
    drawButtons(byId("answerers"), Seats.all().map(seatButton));
    const [seat, question] = [Seats.find(state.pupil), find(state.at)];
    // Nobody stands in for a pupil who has left this tablet.
    byId("answer-nobody").hidden = !!seat;
    form.hidden = !seat || !question;
    byId("answer-done").hidden = !seat || !!question;
    if (seat && question) drawForm(seat.dataset, question);
    else if (seat) drawDone(seat);
    if (wasHidden) DiceRaces.announce(form.hidden ? "" : byId("question-words").textContent);
  }

  function button(label, data, isCurrent) {
    const made = Object.assign(document.createElement("button"), { type: "button", className: "btn", textContent: label });
    Object.assign(made.dataset, data);
    if (isCurrent) made.setAttribute("aria-current", "true");
    return made;
  }

  // The same buttons keep their elements, or a reply would take one from under a finger or the focus.
  function drawButtons(row, buttons) {
    const meaning = (list) => JSON.stringify([...list].map((one) => ({ ...one.dataset })));
    if (meaning(row.children) !== meaning(buttons)) return row.replaceChildren(...buttons);
    buttons.forEach((made, place) => {
      const kept = row.children[place];
      if (made.hasAttribute("aria-current")) kept.setAttribute("aria-current", "true");
      else kept.removeAttribute("aria-current");
      if (kept.innerHTML !== made.innerHTML) kept.replaceChildren(...made.childNodes);
    });
  }

  const isWaiting = (pupil) => questions().some((question) => answerOf(question, pupil)?.entry);

  function seatButton({ dataset: { pupil, name } }) {
    const made = button(name, { answerer: pupil }, pupil === state.pupil);
    const hasAny = questions().some((question) => answerOf(question, pupil));
    const mark = toDo(pupil).length ? words.sayToDo : isWaiting(pupil) ? words.sayWaiting : hasAny ? "✓" : "–";
    made.append(Object.assign(document.createElement("small"), { textContent: mark }));
    return made;
  }

  function drawForm({ pupil, name }, question) {
    const [given, all] = [answerOf(question, pupil), questions()];
    const values = { name, answer: given?.shown, number: all.indexOf(question) + 1, all: all.length };
    const said = !given ? words.sayNone : given.shown ? words.sayYours : words.sayAnswered;
    const turn = all.length > 1 ? words.sayNumbered : words.sayTurn;
    byId("answer-whose").textContent = fill(isRevealed(question) ? said : turn, values) + (given?.isRight ? ` ✓ ${words.sayRight}` : "");
    const numbers = all.map((one, place) => button(place + 1, { goesTo: urlOf(one) }, one === question));
    drawButtons(byId("answer-numbers"), all.length > 1 ? numbers : []);
    const draft = isRevealed(question) ? undefined : state.drafts[draftKey()];
    if (AnswerBox.show(question, pupil, draft ?? given?.answer ?? "")) DiceRaces.settle(form, 400);
    byId("answer-save").hidden = isRevealed(question);
    byId("answer-problem").hidden = !problem;
    byId("answer-problem").textContent = problem;
  }

  function drawDone(seat) {
    const seats = Seats.all();
    const place = seats.indexOf(seat);
    const next = [...seats.slice(place + 1), ...seats.slice(0, place)].find((one) => toDo(one.dataset.pupil).length);
    const { pupil } = seat.dataset;
    // An answer that was refused, or a question that was covered again, is still to do.
    if (toDo(pupil).length || !questions().some((question) => answerOf(question, pupil))) {
      turnTo(pupil, toDo(pupil)[0] || questions()[0]);
      return draw();
    }
    byId("answer-done").classList.toggle("is-saved", !isWaiting(pupil));
    byId("answer-state").textContent = isWaiting(pupil) ? words.saySending : words.saySaved;
    byId("answer-said").textContent = fill(words.sayAnswered, seat.dataset);
    byId("answer-next").hidden = !next;
    byId("answer-next").textContent = next ? fill(words.sayNext, next.dataset) : "";
    byId("answer-next").dataset.answerer = next?.dataset.pupil || "";
  }

  function moveOn() {
    draw();
    DiceRaces.settle(byId("answer-done"), 400);
    (form.hidden ? byId("answer-done") : form.querySelector(".answer-number") || form).focus({ preventScroll: true });
  }

  form.addEventListener("answer", ({ detail }) => {
    state.drafts[draftKey()] = detail;
    problem = "";
    draw();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { at: url, pupil } = state;
    if (isRevealed(find(url))) return;
    const given = answerOf(find(url), pupil);
    const answer = (state.drafts[draftKey()] ?? given?.answer ?? "").trim();
    if (!answer) {
      problem = words.sayBlank;
      return draw();
    }
    delete state.drafts[draftKey()];
    const all = questions();
    const next = given ? all[all.indexOf(find(url)) + 1] : toDo(pupil).find((question) => urlOf(question) !== url);
    turnTo(pupil, next || null);
    const first = given?.entry ? given.entry.first || given.entry.answer : "";
    const readBack = fill(words.sayAnswered, Seats.find(pupil).dataset);
    Outbox.add({ url, pupil, number: 0, answer, first, was: given?.stamp || "", readBack, whenEnded: words.sayEnded });
    moveOn();
  });

  document.addEventListener("click", (event) => {
    const tapped = event.target.closest("[data-answerer], [data-goes-to], #answer-change, #answer-later, #answer-now");
    if (!tapped) return;
    const { answerer, goesTo } = tapped.dataset;
    if (answerer) turnTo(answerer);
    else if (goesTo || tapped.id === "answer-change") turnTo(state.pupil, find(goesTo) || questions()[0]);
    else state.isAside = tapped.id === "answer-later";
    moveOn();
  });

  const canChange = (entry) => !!find(entry.url) && !isRevealed(find(entry.url)) && !!Seats.find(entry.pupil);

  function reopen(entry) {
    turnTo(entry.pupil, find(entry.url));
    state.drafts[draftKey()] = entry.answer;
    problem = entry.reply.message;
  }

  document.addEventListener("outbox:reply", (event) => {
    const { detail: entry, detail: { reply } } = event;
    if (!find(entry.url)) return;
    replies.push(entry);
    // Its seat tells of a save, and a slip goes straight back while its pupil is still here.
    if (reply.state === "saved") event.preventDefault();
    if (reply.can_change && canChange(entry) && entry.pupil === state.pupil) {
      event.preventDefault();
      reopen(entry);
    }
  });
  document.addEventListener("outbox:offer", (event) => canChange(event.detail) && event.preventDefault());
  document.addEventListener("outbox:change", ({ detail }) => {
    if (!canChange(detail)) return;
    reopen(detail);
    moveOn();
  });
  for (const change of ["outbox:changed", "htmx:afterSwap"]) document.addEventListener(change, draw);
  draw();
  Outbox.draw();
})();
