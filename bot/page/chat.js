// The conversation. The server keeps it; this page only shows it and sends the next message.

import { cards } from "./card.js";
import { assignHues, button, byId, element, once, tint } from "./dom.js";
import { showKeepsakes, showPane } from "./keepsakes.js";
import { Outbox } from "./outbox.js";
import { call, Refused } from "./server.js";
import { TastePanel } from "./taste.js";

const CHECK_MS = { here: 15_000, away: 2_000 };
const AWAY = "The server is away. Your conversation is safe, and I will keep trying.";
const NOT_DONE = "The server did not answer, so that may not have been done. Please try again.";
const MOVED_ON = "The conversation had moved on.";
const ERASE = "Erase this chat, your earlier ones and your history for good?";
const DRAFT = `draft ${location.pathname}`;
const STARTERS = 6;
const EARLIER_MESSAGES = 100;

const log = byId("log");
const input = byId("message");
const panel = new TastePanel(send);
const outbox = new Outbox(sync, (text) => write(`${input.value} ${text}`.trim()));
const tabs = new BroadcastChannel(location.pathname);
let offer; // The buttons of a card, and the hosts of images.
let last; // The id of the visitor's last message among those that are shown.
let timer;
let queue = Promise.resolve();

/** Runs requests one after the other, so that replies keep the order of their messages. */
function enqueue(request, whenAway) {
  queue = queue.then(async () => {
    clearTimeout(timer);
    let wait = CHECK_MS.here;
    try {
      await request();
      if (byId("notice").textContent === AWAY) notify("");
    } catch (error) {
      notify(error instanceof Refused ? error.message : whenAway);
      if (!(error instanceof Refused)) {
        const isNews = outbox.next && !outbox.next.failed;
        outbox.updateAll({ failed: true });
        if (isNews) settle(byId("outbox").lastElementChild);
        wait = CHECK_MS.away;
      }
    }
    byId("thinking").hidden = true;
    timer = setTimeout(sync, wait);
  });
}

/** Sends what is waiting, or else catches up with what was said in another tab. */
function sync() {
  enqueue(async () => {
    if (last === undefined) show(await call("GET", "conversation"));
    else if (!outbox.next) await catchUp();
    while (outbox.next) await deliver(outbox.next);
  }, AWAY);
}

async function catchUp(after = last) {
  const view = await call("GET", `conversation?after=${encodeURIComponent(after)}`);
  if (!view.current) show(view);
}

/** For a call that changes the whole view. It is not repeated, as the visitor may no longer want it by then. */
function act(method, path, body, then = () => {}) {
  notify("");
  enqueue(async () => {
    show(await call(method, path, body));
    tabs.postMessage("replaced");
    then();
  }, NOT_DONE);
}

