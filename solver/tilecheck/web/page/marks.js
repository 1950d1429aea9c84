// What Prove says about the question and the answer.

import { button, byId, capitalised, refill, say } from "./dom.js";
import { SIGNS } from "./editor.js";
import { sample } from "./samples.js";

const STATUSES = {
  accepted: ["✓", "good"],
  rejected: ["✗", "bad"],
  incomplete: ["…", "doubt"],
  review: ["?", "doubt"],
};

export function showQuestion({ task, facts, tiles }) {
  say("prove-task", task);
  say("prove-facts", facts.join("\n"));
  refill(byId("prove-tiles"), tiles.map((tile) => sample(tile)));
}

export function showQuestions(questions, chosen, results, choose) {
  const tab = ({ id }, at) => {
    const [sign] = STATUSES[results[at]?.status] ?? [];
    const attributes = {
      "aria-pressed": at === chosen,
      "aria-label": `Question ${id}${sign ? `, ${results[at].text}` : ""}`,
      click: () => choose(at),
    };
    return button(attributes, `${at === chosen ? "Question " : ""}${id}${sign ? ` ${sign}` : ""}`);
  };
  refill(byId("prove-questions"), questions.length > 1 ? questions.map(tab) : []);
}

export function showMarks({ total, results = [], summary, lines = [] }, question, line) {
  const result = results[question];
  const [sign, tone] = STATUSES[result?.status] ?? [];
  say("prove-total", total && results.length > 1 ? `In all: ${total.points}` : "");
  say("prove-result", result && `${sign} ${result.text}: ${result.points}`, tone);
  say("prove-summary", summary);
  const mark = lines.find((each) => each.line === line);
  if (!mark) return say("prove-line", "");
  const [lineSign, lineTone] = SIGNS[mark.verdict];
  const remarks = [mark.message, ...mark.mistakes.map((text) => `Mistake: ${text}`)];
  const heading = `${lineSign} Line ${line}: ${capitalised(mark.words)}.`;
  say("prove-line", [heading, ...remarks.filter(Boolean)].join("\n"), lineTone);
}

export function showForms(id, forms, use) {
  const host = byId(id);
  host.onclick = ({ target }) => target !== host && use(target.textContent);
  if (host.textContent !== forms.join("")) refill(host, forms.map((form) => button({}, form)));
}
