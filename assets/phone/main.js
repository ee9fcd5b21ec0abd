// The page: it shows the laptop's latest view, and sends back what is tapped. It knows no rules.

import { keepAwake } from "./awake.js";
import { endNearest, watchBoardRoom } from "./board.js";
import { announce, announceView } from "./calls.js";
import { Connection } from "./connection.js";
import { countFor, markRead } from "./count.js";
import { byId, element, setAttribute, showScreen } from "./dom.js";
import { enableDragging } from "./drag.js";
import { render } from "./render.js";
import { closeSheet, isSheetOpen, openOptions, openSayings } from "./sheets.js";
import { recall, remember } from "./storage.js";
import { ignoreFallingTaps } from "./taps.js";
import { showLobby, showNames, showNotice, showRefusal } from "./welcome.js";
import { language, phrase, setLanguage, wantedLanguage } from "./words.js";

const TOAST_FOR = 4500; // milliseconds

const connection = new Connection(receive);
const send = (request) => connection.send(request);
const page = { selected: null, sent: null, faces: [], isLive: false };
let view = null;
let answered = null; // the number of the view that a move has been sent for
let notice = null;
let toastTimer = null;

const actions = {
  select(id) {
    actions.pickUp(page.selected === id ? null : id);
    // It spares a screen reader the swipes past the rest of the rack.
    if (view.your_turn) byId("ends").querySelector(".yes")?.focus({ preventScroll: true });
  },

  pickUp(id) {
    page.selected = id;
    draw();
  },

  layAt(end) {
    const tile = selectedTile();
    if (!tile?.ends[end] || !actions.press({ type: "move", move: tile.ends[end].move })) return;
    page.sent = tile.id;
    draw();
  },

  layNear(x, y) {
    actions.layAt(endNearest(x, y));
  },

  press(request) {
    if (request.type === "arrive") return send(request); // it changes nothing on the table
    if (answered === view.number || !send({ ...request, view: view.number })) return false;
    if (request.type === "next_hand") markRead();
    answered = view.number;
    return true;
  },

  putCountAway() {
    markRead();
    draw();
    keepFocusOnThePage();
  },

  moveTo(id, place) {
    const tiles = view.rack.filter((tile) => tile.id !== id);
    tiles.splice(place, 0, view.rack.find((tile) => tile.id === id));
    page.selected = null;
    arrange(tiles);
  },
};

function receive(message) {
  if (message.language) setLanguage(message.language);
  switch (message.type) {
    case "view":
      return showView(message);
    case "faces":
      page.faces.forEach(URL.revokeObjectURL);
      page.faces = message.faces.map(faceAddress);
      return draw();
    case "refused":
      answered = page.sent = null;
      draw();
      return view ? toast("refusal", message.text) : showRefusal(message.text);
    case "said":
      return toast("speech", message.text, language !== "es" && phrase("meanings")[message.word]);
    case "who":
      leaveTable();
      return showNames(message, send);
    case "lobby":
      leaveTable();
      keepAwake(true);
      return showLobby(message, send);
    case "dismissed":
      return explain(message.why);
    case "lost":
      if (page.isLive) announce(phrase("lost"));
      page.isLive = false;
      if (view) draw();
      else if (notice !== "closed") explain("lost");
  }
}

/** A short address for a portrait, which the browser then decodes only once. */
function faceAddress(jpeg) {
  const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
}

function showView(next) {
  const focused = document.activeElement;
  const mayLoseFocus = !view || byId("table").contains(focused);
  if (next.your_turn && view && !view.your_turn) navigator.vibrate?.(80);
  if (next.hand !== view?.hand) page.selected = null;
  // A restarted laptop numbers its views afresh.
  if (!page.isLive || next.number !== view.number) answered = page.sent = null;
  if (next.number !== view?.number && byId("toast").className === "refusal") hideToast();
  view = next;
  page.isLive = true;
  notice = null;
  if (!isSheetOpen()) showScreen("table");
  draw();
  announceView(view);
  keepAwake(true);
  if (mayLoseFocus) keepFocusOnThePage();
}

function draw() {
  const { style, text } = looks();
  setAttribute(document.documentElement, "data-text", text);
  if (view) render(view, { ...page, style, count: countFor(view) }, actions);
}

/** This phone's own choices, or else its owner's. */
function looks() {
  return { style: recall("style") ?? view?.style, text: recall("text") ?? view?.text ?? "normal" };
}

/** When the button that had the focus has gone, a screen reader would start again from nowhere. */
function keepFocusOnThePage() {
  const focused = document.activeElement;
  if (focused === document.body || focused.closest("[hidden]")) byId("status").focus({ preventScroll: true });
}

function leaveTable() {
  view = notice = null;
  page.isLive = false;
  byId("rack").replaceChildren();
}

function explain(key) {
  leaveTable();
  notice = key;
  keepAwake(false);
  showNotice(key, start);
}

function toast(kind, text, meaning) {
  const shown = byId("toast");
  shown.replaceChildren(text, element("small", [], meaning));
  Object.assign(shown, { className: kind, hidden: false });
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_FOR);
}

function hideToast() {
  byId("toast").hidden = true;
}

/** The chosen tile. If there is none, the player is asked to choose one. */
function selectedTile() {
  const tile = view.rack.find((each) => each.id === page.selected);
  if (!tile) toast("refusal", phrase("pick_first"));
  return tile;
}

/** Show the new order at once, so that over a slow line no tile snaps back meanwhile. */
function arrange(tiles) {
  if (send({ type: "arrange", order: tiles.map((tile) => tile.halves.join("-")).join(" ") })) {
    view = { ...view, rack: tiles };
  }
  draw();
}

function flip() {
  const chosen = selectedTile();
  const flipped = (tile) => ({ ...tile, halves: [...tile.halves].reverse() });
  if (chosen) arrange(view.rack.map((tile) => (tile === chosen ? flipped(tile) : tile)));
}

function choose(name, value) {
  remember(name, value);
  if (name === "language") connection.open();
  draw();
}

function submitCode(event) {
  event.preventDefault();
  const code = byId("code").value.replace(/\D/g, "");
  if (code.length !== 6) return explain("six_digits");
  byId("code").value = "";
  explain("connecting");
  connection.accept(code);
}

function submitName(event) {
  event.preventDefault();
  send({ type: "sit", name: byId("name").value });
}

/** The QR code's secret follows a #. It is taken out of the address once it is stored. */
function start() {
  const invitation = location.hash.slice(1, 65);
  explain(invitation || connection.canJoin ? "connecting" : null);
  if (invitation) connection.accept(invitation);
  else if (connection.canJoin) connection.open();
  history.replaceState(null, "", "/");
}

byId("sort").onclick = () => send({ type: "sort" });
byId("flip").onclick = flip;
byId("say").onclick = () => openSayings((word) => send({ type: "say", word }));
byId("options").onclick = () => openOptions(looks(), choose, view.presence, send);
byId("back").onclick = closeSheet;
byId("board").onclick = (event) => {
  // Only a tap on an end's own number plays, since the board is also touched just to look.
  const tip = event.target.closest(".tip");
  if (tip) actions.layAt(Number(tip.dataset.end));
};
byId("code-form").onsubmit = submitCode;
byId("name-form").onsubmit = submitName;
window.addEventListener("hashchange", start);
window.addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
watchBoardRoom(draw);
ignoreFallingTaps();
enableDragging(byId("rack"), actions);
setLanguage(wantedLanguage() ?? language);
draw();
start();
