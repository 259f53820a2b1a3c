// Who is at this tablet, and what is known of each pupil's races: from the last poll, from the
// server's replies since, and from the outbox.
"use strict";

const Seats = (() => {
  const GUESS = 0;
  const url = document.getElementById("entry-form").getAttribute("action");
  const live = () => document.getElementById("live").dataset;
  const isGuessing = () => "guessing" in live();
  const isInThisStage = (number) => (number === GUESS) === isGuessing();
  const all = () => [...document.querySelectorAll("[data-pupil]")];
  const find = (pupil) => all().find((seat) => seat.dataset.pupil === pupil);
  const isFilled = (slot) => slot.turns !== undefined;
  // Polls and replies overtake each other, so the lesson's version says which is the newer.
  const replies = [];

  // A pupil's races in this stage: each with its turns, if any, and its entry until that is saved.
  function slots(seat) {
    const { pupil, saved, excluded } = seat.dataset;
    const found = new Map();
    for (const [number, turns] of Object.entries(JSON.parse(saved))) {
      found.set(+number, { turns, excluded: JSON.parse(excluded).includes(+number) });
    }
    for (const { reply, ...entry } of replies) {
      if (entry.pupil !== pupil || !(reply.version > live().version)) continue;
      if (reply.held) found.set(entry.number, reply.held);
      else found.delete(entry.number);
    }
    for (const [number, held] of found) found.set(number, { ...held, was: [`${held.turns ?? "x"}`] });
    for (const entry of Outbox.entries()) {
      if (entry.url !== url || entry.pupil !== pupil || !["waiting", "doubt"].includes(entry.state)) continue;
      // Whoever changes it cannot know whether it has arrived, so they mean to replace either.
      const was = [...(entry.was || found.get(entry.number)?.was || ["none"]), entry.turns];
      found.set(entry.number, { turns: entry.turns, entry, was });
    }
    const wanted = Array.from({ length: +live().racesEach + 1 }, (_, number) => number);
    const numbers = [...new Set([...wanted, ...found.keys()])].filter(isInThisStage);
    return numbers.map((number) => ({ number, was: ["none"], ...found.get(number) }));
  }

  return {
    GUESS, url, live, isGuessing, isInThisStage, all, find, slots, isFilled,
    firstEmpty: (seat) => slots(seat).find((slot) => !isFilled(slot)),
    hear: (entry) => replies.push(entry),
  };
})();
