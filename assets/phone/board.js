// The tiles on the table, where the laptop says that they lie. A tile is 100 wide.

import { byId, fill, keepChildren, setAttribute, svg } from "./dom.js";
import { laidTile, numeral } from "./pictures.js";

const LEAST = [8, 4]; // tiles' widths in view, so that the salida alone isn't huge
const TOO_SMALL_FOR_PIPS = 19; // pixels across a tile

let room = { width: Infinity, height: Infinity };

/** Measuring as it draws would lay the page out twice for every move. */
export function watchBoardRoom(onChange) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return;
    room = contentRect;
    onChange();
  }).observe(byId("felt"));
}

export function renderBoard(view, offers, style, colourOf) {
  const [x, y, width, height] = view.board.box;
  const [wide, high] = [Math.max(width, LEAST[0]), Math.max(height, LEAST[1])];
  const box = [x - (wide - width) / 2, y - (high - height) / 2, wide, high];
  const unit = Math.min(room.width / wide, room.height / high);
  const shown = unit < TOO_SMALL_FOR_PIPS ? "numerals" : style;
  const { zones, tiles, tips } = view.board;
  const isOpen = zones.map((_, seat) => view.ends.some((end) => end.owner === seat && end.open));

  setAttribute(byId("board"), "viewBox", box.map((each) => 100 * each).join(" "));
  fill(byId("zones"), [zones, isOpen, view.colours], () =>
    zones.map((area, seat) => zone(area, isOpen[seat], colourOf(seat))));
  const keys = tiles.map((tile) => `${tile.halves} ${tile.at} ${shown}`);
  keepChildren(byId("laid"), keys, (_, at) => laidTile(tiles[at], shown)).forEach((made, at) => {
    setAttribute(made.firstChild, "stroke", tiles[at].by === null ? "none" : colourOf(tiles[at].by));
  });
  fill(byId("tips"), [tips, view.ends], () =>
    view.ends.map((end, at) => "arm" in end && tip(tips[end.arm], end, at)));
  for (const each of byId("tips").children) {
    each.classList.toggle("yes", offers[each.dataset.end]?.fits === true);
  }
}

/** The end on the board that is nearest to a point, of those that the tile fits if there are any. */
export function endNearest(x, y) {
  const all = [...byId("tips").children];
  const fitting = all.filter((each) => each.classList.contains("yes"));
  const distance = (each) => {
    const box = each.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  const [nearest] = (fitting.length ? fitting : all).sort((a, b) => distance(a) - distance(b));
  return Number(nearest?.dataset.end ?? 0);
}

function zone(area, isOpen, colour) {
  const [x, y, width, height] = area.map((each) => 100 * each);
  const box = { x: x + 9, y: y + 9, width: width - 18, height: height - 18, rx: 30 };
  return svg("rect", { ...box, fill: colour, stroke: colour, class: isOpen ? "zone open" : "zone" });
}

/** The number that an end needs, where the next tile would go. */
function tip([x, y], end, at) {
  const place = `translate(${100 * x} ${100 * y})`;
  const parts = [svg("circle", { r: 44 }), numeral(end.number, "currentColor", 62, 0)];
  return svg("g", { class: "tip", "data-end": at, transform: place }, ...parts);
}
