// Choosing what this device is: a player's seat, or the table's screen.

import { button, make, region } from "./dom.js";
import { say } from "./words.js";

export function lobbyPage(app) {
  const element = make("div.lobby");

  const show = region(element, (seats, own, setup) => {
    const seat = ({ player, taken }, number) => {
      const note = taken && make("small", { id: `seat-${number}`, "aria-hidden": true }, say(player === own ? "own" : "taken"));
      return button("", [player, note], () => app.sit(player), { "aria-describedby": note?.id });
    };
    return [
      make("div.emblem"),
      make("h1", {}, say(seats.length ? "who" : "nobody")),
      make("div.names", {}, seats.map(seat)),
      make(
        "div.others",
        {},
        setup && button(seats.length ? ".quiet" : ".main", say("set_up"), () => app.open("setup")),
        button(".quiet", say("be_table"), app.beTable),
      ),
    ];
  });

  return { element, update: (frame) => show(frame.seats, frame.seat, Boolean(frame.setup)) };
}

/** Until the game master is free to ask about this phone. */
export function waitingPage(app) {
  return statusPage("waiting", button(".quiet", say("back"), () => app.sit(null)));
}

/** While it asks aloud whether this phone is that player's. */
export const askingPage = () => statusPage("asking");

function statusPage(key, ...below) {
  const words = [make("h1", {}, say(key)), make("p.note", {}, say(`${key}_why`))];
  return { element: make("div.lobby", { role: "status" }, make("div.emblem"), words, below), update() {} };
}
