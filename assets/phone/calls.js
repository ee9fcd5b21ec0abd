// What a screen reader is told as it happens: each play and pass, whose turn it is, and the count.

import { byId, element } from "./dom.js";

const KEPT = 12; // lines

let called = [];
let wasAsked = null;

export function announce(text) {
  const calls = byId("calls");
  calls.append(element("p", [], text));
  while (calls.children.length > KEPT) calls.firstChild.remove();
}

/** Say what is new in a view. */
export function announceView(view) {
  const count = view.over ? view.count : null;
  const result = count ? [count.call, ...count.lines, count.award, count.won] : [];
  const lines = [...view.plays, ...result.map((text, at) => ({ id: `${count.id}/${at}`, text }))];
  for (const { id, text } of lines) if (text && !called.includes(id)) announce(text);
  called = lines.map((line) => line.id);

  const asked = view.your_turn ? view.number : null;
  if (asked !== null && asked !== wasAsked) announce(byId("status").textContent);
  wasAsked = asked;
}
