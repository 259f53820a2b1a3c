// Reads out whatever has newly come on show, in a voice that is on the device: no name leaves it.
"use strict";

(() => {
  const speech = window.speechSynthesis;
  if (!speech) return;

  const RULES = ".rules-card h2, .board-demo h2, :is(.rules-card, .board-demo) tbody tr, .reminders li, .rules-page .lead, .steps > li > :is(h2, p), .steps tbody tr";
  const QUESTION = "#answer-whose, #question-words, .answer-choices .btn, [data-starter], .answer-verdict, .board-answers .answer-bars li > span";
  const INSTRUCTION = ".board-head h1, .board-wonder, .board-empty p, .tablet-message, .away-pause, #prompt, #count-hint, .rolling h2, #gone, .pad h2, .pad-note p, #hand-in label, .designer-says";
  const CHART = "#caption, .mirror > h2, .mirror > p, :is(.design-figures, .course-figures) > *";
  const NEWS = "#answer-done.is-saved > :is(p, h2), #outbox p, .designer-notices p, .alert[role=alert], [data-read]";
  const root = document.documentElement;
  const announcer = document.getElementById("announcer");
  const isOn = () => root.classList.contains("read-aloud") && !!voice();
  const heardRules = new Set();
  let [shown, queue, saying, hasSpoken, timer] = [new Set(), [], null, false, 0];

  function voice() {
    const tag = (one) => one.lang.toLowerCase().replace("_", "-");
    const language = root.lang.toLowerCase().split("-")[0];
    const voices = speech.getVoices().filter((one) => one.localService && tag(one).split("-")[0] === language);
    return voices.find((one) => one.default) || voices.find((one) => tag(one) === navigator.language.toLowerCase()) || voices[0];
  }

  // Only the words: the numbers in a picture would be a jumble.
  function wordsOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches("svg, [hidden], .asteriskField")) return "";
    const words = [...node.childNodes].map(wordsOf).join("");
    if (node.matches("tbody tr > *")) return `${wordsOf(node.closest("table").rows[0].cells[node.cellIndex])}: ${words}. `;
    return node.matches(".answer-letter") ? `${words}:` : node.matches("br, p, h2, .stat > span") ? `${words} ` : words;
  }

  function onShow() {
    const nodes = [...document.querySelectorAll([RULES, QUESTION, INSTRUCTION, CHART, NEWS].join())];
    const whose = document.getElementById("answer-whose")?.textContent;
    const lines = [announcer, ...nodes.filter((node) => node.getClientRects().length)].map((node) => {
      const words = wordsOf(node).replace(/\s+/g, " ").trim();
      // Each pupil at a shared tablet hears the question.
      return { node, words, key: node.closest("#answer-form") ? `${whose} ${words}` : words };
    });
    // An announcement may repeat the page, which has it in its proper place.
    return lines.filter(({ words }, place) => words && !lines.slice(place + 1).some((later) => later.words === words));
  }

  function sayNext() {
    const line = (saying = queue.shift());
    root.classList.toggle("is-reading", !!line);
    if (!line) return;
    line.utterance = Object.assign(new SpeechSynthesisUtterance(line.words), { voice: voice(), lang: voice().lang, rate: 0.9 });
    line.utterance.onstart = () => { hasSpoken = true; };
    line.utterance.onend = line.utterance.onerror = () => saying === line && sayNext();
    speech.speak(line.utterance);
  }

  function say(lines) {
    queue = lines;
    if (saying) {
      saying = null;
      speech.cancel();
    }
    sayNext();
  }

  // A poll redraws the same words, and so says nothing. Words that have gone are not finished.
  function look() {
    timer = 0;
    if (!isOn()) return;
    const lines = onShow();
    const fresh = lines.filter(({ key }) => !shown.has(key) && !heardRules.has(key));
    shown = new Set(lines.map(({ key }) => key));
    for (const { node, key } of fresh) if (node.matches(RULES)) heardRules.add(key);
    const waiting = queue.filter(({ key }) => shown.has(key));
    // News does not wait for the end of the rules.
    queue = [...waiting.filter(({ key }) => !heardRules.has(key)), ...fresh, ...waiting.filter(({ key }) => heardRules.has(key))];
    if (!saying || !shown.has(saying.key)) say(queue);
  }

  function sayAll() {
    const lines = onShow();
    shown = new Set(lines.map(({ key }) => key));
    for (const { node, key } of lines) if (node.matches(RULES)) heardRules.add(key);
    const gist = document.querySelector("[data-announce]")?.dataset.announce || document.querySelector("h1")?.textContent;
    say(lines.length ? lines : [{ words: gist ?? "" }]);
  }

  function lookSoon() {
    if (!timer && root.classList.contains("read-aloud")) timer = setTimeout(look, 150);
  }

  document.addEventListener("click", ({ target }) => {
    const isAgain = !!target.closest("#read-again");
    if (!isOn()) say([]);
    else if (isAgain && saying && hasSpoken) say([]);
    // iOS says nothing on a page until it is asked to during a tap.
    else if (isAgain || target.closest('[data-seeing="read-aloud"]') || (!hasSpoken && shown.size)) sayAll();
    else if (!hasSpoken) say([{ words: " " }]);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && say([]));
  window.addEventListener("pagehide", () => say([]));

  // Voices may arrive late. Safari 15 tells of that through the property alone.
  speech.onvoiceschanged = () => {
    root.classList.toggle("has-voice", !!voice());
    lookSoon();
  };
  speech.onvoiceschanged();
  new MutationObserver(lookSoon).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "class"] });
})();
