// The dialogue for choosing and drawing tiles. It edits a list that is written as for --tiles.

import { button, byId, refill, say } from "./dom.js";
import { sampleButton } from "./samples.js";
import { Channel } from "./server.js";

const SIDE = 5;

const isOn = (square) => square.getAttribute("aria-pressed") === "true";

function pictureOf(squares) {
  const marks = squares.map((square) => (isOn(square) ? "#" : ".")).join("");
  const rows = marks.match(new RegExp(`.{${SIDE}}`, "g"));
  const indent = Math.min(...rows.map((row) => `${row}#`.indexOf("#")));
  const trimmed = rows.map((row) => row.slice(indent).replace(/\.+$/, ""));
  return trimmed.join("/").replace(/^\/+|\/+$/g, "");
}

/** Returns the function that opens it. `use` gets a list that the server has read. */
export function tilesDialogue(named, use) {
  const dialogue = byId("tiles");
  const field = byId("tiles-text");
  const channel = new Channel("tiles-fault");
  const listed = () => field.value.split(",").filter((entry) => entry.trim());
  const names = (name) => (entry) => entry.split(":")[0].trim().toLowerCase() === name.toLowerCase();

  function list(entries) {
    field.value = entries.join(",");
    showNamed();
  }

  function showNamed() {
    const choice = (inset) => {
      const others = listed().filter((entry) => !names(inset.text)(entry));
      const isListed = listed().some(names(inset.text));
      const click = () => list(isListed ? others : [...others, inset.text]);
      return sampleButton(inset, inset.text, { "aria-pressed": isListed, click });
    };
    refill(byId("tiles-named"), named.map(choice));
  }

  const squares = Array.from({ length: SIDE * SIDE }, (_, place) =>
    button({
      "aria-label": `Row ${Math.floor(place / SIDE) + 1}, column ${(place % SIDE) + 1}`,
      "aria-pressed": false,
      click: () => squares[place].setAttribute("aria-pressed", !isOn(squares[place])),
    }),
  );

  function addDrawn() {
    if (squares.some(isOn)) list([...listed(), pictureOf(squares)]);
    for (const square of squares) square.setAttribute("aria-pressed", false);
  }

  byId("tiles-pad").append(...squares);
  byId("tiles-add").addEventListener("click", addDrawn);
  field.addEventListener("input", showNamed);
  dialogue.addEventListener("submit", async (event) => {
    event.preventDefault();
    addDrawn();
    const tiles = field.value;
    if (!(await channel.ask("explore", { board: "#", tiles, solve: false }))) return;
    dialogue.close();
    use(tiles);
  });
  return (tiles) => {
    list([tiles]);
    say("tiles-fault", "");
    dialogue.showModal();
  };
}
