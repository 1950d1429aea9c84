// A menu of examples.

import { byId, element } from "./dom.js";

/** It keeps its choice while it has the focus, so that the arrow keys can walk through it. */
export function offerExamples(id, examples, use) {
  const menu = byId(id);
  menu.append(...examples.map(({ name }, value) => element("option", { value }, name)));
  menu.addEventListener("change", () => menu.value && use(examples[menu.value]));
  menu.addEventListener("blur", () => (menu.value = ""));
}
