// What Explore says beside the board.

import { button, byId, plural, refill, say } from "./dom.js";

const TONES = { tileable: "good", untileable: "bad", unknown: "doubt" };
const WHOLE = { tileable: "✓ Tileable", untileable: "✗ Untileable", unknown: "? Unknown" };
const REST = { ...WHOLE, tileable: "✓ It can be finished", untileable: "✗ It cannot be finished" };
const MOST_DIGITS = 60;

function headline({ verdict, bare }, { solve, laid }) {
  if (!solve) return `${plural(bare, "cell")} to cover`;
  if (!verdict) return "Working…";
  if (verdict === "tileable" && laid.length && !bare) return "✓ You have tiled it";
  return (laid.length ? REST : WHOLE)[verdict];
}

function countInWords({ verdict, count, bare }, { laid }) {
  if (!verdict || verdict === "unknown" || (laid.length && !bare)) return "";
  if (count === undefined) return "Counting…";
  if (count === null) return "Too many to count in the time given";
  const number =
    count.length > MOST_DIGITS
      ? `${count.slice(0, 12)}… (${count.length} digits)`
      : BigInt(count).toLocaleString("en-GB").replaceAll(",", count.length > 21 ? " " : ",");
  const ending = count === "1" ? "" : "s";
  return laid.length ? `${number} way${ending} to finish` : `${number} tiling${ending}`;
}

/** `answer` is all that has come for `request` so far, or null after a fault. */
export function showVerdict(answer, request, chooseCase) {
  const { verdict, reason, checked, cases = [], replayable, count } = answer ?? {};
  const caveat = verdict === "tileable" && count ? " The count is computed, not certified." : "";
  say("explore-verdict", answer ? headline(answer, request) : "No answer", TONES[verdict]);
  say("explore-count", answer && countInWords(answer, request));
  say("explore-reason", reason);
  say("explore-checked", checked && checked + caveat);
  byId("explore-replay").hidden = !replayable;
  const choice = (each) => {
    const isShown = each.case === request.case;
    const click = () => chooseCase(isShown ? 0 : each.case);
    const attributes = { "aria-pressed": isShown, "--depth": each.depth, click };
    return button(attributes, `Case ${each.case}. ${each.text}`);
  };
  refill(byId("explore-cases"), cases.map(choice));
}
