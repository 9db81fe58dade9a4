// An item as a card: its facts, the terms of its score drawn to scale, and what one can do with it.

import { button, byId, element, fromTemplate, link, tint } from "./dom.js";

const SHOWN_CREATORS = 2;
const SHOWN_PEOPLE = 3;
const SMALLEST_TERM = 0.05; // anything less would read 0.0
const TMDB = "image.tmdb.org";
const REASONS = {
  prior: () => "Popularity",
  item: (label) => `You liked ${label}`,
  mention: (label) => `${label} came up`,
  topic: (label) => `Topic: ${label}`,
  // A message has blanks where it refused something, and a long one is cut. Neither makes a whole quotation.
  message: (label) => (/\s{2}/.test(label) || label.length >= 100 ? "Your wording" : `“${label.trim()}”`),
  match: () => "Matches what you described",
  wish: (label, value) => `Your wish: ${value < 0 ? "less " : ""}${label}`,
  sort: (label) => `Sorted: ${label}`,
  rating: () => "Its rating",
  rated: (label) => `Like ${label}, from your history`,
  history: () => "Your history as a whole",
  other: () => "Everything else",
};

/** The cards of one reply share a scale, so that their bars can be compared. */
export function cards(items, offer, send) {
  const values = items.flatMap((item) => item.contributions.map((term) => term.value));
  const low = Math.min(0, ...values);
  const scale = { low, span: Math.max(0, ...values) - low || 1 };
  const reasonsDiffer = new Set(items.map((item) => item.explanation)).size > 1;
  return items.map((item) => card(item, scale, offer, send, reasonsDiffer));
}

function card(item, scale, { actions, image_hosts: hosts }, send, hasOwnReasons) {
  const node = fromTemplate("card");
  const fill = (selector, ...children) => node.querySelector(selector).append(...children);
  node.setAttribute("aria-label", item.title);
  tint(node, item.categories[0], "--first");
  tint(node, item.categories.at(-1), "--last");
  fill(".cover", initials(item.title), ...picture(item.image, hosts));
  fill(".title", item.title);
  fill(".year", item.year ?? "");
  fill(".facts", ...facts(item));
  fill(".people", people(item));
  fill(".tags", ...item.categories.map((name) => tint(element("li", "", name), name)));
  fill(".line", item.line ?? "");
  fill(".highlights", ...(item.highlights ?? []).map(highlight));
  fill(".because", hasOwnReasons ? item.explanation : "");
  const terms = item.contributions.filter((term) => Math.abs(term.value) >= SMALLEST_TERM);
  terms.sort((one, other) => other.value - one.value);
  fill(".reasons", ...terms.map((term) => reason(term, scale)));
  for (const { name, title } of actions) {
    const command = { name, value: item.id };
    fill(".actions", button(title, () => send(`${title}: ${item.title}`, { command }), name));
  }
  return node;
}

/** An image shows only if it is the bot's own, or on a host that the bot's owner has turned on. */
function picture(address, hosts) {
  if (!address || !URL.canParse(address, location.href)) return [];
  const { origin, host, protocol, href } = new URL(address, location.href);
  if (origin !== location.origin && !(protocol === "https:" && hosts.includes(host))) return [];
  if (host === TMDB) showCredit();
  const node = Object.assign(element("img"), { alt: "", loading: "lazy", src: href });
  node.addEventListener("error", () => node.remove());
  return [node];
}

/** TMDB's logo is not ours to ship. It shows where the bot's owner has put it beside this file. */
function showCredit() {
  if (!byId("credit").hidden) return;
  byId("credit").hidden = false;
  const logo = Object.assign(element("img"), { alt: "TMDB", src: "tmdb.svg" });
  logo.addEventListener("load", () => byId("credit").prepend(logo));
}

function highlight({ name, value, wished }) {
  const node = element("li", wished ? "wished" : "", ...(name ? [element("span", "", name), " "] : []), value);
  if (wished) node.title = "As you wished";
  return node;
}

function initials(title) {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? [];
  const telling = words.filter((word) => !/^(the|an?|of|and|in|with)$/i.test(word));
  return (telling.length ? telling : words).slice(0, 2).map((word) => [...word][0].toUpperCase()).join("");
}

function facts({ title, rating, rating_scale: scale, minutes, link: address }) {
  return [
    rating != null && element("span", "rating", scale ? `${rating.toFixed(1)} / ${scale}` : rating.toFixed(1)),
    minutes && element("span", "", duration(minutes)),
    link(address, title),
  ].filter(Boolean);
}

function duration(minutes) {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}

function people(item) {
  const creators = item.creators ?? [];
  const others = item.people.filter((name) => !creators.includes(name)).slice(0, SHOWN_PEOPLE);
  if (!creators.length) return others.join(", ");
  return `By ${creators.slice(0, SHOWN_CREATORS).join(", ")}${others.length ? `, with ${others.join(", ")}` : ""}`;
}

function reason({ kind, label, value }, { low, span }) {
  const fill = element("span", "fill");
  fill.style.marginLeft = `${(100 * (Math.min(value, 0) - low)) / span}%`;
  fill.style.width = `${(100 * Math.abs(value)) / span}%`;
  const name = element("span", "name", Object.hasOwn(REASONS, kind) ? REASONS[kind](label, value) : label);
  const number = element("span", "value", `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`);
  const row = element("li", "", name, element("span", "track", fill), number);
  row.dataset.kind = value < 0 ? "against" : kind;
  return kind === "category" ? tint(row, label) : row;
}
