// The buttons for what can be answered now, on a seat's page and on the table's.

import { button, make } from "./dom.js";
import { place } from "./views.js";

/** Gives the listener that sends one answer to the question that is on the page when it is tapped. */
export const tapping = (app) => (intent, value) => () => app.answer("tap", { intent, value });

export const answerButton = ({ intent, label }, onclick) => button(`.${intent}`, label, onclick);

/** For an answer that takes a name or a location. */
export function choices({ intent, values }, places, tap, crossed = new Set()) {
  if (intent !== "location") return make("div.names", {}, values.map((name) => button("", name, tap(intent, name))));
  const guess = (each) => button(crossed.has(each.value) ? ".crossed" : "", place(each), tap(intent, each.value));
  return make("div.grid.guesses", {}, places.filter((each) => values.includes(each.value)).map(guess));
}
