// Dragging a tile from the rack: to an end to play it, or along the rack to move it.

const SLACK = 12; // pixels that a finger may wander in a tap

/** `actions` has `pickUp(id)`, `layAt(end)`, `layNear(x, y)` and `moveTo(id, place)`. */
export function enableDragging(rack, actions) {
  let drag = null;
  let justDropped = false;

  rack.addEventListener("pointerdown", (event) => {
    const tile = event.target.closest(".tile");
    justDropped = false;
    if (!tile || drag?.moving) return;
    drag = { tile, pointer: event.pointerId, x: event.clientX, y: event.clientY, moving: false };
  });

  window.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const across = event.clientX - drag.x;
    const down = event.clientY - drag.y;
    if (!drag.moving && Math.hypot(across, down) < SLACK) return;
    if (!drag.moving) {
      drag.moving = true;
      drag.tile.classList.add("dragged");
      actions.pickUp(drag.tile.dataset.tile);
    }
    drag.tile.style.transform = `translate(${across}px, ${down}px)`;
  });

  window.addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { tile, moving } = drag;
    const { clientX: x, clientY: y } = event;
    const under = document.elementsFromPoint(x, y);
    letGo();
    if (!moving || !tile.isConnected) return;
    justDropped = true;
    const end = under.find((each) => each.matches(".end"));
    if (end) actions.layAt(Number(end.dataset.end));
    else if (under.some((each) => each.id === "felt")) actions.layNear(x, y);
    else if (under.includes(rack)) actions.moveTo(tile.dataset.tile, placeAt(rack, tile, x, y));
  });

  window.addEventListener("pointercancel", (event) => {
    if (drag?.pointer === event.pointerId) letGo();
  });

  // A mouse clicks at the end of a drag, which would put the tile down again.
  rack.addEventListener(
    "click",
    (event) => {
      if (justDropped && event.detail > 0) event.stopPropagation();
    },
    { capture: true },
  );

  function letGo() {
    drag.tile.classList.remove("dragged");
    drag.tile.style.transform = "";
    drag = null;
  }
}

/** Where in the rack a dropped tile goes: in the place of a tile, or in the gap beside it. */
function placeAt(rack, dragged, x, y) {
  const tiles = [...rack.children];
  const offsets = tiles.map((tile) => {
    const box = tile.getBoundingClientRect();
    return [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
  });
  const distances = offsets.map((offset) => Math.hypot(...offset));
  const nearest = distances.indexOf(Math.min(...distances));
  const [across] = offsets[nearest];
  if (Math.abs(across) < 0.25) return nearest;
  const gap = across < 0 ? nearest : nearest + 1;
  return gap > tiles.indexOf(dragged) ? gap - 1 : gap;
}
