// Start the page, and move between its views. Each has `load(state)`, `show()` and `hide()`.

import { readAddress } from "./address.js";
import { byId, onPress, say, toast } from "./dom.js";
import { domineeringView } from "./domineering.js";
import { exploreView } from "./explore.js";
import { kingdominoView } from "./kingdomino.js";
import { lemmaView } from "./lemma.js";
import { proveView } from "./prove.js";
import { Channel, faultInWords } from "./server.js";

function start(examples) {
  const views = new Map([
    ["explore", exploreView(examples, replay)],
    ["lemma", lemmaView(examples)],
    ["prove", proveView(examples)],
    ["domineering", domineeringView()],
    ["kingdomino", kingdominoView()],
  ]);
  const tabs = [...document.querySelectorAll("[data-view]")];

  function reveal(name) {
    say("fault", "");
    for (const [other, view] of views) {
      view.hide();
      byId(other).hidden = other !== name;
    }
    for (const tab of tabs) {
      tab.setAttribute("aria-current", [tab.dataset.view, tab.dataset.also].includes(name));
    }
    document.title = `${byId(name).getAttribute("aria-label")} – tilecheck`;
    return views.get(name);
  }

  /** With an entry in the history, so that Back returns to the view before. */
  function visit(name) {
    if (byId(name).hidden) history.pushState(null, "", location.href);
    return reveal(name);
  }

  function replay(board, swaps) {
    visit("lemma").replay(board, swaps);
    byId("lemma-play").focus();
  }

  function followAddress() {
    const { isKnown, view, state } = readAddress();
    if (isKnown && views.has(view)) {
      views.get(view).load(state);
      return reveal(view).show();
    }
    const cause = "it is damaged, or from a later tilecheck";
    say("fault", faultInWords({ place: "address", cause, mend: "upgrade, or choose a view above" }));
  }

  for (const view of views.values()) view.load({});
  for (const tab of tabs) {
    onPress(tab, () => {
      const name = tab.dataset.view;
      visit(name).show();
      if (!tab.closest("nav")) byId(name).querySelector(`[data-view="${name}"]`).focus();
    });
  }
  addEventListener("hashchange", followAddress);
  followAddress();
}

for (const node of document.querySelectorAll("[data-close]")) {
  onPress(node, () => node.closest("dialog").close());
}
onPress(byId("share"), () =>
  navigator.clipboard.writeText(location.href).then(
    () => toast("Copied. The link opens for anyone who is running tilecheck serve."),
    () => toast("Copy the link from the address bar."),
  ),
);

const examples = await new Channel("fault").ask("examples", {});
if (examples) start(examples);
