// The messages that have no reply yet. They outlast a reload, and each keeps its id, so the server counts it once.

import { button, byId, element } from "./dom.js";

const KEY = `outbox ${location.pathname}`;

/** An entry is on its way until it has `failed`, and is then tried again. One that is `held` waits for the visitor. */
export class Outbox {
  #entries = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  #flush;
  #edit;

  constructor(flush, edit) {
    this.#flush = flush;
    this.#edit = edit;
    this.#changed();
  }

  get next() {
    return this.#entries.find(({ held }) => !held);
  }

  get isEmpty() {
    return !this.#entries.length;
  }

  /** The same message again is a retry if the first has failed, and a slip if it is a press that is on its way. */
  add(text, meaning, { shown, inPanel = false, repeats = !meaning } = {}) {
    const content = JSON.stringify([text, meaning]);
    this.#entries = this.#entries.filter((one) => !one.held || one.content !== content);
    if (!this.#entries.some((one) => one.content === content && (one.failed || !repeats))) {
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-"); // `crypto.randomUUID` would need HTTPS.
      this.#entries.push({ id, text, meaning, content, shown, inPanel });
    }
    this.#changed();
  }

  update(entry, fields) {
    Object.assign(entry, fields);
    this.#changed();
  }

  /** For all that are still to be sent and pass the test. */
  updateAll(fields, test = () => true) {
    for (const entry of this.#entries.filter((one) => !one.held && test(one))) Object.assign(entry, fields);
    this.#changed();
  }

  remove(test) {
    this.#entries = this.#entries.filter((one) => !test(one));
    this.#changed();
  }

  #changed() {
    sessionStorage.setItem(KEY, JSON.stringify(this.#entries));
    const shown = [...byId("outbox").children];
    const nodes = this.#entries.map((entry) => {
      const state = JSON.stringify([entry.id, entry.failed, entry.held]);
      return shown.find(({ dataset }) => dataset.state === state) ?? this.#bubble(entry, state);
    });
    // Left alone while nothing changes, so that a retry does not take the focus from a button.
    if (nodes.length !== shown.length || nodes.some((node, at) => node !== shown[at])) byId("outbox").replaceChildren(...nodes);
  }

  #bubble(entry, state) {
    const words = Object.assign(element("p", "text", entry.text), { dir: "auto" });
    const node = element("section", "message user", words);
    node.dataset.state = state;
    if (!entry.failed && !entry.held) return node;
    const retry = () => {
      if (entry.held) this.update(entry, { held: undefined, after: undefined, shown: undefined });
      this.#flush();
    };
    const takeBack = () => {
      this.remove((one) => one === entry);
      this.#edit(entry.meaning ? "" : entry.text);
    };
    const choices = [button("Retry", retry), button(entry.meaning ? "Discard" : "Edit", takeBack)];
    node.classList.add("unsent");
    // One that has failed may have reached the server all the same, so it cannot be taken back.
    node.append(element("div", "choices", `Not sent. ${entry.held ?? ""}`, ...choices.slice(0, entry.held ? 2 : 1)));
    return node;
  }
}
