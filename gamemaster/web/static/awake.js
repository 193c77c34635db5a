// Keeps the screen on. Plain HTTP has no Wake Lock API, but a browser also stays awake for a live video.

import { make } from "./dom.js";

let wanted = false;
let lock, video;

export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  if (document.hidden) return;
  // A refusal, as on a low battery, only means that the phone sleeps as it usually does.
  (navigator.wakeLock ? holdLock() : playVideo()).catch(() => {});
}

async function holdLock() {
  const earlier = lock;
  lock = wanted ? navigator.wakeLock.request("screen").catch(() => null) : null;
  await (await earlier)?.release();
}

async function playVideo() {
  if (!wanted) return video?.pause();
  if (!video) {
    const canvas = make("canvas", { width: 2, height: 2 });
    video = make("video.awake", { playsinline: true, "aria-hidden": true });
    video.muted = true;
    video.srcObject = canvas.captureStream();
    canvas.getContext("2d").fillRect(0, 0, 2, 2);
    document.body.append(video);
  }
  await video.play();
}

// The browser lets go when the page is hidden, and some grant nothing before the first tap.
document.addEventListener("visibilitychange", renew);
document.addEventListener("click", renew);
