// The two lists that cover the table: the words to say, and the options.

import { button, byId, element, fill } from "./dom.js";
import { tilePicture } from "./pictures.js";
import { language, languages, phrase } from "./words.js";

export function openSayings(say) {
  const sayings = Object.entries(phrase("sayings"));
  open([group(sayings.map(([word, said]) => choice(false, () => say(word), said)))]);
}

export function openOptions(style, chooseLanguage, chooseStyle) {
  const inLanguage = ([code, phrases]) =>
    choice(code === language, () => chooseLanguage(code), phrases.language_name);
  const inStyle = ([name, label]) =>
    choice(name === style, () => chooseStyle(name), tilePicture([9, 5], name), label);
  open([
    element("h2", [], phrase("language")),
    group(Object.entries(languages).map(inLanguage)),
    element("h2", [], phrase("style")),
    group(Object.entries(phrase("styles")).map(inStyle)),
  ]);
}

export function closeSheet() {
  byId("sheet").hidden = true;
  byId("table").inert = false;
}

function open(parts) {
  fill(byId("choices"), parts);
  byId("sheet").hidden = false;
  byId("table").inert = true;
}

function group(choices) {
  return element("div", ["group"], ...choices);
}

function choice(isCurrent, choose, ...content) {
  const chooseAndClose = () => {
    closeSheet();
    choose();
  };
  return button([isCurrent && "current"], chooseAndClose, ...content);
}
