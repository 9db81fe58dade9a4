// The conversation. The server keeps it; this page only shows it and sends the next message.

import { cards } from "./card.js";
import { assignHues, button, byId, element, tint } from "./dom.js";
import { TastePanel } from "./taste.js";

const TIMEOUT_MS = 30_000;
const CHECK_MS = { here: 15_000, away: 2_000 };
const AWAY = "The server is away. Your conversation is safe, and I will keep trying.";
const STARTERS = 6;
const EARLIER_MESSAGES = 100;

const log = byId("log");
const input = byId("message");
const panel = new TastePanel(send);
let cardActions = [];
let away = false;
let timer;
let unanswered; // The last message that failed. The server may have it all the same, so it keeps its id.
let queue = Promise.resolve();

class Refused extends Error {}

async function call(method, path, body) {
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === 413) throw new Refused("That message is too long. Please send a shorter one.");
  if (response.status >= 500) throw new Error(response.statusText);
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.error);
  return answer;
}

/** Runs requests one after the other, so that replies keep the order of their messages. */
function enqueue(request, onFailure = () => {}) {
  queue = queue.then(async () => {
    clearTimeout(timer);
    try {
      await request();
    } catch (error) {
      onFailure();
      away ||= !(error instanceof Refused);
      notify(error instanceof Refused ? error.message : AWAY);
    }
    timer = setTimeout(check, away ? CHECK_MS.away : CHECK_MS.here);
  });
}

function check() {
  enqueue(() => (away ? load("GET") : call("GET", "health")));
}

function notify(text) {
  byId("notice").hidden = !text;
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

async function load(method, query = "") {
  const { categories, actions, messages, earlier, taste } = await call(method, `conversation${query}`);
  if (unanswered && messages.some(({ id }) => id === unanswered.id)) {
    if (input.value === unanswered.text) input.value = "";
    unanswered = undefined;
  }
  byId("earlier").hidden = !earlier;
  away = false;
  cardActions = actions;
  assignHues(categories);
  notify("");
  log.replaceChildren(...messages.map(bubble));
  byId("starters").replaceChildren(...categories.slice(0, STARTERS).map(starter));
  panel.show(taste);
  settle(log.querySelector(".user:last-of-type"), "instant");
}

async function loadEarlier() {
  const shown = log.childElementCount;
  await load("GET", `?messages=${shown + EARLIER_MESSAGES}`);
  byId("scroller").focus({ preventScroll: true });
  settle(log.children[log.childElementCount - shown], "instant");
}

/** The same message, sent again after a failure, gets the same id. `crypto.randomUUID` would need HTTPS. */
function idFor(content) {
  return unanswered?.content === content ? unanswered.id : crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function starter(name) {
  return tint(button(name, () => send(name), "tinted"), name);
}

/** Shows `text` as the user's. A button passes what it stands for as `meaning`: a command or a payload. */
function send(text, meaning, { keepOrder = false } = {}) {
  const content = JSON.stringify([text, meaning]);
  const id = idFor(content);
  const mine = bubble({ speaker: "user", text });
  unanswered = undefined;
  const waiting = (is) => (byId("thinking").hidden = !is);
  log.append(mine);
  settle(mine);
  enqueue(
    async () => {
      waiting(true);
      if (away) await load("GET");
      const { messages, taste } = await call("POST", "messages", { message: text, message_id: id, ...meaning });
      waiting(false);
      notify("");
      if ([...log.children].some(({ dataset }) => dataset.id === id)) return; // Loading has shown it, with its reply.
      if (!mine.isConnected) log.append(mine);
      mine.after(...messages.map(bubble));
      panel.show(taste, keepOrder);
      settle(mine);
    },
    () => {
      waiting(false);
      unanswered = { id, text, content };
      mine.remove();
      settle();
      if (!meaning && !input.value) input.value = text;
    },
  );
}

function bubble({ speaker, text, id = "", buttons = [], items = [] }) {
  const words = element("p", "text", text);
  words.dir = "auto";
  if (speaker === "user") {
    const mine = element("section", "message user", words);
    mine.dataset.id = id;
    return mine;
  }
  // The cards have these buttons already.
  const others = buttons.filter(({ command }) => !items.length || !cardActions.some(({ name }) => name === command));
  const choices = others.map(({ title, payload }) => button(title, () => send(title, { payload })));
  const parts = [words, ...cards(items, cardActions, send), element("div", "choices", ...choices)];
  return element("div", "message bot", ...parts);
}

/** Scrolls to the latest question, so that a long reply is read from its start. */
function settle(question, behavior = "auto") {
  byId("welcome").hidden = log.childElementCount > 0;
  if (document.activeElement.closest(".choices")) byId("scroller").focus({ preventScroll: true });
  question?.scrollIntoView({ block: "start", behavior });
}

function showTaste(open) {
  byId("toggle").setAttribute("aria-expanded", open);
  document.body.classList.toggle("taste-open", open);
  if (open) settle(log.querySelector(".user:last-of-type"), "instant");
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text) send(text);
});
byId("restart").addEventListener("click", () => {
  enqueue(() => load("DELETE"));
  input.focus();
});
byId("earlier").addEventListener("click", () => enqueue(loadEarlier));
byId("toggle").addEventListener("click", () => showTaste(!document.body.classList.contains("taste-open")));
addEventListener("keydown", (event) => event.key === "Escape" && showTaste(false));
enqueue(() => load("GET"));
