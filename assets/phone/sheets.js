// The two lists that take the table's place: the words to say, and the options.

import { button, byId, element, showScreen } from "./dom.js";
import { tilePicture } from "./pictures.js";
import { language, languages, phrase } from "./words.js";

const TEXT_SIZES = ["normal", "large", "largest"];

let openedBy = null;

export function openSayings(say) {
  const saying = ([word, said]) => {
    const inSpanish = element("span", ["said"], said);
    inSpanish.lang = "es";
    return choice(null, () => say(word), inSpanish, element("small", [], phrase("meanings")[word]));
  };
  open("say", [group(Object.entries(phrase("sayings")).map(saying))]);
}

/** `choose(name, value)` is given each choice. `presence` is the way out of a night, or back in. */
export function openOptions({ style, text }, choose, presence, send) {
  const inSize = (size) => choice(size === text, () => choose("text", size), phrase(`text_${size}`));
  const inLanguage = ([code, phrases]) =>
    choice(code === language, () => choose("language", code), phrases.language_name);
  const inStyle = ([name, label]) =>
    choice(name === style, () => choose("style", name), tilePicture([9, 5], name), label);
  open("options", [
    presence && group([choice(null, () => send(presence.request), presence.label)]),
    element("h2", [], phrase("text")),
    group(TEXT_SIZES.map(inSize), "narrow"),
    element("h2", [], phrase("style")),
    group(Object.entries(phrase("styles")).map(inStyle), "pictured"),
    element("h2", [], phrase("language")),
    group(Object.entries(languages).map(inLanguage)),
    element("p", ["note"], phrase("awake")),
  ]);
}

export function isSheetOpen() {
  return !byId("sheet").hidden;
}

export function closeSheet() {
  if (!isSheetOpen()) return;
  showScreen("table");
  byId(openedBy).focus({ preventScroll: true });
}

function open(name, parts) {
  openedBy = name;
  byId("sheet-title").textContent = phrase(name);
  byId("choices").replaceChildren(...parts.filter(Boolean));
  showScreen("sheet");
  byId("sheet").scrollTop = 0;
  byId("sheet-title").focus({ preventScroll: true });
}

function group(choices, kind) {
  return element("div", ["group", kind], ...choices);
}

/** `isCurrent` is null for a button that is no setting. */
function choice(isCurrent, choose, ...content) {
  const closeAndChoose = () => {
    closeSheet();
    choose();
  };
  const made = button([], closeAndChoose, ...content);
  if (isCurrent !== null) made.setAttribute("aria-pressed", isCurrent);
  return made;
}
