// A seat's page: its card, its own list to cross off, and its buttons. The spy's is the same as any other.

import { answerButton, choices, tapping } from "./answers.js";
import { balance, card } from "./card.js";
import { button, make, region } from "./dom.js";
import { keep, recall } from "./stored.js";
import { captions, drawView, place } from "./views.js";
import { say } from "./words.js";

export function seatPage(app) {
  let frame;
  let accusing = false;

  const view = make("section.view", { "aria-live": "polite" });
  const options = make("section.choices");
  const list = make("section.list");
  const scroller = make("div.scroller", {}, view, options, list);
  const shown = make("div.shown", { "aria-live": "assertive" });
  const said = make("div.captions", { "aria-live": "polite" });
  const buttons = make("div.buttons");
  const hold = holdButton(showCard, () => shown.replaceChildren());
  const above = make("div.above", {}, scroller, make("footer", {}, said, buttons), shown);
  const element = make("div.seat", {}, above, hold);

  function showCard() {
    if (!frame.card || shown.firstChild) return;
    shown.append(card(frame.card));
    balance(shown.firstChild);
    app.send("look");
  }

  const tap = tapping(app);
  const accuse = (on) => () => {
    accusing = on;
    app.settle();
    update(frame);
  };

  const showView = region(view, drawView);
  const showSaid = region(said, captions);
  const showChoices = region(options, (action, places) => action && choices(action, places, tap, crossedOff(frame.deal)));
  const showList = region(list, (places, deal) => places && drawList(places, deal));
  const showButtons = region(buttons, (actions, choosing, setup) => {
    if (choosing) return button("", say("back"), accuse(false));
    const labelled = actions.filter(({ intent, values }) => intent === "accuse" || !values.length);
    return [
      setup && button("", say("set_up_short"), () => app.open("setup")),
      ...labelled.map((each) => answerButton(each, each.intent === "accuse" ? accuse(true) : tap(each.intent))),
    ];
  });

  function update(newest) {
    if (newest.offer !== frame?.offer) accusing = false;
    if (newest.deal !== frame?.deal || !newest.card) shown.replaceChildren();
    frame = newest;
    const choice = frame.actions.find(({ intent, values }) => values.length && (intent === "accuse") === accusing);
    const asked = choice || frame.actions.some(({ intent }) => intent === "yes");
    const own = accusing ? { kind: "notice", title: say("whom") } : frame.view;
    element.dataset.view = own.kind;
    hold.hidden = !frame.card;
    showSaid(frame.caption, frame.heard);
    showButtons(frame.actions, accusing, Boolean(frame.setup));
    showList(frame.card && !asked && frame.places, frame.deal);
    const changed = showView(own) && own.kind !== "turn";
    if (showChoices(choice, frame.places) || changed) scroller.scrollTop = 0;
  }

  return { element, update };
}

function holdButton(show, hide) {
  const hold = make(
    "button.hold",
    {
      type: "button",
      onpointerdown: ({ pointerId }) => {
        show();
        hold.setPointerCapture(pointerId); // a thumb that slips is still pressing
      },
      onpointerup: hide,
      onpointercancel: hide,
      onkeydown: ({ key }) => [" ", "Enter"].includes(key) && show(),
      onkeyup: hide,
      onblur: hide,
      oncontextmenu: (event) => event.preventDefault(),
    },
    say("hold"),
  );
  document.onvisibilitychange = hide;
  return hold;
}

/** What is crossed off never leaves the phone. */
function drawList(places, deal) {
  const crossed = crossedOff(deal);
  const entry = (each) => {
    const toggle = ({ currentTarget }) => {
      if (!crossed.delete(each.value)) crossed.add(each.value);
      currentTarget.setAttribute("aria-pressed", crossed.has(each.value));
      keep("crossed", { deal: location.pathname + deal, places: [...crossed] });
    };
    return button("", place(each), toggle, { "aria-pressed": `${crossed.has(each.value)}` });
  };
  return [
    make("p.note", {}, say("cross_off")),
    make("div.grid", { role: "group", "aria-label": say("locations") }, places.map(entry)),
  ];
}

function crossedOff(deal) {
  const kept = recall("crossed");
  return new Set(kept?.deal === location.pathname + deal ? kept.places : []);
}
