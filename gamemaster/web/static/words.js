// The page's words, which the game sends in its own language when the page connects.

export const words = {};

export function say(key, blanks = {}) {
  return words.page[key].replace(/{(\w+)}/g, (_, blank) => blanks[blank]);
}
