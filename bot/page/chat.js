// The conversation. The server keeps it; this page only shows it and sends the next message.

import { cards } from "./card.js";
import { assignHues, button, byId, element, tint } from "./dom.js";
import { TastePanel } from "./taste.js";

const TIMEOUT_MS = 30_000;
const CHECK_MS = { here: 15_000, away: 2_000 };
const AWAY = "The server is away. Your conversation is safe, and I will keep trying.";
const STARTERS = 6;

const log = byId("log");
const input = byId("message");
const panel = new TastePanel(send);
let cardActions = [];
let away = false;
let timer;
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

async function load(method) {
  const { categories, actions, messages, taste } = await call(method, "conversation");
  away = false;
  cardActions = actions;
  assignHues(categories);
  notify("");
  log.replaceChildren(...messages.map(bubble));
  byId("starters").replaceChildren(...categories.slice(0, STARTERS).map(starter));
  panel.show(taste);
  settle(log.querySelector(".user:last-of-type"), "instant");
}

function starter(name) {
  return tint(button(name, () => send(name), "tinted"), name);
}

/** Shows `text` as the user's. A button passes what it stands for as `meaning`: a command or a payload. */
function send(text, meaning, { keepOrder = false } = {}) {
  const mine = bubble({ speaker: "user", text });
  const waiting = (is) => (byId("thinking").hidden = !is);
  log.append(mine);
  settle(mine);
  enqueue(
    async () => {
      waiting(true);
      if (away) await load("GET");
      const { messages, taste } = await call("POST", "messages", { message: text, ...meaning });
      waiting(false);
      notify("");
      if (!mine.isConnected) log.append(mine);
      mine.after(...messages.map(bubble));
      panel.show(taste, keepOrder);
      settle(mine);
    },
    () => {
      waiting(false);
      mine.remove();
      settle();
      if (!meaning && !input.value) input.value = text;
    },
  );
}

function bubble({ speaker, text, buttons = [], items = [] }) {
  const words = element("p", "text", text);
  words.dir = "auto";
  if (speaker === "user") return element("section", "message user", words);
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
byId("toggle").addEventListener("click", () => showTaste(!document.body.classList.contains("taste-open")));
addEventListener("keydown", (event) => event.key === "Escape" && showTaste(false));
enqueue(() => load("GET"));
