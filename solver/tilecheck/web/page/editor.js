// A text field with a mark beside each line.

import { byId, element } from "./dom.js";

export const SIGNS = {
  correct: ["✓", "good"],
  false: ["✗", "bad"],
  unjustified: ["!", "doubt"],
  dependent: ["↑", "doubt"],
  "not understood": ["?", "doubt"],
};

export class Editor {
  #marks = new Map();
  #marked = []; // the lines as they were when they got those marks
  #chosen = 1;

  /** `on.input()` follows the text, and `on.choose()` the line that the caret is on. */
  constructor(hostId, on) {
    this.copy = element("div", { class: "lines", "aria-hidden": true });
    this.field = element("textarea", {
      "aria-label": "Your answer",
      placeholder: "Write your answer here, one step on each line.",
      spellcheck: false,
      autocapitalize: "off",
      input: () => (this.#draw(), on.input()),
    });
    const follow = () => this.line !== this.#chosen && (this.#draw(), on.choose());
    document.addEventListener("selectionchange", follow);
    for (const name of ["keyup", "click"]) this.field.addEventListener(name, follow);
    byId(hostId).append(element("div", { class: "editor" }, this.copy, this.field));
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
    this.mark([]);
  }

  get line() {
    return this.before.split("\n").length;
  }

  get before() {
    return this.text.slice(0, this.field.selectionStart);
  }

  mark(lines) {
    this.#marks = new Map(lines.map((each) => [each.line, each]));
    this.#marked = this.text.split("\n");
    this.#draw();
  }

  /** The browser's own command is used where it works, since Ctrl-Z can then take it back. */
  insert(text) {
    const { field } = this;
    field.focus({ preventScroll: true });
    if (document.execCommand("insertText", false, text)) return;
    field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input"));
  }

  replaceLine(text) {
    this.field.setSelectionRange(...this.#ends());
    this.insert(text);
  }

  /** On lines of its own, after the caret's. */
  insertLines(text) {
    const [start, end] = this.#ends();
    this.field.setSelectionRange(end, end);
    this.insert(start < end ? `\n${text}` : text);
  }

  #ends() {
    const start = this.before.lastIndexOf("\n") + 1;
    return [start, `${this.text}\n`.indexOf("\n", start)];
  }

  #draw() {
    this.#chosen = this.line;
    const row = (text, at) => {
      const mark = this.#marked[at] === text && this.#marks.get(at + 1);
      const [sign, tone] = SIGNS[mark?.verdict] ?? ["", ""];
      return element(
        "div",
        { class: at + 1 === this.#chosen ? "line chosen" : "line" },
        element("span", { class: "number" }, at + 1),
        element("span", { class: "sign", "data-tone": tone }, sign),
        text,
      );
    };
    this.copy.replaceChildren(...this.text.split("\n").map(row));
  }
}
