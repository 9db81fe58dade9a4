// The panel beside the conversation: wishes as chips, and a bar for each category.

import { button, byId, describe, element, fromTemplate, once, stepwise, tint } from "./dom.js";

const SHOWN_BARS = 12;
const CONTROLS = { lower: "Less", raise: "More", block: "Block", unblock: "Allow" };
const STEPS = ["lower", "raise"];

export class TastePanel {
  #rows = new Map();
  #showAll = false;
  #touched = new Set(); // The rows that were pressed are never folded away, so a step can be taken back.
  #order = []; // The rows as they are to stand, once nobody is pointing at them.
  #send;

  constructor(send) {
    this.#send = send;
    const unfold = () => {
      this.#showAll = !this.#showAll;
      this.#fold();
    };
    byId("more").addEventListener("click", once(unfold));
    byId("taste").addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.#arrange());
  }

  /** A percentage that everybody starts with is not shown. After a press, and under the pointer, no row moves. */
  show({ taste: { preferences, wishes, blocked, moved }, starting }, afterPress = false) {
    const own = (name) => (moved && preferences[name] !== starting[name] ? preferences[name] : null);
    const names = Object.keys(preferences);
    names.sort((one, other) => own(other) - own(one) || starting[other] - starting[one]);
    const isComplete = names.every((name) => this.#rows.has(name));
    const staysStill = isComplete && (afterPress || byId("bars").matches(":hover"));
    if (staysStill) byId("wish-box").style.height = `${byId("wish-box").getBoundingClientRect().height}px`;
    this.#showWishes(wishes);
    for (const name of names) this.#update(name, own(name), starting[name], blocked.includes(name));
    this.#order = names.map((name) => this.#rows.get(name));
    if (!staysStill) this.#arrange();
  }

  #showWishes(wishes) {
    const hadFocus = byId("wishes").contains(document.activeElement);
    byId("no-wishes").hidden = wishes.length > 0;
    byId("wishes").replaceChildren(...wishes.map((wish) => this.#chip(wish)));
    byId("wish-box").scrollTop = byId("wish-box").scrollHeight;
    if (hadFocus) byId("wish-box").focus({ preventScroll: true }); // Not the next ×, which a second Enter would press.
  }

  #chip({ key, label, refused, soft }) {
    const negation = soft ? "Less" : /^\p{Ll}/u.test(label) ? "Not" : "No"; // No Horror, Not from 1990, Less Drama
    const text = refused ? `${negation} ${label}` : label;
    const title = `Drop “${text}”`;
    const remove = describe(button("×", () => this.#press(title, "drop", key)), title);
    return element("li", refused ? "refused" : "", element("span", "", text), remove);
  }

  #update(name, share, start, isBlocked) {
    if (!this.#rows.has(name)) this.#rows.set(name, this.#row(name));
    const row = this.#rows.get(name);
    const percent = isBlocked ? 0 : Math.round(100 * (share ?? 0));
    if (row.querySelector(`${isBlocked ? ".controls" : ".unblock"}:focus-within`)) row.focus({ preventScroll: true });
    row.classList.toggle("blocked", isBlocked);
    row.querySelector(".share").textContent = isBlocked || share === null ? "" : `${percent}%`;
    row.querySelector(".track").setAttribute("aria-valuenow", percent);
    row.querySelector(".track").style.setProperty("--start", `${100 * start}%`);
    row.querySelector(".fill").style.width = `${percent}%`;
    row.querySelector(".unblock").hidden = !isBlocked;
    for (const control of row.querySelectorAll(".controls button")) control.disabled = isBlocked;
  }

  /** Each button has one meaning and a place of its own, so a second press cannot reverse the first. */
  #row(name) {
    const row = tint(fromTemplate("bar"), name);
    row.querySelector(".name").append(name);
    describe(row.querySelector(".track"), name);
    for (const [command, verb] of Object.entries(CONTROLS)) {
      const control = describe(row.querySelector(`.${command}`), `${verb} ${name}`);
      const press = () => {
        this.#touched.add(row);
        this.#press(control.title, command, name);
      };
      control.addEventListener("click", STEPS.includes(command) ? stepwise(press) : once(press));
    }
    return row;
  }

  #press(title, name, value) {
    this.#send(title, { command: { name, value } }, { inPanel: true, repeats: STEPS.includes(name) });
  }

  #arrange() {
    byId("wish-box").style.height = "";
    const rows = this.#order;
    const focused = document.activeElement;
    const widths = rows.map((row) => getComputedStyle(row.querySelector(".fill")).width);
    const before = rows.map((row) => (row.offsetParent ? row.offsetTop : null));
    byId("bars").replaceChildren(...rows);
    this.#fold();
    if (byId("bars").contains(focused)) focused.focus({ preventScroll: true });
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
      row.hidden = !this.#showAll && place >= SHOWN_BARS && !row.classList.contains("blocked") && !this.#touched.has(row);
    });
    byId("more").hidden = rows.length <= SHOWN_BARS;
    byId("more").textContent = this.#showAll ? "Show fewer" : `Show all ${rows.length}`;
  }
}
