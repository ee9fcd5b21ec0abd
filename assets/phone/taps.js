// The second half of a double tap must not press whatever the first half brought up.

const WITHIN = 700; // milliseconds: a slow double tap, with the laptop's answer in between
const NEAR = 60; // pixels

export function ignoreFallingTaps() {
  let last = null;

  function fallsThrough(event) {
    if (!last || event.timeStamp - last.time > WITHIN) return false;
    if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > NEAR) return false;
    if (!last.pressed.isConnected) return true;
    // A tile rises a little when it is picked, so this allows for that.
    const now = last.pressed.getBoundingClientRect();
    return now.width === 0 || Math.hypot(now.x - last.box.x, now.y - last.box.y) > NEAR / 4;
  }

  function onClick(event) {
    if (event.detail === 0) return; // from a keyboard
    if (fallsThrough(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const pressed = event.target.closest("button");
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = pressed && { pressed, box: pressed.getBoundingClientRect(), x, y, time };
  }

  window.addEventListener("click", onClick, { capture: true });
}
