// Browser storage, as JSON. `Shelf` lasts, and `TabShelf` lasts as long as its tab.
// Where storage is blocked or full, a value is kept only for this page, and `write` says false.
"use strict";

const [Shelf, TabShelf] = ["localStorage", "sessionStorage"].map((kind) => {
  const memory = {};

  function attempt(use) {
    try {
      return use(window[kind]);
    } catch {
      return undefined;
    }
  }

  return {
    names: () => attempt(Object.keys) ?? [],
    read: (name, otherwise) => memory[name] ?? attempt((storage) => JSON.parse(storage.getItem(name))) ?? otherwise,
    write(name, value) {
      memory[name] = value;
      attempt((storage) => {
        storage.setItem(name, JSON.stringify(value));
        delete memory[name];
      });
      return !(name in memory);
    },
    remove(name) {
      delete memory[name];
      attempt((storage) => storage.removeItem(name));
    },
  };
});
