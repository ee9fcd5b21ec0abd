// Drawing a view. All that it says of the game, and of what fits where, comes from the laptop.

import { renderBoard } from "./board.js";
import { renderCount } from "./count.js";
import { button, byId, element, fill, keepChildren, setAttribute, setClasses, setText, spokenAs } from "./dom.js";
import { halfPicture, lyingTilePicture, sign, tilePicture } from "./pictures.js";
import { phrase } from "./words.js";

const NO_COLOUR = "#f6c64b"; // until the laptop has drawn its table
const NARROWEST_TILE = 53; // pixels, with its gap, for the rack to give a row up to the board

let screenWidth = window.innerWidth; // asking for it may lay the page out
window.addEventListener("resize", () => (screenWidth = window.innerWidth));

/**
 * `page` has what only this phone knows: `selected`, `sent`, `style`, `faces`, `count` and `isLive`.
 * `actions` has `select(id)`, `layAt(end)`, `press(request)` and `putCountAway()`.
 */
export function render(view, page, actions) {
  const colourOf = (seat) => view.colours[seat] ?? NO_COLOUR;
  const offers = view.rack.find((tile) => tile.id === page.selected)?.ends ?? [];
  const isBehind = Boolean(page.count) && !view.over; // somebody else has dealt
  const table = byId("table");
  table.dataset.view = view.number;
  byId("rack").style.setProperty("--held", Math.max(1, view.rack.length));
  setClasses(table, [
    view.your_turn && "your-turn",
    view.board.zones.length > 0 && "zones",
    view.you === null && "watching",
    view.rack.length * NARROWEST_TILE <= screenWidth && "one-row",
    page.count && "counting",
    isBehind && "behind",
    !page.isLive && "lost",
  ]);

  const status = isBehind ? phrase(view.your_turn ? "dealt_your_turn" : "dealt") : view.status;
  setText(byId("status"), page.isLive ? status : phrase("lost"));
  renderButtons(view, isBehind, actions);
  renderCount(page.count, page.style, colourOf);
  renderRack(page.count ? [] : view.rack, page, actions);
  renderEnds(view.ends, offers, page.style, colourOf, actions);
  renderSeats(view, page, colourOf);
  setText(byId("heading"), view.heading);
  list("scores", view.scores, [view.colours, page.faces], (side) =>
    coloured(score(side, view.board.zones.length > 0 && page.faces[side.seat]), colourOf(side.seat)));
  list("plays", view.plays, view.colours, (play) => coloured(element("li", [], play.text), colourOf(play.seat)));
  list("in-words", view.in_words, null, (line) => element("li", [], line));
  renderBoard(view, offers, page.style, colourOf);
}

function list(id, items, alsoBy, make) {
  fill(byId(id), [items, alsoBy], () => items.map(make));
}

function coloured(made, colour) {
  made.style.setProperty("--side", colour);
  return made;
}

/** Where everyone plays alone, a face stands for each name, so that four scores fit on a line. */
function score({ name, points }, face) {
  const who = portrait(face) || element("span", [], name);
  return element("li", [], ...spokenAs(`${name}: ${points}`, who, element("b", [], String(points))));
}

function renderButtons(view, isBehind, actions) {
  const main = ({ label, request }) => button(["main"], () => actions.press(request), label);
  const onward = () => button(["main"], actions.putCountAway, phrase("to_the_hand"));
  const data = isBehind ? phrase("to_the_hand") : view.buttons;
  fill(byId("buttons"), data, () => (isBehind ? [onward()] : view.buttons.map(main)));
}

/** Everyone else, each with the tile that they laid last. */
function renderSeats(view, { faces, style }, colourOf) {
  const others = view.seats.filter((each) => each.seat !== view.you);
  const items = keepChildren(byId("seats"), others.map((each) => String(each.seat)), () => element("li", []));
  others.forEach((seat, at) => {
    setClasses(coloured(items[at], colourOf(seat.seat)), [seat.on_turn && "on-turn", seat.away && "away"]);
    fill(items[at], [{ ...seat, on_turn: null }, style, faces[seat.seat]], () => spokenAs(
      seat.spoken,
      element("span", ["face"], portrait(faces[seat.seat]), element("i", [], String(seat.tiles))),
      element("b", ["name"], seat.name),
      element("b", ["short-name"], seat.short_name),
      element("span", ["last"], seat.away || seat.passed || (seat.laid && lyingTilePicture(seat.laid, style))),
    ));
  });
}

function portrait(source) {
  return source && Object.assign(new Image(), { src: source, alt: "" });
}

/** The ends of the line, or the zones. Each of the `offers` is the laptop's word on the chosen tile. */
function renderEnds(ends, offers, style, colourOf, actions) {
  const keys = ends.map((_, at) => String(at));
  const buttons = keepChildren(byId("ends"), keys, (_, at) => button([], () => actions.layAt(at)));
  ends.forEach((end, at) => {
    const [made, offer] = [buttons[at], offers[at]];
    const verdict = offer && "fits" in offer && (offer.fits ? "yes" : "no");
    const mark = verdict || (end.locked && "closed") || (end.open && "open");
    const note = offer?.note ?? end.note;
    setClasses(made, ["end", end.open && "open", verdict]);
    setAttribute(made, "data-end", at);
    setAttribute(made, "aria-label", [end.spoken, note].filter(Boolean).join(". "));
    if ("owner" in end) coloured(made, colourOf(end.owner));
    fill(made, [end, mark, note, style], () => [
      "number" in end && halfPicture(end.number, style),
      element("b", [], end.title),
      element("span", ["note"], mark && sign(mark), note && element("span", [], note)),
    ]);
  });
}

function renderRack(tiles, { selected, sent, style }, actions) {
  const make = (id) => button(["tile"], () => actions.select(id));
  const buttons = keepChildren(byId("rack"), tiles.map((tile) => tile.id), make);
  tiles.forEach((tile, at) => {
    const made = buttons[at];
    fill(made, [tile.halves, style], () => [tilePicture(tile.halves, style)]);
    setAttribute(made, "data-tile", tile.id);
    made.classList.toggle("dim", tile.dim);
    made.classList.toggle("sent", tile.id === sent);
    setAttribute(made, "aria-label", tile.spoken);
    setAttribute(made, "aria-pressed", tile.id === selected);
  });
}
