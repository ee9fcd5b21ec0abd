// Dragging a tile from the rack: to an end to play it, or along the rack to move it.

const SLACK = 12; // pixels that a finger may wander in a tap

/** `actions` has `pickUp(id)`, `layAt(end)` and `moveTo(id, place)`. */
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
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    letGo();
    if (!moving || !tile.isConnected) return;
    justDropped = true;
    const end = under.find((each) => each.matches(".end"));
    const other = under.find((each) => each.matches(".tile") && each !== tile);
    if (end) actions.layAt(Number(end.dataset.end));
    else if (other) actions.moveTo(tile.dataset.tile, [...rack.children].indexOf(other));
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
