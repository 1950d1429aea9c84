// The dialogue for pasting a board, or opening its file.

import { byId, say, toast } from "./dom.js";
import { onFile } from "./files.js";
import { Channel } from "./server.js";

/** Returns the function that opens it. `use` gets a board that the server has read. */
export function pasteDialogue(use) {
  const dialogue = byId("paste");
  const field = byId("paste-text");
  const marks = byId("paste-cell");
  const channel = new Channel("paste-fault");

  async function read(name, text) {
    field.value = text;
    const answer = await channel.ask("board", { name, text, cell: marks.value });
    if (!answer) return;
    dialogue.close();
    if (answer.notes.length) toast(answer.notes.join("\n"));
    use(answer.board);
  }

  onFile("paste-open", "paste-file", "paste-fault", read);
  dialogue.addEventListener("submit", (event) => {
    event.preventDefault();
    read("board", field.value);
  });
  return (board) => {
    field.value = board.replaceAll("/", "\n");
    marks.value = "";
    say("paste-fault", "");
    dialogue.showModal();
    field.select();
  };
}
