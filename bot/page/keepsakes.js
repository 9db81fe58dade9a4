// What the visitor keeps beside their taste: the list of what they have taken, and their watch history.

import { byId, element, link } from "./dom.js";

const tabs = [...document.querySelectorAll("nav button")];
let accepted = [];

export function showPane(id) {
  for (const tab of tabs) {
    const pane = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-pressed", pane === id);
    byId(pane).hidden = pane !== id;
  }
}

/** Only the answer to an upload has a `report`, since the server does not keep the titles that it lacks. */
export function showKeepsakes({ accepted: items, history, report }) {
  accepted = items;
  byId("accepted").replaceChildren(...items.map(entry));
  byId("list-size").textContent = items.length || "";
  byId("download").hidden = !items.length;
  byId("forget").hidden = !history;
  byId("upload").textContent = history ? "Replace it" : "Add a file";
  const held = history ? `${count(history.items)} in your history, ${count(history.rated)} with a rating.` : "";
  if (!report && byId("history").dataset.held === held) return;
  byId("history").dataset.held = held;
  byId("history").textContent = report?.summary ?? held;
  const unmatched = report?.unmatched ?? [];
  byId("unmatched").hidden = !unmatched.length;
  byId("unmatched").querySelector("summary").textContent = `Not in the catalogue: ${count(unmatched.length)}`;
  byId("unmatched").querySelector("ul").replaceChildren(...unmatched.map((name) => element("li", "", name)));
}

const count = (number) => number.toLocaleString("en");

function entry({ title, year, link: address }) {
  return element("li", "", element("span", "", year ? `${title} (${year})` : title), link(address, title) ?? "");
}

/** An apostrophe keeps a spreadsheet from running a title as a formula. */
function cell(value) {
  return `"${String(value ?? "").replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

function download() {
  const rows = [["Title", "Year", "Link", "Id"], ...accepted.map(({ title, year, link, id }) => [title, year, link, id])];
  const text = `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(element("a"), { href, download: "my-list.csv" }).click();
  URL.revokeObjectURL(href);
}

for (const tab of tabs) tab.addEventListener("click", () => showPane(tab.getAttribute("aria-controls")));
byId("download").addEventListener("click", download);
