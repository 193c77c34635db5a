// Draws each frame that the game sends, on whichever page this device is.

import { stayAwake } from "./awake.js";
import { button, make, region } from "./dom.js";
import { connect } from "./link.js";
import { askingPage, lobbyPage, waitingPage } from "./lobby.js";
import { seatPage } from "./seat.js";
import { setupPage } from "./setup.js";
import { keep, recall, token } from "./stored.js";
import { tablePage } from "./table.js";
import { clock } from "./views.js";
import { say, words } from "./words.js";

const PAGES = {
  lobby: lobbyPage,
  waiting: waitingPage,
  asking: askingPage,
  seat: seatPage,
  setup: setupPage,
  table: tablePage,
};
const SETTLING_MS = 400;

const [header, main, alert] = ["header", "main", "#alert"].map((each) => document.querySelector(each));
const isTable = () => location.hash === "#table";
let frame, page, pageName, opened, settling;
let readForms = 0; // a problem is shown until its page is left

const send = connect({ opened: greet, received, lost: () => frame && draw({ ...frame, offline: true }) });

const app = {
  send,
  answer(type, fields) {
    if (!main.hasAttribute("aria-disabled")) send(type, { offer: frame.offer, ...fields });
  },
  /** New buttons may have appeared under a thumb that was already on its way, so they wait a moment. */
  settle() {
    main.setAttribute("aria-disabled", true);
    clearTimeout(settling);
    settling = setTimeout(() => main.removeAttribute("aria-disabled"), SETTLING_MS);
  },
  open(name) {
    [opened, readForms] = [name, frame.forms];
    draw(frame);
  },
  sit(player) {
    send("sit", { player });
    app.open(null);
  },
  beTable() {
    keep("watching", false, "sessionStorage");
    location.hash = "table";
  },
};

function greet() {
  // A page that was only watching does not take the cards by coming back first after a restart.
  send("hello", { token: token(), table: isTable(), wants_cards: !recall("watching", "sessionStorage") });
}

function received(message) {
  if (message.words) {
    if (document.documentElement.lang !== message.language) pageName = null;
    Object.assign(words, message.words);
    [app.url, readForms] = [message.url, 0];
    document.documentElement.lang = message.language;
    document.title = say("title");
  } else if (message.view) {
    if (message.table) keep("watching", !message.cards, "sessionStorage");
    draw(message);
  }
}

function openMenu() {
  opened = "lobby";
  if (isTable()) location.hash = "";
  else draw(frame);
}

const [heading, timer, menu] = [make("p.round"), make("div"), make("div")];
header.append(make("div.emblem"), heading, timer, menu);
const showHeading = region(heading, (seat, round) => [seat && make("b", {}, seat), make("span", {}, round)]);
const showTimer = region(timer, (time) => time && clock(time));
const showMenu = region(menu, (label) => label && button(".menu", "", openMenu, { "aria-label": label }));
const showAlert = region(alert, (text) => text);

function draw(newest) {
  if (newest.offer !== frame?.offer) app.settle();
  frame = newest;
  if (opened === "setup" && !frame.setup) opened = null;
  const name = choosePage();
  if (name !== pageName) {
    [pageName, page] = [name, PAGES[name](app, frame)];
    main.replaceChildren(page.element);
  }
  showHeading(name === "seat" && frame.seat, frame.round);
  showTimer(!(name === "table" && frame.view.kind === "turn") && frame.clock);
  showMenu(["seat", "table"].includes(name) && say("menu"));
  showAlert(frame.offline ? say("offline") : frame.forms > readForms && frame.problem);
  document.body.classList.toggle("offline", Boolean(frame.offline));
  stayAwake(name === "table" || Boolean(frame.clock));
  page.update(frame);
}

function choosePage() {
  if (opened === "setup") return "setup";
  if (frame.table) return "table";
  if (frame.asking) return "asking";
  if (frame.waiting) return "waiting";
  return frame.seat && !opened ? "seat" : "lobby";
}

addEventListener("hashchange", greet);
new ResizeObserver(() => page?.layOut?.()).observe(main);
document.fonts.addEventListener("loadingdone", () => page?.layOut?.());
