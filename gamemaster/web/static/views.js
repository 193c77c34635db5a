// The views of a scene, as the table's page and a seat's page both draw them.

import { card } from "./card.js";
import { make } from "./dom.js";
import { say, words } from "./words.js";

const emblem = () => make("div.emblem");
const title = (view) => make("h1", {}, view.title);
const notice = (view) => [emblem(), title(view)];
const list = (view) => [title(view), rows(view.rows)];

const VIEWS = {
  card: (view) => card(view.card),
  cover: (view) => [emblem(), make("p.note", {}, view.label), make("h1.name", {}, view.title)],
  hidden: notice,
  notice,
  places: notice,
  turn: (view) => [make("h1.turn", {}, view.title), make("p.note", {}, view.note)],
  seats: list,
  poll: list,
  scores: (view) => [title(view), facts(view.facts), rows(view.rows)],
  result: (view) => [
    make("h1.verdict", { "data-winner": view.winner }, view.title),
    facts(view.facts),
    rows(view.rows),
  ],
};

export const drawView = (view) => VIEWS[view.kind](view);

function facts(entries) {
  const fact = ([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, value));
  return entries.length > 0 && make("dl.facts", {}, entries.map(fact));
}

function rows(entries) {
  const row = ({ text, note, mark, score, gain }) =>
    make(
      "li",
      { "data-mark": mark },
      mark && make("span.mark", { role: "img", "aria-label": words.marks[mark] }),
      make("span.text", {}, make("span", {}, text), note && make("small.note", {}, note)),
      score !== undefined && [make("b", {}, `${score}`), make("span.gain", {}, gain)],
    );
  return make(entries.length > 6 ? "ol.rows.many" : "ol.rows", {}, entries.map(row));
}

export function clock({ face, running, low }) {
  const stopped = !running && make("span.stopped", { role: "img", "aria-label": say("clock_stopped") });
  return make(low ? "p.clock.low" : "p.clock", { role: "timer" }, stopped, face);
}

export function place({ name, picture, played }) {
  return [
    make("span.picture", { "aria-hidden": true }, picture),
    make(played ? "s" : "span", { title: played && say("played") }, name),
  ];
}

/** What the game master understood, and what it said then. */
export function captions(caption, heard) {
  return [make("p.heard", {}, heard && say("heard", { words: heard })), make("p.caption", {}, caption)];
}
