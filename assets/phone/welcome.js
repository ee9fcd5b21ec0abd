// The screens without a table: the code, the names to choose from, and the wait for the deal.

import { button, byId, element, fill, setText, showScreen } from "./dom.js";
import { phrase } from "./words.js";

const ASKS_FOR_CODE = ["not_shown", "used", "wrong_code", "locked", "shut_out", "six_digits"];

/** Say why there is no table, by a phrase's key. With none, only ask for the code. */
export function showNotice(key, playHere) {
  show({
    text: key ? phrase(key) : "",
    form: (key === null || ASKS_FOR_CODE.includes(key)) && "code-form",
    buttons: key === "elsewhere" ? [[phrase("play_here"), playHere]] : [],
  });
}

export function showNames({ people, may_add: mayAdd, asked }, send) {
  if (asked) return show({ text: asked, buttons: [[phrase("other_name"), () => send({ type: "not_me" })]] });
  show({ text: phrase("who"), form: mayAdd && "name-form", people, send });
}

export function showLobby({ text, names, presence, not_me: notMe }, send) {
  const buttons = [
    notMe && [notMe, () => send({ type: "not_me" })],
    presence && [presence.label, () => send(presence.request)],
  ];
  show({ text, here: names, note: phrase("awake"), buttons: buttons.filter(Boolean) });
}

export function showRefusal(text) {
  setText(byId("welcome-note"), text);
}

function show({ text, form = false, people = [], here = [], note = "", buttons = [], send }) {
  showScreen("welcome");
  setText(byId("welcome-text"), text);
  setText(byId("welcome-note"), note);
  for (const id of ["code-form", "name-form"]) byId(id).hidden = id !== form;
  fill(byId("here"), here, () => here.map((name) => element("li", [], name)));
  fill(byId("names"), people, () => people.map((person) => nameButton(person, send)));
  fill(byId("welcome-buttons"), buttons, () => buttons.map(([label, press]) => button([], press, label)));
}

function nameButton({ id, name, taken }, send) {
  const note = taken && element("small", [], phrase("has_a_phone"));
  return button([taken && "taken"], () => send({ type: "sit", person: id }), name, note);
}
