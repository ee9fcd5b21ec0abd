// What the phone remembers. A tab's own value comes first, so two tabs can hold two seats.

const unstored = new Map(); // for a browser that refuses storage

export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  unstored.set(name, value);
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It lasts until the page is reloaded.
  }
}
