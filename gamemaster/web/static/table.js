// The table's page: the shared screen. A tap on it is the button.

import { answerButton, choices, tapping } from "./answers.js";
import { balance } from "./card.js";
import { button, fit, make, region } from "./dom.js";
import { captions, clock, drawView, place } from "./views.js";
import { say } from "./words.js";

export function tablePage(app) {
  let frame;
  const tap = tapping(app);
  const press = () => frame.cards && app.answer("press");

  const timer = make("div.timer");
  const view = make("div.view", { "aria-live": "polite" });
  const stage = make("section.stage", { onclick: press }, timer, view);
  const side = make("aside", { onclick: () => element.dataset.side === "choices" || press() });
  const said = make("div.captions", { "aria-live": "polite" });
  const hint = make("p.hint");
  const buttons = make("div.buttons");
  const element = make("div.table", {}, stage, side, make("footer", {}, said, hint, buttons));

  const showTimer = region(timer, (time) => time && clock(time));
  const showView = region(view, drawView);
  const showSide = region(side, (kind, places, choice) =>
    choice ? choices(choice, places, tap) : SIDES[kind]?.(places, app.url),
  );
  const showSaid = region(said, captions);
  const showHint = region(hint, (text) => text);
  const showButtons = region(buttons, (label, actions, cards, setup) => [
    setup && button("", say("set_up_short"), () => app.open("setup")),
    !cards && button("", say("take_cards"), () => app.send("takecards")),
    ...actions.filter(({ values }) => !values.length).map((each) => answerButton(each, tap(each.intent))),
    label && button(".main", label, press),
  ]);

  function update(newest) {
    frame = newest;
    // A page that has lost the game would never be told to hide its card.
    const shown = frame.offline && frame.view.card ? { kind: "hidden", title: "" } : frame.view;
    const choice = frame.actions.find(({ values }) => values.length);
    const beside = choice ? "choices" : sideFor(shown, frame.clock);
    Object.assign(element.dataset, { view: shown.kind, side: beside });
    showTimer(shown.kind === "turn" && frame.clock);
    showSaid(frame.caption, frame.heard);
    showHint(frame.hint);
    showButtons(frame.button, frame.actions, frame.cards, Boolean(frame.setup));
    if (showView(shown) | showSide(beside, frame.places, choice)) layOut();
  }

  function layOut() {
    const open = view.querySelector(".card");
    if (open) balance(open);
    else [side, stage].forEach(fit);
    view.querySelector("[data-mark=asked]")?.scrollIntoView({ block: "nearest" });
  }

  return { element, update, layOut };
}

/** The list stays in sight all round, so that looking at it marks nobody as the spy. */
function sideFor({ kind }, inRound) {
  if (["card", "poll", "result", "scores"].includes(kind)) return "";
  return kind === "places" || (inRound && ["turn", "notice"].includes(kind)) ? "places" : "code";
}

const SIDES = {
  places: (places) =>
    make("ul.places", { "aria-label": say("locations") }, places.map((each) => make("li", {}, place(each)))),
  code: (_, url) =>
    make(
      "figure.code",
      {},
      make("img", { src: `${location.pathname}/code.svg`, alt: say("scan") }),
      make("figcaption", {}, make("b", {}, say("scan")), make("span", {}, url.match(/.*\/|.+/g).map((part) => make("span", {}, part)))),
    ),
};
