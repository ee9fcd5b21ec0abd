// Keeping the screen on between turns. Wake Lock needs HTTPS, so a silent video stands in for it.

import { byId } from "./dom.js";
import source from "./video.js";

const REWIND_AT = 4; // seconds. Safari lets the screen sleep through a video that is set to loop.

const video = byId("awake");
let wanted = false;

export function keepAwake(isWanted) {
  if (isWanted === wanted) return;
  wanted = isWanted;
  if (wanted) play();
  else video.pause();
}

function play() {
  if (!wanted || document.hidden || !video.paused) return;
  if (!video.src) video.src = source;
  // A browser may refuse either, as when it is saving power. The next tap tries again.
  video.play().catch(() => {});
  navigator.wakeLock?.request("screen").catch(() => {});
}

video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AT) video.currentTime = 0;
});
document.addEventListener("visibilitychange", play);
window.addEventListener("click", play);
