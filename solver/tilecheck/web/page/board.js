// The server's picture of a board, made to answer to mouse, finger and keyboard.

import { byId, element, shape } from "./dom.js";
import { urlOf } from "./samples.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const nameOf = ([row, column]) => `(${row},${column})`;

export class Board {
  picture = null;
  #cursor = [1, 1];
  #stroke = null;
  #layers = {};

  /**
   * `on.press(cells, isKey)` gets one cell, or all that a drag has crossed. `on.trace(cells)`
   * follows a drag. `on.point(cell)` follows the mouse and the cursor, and may return a remark.
   */
  constructor(hostId, layers, on) {
    this.on = { trace() {}, point() {}, ...on };
    this.image = element("img", { alt: "" });
    for (const name of [...layers, "cursor"]) this.#layers[name] = shape("g");
    this.overlay = shape("svg", { "aria-hidden": true }, ...Object.values(this.#layers));
    this.voice = element("span", { class: "unseen", "aria-live": "polite" });
    const attributes = {
      class: "board",
      role: "application",
      "aria-roledescription": "board",
      tabindex: 0,
      hidden: "",
      keydown: (event) => this.#key(event),
      focus: () => this.node.matches(":focus-visible") && this.#moveTo(this.#cursor),
      blur: () => this.on.point(null),
      pointerdown: (event) => this.#down(event),
      pointermove: (event) => this.#move(event),
      pointerup: (event) => this.#up(event),
      pointercancel: () => this.#drop(),
      pointerleave: () => this.on.point(null),
      // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
      touchmove: (event) => this.drags && event.cancelable && event.preventDefault(),
    };
    this.node = element("div", attributes, this.image, this.overlay);
    byId(hostId).append(this.node, this.voice);
  }

  /** Whether a finger on the board draws, or scrolls the page. */
  get drags() {
    return this.node.classList.contains("drags");
  }

  set drags(isOn) {
    this.node.classList.toggle("drags", isOn);
  }

  show(picture) {
    this.picture = picture;
    this.node.hidden = !picture;
    if (!picture) return;
    const { box, rows, columns, title } = picture;
    const label = `${rows} rows by ${columns} columns. ${title ? `${title}. ` : ""}`;
    this.image.src = urlOf(picture.svg);
    this.overlay.setAttribute("viewBox", box.join(" "));
    this.overlay.dataset.first = picture.first;
    this.node.style.setProperty("--across", box[2]);
    this.node.style.setProperty("--down", box[3]);
    this.node.setAttribute("aria-label", `${label}Use the arrow keys and Enter.`);
    if (this.node.matches(":focus-visible")) this.#moveTo(this.#cursor);
  }

  draw(layer, shapes = []) {
    this.#layers[layer].replaceChildren(...shapes);
  }

  /** Every square of the picture, row by row. */
  get grid() {
    const { first, rows, columns } = this.picture;
    return Array.from({ length: rows }, (_, down) =>
      Array.from({ length: columns }, (_, across) => [first[0] + down, first[1] + across]),
    );
  }

  has(cell) {
    return nameOf(cell) in this.picture.squares;
  }

  square(cell, kind, gap = 0) {
    const [x, y] = this.#corner(cell);
    const side = 1 - 2 * gap;
    return shape("rect", { class: kind, x: x + gap, y: y + gap, width: side, height: side });
  }

  squares(cells, kind, gap = 0.08) {
    return (cells ?? []).map((cell) => this.square(cell, kind, gap));
  }

  disc(cell, kind, r) {
    const [x, y] = this.#corner(cell);
    return shape("circle", { class: kind, cx: x + 0.5, cy: y + 0.5, r });
  }

  label(cell, kind, text) {
    const [x, y] = this.#corner(cell);
    return shape("text", { class: kind, x: x + 0.5, y: y + 0.5, dy: "0.35em" }, text);
  }

  #corner([row, column]) {
    return [column - this.picture.first[1], row - this.picture.first[0]];
  }

  #within([row, column]) {
    const { first, rows, columns } = this.picture;
    const clamped = (value, low, length) => Math.max(low, Math.min(value, low + length - 1));
    return [clamped(row, first[0], rows), clamped(column, first[1], columns)];
  }

  #cellAt({ clientX, clientY }) {
    const { box, first } = this.picture;
    const { left, top, width, height } = this.node.getBoundingClientRect();
    const cell = [
      first[0] + Math.floor(box[1] + ((clientY - top) / height) * box[3]),
      first[1] + Math.floor(box[0] + ((clientX - left) / width) * box[2]),
    ];
    return nameOf(this.#within(cell)) === nameOf(cell) ? cell : null;
  }

  #moveTo(wanted) {
    const cell = (this.#cursor = this.#within(wanted));
    this.draw("cursor", this.squares([cell, cell], "cursor", 0.04));
    const contents = this.picture.squares[nameOf(cell)] ?? "no cell";
    this.voice.textContent = `${nameOf(cell)} ${contents}. ${this.on.point(cell) ?? ""}`;
  }

  #key(event) {
    const step = ARROWS[event.key];
    const isPress = event.key === "Enter" || event.key === " ";
    if (!(step || isPress) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#moveTo(this.#cursor.map((value, axis) => value + (step?.[axis] ?? 0)));
    if (isPress) this.on.press([this.#cursor], true);
  }

  #down(event) {
    const cell = this.#cellAt(event);
    if (!cell || event.button || !event.isPrimary) return;
    this.node.setPointerCapture(event.pointerId);
    this.#cursor = cell;
    this.#stroke = new Map();
    this.#move(event);
  }

  #move(event) {
    const cell = this.#cellAt(event);
    if (!this.#stroke) return void this.on.point(cell);
    if (!this.drags && this.#stroke.size) return;
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const crossed = this.#cellAt(each);
      if (crossed) this.#stroke.set(nameOf(crossed), crossed);
    }
    this.on.trace([...this.#stroke.values()]);
  }

  #up(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const cells = [...this.#stroke.values()];
    this.#stroke = null;
    this.on.press(cells, false);
  }

  #drop() {
    this.#stroke = null;
    this.on.trace([]);
  }
}
