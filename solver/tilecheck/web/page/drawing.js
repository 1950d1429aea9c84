// Edits to a drawn board: rows of # and . with / between them.

const LONGEST_SIDE = 100;

export const isDrawn = (board) => /^[#./]+$/.test(board);

export const isCell = (board, [row, column]) => board.split("/")[row - 1]?.[column - 1] === "#";

/** The first cell changes, and the others become like it. */
export function toggled(board, cells) {
  const rows = board.split("/").map((row) => [...row]);
  const mark = isCell(board, cells[0]) ? "." : "#";
  for (const [row, column] of cells) {
    if (rows[row - 1]?.[column - 1]) rows[row - 1][column - 1] = mark;
  }
  return rows.map((row) => row.join("")).join("/");
}

export function resized(board, down, across) {
  const rows = board.split("/");
  const side = (length) => Math.max(1, Math.min(length, LONGEST_SIDE));
  const width = side(rows[0].length + across);
  return Array.from({ length: side(rows.length + down) }, (_, row) =>
    (rows[row] ?? "").padEnd(width, "#").slice(0, width),
  ).join("/");
}
