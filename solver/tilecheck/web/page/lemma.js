// Lemma 0: step through Dijkstra's program. `swaps` is a run, of which `step` have been made.

import { readBoard, readList, readNumber, writeAddress, writeBoard } from "./address.js";
import { Board, nameOf } from "./board.js";
import { byId, enable, onPress, say, shape } from "./dom.js";
import { offerExamples } from "./menus.js";
import { Channel } from "./server.js";
import { showSorts, showWord } from "./word.js";

const BEAT = 650; // ms between swaps in play

export function lemmaView(examples) {
  const channel = new Channel("lemma-fault", "lemma");
  const board = new Board("lemma-board", ["ghost", "landing", "path"], {
    press: ([cell]) => swap(swapAt(cell)?.place),
    point: (cell) => point(cell && swapAt(cell)?.domino),
  });
  const path = shape("path", { class: "path" });
  board.draw("path", [path]);
  let state, answer, beat;
  let isPlaying = false;

  const swapAt = (cell) =>
    answer?.allowed.find(({ domino }) => domino.map(nameOf).includes(nameOf(cell)));

  function point(domino) {
    board.draw("ghost", board.squares(domino, "ghost"));
  }

  function load({ board = examples.paths[1].board, swaps, step }) {
    const run = readList(swaps);
    const made = Number.isInteger(readNumber(step)) ? Math.min(step, run.length) : run.length;
    state = { board: readBoard(board), swaps: run, step: made };
  }

  /** A fault leaves things as they were. */
  async function show(next = state) {
    const before = { state, answer };
    answer = null;
    clearTimeout(beat);
    const swaps = next.swaps.slice(0, next.step);
    const found = await channel.ask("lemma", { board: next.board, swaps }, (part) => {
      if (!part.error) return;
      answer = before.answer;
      play(false);
    });
    if (!found) return;
    answer = found;
    state = next;
    const moved = state.board === before.state.board ? state.step - before.state.step : 0;
    const swapped = { 1: swaps.at(-1), [-1]: state.swaps[state.step] }[moved];
    draw(swapped, moved === 1);
    play(isPlaying && found.allowed.length > 0);
  }

  function draw(swapped, hasLanded) {
    const { step, swaps } = state;
    const { picture, corners, tiling, allowed, checked, sorts } = answer;
    writeAddress("lemma", {
      board: writeBoard(state.board),
      swaps: swaps.join(","),
      step: step < swaps.length && String(step),
    });
    board.show(picture);
    board.draw("ghost");
    board.draw("landing", board.squares(hasLanded ? tiling.at(-1) : [], "landing", 0));
    path.setAttribute("d", `M${corners.map(([south, east]) => `${east} ${south}`).join("L")}`);
    showWord(answer, swapped, { swap, point });
    showSorts(sorts);
    say("lemma-status", checked ? "✓ Both sorts are done" : picture.title, checked ? "good" : "");
    say("lemma-checked", checked);
    enable(byId("lemma-step"), allowed.length);
    for (const id of ["lemma-undo", "lemma-rewind"]) enable(byId(id), step);
  }

  function swap(place) {
    if (!answer || !place) return;
    const { swaps, step } = state;
    const run = swaps[step] === place ? swaps : [...swaps.slice(0, step), place];
    show({ ...state, swaps: run, step: step + 1 });
  }

  /** Follow the run if it goes on, and otherwise take any swap that is allowed. */
  function advance() {
    const allowed = answer?.allowed ?? [];
    swap(state.swaps[state.step] ?? allowed[Math.floor(Math.random() * allowed.length)]?.place);
  }

  function play(isOn) {
    isPlaying = isOn;
    clearTimeout(beat);
    if (isOn) beat = setTimeout(advance, BEAT);
    say("lemma-play", isOn ? "Pause" : "Play");
  }

  function begin(drawn) {
    play(false);
    show({ board: drawn, swaps: [], step: 0 });
  }

  function goTo(step) {
    play(false);
    show({ ...state, step });
  }

  offerExamples("lemma-example", examples.paths, (example) => begin(example.board));
  byId("lemma-form").addEventListener("submit", (event) => {
    event.preventDefault();
    begin(byId("lemma-size").value || byId("lemma-size").placeholder);
  });
  onPress(byId("lemma-play"), () => {
    if (isPlaying) return play(false);
    if (answer?.checked) show({ ...state, step: 0 });
    else advance();
    play(true);
  });
  onPress(byId("lemma-step"), () => (play(false), advance()));
  onPress(byId("lemma-undo"), () => goTo(state.step - 1));
  onPress(byId("lemma-rewind"), () => goTo(0));
  onPress(byId("lemma-reset"), () => begin(state.board));

  return {
    load,
    show: () => show(),
    hide: () => (play(false), channel.cancel()),
    replay(drawn, swaps) {
      isPlaying = true;
      show({ board: drawn, swaps, step: 0 });
    },
  };
}
