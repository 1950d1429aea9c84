// Small helpers for the document. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** A function among the attributes is a listener, and a name such as --x a style. */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (attributes, ...children) =>
  element("button", { type: "button", ...attributes }, ...children);

/** A live region would repeat a text that is set again, so an unchanged one is left alone. */
export function say(id, text, tone = "") {
  const node = byId(id);
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
  node.dataset.tone = tone;
}

/** Replace the children. If one had the focus, the one in its place gets it. */
export function refill(node, children) {
  const place = [...node.children].indexOf(document.activeElement);
  node.replaceChildren(...children);
  if (place >= 0) node.children[Math.min(place, children.length - 1)]?.focus();
}

/** A button that is disabled this way keeps the focus. */
export const enable = (node, isOn) => node.setAttribute("aria-disabled", !isOn);

export function onPress(node, action) {
  node.addEventListener("click", () => node.getAttribute("aria-disabled") !== "true" && action());
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

let toastTimer;

export function toast(text) {
  say("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => say("toast", ""), 3000 + 50 * text.length);
}
