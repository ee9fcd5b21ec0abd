// Drawing a view. All that it says of the game, and of what fits where, comes from the laptop.

import { button, byId, element, fill } from "./dom.js";
import { halfPicture, sign, tilePicture } from "./pictures.js";

/** `actions` has `select(id)`, `layAt(end)` and `press(request)`. */
export function render(view, { selected, style }, actions) {
  const tile = view.rack.find((each) => each.id === selected);
  const ends = view.ends.map((end, at) => endButton(end, at, tile?.ends[at], style, actions));
  const table = byId("table");
  table.dataset.view = view.number;
  table.classList.toggle("your-turn", view.your_turn);
  table.classList.toggle("zones", view.ends.some((end) => "open" in end));
  table.classList.toggle("short-rack", view.rack.length <= 8);
  table.classList.toggle("over", view.result.length > 0);
  document.documentElement.classList.toggle("large", view.large);

  fill(byId("scores"), view.scores.map(score));
  fill(byId("seats"), view.seats.map(plate));
  fill(byId("ends"), ends);
  fill(byId("result"), view.result.map((line) => element("p", [], line)));
  fill(byId("plays"), view.plays.map((play) => coloured(element("li", [], play.text), play)));
  fill(byId("buttons"), view.buttons.map((each) => mainButton(each, actions)));
  renderRack(view.rack, selected, style, actions);
}

/** The element, in the colour of the side that it is about. */
function coloured(made, { colour }) {
  if (colour) made.style.setProperty("--side", colour);
  return made;
}

function score(side) {
  const parts = [element("span", [], side.name), element("b", [], String(side.points))];
  return coloured(element("li", [], ...parts), side);
}

function plate(seat) {
  const parts = [element("b", [], seat.name), element("span", [], seat.tiles)];
  return coloured(element("li", [seat.on_turn && "on-turn"], ...parts), seat);
}

function mainButton({ label, request }, actions) {
  return button(["main"], () => actions.press(request), label);
}

/** An end of the line, or a zone. `offer` is what the laptop says of the chosen tile there. */
function endButton(end, at, offer, style, actions) {
  const lock = "open" in end && (end.open ? "open" : "closed");
  const verdict = offer && "fits" in offer && (offer.fits ? "yes" : "no");
  const mark = verdict || lock;
  const note = offer?.note ?? end.note;
  const made = button(
    ["end", lock, verdict],
    () => actions.layAt(at),
    "number" in end && halfPicture(end.number, style),
    element("b", [], end.title),
    element("span", ["note"], mark && sign(mark), note && element("span", [], note)),
  );
  made.dataset.end = at;
  const spoken = [end.title, lock && String(end.number), note];
  made.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  return coloured(made, end);
}

/** Tiles keep their elements, because a touch is lost with the element that it began on. */
function renderRack(tiles, selected, style, actions) {
  const rack = byId("rack");
  const kept = new Map([...rack.children].map((each) => [each.dataset.tile, each]));
  for (const [id, old] of kept) {
    if (!tiles.some((tile) => tile.id === id)) old.remove();
  }
  tiles.forEach((tile, at) => {
    const made = kept.get(tile.id) ?? button(["tile"], () => actions.select(tile.id));
    const face = `${tile.halves} ${style}`;
    if (made.dataset.face !== face) fill(made, [tilePicture(tile.halves, style)]);
    Object.assign(made.dataset, { tile: tile.id, face });
    made.classList.toggle("dim", tile.dim);
    made.setAttribute("aria-label", tile.halves.join("-"));
    made.setAttribute("aria-pressed", tile.id === selected);
    if (rack.children[at] !== made) rack.insertBefore(made, rack.children[at] ?? null);
  });
}
