// Edits wait in line. Each goes to the server with the design that the last one made, so replies
// cannot cross, and one that is sent twice does no more than once. The line outlives a reload.
"use strict";

class EditQueue {
  static PATIENCE = 10000;
  static RETRY_AFTER = 2000;
  static MOST_UNDOS = 200;

  // `shown` is the data of the parts on show. `listener` has draw(parts), idle() and notice(name).
  constructor(url, method, shown, listener) {
    Object.assign(this, { url, method, listener, shelf: `designer ${location.pathname} ${url}` });
    const kept = TabShelf.read(this.shelf, {});
    const isSame = kept.design === shown.design;
    Object.assign(this, { past: (isSame && kept.past) || [], edits: [], held: "", design: shown.design, carried: shown.carried });
    // A page that stores designs may be one edit ahead, if its reply was lost. That edit is sent
    // again just as it was, and what it carries lets the server tell it from a stale one.
    if (kept.edits?.length && (isSame || shown.carried)) Object.assign(this, kept, isSame && { carried: shown.carried });
    // A slow reload brings the design as it was, while the page before went on editing.
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (isReload && !isSame && Date.now() - kept.time < performance.now()) {
      Object.assign(this, kept, { edits: kept.edits.length ? kept.edits : [{ act: "" }] });
    }
    document.body.addEventListener("refresh", () => this.wake?.());
  }

  // Edits with the same `run`, such as steps of the length, all start from the design before the
  // first. So they are one undo, and what fell off the end comes back when there is room again.
  add(edit) {
    const last = this.edits[this.edits.length - 1];
    if (edit.run && last?.run === edit.run && this.edits.length > 1) this.edits.pop();
    this.edits.push(edit);
    this.keep();
    this.work();
  }

  keep() {
    const { design, carried, past, edits, held, run } = this;
    TabShelf.write(this.shelf, { design, carried, past, edits, held, run, time: Date.now() });
  }

  async work() {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.edits.length) {
      const parts = await this.apply(this.edits[0]);
      this.edits.shift();
      this.keep();
      if (parts) this.listener.draw(parts);
    }
    this.isWorking = false;
    this.listener.idle();
  }

  async apply({ run, design: given, ...edit }) {
    const before = this.past[this.past.length - 1];
    // Half way through a jump, Undo only lets go of the first square.
    if (edit.act === "undo" && (this.held || !before)) edit.act = "";
    const goesBack = edit.act === "undo" || (run && run === this.run);
    const from = given ?? (goesBack ? before : this.design);
    const parts = await this.send(from, edit);
    if (!parts) return null;
    const { design, held, carried } = parts.dataset;
    if (goesBack) this.past.pop();
    const last = goesBack ? from : this.design;
    const isChange = !!last && design !== last && edit.act !== "undo";
    if (isChange) this.past = [...this.past, last].slice(-EditQueue.MOST_UNDOS);
    Object.assign(this, { design, held, carried, run: isChange && run });
    return parts;
  }

  async send(design, edit) {
    const rest = new URLSearchParams({ ...edit, held: this.held });
    const query = [design, this.carried, rest].filter(Boolean).join("&");
    for (;;) {
      const { status, text } = await this.ask(query).catch(() => ({}));
      const parts = new DOMParser().parseFromString(text ?? "", "text/html").querySelector(".designer-parts");
      if (parts || (status >= 400 && status <= 500)) {
        this.listener.notice(parts ? "" : "failed");
        return parts;
      }
      // No answer, or the Wi-Fi's own sign-in page.
      this.listener.notice("offline");
      await new Promise((resolve) => setTimeout((this.wake = resolve), EditQueue.RETRY_AFTER));
    }
  }

  async ask(query) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), EditQueue.PATIENCE);
    const { url, method } = this;
    const reply = await (method === "get"
      ? fetch(`${url}${url.includes("?") ? "&" : "?"}${query}`, { signal: stop.signal })
      : fetch(url, { signal: stop.signal, method, body: new URLSearchParams(query), headers: { "X-CSRFToken": DiceRaces.csrfToken() } }));
    return { status: reply.status, text: await reply.text() };
  }
}
