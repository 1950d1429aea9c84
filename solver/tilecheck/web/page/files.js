// Files to and from the user's disk.

import { byId, element, say } from "./dom.js";
import { Channel, faultInWords } from "./server.js";

const MOST_BYTES = 2 ** 20;

export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The server decodes the file, so it may be saved in any way that tilecheck reads. */
export function onFile(buttonId, inputId, faultId, use) {
  const input = byId(inputId);
  const channel = new Channel(faultId);
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const base64 = file.size > MOST_BYTES ? null : await base64Of(file).catch(() => null);
    input.value = "";
    if (base64 === null) {
      const cause = "the file cannot be read, or is longer than the limit of 1 MiB";
      const mend = "check that it is the right file";
      return say(faultId, faultInWords({ place: file.name, cause, mend }));
    }
    const answer = await channel.ask("text", { name: file.name, base64 });
    if (answer) use(file.name, answer.text);
  });
}
