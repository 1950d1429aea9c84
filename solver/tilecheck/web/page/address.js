// The state in the address, as docs/workbench.md describes it. Old addresses must keep working.

const VERSION = "1";

export function readAddress() {
  const { v = VERSION, view = "explore", ...state } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  return { isKnown: v === VERSION, view, state };
}

/** Only the view on show may write. Empty values are left out. */
export function writeAddress(view, state) {
  if (document.getElementById(view).hidden) return;
  const pairs = Object.entries({ v: VERSION, view, ...state }).filter(([, value]) => value);
  const text = String(new URLSearchParams(pairs)).replace(/%2F|%3A|%2C/g, decodeURIComponent);
  try {
    history.replaceState(null, "", `#${text}`);
  } catch {
    // Safari refuses a run of quick changes. The next one catches up.
  }
}

// A drawn board has x for #, which an address would spell as %23.
export const writeBoard = (board) => (/^[#./]+$/.test(board) ? board.replaceAll("#", "x") : board);
export const readBoard = (text) => (/^[x./]+$/.test(text) ? text.replaceAll("x", "#") : text);

// What is no number is passed on as it is, for the server to explain.
export const readNumber = (text) => (/^\d{1,9}$/.test(text) ? Number(text) : text);
export const readList = (text, read = readNumber) => (text ? text.split(",").map(read) : []);

export const writeCells = (cells) => cells.map((cell) => cell.join(".")).join("-");
export const readCells = (text) => text.split("-").map((cell) => cell.split(".").map(readNumber));

/** Tiles that each have a number under `key`, as in 0:1.1-1.2,0:2.1-2.2. */
export const writeTiles = (tiles, key) =>
  tiles.map((tile) => `${tile[key]}:${writeCells(tile.cells)}`).join(",");

export const readTiles = (text, key) =>
  readList(text, (tile) => {
    const [number, cells = ""] = tile.split(":");
    return { [key]: readNumber(number), cells: readCells(cells) };
  });
