// What this device remembers. Where the browser forbids storage, it lasts until the page is closed.

const fallback = new Map();

export function recall(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(name)) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function keep(name, value, area = "localStorage") {
  try {
    window[area].setItem(name, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
  return value;
}

/** The secret that makes this device the same one after a reload or a restart of the game. */
export function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return recall("token") ?? keep("token", [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}
