// Small pictures from the server: tiles, and the key to a board.

import { button, element } from "./dom.js";

// As an image, an SVG can neither run nor load anything.
export const urlOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const image = ({ svg, columns = 1 }) =>
  element("img", { class: "sample", src: urlOf(svg), alt: "", "--across": columns + 0.3 });

export const sample = (inset, text = inset.text) =>
  element("figure", {}, image(inset), element("figcaption", {}, text));

export const sampleButton = (inset, text, attributes) =>
  button(attributes, image(inset), ...(text ? [text] : []));

export function keyOf({ legend, insets }) {
  const entries = legend.map((entry) =>
    element("span", {}, ...(entry.svg ? [image(entry)] : []), entry.text),
  );
  const shelf = element("div", { class: "shelf" }, ...insets.map((inset) => sample(inset)));
  return insets.length ? [...entries, shelf] : entries;
}
