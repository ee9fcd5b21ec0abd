// The tiles on the table, where the laptop says that they lie. A tile is 100 wide.

import { byId, fill, svg } from "./dom.js";
import { laidTile, numeral } from "./pictures.js";

const LEAST = [7.5, 3.6]; // tiles' widths in view, so that the salida alone isn't huge
const TOO_SMALL_FOR_PIPS = 19; // pixels across a tile

export function renderBoard(view, offers, style, colourOf) {
  const board = byId("board");
  const [x, y, width, height] = view.board.box;
  const [wide, high] = [Math.max(width, LEAST[0]), Math.max(height, LEAST[1])];
  const box = [x - (wide - width) / 2, y - (high - height) / 2, wide, high];
  const room = board.getBoundingClientRect();
  const unit = Math.min(room.width / wide, room.height / high);
  const shown = unit < TOO_SMALL_FOR_PIPS ? "numerals" : style;

  board.setAttribute("viewBox", box.map((each) => 100 * each).join(" "));
  fill(board, [view.board, view.ends, view.colours, shown], () => [
    ...view.board.zones.map((area, seat) => zone(area, view.ends, seat, colourOf(seat))),
    ...view.board.tiles.map((tile) => laidTile(tile, shown, tile.by !== null && colourOf(tile.by))),
    ...view.ends.map((end, at) => "arm" in end && tip(view.board.tips[end.arm], end, at)),
  ]);
  for (const each of board.querySelectorAll(".tip")) {
    each.classList.toggle("yes", offers[each.dataset.end]?.fits === true);
  }
}

/** The end on the board that is nearest to a point, of those that the tile fits if there are any. */
export function endNearest(x, y) {
  const all = [...byId("board").querySelectorAll(".tip")];
  const fitting = all.filter((each) => each.classList.contains("yes"));
  const distance = (each) => {
    const box = each.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  const [nearest] = (fitting.length ? fitting : all).sort((a, b) => distance(a) - distance(b));
  return Number(nearest?.dataset.end ?? 0);
}

function zone(area, ends, seat, colour) {
  const [x, y, width, height] = area.map((each) => 100 * each);
  const isOpen = ends.some((end) => end.owner === seat && end.open);
  const box = { x: x + 9, y: y + 9, width: width - 18, height: height - 18, rx: 30 };
  return svg("rect", { ...box, fill: colour, stroke: colour, class: isOpen ? "zone open" : "zone" });
}

/** The number that an end needs, where the next tile would go. */
function tip([x, y], end, at) {
  const place = `translate(${100 * x} ${100 * y})`;
  const parts = [svg("circle", { r: 44 }), numeral(end.number, "currentColor", 62, 0)];
  return svg("g", { class: "tip", "data-end": at, transform: place }, ...parts);
}
