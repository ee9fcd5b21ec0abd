// The page's own phrases, in the language of this phone.

import catalogue from "./phrases.js";
import { recall } from "./storage.js";

export const languages = catalogue.languages;
export let language = catalogue.usual;

/** The language that this phone asks for, or null for the laptop's. */
export function wantedLanguage() {
  // Many phones are in English only because they came that way.
  const own = navigator.language.slice(0, 2);
  const wanted = recall("language") ?? (own === "en" ? null : own);
  return wanted in languages ? wanted : null;
}

export function phrase(key) {
  return languages[language][key];
}

export function setLanguage(code) {
  if (code === document.documentElement.dataset.written) return;
  language = document.documentElement.dataset.written = code;
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-phrase]")) {
    each.textContent = phrase(each.dataset.phrase);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", phrase(each.dataset.label));
  }
}
