// Paint on a board, and write the paint out as a grid of letters.

import { nameOf } from "./board.js";
import { button, byId, refill } from "./dom.js";

const COLOURS = { B: "Black", W: "White", R: "Red", G: "Green", Y: "Yellow" };

export class Painting {
  #letters = new Map();
  #brush = "B";

  constructor(board, brushesId) {
    this.board = board;
    this.brushes = byId(brushesId);
    this.#showBrushes();
  }

  clear() {
    this.#letters.clear();
  }

  /** Paint that is already of the brush's colour comes off. */
  stroke(cells) {
    const letter = cells.length && this.#letter(cells[0]) === this.#brush ? "W" : this.#brush;
    for (const cell of cells) this.#letters.set(nameOf(cell), letter);
    this.show();
  }

  show() {
    const { board } = this;
    const cells = board.grid.flat().filter((cell) => board.has(cell));
    const painted = (cell) => {
      const letter = this.#letter(cell);
      const kind = `paint ${letter}`;
      return [board.square(cell, kind), board.label(cell, kind, letter)];
    };
    board.draw("paint", cells.flatMap(painted));
  }

  inWords(cell) {
    return `${COLOURS[this.#letter(cell)]}.`;
  }

  get text() {
    const mark = (cell) => (this.board.has(cell) ? this.#letter(cell) : ".");
    return this.board.grid.map((row) => row.map(mark).join(" ")).join("\n");
  }

  #letter(cell) {
    return this.#letters.get(nameOf(cell)) ?? "W";
  }

  #showBrushes() {
    const brush = ([letter, name]) => {
      const click = () => ((this.#brush = letter), this.#showBrushes());
      const looks = { class: `paint ${letter}`, title: name, "aria-label": name };
      return button({ ...looks, "aria-pressed": letter === this.#brush, click }, letter);
    };
    refill(this.brushes, Object.entries(COLOURS).map(brush));
  }
}
