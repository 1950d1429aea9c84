// Play: Domineering against the program.

import {
  readBoard,
  readCells,
  readList,
  writeAddress,
  writeBoard,
  writeCells,
} from "./address.js";
import { Board, nameOf } from "./board.js";
import { byId, enable, onPress, say } from "./dom.js";
import { Channel } from "./server.js";

export function domineeringView() {
  const channel = new Channel("domineering-fault", "domineering");
  const board = new Board("domineering-board", ["hint", "ghost"], { press, point });
  const field = (name) => byId(`domineering-${name}`);
  let state, answer;

  const wayAt = (cell) => cell && answer?.ways[nameOf(cell)];

  function load({ board = "6x6", side = "V", first = "you", moves }) {
    state = { board: readBoard(board), side, first, moves: readList(moves, readCells) };
  }

  /** A fault leaves the game as it was. */
  function show(changes = {}, asked = {}) {
    const [next, before] = [{ ...state, ...changes }, answer];
    answer = null;
    field("size").value = next.board;
    field("side").value = next.side;
    field("first").value = next.first;
    channel.ask("domineering", { ...next, ...asked }, (_, whole) => {
      answer = whole ?? before;
      if (!whole) return;
      state = { ...next, moves: whole.moves };
      draw();
    });
  }

  function draw() {
    const moves = state.moves.map(writeCells).join(",");
    writeAddress("domineering", { ...state, board: writeBoard(state.board), moves });
    board.draw("ghost");
    board.show(answer.picture);
    board.draw("hint", board.squares(answer.hint, "hint"));
    for (const name of ["status", "story", "advice"]) say(`domineering-${name}`, answer[name]);
    enable(field("hint"), Object.keys(answer.ways).length > 0);
    enable(field("undo"), answer.undoable);
  }

  function point(cell) {
    const way = wayAt(cell);
    if (board.picture) board.draw("ghost", board.squares(way, "ghost"));
    return way ? `Plays ${way.map(nameOf).join("-")}.` : "";
  }

  function press([cell]) {
    if (wayAt(cell)) show({ moves: [...state.moves, wayAt(cell)] });
  }

  function begin(event) {
    event.preventDefault();
    const [board, side, first] = ["size", "side", "first"].map((name) => field(name).value);
    show({ board, side, first, moves: [] });
  }

  field("form").addEventListener("submit", begin);
  for (const name of ["side", "first"]) field(name).addEventListener("change", begin);
  onPress(field("hint"), () => show({}, { hint: true }));
  onPress(field("undo"), () => show({}, { undo: true }));

  return { load, show: () => show(), hide: () => channel.cancel() };
}
