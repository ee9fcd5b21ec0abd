// Making elements. Text only ever goes in as text, so a name can't become markup.

export function byId(id) {
  return document.getElementById(id);
}

/** An element with these classes (false ones are left out), holding strings and other elements. */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  setClasses(made, classes);
  made.append(...children.filter(Boolean));
  return made;
}

export function setClasses(made, classes) {
  setAttribute(made, "class", classes.filter(Boolean).join(" "));
}

/** Setting an attribute to what it is already can still have the page laid out again. */
export function setAttribute(made, name, value) {
  if (made.getAttribute(name) !== String(value)) made.setAttribute(name, value);
}

export function setText(made, text) {
  if (made.textContent !== text) made.textContent = text;
}

export function button(classes, onClick, ...children) {
  const made = element("button", classes, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

/** What the eye is shown, and the words that a screen reader says in its place. */
export function spokenAs(words, ...shown) {
  const picture = element("div", ["shown"], ...shown);
  picture.setAttribute("aria-hidden", "true");
  return [element("span", ["unseen"], words), picture];
}

const drawnFrom = new WeakMap();

/** Replace what an element holds, unless it was made from the same `data`. */
export function fill(parent, data, make) {
  const written = JSON.stringify(data);
  if (drawnFrom.get(parent) === written) return;
  drawnFrom.set(parent, written);
  parent.replaceChildren(...make().filter(Boolean));
}

/**
 * Give each of the `keys` one child, in order, and return them. A child that is there is kept,
 * because a touch and a screen reader's place are both lost with their element.
 */
export function keepChildren(parent, keys, make) {
  const kept = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  for (const [key, child] of kept) if (!keys.includes(key)) child.remove();
  return keys.map((key, at) => {
    const child = kept.get(key) ?? make(key, at);
    setAttribute(child, "data-key", key);
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
    return child;
  });
}

/** Show one of the page's screens. The others are out of a screen reader's reach too. */
export function showScreen(id) {
  for (const each of ["welcome", "table", "sheet"]) byId(each).toggleAttribute("hidden", each !== id);
}
