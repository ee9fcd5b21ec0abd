// Making elements. Text only ever goes in as text, so a name can't become markup.

export function byId(id) {
  return document.getElementById(id);
}

/** An element with these classes (false ones are left out), holding strings and other elements. */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes.filter(Boolean).join(" ");
  made.append(...children.filter(Boolean));
  return made;
}

export function button(classes, onClick, ...children) {
  const made = element("button", classes, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Replace what an element holds. The keyboard's focus stays at the same place in it. */
export function fill(parent, children) {
  const focused = [...parent.children].indexOf(document.activeElement);
  parent.textContent = "";
  parent.append(...children);
  parent.children[focused]?.focus({ preventScroll: true });
}
