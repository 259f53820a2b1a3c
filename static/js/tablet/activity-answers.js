// In a lesson, an activity's answer goes through the outbox, and is marked once it is saved.
"use strict";

(() => {
  const { url, readBack, whenEnded } = document.getElementById("activity-answers").dataset;
  // Any one sheet's question is a slot.
  const slotOf = (fields) => ["numbers", "turns", "question"].map((name) => fields.get(name)).join("/");

  document.addEventListener("htmx:configRequest", (event) => {
    const { elt, verb, formData, parameters } = event.detail;
    if (!elt.matches(".answer")) return;
    delete parameters.csrfmiddlewaretoken;
    if (verb === "get") return;
    event.preventDefault();
    const fields = Object.fromEntries([...formData.keys()].map((name) => [name, formData.getAll(name)]));
    const slot = { url, pupil: formData.get("pupil"), number: slotOf(formData) };
    const earlier = Outbox.entries().find((entry) => Object.keys(slot).every((name) => entry[name] === slot[name]));
    // The try that this one replaces may never have arrived, and the teacher wants the first.
    const first = earlier ? [earlier.first, earlier.answer].find((typed) => typed.some(Boolean)) : [];
    Outbox.add({ ...fields, ...slot, first: first ?? [], whenEnded, readBack: readBack.replace("{number}", fields.question) });
  });

  // With no mark to show, word that the answer is safe must not be below the fold.
  document.addEventListener("outbox:changed", () => document.querySelector("#outbox li:last-child")?.scrollIntoView({ block: "nearest" }));

  document.addEventListener("outbox:reply", (event) => {
    const { detail: entry } = event;
    if (entry.url !== url || entry.reply.state !== "saved") return;
    const form = [...document.querySelectorAll(".answer")].find((each) => {
      const fields = new FormData(each);
      const typed = fields.getAll("answer");
      // A choice is a button, so it has nothing typed that could have changed since.
      const isAsSent = !typed.length || `${typed}` === `${entry.answer}`;
      return fields.get("pupil") === entry.pupil && slotOf(fields) === entry.number && isAsSent;
    });
    if (!form) return;
    event.preventDefault();
    // `live.js` tells the pupil if the mark does not get through.
    htmx.ajax("get", location.pathname, { source: form, values: { answer: entry.answer } }).catch(() => {});
  });
})();
