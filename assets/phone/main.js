// The page: it shows the laptop's latest view, and sends back what is tapped. It knows no rules.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { enableDragging } from "./drag.js";
import { render } from "./render.js";
import { closeSheet, openOptions, openSayings } from "./sheets.js";
import { recall, remember } from "./storage.js";
import { language, phrase, setLanguage, wantedLanguage } from "./words.js";

const TOAST_FOR = 4000; // milliseconds
const ASKS_FOR_CODE = ["used", "wrong_code", "locked", "shut_out", "six_digits"];

const connection = new Connection(receive);
let view = null;
let selected = null; // a tile's id
let isLive = false;
let answered = null; // the number of the view that a move has been sent for
let welcomeKey = null;
let toastTimer = null;

const actions = {
  select(id) {
    actions.pickUp(selected === id ? null : id);
  },

  pickUp(id) {
    selected = id;
    draw();
  },

  layAt(end) {
    const tile = selectedTile();
    if (tile) actions.press({ type: "move", move: tile.ends[end].move });
  },

  press(request) {
    if (answered === view.number) return;
    if (connection.send({ ...request, view: view.number })) answered = view.number;
  },

  moveTo(id, place) {
    const tiles = view.rack.filter((tile) => tile.id !== id);
    tiles.splice(place, 0, view.rack.find((tile) => tile.id === id));
    actions.pickUp(null);
    arrange(tiles.map((tile) => tile.halves));
  },
};

function receive(message) {
  switch (message.type) {
    case "view":
      return showView(message);
    case "refused":
      answered = null;
      return toast(message.text, "refusal");
    case "said":
      return toast(message.text, "speech");
    case "no_seat":
      setLanguage(message.language);
      return welcome("no_seat");
    case "dismissed":
      return welcome(message.why);
    case "lost":
      isLive = false;
      if (view) draw();
      else if (welcomeKey !== "closed") welcome("lost");
  }
}

function showView(next) {
  if (next.your_turn && view && !view.your_turn) navigator.vibrate?.(80);
  if (next.hand !== view?.hand) selected = null;
  if (!isLive) answered = null; // a restarted laptop numbers its views afresh
  if (next.number !== view?.number && byId("toast").className === "refusal") {
    byId("toast").hidden = true;
  }
  view = next;
  isLive = true;
  welcomeKey = null;
  setLanguage(view.language);
  byId("welcome").hidden = true;
  byId("table").hidden = false;
  draw();
}

function draw() {
  if (!view) return;
  render(view, { selected, style: tileStyle() }, actions);
  byId("table").classList.toggle("lost", !isLive);
  byId("rack").setAttribute("aria-label", phrase("rack"));
  const status = isLive ? view.status : phrase("lost");
  if (byId("status").textContent !== status) byId("status").textContent = status;
}

/** The screen without a table. With no key, it only asks for a code. */
function welcome(key) {
  view = null;
  isLive = false;
  welcomeKey = key;
  closeSheet();
  byId("rack").textContent = "";
  byId("table").hidden = true;
  byId("welcome").hidden = false;
  byId("welcome-text").textContent = key ? phrase(key) : "";
  byId("code-form").hidden = key !== null && !ASKS_FOR_CODE.includes(key);
  byId("play-here").hidden = key !== "elsewhere";
}

function toast(text, kind) {
  Object.assign(byId("toast"), { textContent: text, className: kind, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_FOR);
}

function tileStyle() {
  return recall("style") ?? view.style;
}

/** The chosen tile. If there is none, the player is asked to choose one. */
function selectedTile() {
  const tile = view.rack.find((each) => each.id === selected);
  if (!tile) toast(phrase("pick_first"), "refusal");
  return tile;
}

function arrange(order) {
  connection.send({ type: "arrange", order: order.map((halves) => halves.join("-")).join(" ") });
}

function flip() {
  const chosen = selectedTile();
  if (!chosen) return;
  arrange(view.rack.map((tile) => (tile === chosen ? [...tile.halves].reverse() : tile.halves)));
}

function chooseLanguage(code) {
  remember("language", code);
  connection.open();
}

function chooseStyle(name) {
  remember("style", name);
  draw();
}

function submitCode(event) {
  event.preventDefault();
  const code = byId("code").value.replace(/\D/g, "");
  if (code.length !== 6) return welcome("six_digits");
  byId("code").value = "";
  welcome("connecting");
  connection.accept(code);
}

/** The QR code's invitation follows a #. It is taken out of the address once it is stored. */
function start() {
  const invitation = location.hash.slice(1, 65);
  welcome(invitation || connection.canJoin ? "connecting" : null);
  if (invitation) connection.accept(invitation);
  else if (connection.canJoin) connection.open();
  history.replaceState(null, "", "/");
}

byId("sort").onclick = () => connection.send({ type: "sort" });
byId("flip").onclick = flip;
byId("say").onclick = () => openSayings((word) => connection.send({ type: "say", word }));
byId("options").onclick = () => openOptions(tileStyle(), chooseLanguage, chooseStyle);
byId("back").onclick = closeSheet;
byId("play-here").onclick = start;
byId("code-form").onsubmit = submitCode;
window.addEventListener("hashchange", start);
window.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
enableDragging(byId("rack"), actions);
setLanguage(wantedLanguage() ?? language);
start();
