// Explore: draw a board, or lay tiles on it, and see the verdict follow.

import { readBoard, readNumber, readTiles, writeAddress, writeBoard, writeTiles } from "./address.js";
import { Board, nameOf } from "./board.js";
import { byId, capitalised, enable, onPress, refill, say, toast } from "./dom.js";
import { isCell, isDrawn, resized, toggled } from "./drawing.js";
import { save } from "./files.js";
import { offerExamples } from "./menus.js";
import { pasteDialogue } from "./paste.js";
import { image, keyOf, sample, sampleButton } from "./samples.js";
import { Channel } from "./server.js";
import { tilesDialogue } from "./tiles.js";
import { showVerdict } from "./verdict.js";

const PATIENCE = 150; // ms for which the old answer stays, so that a quick one does not flicker
const FRESH = { laid: [], ask: false, case: 0 };
const HELP = {
  draw: "Click, tap or drag to add and remove cells. Or use the arrow keys and Enter.",
  lay: "Click or tap to lay the tile, or to lift one. R turns it.",
};

export function exploreView(examples, replay) {
  const channel = new Channel("explore-fault", "explore");
  const aside = new Channel("explore-fault", "explore");
  const board = new Board("explore-board", ["holes", "stroke", "ghost"], { press, trace, point });
  const past = [];
  let state, answer, waiting;
  let hand = { kind: 0, turn: 0 };

  const request = () => ({
    board: state.board,
    tiles: state.tiles,
    case: state.case,
    ...(state.lay ? { laid: state.laid, solve: state.ask, ...hand } : { laid: [], solve: true }),
  });

  function load({ board = examples.boards[0].board, tiles = "domino", tool, ...rest }) {
    const laid = readTiles(rest.laid, "kind");
    const lay = tool === "lay";
    const shown = readNumber(rest.case ?? "0");
    state = { board: readBoard(board), tiles, lay, laid, ask: rest.ask === "1", case: shown };
    hand = { kind: 0, turn: 0 };
  }

  function become(next) {
    if (next.tiles !== state.tiles) hand = { kind: 0, turn: 0 };
    state = next;
    show();
  }

  function edit(changes) {
    past.push(state);
    become({ ...state, ask: false, case: 0, ...changes });
  }

  function show() {
    const asked = request();
    answer = null;
    aside.cancel();
    showControls();
    clearTimeout(waiting);
    channel.ask("explore", asked, (part, whole) => {
      clearTimeout(waiting);
      if (part.error) return showFault(part.error, asked);
      answer = whole;
      state.board = whole.board;
      if (part.kinds && state.lay && takeNextKind()) return show();
      if (part.kinds) showTiles();
      if (!asked.solve && !whole.bare) return become({ ...state, ask: true });
      const isEarly = asked.solve && !("count" in whole || part.verdict);
      if (isEarly) waiting = setTimeout(() => showAnswer(whole, asked), PATIENCE);
      else showAnswer(whole, asked);
    });
  }

  /** When the kind in hand has run out, and another has not. */
  function takeNextKind() {
    const kind = answer.kinds.findIndex(({ left }) => left !== 0);
    if (answer.kinds[hand.kind].left !== 0 || kind < 0) return false;
    hand = { kind, turn: 0 };
    return true;
  }

  function showControls() {
    const { lay, ask } = state;
    writeAddress("explore", {
      board: writeBoard(state.board),
      tiles: state.tiles,
      ...(lay && { tool: "lay", laid: writeTiles(state.laid, "kind"), ask: ask && "1" }),
      case: state.case,
    });
    board.drags = !lay;
    board.draw("ghost");
    if (ask && document.activeElement === byId("explore-ask")) board.node.focus();
    byId("explore-draw").setAttribute("aria-pressed", !lay);
    byId("explore-lay").setAttribute("aria-pressed", lay);
    byId("explore-size").hidden = lay;
    for (const id of ["explore-turn", "explore-lift"]) byId(id).hidden = !lay;
    byId("explore-ask").hidden = !lay || ask;
    enable(byId("explore-undo"), past.length);
    say("explore-help", HELP[lay ? "lay" : "draw"]);
  }

  function showAnswer(whole, asked) {
    board.show(whole.picture);
    const holes = state.lay ? [] : board.grid.flat().filter((cell) => !board.has(cell));
    board.draw("holes", board.squares(holes, "hole", 0.12));
    board.draw("stroke");
    refill(byId("explore-key"), keyOf(whole.picture));
    showVerdict(whole, asked, (number) => become({ ...state, case: number }));
  }

  /** The old picture would pass for the board that was refused. */
  function showFault({ place }, asked) {
    if (answer) showAnswer(answer, asked);
    else if (place !== "server") board.show(null);
    refill(byId("explore-key"), []);
    showVerdict(null, asked);
  }

  function showTiles() {
    const { kinds, supply } = answer;
    const take = (kind, turn) => {
      const click = () => kinds[kind].left !== 0 && ((hand = { kind, turn }), show());
      return { click, "aria-pressed": hand.kind === kind && hand.turn === turn };
    };
    const kind = ({ name, left, shape }, number) => {
      const text = left === null ? name : `${name} × ${left}`;
      const turn = number === hand.kind ? hand.turn : 0;
      const isChoice = state.lay && kinds.length > 1;
      const choice = { ...take(number, turn), "aria-disabled": left === 0 };
      return isChoice ? sampleButton(shape, text, choice) : sample(shape, text);
    };
    const turn = (inset, number) =>
      sampleButton(inset, "", { "aria-label": `Way ${number + 1}`, ...take(hand.kind, number) });
    refill(byId("explore-kinds"), kinds.map(kind));
    refill(byId("explore-turns"), state.lay ? kinds[hand.kind].turns.map(turn) : []);
    byId("explore-turn").replaceChildren(image(kinds[hand.kind].turns[hand.turn]), "Turn");
    say("explore-supply", `${capitalised(supply)}.`);
  }

  function turnTile() {
    if (!answer) return;
    hand.turn = (hand.turn + 1) % answer.kinds[hand.kind].turns.length;
    show();
  }

  function trace(cells) {
    if (state.lay) return;
    const kind = cells.length && isCell(state.board, cells[0]) ? "erased" : "added";
    board.draw("stroke", board.squares(cells, kind, 0));
  }

  function point(cell) {
    const way = cell && answer?.ways[nameOf(cell)];
    board.draw("ghost", board.squares(way, "ghost"));
    return way ? `Enter lays ${way.map(nameOf).join("-")}.` : "";
  }

  function press(cells) {
    if (!state.lay) {
      if (isDrawn(state.board)) edit({ ...FRESH, board: toggled(state.board, cells) });
      return;
    }
    const name = nameOf(cells[0]);
    const others = state.laid.filter((tile) => !tile.cells.map(nameOf).includes(name));
    const way = answer?.ways[name];
    if (others.length < state.laid.length) edit({ laid: others });
    else if (way) edit({ laid: [...others, { kind: hand.kind, cells: way }] });
    else if (answer) toast(`The chosen tile cannot cover ${name}. Turn it, or choose another.`);
  }

  async function download(file) {
    const found = await new Channel("explore-fault").ask("download", { ...request(), file });
    if (!found) return;
    save(found.name, found.text);
    const command = `tilecheck verify board.txt ${found.name} --tiles "${found.tiles}"`;
    if (file === "certificate") toast(`To check it, download the board too, and run:\n${command}`);
  }

  /** A board that Dijkstra's program does not apply to is explained here, beside it. */
  async function replayTiling() {
    const asked = { board: state.board, tiling: answer.tiling };
    const found = await aside.ask("lemma", asked);
    if (found) replay(found.board, found.run);
  }

  const paste = pasteDialogue((drawn) => edit({ ...FRESH, board: drawn }));
  const chooseTiles = tilesDialogue(examples.tiles, (tiles) => edit({ ...FRESH, tiles }));
  offerExamples("explore-example", examples.boards, ({ board, tiles }) =>
    edit({ ...FRESH, board, tiles }),
  );
  onPress(byId("explore-paste"), () => paste(state.board));
  onPress(byId("explore-tiles"), () => chooseTiles(state.tiles));
  onPress(byId("explore-draw"), () => become({ ...state, lay: false, case: 0 }));
  onPress(byId("explore-lay"), () => become({ ...state, lay: true, ask: false, case: 0 }));
  onPress(byId("explore-ask"), () => become({ ...state, ask: true }));
  onPress(byId("explore-turn"), turnTile);
  onPress(byId("explore-lift"), () => edit(FRESH));
  onPress(byId("explore-undo"), () => become(past.pop()));
  onPress(byId("explore-replay"), () => answer?.tiling && replayTiling());
  for (const node of document.querySelectorAll("[data-file]")) {
    onPress(node, () => download(node.dataset.file));
  }
  for (const node of document.querySelectorAll("[data-grow]")) {
    const change = node.dataset.grow.split(" ").map(Number);
    const grow = () => edit({ ...FRESH, board: resized(state.board, ...change) });
    onPress(node, () => isDrawn(state.board) && grow());
  }
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    const isFree = !byId("explore").hidden && !target.closest("dialog, select");
    if (key?.toLowerCase() === "r" && !ctrlKey && !metaKey && isFree && state.lay) turnTile();
  });

  return { load, show, hide: () => (channel.cancel(), aside.cancel()) };
}
