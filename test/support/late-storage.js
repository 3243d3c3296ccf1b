// A `localStorage` that several tabs share as they do in a browser: each sees its own writes at once, and the others' late.

export class LateStorage {
  /** While this is set, a write that would take more room throws. */
  full = false;
  #writes = [];

  /** A tab's view, which is up to date until the others write again. Its keys are the object's own. */
  openView() {
    const shared = this;
    const writes = this.#writes;
    let seen = 0;
    const apply = (view, { key, text }) => (text === null ? delete view[key] : (view[key] = text));

    class View {
      get length() {
        return Object.keys(this).length;
      }

      getItem(key) {
        return Object.hasOwn(this, key) ? this[key] : null;
      }

      setItem(key, text) {
        if (shared.full && text.length > (this.getItem(key)?.length ?? -1)) throw new Error('QuotaExceededError');
        apply(this, writes[writes.push({ key, text, view: this }) - 1]);
      }

      removeItem(key) {
        apply(this, writes[writes.push({ key, text: null, view: this }) - 1]);
      }

      /** Takes in the next few writes of all tabs. Its own later ones stay on top of them. */
      receive(count = Infinity) {
        const end = Math.min(writes.length, seen + count);
        for (const write of writes.slice(seen, end)) apply(this, write);
        for (const write of writes.slice(end)) if (write.view === this) apply(this, write);
        seen = end;
        return this;
      }
    }

    return new View().receive();
  }
}
