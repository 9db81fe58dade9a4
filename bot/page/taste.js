// The panel beside the conversation: wishes as chips, and a bar for each category.

import { button, byId, describe, element, fromTemplate, tint } from "./dom.js";

const SHOWN_BARS = 12;

export class TastePanel {
  #rows = new Map();
  #showAll = false;
  #send;

  constructor(send) {
    this.#send = send;
    byId("more").addEventListener("click", () => {
      this.#showAll = !this.#showAll;
      this.#fold();
    });
  }

  /** With `keepOrder` the bars stay in their places, so that none moves from under the pointer. */
  show({ preferences, wishes, blocked }, keepOrder = false) {
    this.#showWishes(wishes);
    const names = Object.keys(preferences);
    for (const name of names) this.#update(name, preferences[name], blocked.includes(name));
    if (!keepOrder) {
      names.sort((one, other) => preferences[other] - preferences[one]);
      this.#arrange(names.map((name) => this.#rows.get(name)));
    }
    this.#fold();
  }

  #showWishes(wishes) {
    const hadFocus = byId("wishes").contains(document.activeElement);
    byId("no-wishes").hidden = wishes.length > 0;
    byId("wishes").replaceChildren(...wishes.map((wish) => this.#chip(wish)));
    if (hadFocus) byId("taste").querySelector("button").focus();
  }

  #chip({ key, label, refused, soft }) {
    const negation = soft ? "Less" : /^\p{Ll}/u.test(label) ? "Not" : "No"; // No Horror, Not from 1990, Less Drama
    const text = refused ? `${negation} ${label}` : label;
    const title = `Drop “${text}”`;
    const remove = describe(button("×", () => this.#press(title, "drop", key)), title);
    return element("li", refused ? "refused" : "", element("span", "", text), remove);
  }

  #update(name, share, isBlocked) {
    if (!this.#rows.has(name)) this.#rows.set(name, this.#row(name));
    const row = this.#rows.get(name);
    const percent = isBlocked ? 0 : Math.round(100 * (share ?? 0));
    row.classList.toggle("blocked", isBlocked);
    row.querySelector(".share").textContent = isBlocked ? "off" : share === null ? "" : `${percent}%`;
    row.querySelector(".track").setAttribute("aria-valuenow", percent);
    row.querySelector(".fill").style.width = `${percent}%`;
    describe(row.querySelector(".block"), `${isBlocked ? "Allow" : "Block"} ${name}`);
  }

  #row(name) {
    const row = tint(fromTemplate("bar"), name);
    row.querySelector(".name").append(name);
    describe(row.querySelector(".track"), name);
    describe(row.querySelector(".lower"), `Less ${name}`);
    describe(row.querySelector(".raise"), `More ${name}`);
    for (const control of row.querySelectorAll("button")) {
      control.addEventListener("click", () => {
        const lifts = control.className === "block" && row.classList.contains("blocked");
        this.#press(control.title, lifts ? "unblock" : control.className, name);
      });
    }
    return row;
  }

  #press(title, name, value) {
    this.#send(title, { command: { name, value } }, { keepOrder: true });
  }

  #arrange(rows) {
    const focused = document.activeElement;
    const widths = rows.map((row) => getComputedStyle(row.querySelector(".fill")).width);
    const before = rows.map((row) => (row.offsetParent ? row.offsetTop : null));
    byId("bars").replaceChildren(...rows);
    this.#fold();
    if (byId("bars").contains(focused)) focused.focus();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const glide = { duration: 450, easing: "ease" };
    rows.forEach((row, place) => {
      if (before[place] === null || row.hidden) return;
      row.animate([{ translate: `0 ${before[place] - row.offsetTop}px`, offset: 0 }], glide);
      row.querySelector(".fill").animate([{ width: widths[place], offset: 0 }], glide);
    });
  }

  #fold() {
    const rows = [...byId("bars").children];
    rows.forEach((row, place) => {
      row.hidden = !this.#showAll && place >= SHOWN_BARS && !row.classList.contains("blocked");
    });
    byId("more").hidden = rows.length <= SHOWN_BARS;
    byId("more").textContent = this.#showAll ? "Show fewer" : `Show all ${rows.length}`;
  }
}
