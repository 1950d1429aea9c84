// Requests to the server. An answer comes in parts, one JSON object on each line.

import { byId, capitalised, say } from "./dom.js";

const GONE = {
  place: "server",
  cause: "it does not answer",
  mend: "run tilecheck serve again; the address and the drafts are kept",
};

export const faultInWords = ({ place, cause, mend }) =>
  `${place}: ${cause}.\n${capitalised(mend)}.`;

async function* parts(job, data, signal) {
  try {
    const response = await fetch(`api/1/${job}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(data),
      signal,
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      for (const line of lines) yield JSON.parse(line);
    }
    if (rest) yield { error: GONE };
  } catch {
    yield { error: GONE };
  }
}

/** One request at a time: a new one cancels the old, here and on the server. */
export class Channel {
  #controller = new AbortController();

  /** Faults are shown in the element `faultId`. The element `busyId` is busy meanwhile. */
  constructor(faultId, busyId) {
    this.faultId = faultId;
    this.busy = byId(busyId);
  }

  cancel() {
    this.#controller.abort();
    this.busy?.removeAttribute("data-busy");
  }

  /** Cancel now, and be busy until a request that is about to be made has been answered. */
  expect() {
    this.cancel();
    this.busy?.setAttribute("data-busy", "");
  }

  /** Resolves to all the parts merged, or to null after a fault or a newer request. */
  async ask(job, data, onPart = () => {}) {
    this.expect();
    const { signal } = (this.#controller = new AbortController());
    let whole = {};
    for await (const part of parts(job, data, signal)) {
      if (signal.aborted) return null;
      say(this.faultId, part.error ? faultInWords(part.error) : "");
      whole = part.error ? null : { ...whole, ...part };
      onPart(part, whole);
    }
    if (signal.aborted) return null;
    this.busy?.removeAttribute("data-busy");
    return whole;
  }
}
