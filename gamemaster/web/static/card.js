// A player's card. As on the small screens, every card gives off the same light: the picture's tile has
// one mean colour, and the stripes grow by as much ink as the words leave unused.

import { fit, make } from "./dom.js";

const TILE_MEAN = [150, 144, 134];
const TILE_PIXELS = 320;
const ON_TILE = 0.6; // the size of the picture's font, as a share of the tile's side
const INKED = 0.1; // of the whole card
const STRIPED = 0.12; // of its width, as in views.css

export function card({ player, picture, facts }) {
  return make(
    "div.card",
    {},
    make(
      "div.face",
      {},
      make("p.owner", {}, player),
      picture && tile(picture),
      make("dl", {}, facts.flatMap(([label, value]) => [make("dt", {}, label), make("dd", {}, value)])),
    ),
  );
}

/** Once a card is on the page, and before it is painted. */
export function balance(element) {
  fit(element.querySelector("dl"));
  const inked = [...element.querySelectorAll(".owner, dt, dd")].reduce((sum, text) => sum + inkOf(text), 0);
  const spare = INKED - inked / (element.clientWidth * element.clientHeight);
  element.style.setProperty("--stripe", Math.max(0, spare / STRIPED));
}

function tile(picture) {
  const canvas = make("canvas.tile", { width: TILE_PIXELS, height: TILE_PIXELS, role: "img", "aria-label": picture });
  const [alpha, ...colour] = paint(canvas, picture, `${TILE_PIXELS * ON_TILE}px sans-serif`);
  const area = TILE_PIXELS ** 2;
  canvas.style.background = `rgb(${TILE_MEAN.map((mean, at) => (mean * area - colour[at]) / (area - alpha))})`;
  return canvas;
}

function inkOf(text) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  const size = parseFloat(fontSize);
  const canvas = make("canvas", { width: Math.ceil(size * (text.innerText.length + 1)), height: Math.ceil(size * 2) });
  return paint(canvas, text.innerText, `${fontWeight} ${fontSize} ${fontFamily}`)[0];
}

/** Draws the text in the middle. Returns how many pixels it covers, and the sums of its red, green and blue. */
function paint(canvas, text, font) {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { font, textAlign: "center", fillStyle: "white" });
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
  pen.fillText(text, canvas.width / 2, (canvas.height + above - below) / 2);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const cover = data[at + 3] / 255;
    sums[0] += cover;
    for (let channel = 0; channel < 3; channel++) sums[channel + 1] += data[at + channel] * cover;
  }
  return sums;
}
