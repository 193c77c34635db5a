// Setting up a game by touch. The game checks the form, and says what is wrong with it.

import { button, make } from "./dom.js";
import { say } from "./words.js";

const FIRST_ROWS = 4;

export function setupPage(app, { setup, forms }) {
  const names = setup.players.length ? [...setup.players] : Array(FIRST_ROWS).fill("");
  const players = make("ol.players");
  const add = button(".quiet", say("add"), () => {
    change(() => names.push(""))();
    players.lastChild.querySelector("input").focus();
  });

  const change = (edit) => () => {
    edit();
    players.replaceChildren(...names.map(row));
    add.hidden = names.length >= setup.most;
  };

  function row(name, at) {
    const label = (key) => say(key, { number: at + 1 });
    const tool = (key, edit, disabled) => button(`.tool.${key}`, "", change(edit), { "aria-label": label(key), disabled });
    const move = (to) => () => names.splice(to, 0, ...names.splice(at, 1));
    const input = make("input", {
      value: name,
      placeholder: label("player"),
      "aria-label": label("player"),
      autocomplete: "off",
      autocapitalize: "words",
      maxlength: 60,
      oninput: () => (names[at] = input.value),
    });
    const tools = [
      tool("up", move(at - 1), at === 0),
      tool("down", move(at + 1), at === names.length - 1),
      tool("remove", () => names.splice(at, 1)),
    ];
    return make("li", {}, input, tools);
  }

  const option = (name) => make("option", { selected: name === setup.deck }, name);
  const deck = make("select", { id: "deck" }, new Option(say("usual_deck"), ""), setup.decks.map(option));
  const rounds = make("input", { id: "rounds", value: setup.rounds, inputmode: "numeric", maxlength: 4 });
  const minutes = make("input", { id: "minutes", value: setup.minutes, inputmode: "decimal", maxlength: 6 });
  const field = (control) => make("div", {}, make("label", { for: control.id }, say(control.id)), control);

  function save(event) {
    event.preventDefault();
    app.send("form", { players: names, deck: deck.value || null, rounds: rounds.value, minutes: minutes.value });
  }

  const element = make(
    "form.setup",
    { onsubmit: save },
    make("h1", {}, say("set_up")),
    make("fieldset", {}, make("legend", {}, say("order")), players, add),
    make("div.fields", {}, [deck, rounds, minutes].map(field)),
    make("div.buttons", {}, button("", say("back"), () => app.open(null)), make("button.main", {}, say("save"))),
  );
  change(() => {})();

  function update(frame) {
    const saved = frame.forms > forms && !frame.problem;
    forms = frame.forms;
    if (saved) app.open(null);
  }

  return { element, update };
}
