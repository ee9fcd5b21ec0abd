// Tiles, in each of the laptop's styles, and the small signs at the ends. Half a tile is 100 wide.

import { svg } from "./dom.js";

const GRIDS = [
  "... ... ...", "... .o. ...", "..o ... o..", "..o .o. o..", "o.o ... o.o",
  "o.o .o. o.o", "o.o o.o o.o", "o.o ooo o.o", "ooo o.o ooo", "ooo ooo ooo",
];
const PIP_COLOURS = [
  "#1e1c20", "#007a96", "#1e802c", "#c41e2e", "#764618",
  "#1e46be", "#c87000", "#7e30a6", "#007862", "#1e1c20",
];
const SIGNS = {
  closed: "M5 11h14v10H5zM8 11V8a4 4 0 0 1 8 0v3",
  open: "M2 11h14v10H2zM13 11V6a4 4 0 0 1 8 0v2",
  yes: "M4 13l5 6L20 5",
  no: "M5 5l14 14M19 5L5 19",
};

export function tilePicture([upper, lower], style) {
  return picture(
    "0 0 100 200",
    svg("rect", { width: 100, height: 200, rx: 12, class: "ivory" }),
    svg("path", { d: "M10 100h80", class: "bar" }),
    svg("circle", { cx: 50, cy: 100, r: 4.5, class: "spinner" }),
    svg("g", {}, ...marks(upper, style, false)),
    svg("g", { transform: "translate(0 100)" }, ...marks(lower, style, true)),
  );
}

export function lyingTilePicture(halves, style) {
  return picture("-50 -50 200 100", laidTile({ halves, at: [0, 0, 1, 0] }, style));
}

/** A tile by the middles of its halves, in tiles' widths. Its first child is its ivory. */
export function laidTile({ halves, at }, style) {
  const [x, y, farX, farY] = at.map((each) => 100 * each);
  const [left, top] = [Math.min(x, farX) - 48, Math.min(y, farY) - 48];
  const box = { x: left, y: top, width: Math.abs(farX - x) + 96, height: Math.abs(farY - y) + 96, rx: 12 };
  const [middleX, middleY] = [(x + farX) / 2, (y + farY) / 2];
  const bar = x === farX ? `M${middleX - 40} ${middleY}h80` : `M${middleX} ${middleY - 40}v80`;
  const half = (number, atX, atY) =>
    svg("g", { transform: `translate(${atX - 50} ${atY - 50})` }, ...marks(number, style, false));
  return svg(
    "g",
    { class: "laid" },
    svg("rect", { ...box, class: "ivory" }),
    svg("path", { d: bar, class: "bar" }),
    half(halves[0], x, y),
    half(halves[1], farX, farY),
  );
}

export function halfPicture(number, style) {
  const face = svg("rect", { width: 100, height: 100, rx: 12, class: "ivory" });
  return picture("0 0 100 100", face, ...marks(number, style, false));
}

export function sign(name) {
  const made = picture("0 0 24 24", svg("path", { d: SIGNS[name] }));
  made.setAttribute("class", `sign ${name}`);
  return made;
}

function picture(viewBox, ...parts) {
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...parts);
}

function marks(number, style, isLower) {
  const colour = PIP_COLOURS[style === "black" || style === "cards" ? 0 : number];
  if (style === "numerals") return [numeral(number, colour, 88, 50)];
  if (style !== "cards") return pips(number, colour, 1, 50);
  const corner = numeral(number, PIP_COLOURS[3], 36, isLower ? 80 : 20);
  return [...pips(number, colour, 0.66, isLower ? 39 : 61), corner];
}

export function numeral(number, fill, size, at) {
  return svg("text", { x: at, y: at + size * 0.36, "font-size": size, fill }, String(number));
}

/** One path of dots with round caps, since a table has hundreds of pips. */
function pips(number, stroke, scale, at) {
  const pitch = 26.2 * scale;
  const dots = [...GRIDS[number].replace(/ /g, "")].map((place, index) => {
    const x = at + ((index % 3) - 1) * pitch;
    const y = at + (Math.floor(index / 3) - 1) * pitch;
    return place === "o" ? `M${x} ${y}h0.01` : "";
  });
  return [svg("path", { d: dots.join(""), stroke, "stroke-width": pitch * 0.81, class: "pips" })];
}
