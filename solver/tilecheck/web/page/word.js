// The path as a word with its possible swaps, and as two sorts.

import { nameOf } from "./board.js";
import { button, byId, capitalised, element } from "./dom.js";

const sortOf = (place) => (place % 2 ? "odd" : "even");

const letter = (text, sort) => element("span", { class: `letter ${sort}` }, text);

/** `swapped` is the place of the swap that has just been made or undone, if any. */
export function showWord({ path, allowed }, swapped, on) {
  const host = byId("lemma-word");
  const hadFocus = host.contains(document.activeElement);
  const letters = [...path].map((text, at) => letter(text, sortOf(at + 1)));
  const swaps = allowed.map(({ place, domino }) => {
    const lays = domino.map(nameOf).join("-");
    const node = button(
      {
        class: `swap ${sortOf(place)}`,
        "aria-label": `Swap places ${place} and ${place + 2}, to lay ${lays}`,
        click: () => on.swap(place),
        pointerenter: () => on.point(domino),
        pointerleave: () => on.point(null),
        focus: () => node.matches(":focus-visible") && on.point(domino),
        blur: () => on.point(null),
      },
      "swap",
    );
    node.style.gridColumn = `${place} / span 3`;
    return node;
  });
  host.replaceChildren(
    element("div", { class: "word", "--letters": path.length }, ...letters, ...swaps),
  );
  if (hadFocus) (swaps[0] ?? byId("lemma-undo")).focus();
  if (swapped) exchange(letters[swapped - 1], letters[swapped + 1], swapped % 2 ? -1 : 1);
}

function exchange(left, right, side) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const gap = right.offsetLeft - left.offsetLeft;
  for (const [node, from] of [[left, gap], [right, -gap]]) {
    const translate = [`${from}px 0`, `${from / 2}px ${side * (from > 0 ? 2.4 : 1.4)}rem`, "0 0"];
    node.animate({ translate }, { duration: 400, easing: "ease" });
  }
}

export function showSorts(sorts) {
  const row = ({ name, word, goal, done, swaps }) =>
    element(
      "div",
      { class: "sort" },
      element("span", {}, `${capitalised(name)} places, sorting to `, element("b", {}, goal)),
      element("span", {}, `${done === swaps ? "✓ " : ""}${done} of ${swaps} swaps`),
      element("span", {}, ...[...word].map((text) => letter(text, name))),
      element("progress", { value: done, max: swaps, "aria-label": `The ${name} sort` }),
    );
  byId("lemma-sorts").replaceChildren(...sorts.map(row));
}
