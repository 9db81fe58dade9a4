// Whatever comes from a user or a catalogue enters the page through these functions, as text.

export const byId = (id) => document.getElementById(id);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(title, onClick, className = "") {
  const node = element("button", className, title);
  node.type = "button";
  node.addEventListener("click", once(onClick));
  return node;
}

/** The second click of a double click does nothing, even if another button has come under the pointer by then. */
export const once = (onClick) => (event) => event.detail > 1 || onClick();

/** For a step. A double click is one step too, but whoever clicks on after that means more. */
export const stepwise = (onClick) => (event) => event.detail === 2 || onClick();

export function describe(node, label) {
  node.title = label;
  node.setAttribute("aria-label", label);
  return node;
}

/** A link if the address is a web address, and nothing otherwise. */
export function link(address, title) {
  if (!/^https?:\/\//i.test(address ?? "") || !URL.canParse(address)) return null;
  const host = new URL(address).hostname.replace(/^www\./, "");
  const node = describe(element("a", "", `${host} ↗`), `${title} on ${host}`);
  return Object.assign(node, { href: address, target: "_blank", rel: "noopener noreferrer" });
}

const GOLDEN_ANGLE = 137.5;
let hues = new Map();

/** Gives each category a colour of its own, which it has wherever it shows. */
export function assignHues(categories) {
  hues = new Map(categories.map((name, place) => [name, (25 + place * GOLDEN_ANGLE) % 360]));
}

export function tint(node, category, property = "--hue") {
  if (hues.has(category)) node.style.setProperty(property, hues.get(category));
  return node;
}
