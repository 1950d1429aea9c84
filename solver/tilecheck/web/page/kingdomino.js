// Play: build a Kingdomino kingdom. A domino goes down in two presses, one for each half.

import { readList, readNumber, readTiles, writeAddress, writeTiles } from "./address.js";
import { Board, nameOf } from "./board.js";
import { byId, element, enable, onPress, plural, refill, say } from "./dom.js";
import { keyOf, sampleButton } from "./samples.js";
import { Channel } from "./server.js";

const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

const halfInWords = (half) => half.replace(/\d$/, (n) => ` with ${plural(Number(n), "crown")}`);

export function kingdominoView() {
  const channel = new Channel("kingdomino-fault", "kingdomino");
  const board = new Board("kingdomino-board", ["spots"], { press, point });
  const bonuses = [...document.getElementsByName("bonus")];
  let state, answer, first;

  /** The ways to go on, each with the `cell` to press next. */
  const openings = () =>
    (answer?.ways ?? [])
      .filter(({ cells }) => !first || nameOf(cells[0]) === nameOf(first))
      .map((way) => ({ ...way, cell: way.cells[first ? 1 : 0] }));
  const openingAt = (cell) => openings().find((way) => nameOf(way.cell) === nameOf(cell));

  function load({ size = "5", seed, moves, bonuses }) {
    state = {
      size: readNumber(size),
      seed: seed ? readNumber(seed) : newSeed(),
      moves: readTiles(moves, "domino"),
      bonuses: readList(bonuses, String),
    };
  }

  async function show(changes = {}, domino = null) {
    state = { ...state, ...changes };
    answer = first = null;
    const moves = writeTiles(state.moves, "domino");
    writeAddress("kingdomino", { ...state, moves, bonuses: state.bonuses.join(",") });
    byId("kingdomino-size").value = state.size;
    for (const box of bonuses) box.checked = state.bonuses.includes(box.value);
    enable(byId("kingdomino-undo"), state.moves.length);
    const found = await channel.ask("kingdomino", { ...state, domino });
    if (!found) return;
    answer = found;
    board.show(answer.picture);
    refill(byId("kingdomino-key"), keyOf(answer.picture));
    say("kingdomino-score", plural(answer.score, "point"));
    refill(byId("kingdomino-working"), answer.working.map((line) => element("li", {}, line)));
    showOffers();
    showSpots();
  }

  function showOffers() {
    const offer = (each) =>
      sampleButton(each, each.text.replace(/\d/g, "").replace("/", "\n"), {
        "aria-label": each.halves.map(halfInWords).join(" and "),
        "aria-pressed": each.domino === answer.domino,
        click: () => show({}, each.domino),
      });
    const option = ({ domino, text }) => element("option", { value: domino }, `${domino}: ${text}`);
    refill(byId("kingdomino-offers"), answer.offers.map(offer));
    refill(byId("kingdomino-box"), answer.box.map(option));
    byId("kingdomino-box").value = answer.domino;
    byId("kingdomino-box").hidden = !answer.domino;
  }

  function showSpots() {
    const halves = answer.offers.find((each) => each.domino === answer.domino)?.halves;
    const spot = ({ cell, gain }) =>
      first
        ? [board.disc(cell, "spot", 0.36), board.label(cell, "spot-label", `+${gain}`)]
        : [board.disc(cell, "spot", 0.11)];
    const begun = first ? [board.square(first, "picked", 0.06)] : [];
    if (first) begun.push(board.label(first, "", halves[0].slice(0, 2)));
    board.draw("spots", [...begun, ...openings().flatMap(spot)]);
    const half = halves && halfInWords(halves[first ? 1 : 0]);
    const prompt = first
      ? `Now place the ${half}. Each square shows its gain.`
      : `Choose a dot for the ${half}.`;
    say("kingdomino-prompt", halves ? prompt : "No domino fits any more. The kingdom is finished.");
  }

  function point(cell) {
    const way = cell && openingAt(cell);
    return way ? (first ? `Gains ${way.gain}.` : "The domino may start here.") : "";
  }

  function press([cell]) {
    if (!answer) return;
    const way = openingAt(cell);
    if (first && way) {
      return show({ moves: [...state.moves, { domino: answer.domino, cells: way.cells }] });
    }
    const isAgain = first && nameOf(first) === nameOf(cell);
    first = null;
    first = !isAgain && openingAt(cell) ? cell : null;
    showSpots();
  }

  const begin = () =>
    show({ size: Number(byId("kingdomino-size").value || 5), seed: newSeed(), moves: [] });
  onPress(byId("kingdomino-new"), begin);
  onPress(byId("kingdomino-undo"), () => show({ moves: state.moves.slice(0, -1) }));
  byId("kingdomino-size").addEventListener("change", begin);
  byId("kingdomino-box").addEventListener("change", ({ target }) => show({}, Number(target.value)));
  for (const box of bonuses) {
    const chosen = () => bonuses.filter((each) => each.checked).map((each) => each.value);
    box.addEventListener("change", () => show({ bonuses: chosen() }, answer?.domino));
  }

  return { load, show: () => show(), hide: () => channel.cancel() };
}
