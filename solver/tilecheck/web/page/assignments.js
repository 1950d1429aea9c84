// The assignments on offer in Prove: the server's, the user's own file, and the examples.

import { byId, element } from "./dom.js";
import { keep, recall } from "./storage.js";

export class Assignments {
  constructor(examples) {
    this.examples = examples;
  }

  /** Each has the `id` that stands for it in the address, and what a request says of it. */
  get all() {
    const { given, assignments } = this.examples;
    const name = recall("file.name");
    return [
      given && { id: "given", label: given, request: {} },
      name && { id: "file", label: name, request: { name, assignment: recall("file.text") } },
      ...assignments.map((each) => ({ id: each.name, label: each.name, request: each })),
    ].filter(Boolean);
  }

  /** Shows the one with this `id` in the menu, or else the first, and returns it. */
  choose(id) {
    const { all } = this;
    const chosen = all.find((each) => each.id === id) ?? all[0];
    const menu = byId("prove-assignment");
    menu.replaceChildren(...all.map((each) => element("option", { value: each.id }, each.label)));
    menu.value = chosen.id;
    return chosen;
  }

  keepFile(name, text) {
    keep("file.text", text);
    keep("file.name", name);
  }
}
