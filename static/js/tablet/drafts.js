// Whose go it is, and what each pupil was typing or counting. It outlives a reload.
"use strict";

const Drafts = (() => {
  const NAME = "dicerace-table";
  const { lesson, sitting } = document.getElementById("entry").dataset;
  // `drafts` is by "pupil/number". `open` has the race that each pupil is entering or changing.
  const state = { lesson, sitting, url: Seats.url, drafts: {}, open: {}, way: "keypad" };
  let known;
  const openKey = (pupil) => `${pupil}/${Seats.isGuessing()}`;
  // None once the chosen pupil has left this tablet: their go never passes to somebody else.
  const seat = () => Seats.find(state.pupil);

  // Another tab on this tablet may have typed since this one last looked.
  function recall() {
    const kept = Shelf.read(NAME, {});
    if (kept.lesson === lesson) Object.assign(state, kept);
    known = JSON.stringify(state);
  }

  // Only a change is written, so that an idle tab cannot put back what it saw long ago.
  function keep() {
    if (known !== JSON.stringify(state)) Shelf.write(NAME, state);
    known = JSON.stringify(state);
  }

  // The race that the keypad is for. There is none while the pupil is shown their last entry.
  function openSlot(one = seat()) {
    if (!one) return undefined;
    const slots = Seats.slots(one);
    const number = state.open[openKey(one.dataset.pupil)];
    if (number === undefined) return slots.some(Seats.isFilled) ? undefined : slots[0];
    return slots.find((slot) => slot.number === number) || { number, was: ["none"] };
  }

  const of = (pupil, number = state.open[openKey(pupil)]) => state.drafts[`${pupil}/${number}`];

  // `was` is what the pupil saw in that race when they set out to enter or change it.
  function current() {
    const key = `${state.pupil}/${openSlot().number}`;
    return (state.drafts[key] = state.drafts[key] || { turns: "", was: ["none"] });
  }

  function choose(one, number) {
    Object.assign(state, { pupil: one.dataset.pupil, name: one.dataset.name });
    if (number !== undefined) state.open[openKey(state.pupil)] = number;
  }

  function drop(pupil, number) {
    delete state.drafts[`${pupil}/${number}`];
    delete state.open[`${pupil}/${number === Seats.GUESS}`];
  }

  const before = Shelf.read(NAME, {});
  const lastGame = before.sitting === sitting && before.lesson !== lesson ? before : undefined;
  recall();
  return { state, lastGame, seat, openSlot, of, current, choose, drop, recall, keep };
})();
