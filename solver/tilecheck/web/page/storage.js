// What the browser keeps between visits. These names and their texts must stay readable for good.

import { toast } from "./dom.js";

const PREFIX = "tilecheck.1.";
const unsaved = new Map(); // what the browser refused, for as long as the page is open

export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

export function keep(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    toast("This browser will not keep your work. Download it before you leave.");
  }
}

/** Another tab has changed something. */
export function onChangeElsewhere(use) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && use(key.slice(PREFIX.length)));
}
