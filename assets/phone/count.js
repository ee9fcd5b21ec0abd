// The count at the end of a hand. It stays on each phone until that phone's owner has read it.

import { byId, element, fill, spokenAs } from "./dom.js";
import { tilePicture } from "./pictures.js";
import { recall, remember } from "./storage.js";
import { phrase } from "./words.js";

let latest = null;

/** The count to show with this view, if any: that of its own hand, or an unread earlier one. */
export function countFor(view) {
  latest = view.count ?? latest;
  return view.over || latest?.id !== recall("read") ? latest : null;
}

export function markRead() {
  remember("read", latest?.id ?? null);
}

export function renderCount(count, style, colourOf) {
  if (!count) return fill(byId("count"), null, () => []);
  const call = element("h2", [], count.call);
  call.lang = "es";
  fill(byId("count"), [count, style, colourOf(0)], () => [
    call,
    element("p", ["meaning"], count.meaning),
    count.won && element("p", ["award"], count.won),
    element("p", ["award"], count.award),
    element("ul", [], ...count.racks.map((each) => rack(each, style, colourOf(each.seat)))),
    ...count.lines.map((line) => element("p", [], line)),
  ]);
}

function rack({ name, tiles, pips, counted }, style, colour) {
  const named = tiles.map((halves) => halves.join("-")).join(", ");
  const made = element("li", [counted && "counted"], ...spokenAs(
    `${name}: ${named || phrase("no_tiles")}. ${phrase("pips")}: ${pips}`,
    element("b", [], name),
    element("span", ["tiles"], ...tiles.map((halves) => tilePicture(halves, style))),
    element("b", ["pips"], String(pips)),
  ));
  made.style.setProperty("--side", colour);
  return made;
}