function notify(text) {
  byId("notice").hidden = !text;
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

function show(view) {
  offer = { actions: view.actions, image_hosts: view.image_hosts };
  last = view.last;
  assignHues(view.categories);
  outbox.remove(({ id }) => view.messages.some((message) => message.id === id));
  byId("earlier").hidden = !view.earlier;
  byId("back").hidden = !view.can_go_back || view.earlier;
  const hadFocus = log.contains(document.activeElement);
  log.replaceChildren(...view.messages.map(bubble));
  if (hadFocus) focusOn(log.lastElementChild);
  byId("starters").replaceChildren(...view.categories.slice(0, STARTERS).map(starter));
  panel.show(view);
  showKeepsakes(view);
  settle(log.querySelector(".user:last-of-type"), "instant");
}

async function loadEarlier() {
  const shown = log.childElementCount;
  show(await call("GET", `conversation?messages=${shown + EARLIER_MESSAGES}`));
  byId("scroller").focus({ preventScroll: true });
  settle(log.children[log.childElementCount - shown], "instant");
}

function starter(name) {
  return tint(button(name, () => send(name), "tinted"), name);
}

/** Shows `text` as the user's. A button passes what it stands for as `meaning`: a command or a payload. */
function send(text, meaning, options) {
  if (byId("notice").textContent !== AWAY) notify("");
  outbox.add(text, meaning, { ...options, shown: last ?? "" });
  settle(byId("outbox").lastElementChild);
  sync();
}

async function deliver(entry) {
  outbox.update(entry, { after: entry.after ?? last });
  const { id, text, meaning, after, shown = after, inPanel } = entry;
  byId("thinking").hidden = Boolean(entry.failed);
  let answer;
  try {
    answer = await call("POST", "messages", { message: text, message_id: id, after, early: shown !== after, ...meaning });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    outbox.update(entry, { held: error.message });
    return byId("outbox").scrollIntoView({ block: "end" });
  }
  if (answer.behind) {
    // A command names what it is about. In any other message, "it" would now mean something else.
    show(await call("GET", "conversation"));
    outbox.updateAll({ held: MOVED_ON }, (one) => !one.meaning?.command);
    outbox.updateAll({ after: undefined });
    return settle(byId("outbox").lastElementChild, "instant");
  }
  const followsFocus = !document.activeElement.closest("#composer, #taste, header");
  const mine = bubble({ speaker: "user", text });
  const replies = answer.messages.map(bubble);
  last = id;
  outbox.remove((one) => one === entry);
  log.append(mine, ...replies);
  panel.show(answer, inPanel);
  showKeepsakes(answer);
  tabs.postMessage("changed");
  if (followsFocus) focusOn(replies[0]);
  settle(mine);
}

function focusOn(reply) {
  (reply?.querySelector(".card") ?? reply ?? input).focus({ preventScroll: true });
}

function bubble({ speaker, text, buttons = [], items = [] }) {
  const paragraph = (part) => Object.assign(element("p", "text", part), { dir: "auto" });
  const [words, ...afterCards] = besideCards(text, items).map(paragraph);
  if (speaker === "user") return element("section", "message user", words);
  // The cards have these buttons already.
  const others = buttons.filter(({ command }) => !items.length || !offer.actions.some(({ name }) => name === command));
  const choices = others.map(({ title, payload }) => button(title, () => send(title, { payload })));
  const parts = [words, ...cards(items, offer, send), ...afterCards, element("div", "choices", ...choices)];
  return Object.assign(element("div", "message bot", ...parts), { tabIndex: -1 });
}

/** A reply's text is whole without cards. Here they say what each item is, so only the text around that stays. */
function besideCards(text, items) {
  const isOnCard = (row) => items.some(({ title, highlights }, at) => highlights && row.startsWith(`${at + 1}. ${title}`));
  const rows = text.split("\n");
  const first = rows.findIndex(isOnCard);
  if (first >= 0) return [rows.slice(0, first).join("\n"), rows.slice(first).filter((row) => !isOnCard(row)).join("\n")];
  const [before, after] = items.length === 1 && items[0].line ? text.split(items[0].line) : [];
  return after === undefined ? [text] : [before.replace(/(?<=[.?!]) [\p{L} ]+: $| $/u, "") + after];
}

/** Scrolls to the latest question, so that a long reply is read from its start. */
function settle(question, behavior = "auto") {
  byId("welcome").hidden = log.childElementCount > 0 || !outbox.isEmpty;
  question?.scrollIntoView({ block: "start", behavior });
}

function write(text) {
  input.value = text;
  sessionStorage.setItem(DRAFT, text);
  input.focus();
}

function showTaste(open) {
  byId("toggle").setAttribute("aria-expanded", open);
  document.body.classList.toggle("taste-open", open);
  if (open) settle(log.querySelector(".user:last-of-type"), "instant");
}

function upload() {
  const [file] = byId("file").files;
  byId("file").value = "";
  if (!file) return;
  act("POST", `history?name=${encodeURIComponent(file.name)}`, file, () => {
    showPane("history-pane");
    showTaste(true);
    byId("history-pane").focus({ preventScroll: true });
  });
}

function erase() {
  if (!confirm(ERASE)) return;
  outbox.remove(() => true);
  act("POST", "erase", undefined, () => notify("Everything is erased."));
}

const CLICKS = {
  restart: () => act("DELETE", "conversation", undefined, () => input.focus()),
  back: () => act("POST", "back", undefined, () => input.focus()),
  earlier: () => enqueue(loadEarlier, NOT_DONE),
  quiz: () => send(byId("quiz").textContent, { command: { name: "quiz", value: "" } }),
  bring: () => byId("file").click(),
  upload: () => byId("file").click(),
  forget: () => act("DELETE", "history", undefined, () => byId("history-pane").focus()),
  toggle: () => showTaste(!document.body.classList.contains("taste-open")),
  erase,
};
for (const [id, onClick] of Object.entries(CLICKS)) byId(id).addEventListener("click", once(onClick));
byId("file").addEventListener("change", upload);
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (text) send(text);
  write("");
});
input.addEventListener("input", () => sessionStorage.setItem(DRAFT, input.value));
addEventListener("keydown", (event) => {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  if (key === "Enter" && repeat) event.preventDefault(); // A key that is held down presses once.
  if (key === "Escape") showTaste(false);
  const isTyping = /^\S$/u.test(key) && !(ctrlKey || metaKey || altKey);
  if (isTyping || key === "Escape") input.focus(); // Either reaches the box from anywhere.
});
addEventListener("focus", sync);
tabs.addEventListener("message", ({ data }) => (data === "replaced" ? enqueue(() => catchUp("any"), AWAY) : sync()));
input.value = sessionStorage.getItem(DRAFT) ?? "";
sync();
