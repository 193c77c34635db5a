// Making elements. Strings only ever become text nodes, so a name is never markup.

/** `make("p.note", { hidden: true }, "text", child)`; attributes that start with "on" are listeners. */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function button(selector, label, onclick, attributes = {}) {
  return make(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

/** A function that redraws the element only when its data changes, so a ticking clock disturbs no tap. */
export function region(element, draw) {
  let drawn;
  return (...data) => {
    const wanted = JSON.stringify(data);
    if (wanted === drawn) return false;
    drawn = wanted;
    element.replaceChildren(...[draw(...data)].flat().filter(Boolean));
    return true;
  };
}

const SMALLEST_TEXT = 12;

/** Shrinks the element's text until nothing overflows. A heading's words are broken only as a last resort. */
export function fit(element) {
  element.style.fontSize = "";
  element.style.overflowWrap = "normal";
  const headings = [...element.querySelectorAll("h1, dd")];
  const overflows = () =>
    element.scrollHeight > element.clientHeight + 1 || headings.some((each) => each.scrollWidth > each.clientWidth);
  const largest = parseFloat(getComputedStyle(element).fontSize);
  for (let size = largest; size > SMALLEST_TEXT && overflows(); ) {
    size = Math.max(SMALLEST_TEXT, size * 0.94);
    element.style.fontSize = `${size}px`;
    if (size < largest * 0.5) element.style.overflowWrap = "";
  }
  element.style.overflowWrap = "";
}
