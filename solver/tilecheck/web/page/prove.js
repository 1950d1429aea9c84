// Prove: write an answer beside the board, and have each line marked.

import { writeAddress } from "./address.js";
import { Assignments } from "./assignments.js";
import { Board, nameOf } from "./board.js";
import { button, byId, enable, onPress, refill, say, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { onFile, save } from "./files.js";
import { showForms, showMarks, showQuestion, showQuestions } from "./marks.js";
import { Painting } from "./painting.js";
import { Channel } from "./server.js";
import { keep, onChangeElsewhere, recall } from "./storage.js";

const PAUSE = 200; // ms in the typing before it is marked
const WHO = "Each student has a paper of their own. Give the identifier that is on your sheet.";
const HELP = {
  name: "Click a cell to insert its name. Drag over cells to insert a tile.",
  paint: "Click or drag to paint. In a tiling, touching cells of one colour are one tile.",
};

export function proveView(examples) {
  const channel = new Channel("prove-fault", "prove");
  const assignments = new Assignments(examples);
  const board = new Board("prove-board", ["paint", "ghost"], { press, trace, point });
  const painting = new Painting(board, "prove-brushes");
  const editor = new Editor("prove-editor", { input, choose: () => markSoon(0) });
  let wanted, source, pause;
  let [questions, at, student, isPainting] = [[], 0, "", false];

  const draftOf = (question) => `draft.${question.draft}`;
  const request = () => ({
    ...source.request,
    student,
    answers: questions.map((question) => recall(draftOf(question))),
    question: at,
    line: isPainting ? 0 : editor.line,
  });

  async function show() {
    clearTimeout(pause);
    source = assignments.choose(wanted.assignment);
    if (wanted.assignment && source.id !== wanted.assignment) {
      toast("The assignment in the address is not here. Open its file to go on with it.");
    }
    student = byId("prove-student").value = recall("student");
    questions = [];
    const paper = await channel.ask("paper", { ...source.request, student }, (part) => {
      for (const node of byId("prove").querySelectorAll(".stage, .panel")) {
        node.hidden = !part.questions?.length;
      }
      enable(byId("prove-download"), part.questions?.length);
    });
    if (!paper) return;
    questions = paper.questions;
    student = paper.varies ? student : "";
    byId("prove-who").hidden = !paper.varies;
    say("prove-notice", questions.length ? paper.notice : WHO);
    say("prove-total", "");
    writeAddress("prove", { assignment: source.id });
    if (questions.length) open(Math.max(0, questions.findIndex(({ id }) => id === wanted.question)));
  }

  function open(number) {
    at = number;
    wanted = { assignment: source.id, question: questions[at].id };
    writeAddress("prove", wanted);
    showQuestion(questions[at]);
    showMarks({}, at, 0);
    editor.text = recall(draftOf(questions[at]));
    painting.clear();
    useTool(false);
  }

  function useTool(paints) {
    isPainting = paints;
    byId("prove-name").setAttribute("aria-pressed", !paints);
    byId("prove-paint").setAttribute("aria-pressed", paints);
    for (const id of ["prove-brushes", "prove-painted"]) byId(id).hidden = !paints;
    say("prove-help", HELP[paints ? "paint" : "name"]);
    markSoon(0);
  }

  function input() {
    if (!questions.length) return;
    keep(draftOf(questions[at]), editor.text);
    markSoon(PAUSE);
  }

  function markSoon(delay) {
    if (!questions.length || byId("prove").hidden) return;
    channel.expect();
    clearTimeout(pause);
    pause = setTimeout(mark, delay);
  }

  function mark() {
    const asked = request();
    channel.ask("prove", asked, (part) => {
      if (part.forms) {
        showForms("prove-near", part.near, (form) => editor.replaceLine(part.keep + form));
        showForms("prove-forms", part.forms, (form) => editor.insertLines(form));
        return;
      }
      editor.mark(part.lines ?? []);
      showMarks(part, at, asked.line);
      showQuestions(questions, at, part.results ?? [], open);
      if (part.pictures) showPicture(part.pictures, 0);
    });
  }

  function showPicture(pictures, number) {
    const choice = (_, other) => {
      const click = () => showPicture(pictures, other);
      const label = `Picture ${other + 1}`;
      return button({ "aria-label": label, "aria-pressed": other === number, click }, other + 1);
    };
    refill(byId("prove-pictures"), pictures.length > 1 ? pictures.map(choice) : []);
    board.show(pictures[number]);
    say("prove-caption", pictures[number]?.caption);
    if (isPainting && board.picture) painting.show();
    else board.draw("paint");
  }

  function trace(cells) {
    board.draw("ghost", board.squares(cells, "ghost"));
  }

  function point(cell) {
    trace(cell ? [cell] : []);
    return cell && isPainting ? painting.inWords(cell) : "";
  }

  function press(cells, isKey) {
    trace([]);
    if (isPainting) return painting.stroke(cells);
    const gap = /[^\s(-]$/.test(editor.before) ? " " : "";
    editor.insert(gap + cells.map(nameOf).join("-"));
    if (isKey) board.node.focus();
  }

  function insertPaint(heading) {
    const grid = painting.text;
    useTool(false);
    editor.insertLines(`${heading}\n${grid}\n`);
  }

  function download() {
    const own = new Channel("prove-fault");
    own.ask("prove", request(), ({ file }) => {
      own.cancel();
      if (file) save(`${student.trim() || "answers"}.txt`, file);
      else if (file === "") toast("There is nothing to hand in yet.");
    });
  }

  function choose(assignment) {
    wanted = { assignment };
    show();
  }

  board.drags = true;
  byId("prove-assignment").addEventListener("change", ({ target }) => choose(target.value));
  onFile("prove-open", "prove-file", "prove-fault", async (name, assignment) => {
    if (!(await new Channel("prove-fault").ask("paper", { name, assignment }))) return;
    assignments.keepFile(name, assignment);
    choose("file");
  });
  byId("prove-who").addEventListener("submit", (event) => {
    event.preventDefault();
    keep("student", byId("prove-student").value);
    show();
  });
  onPress(byId("prove-name"), () => useTool(false));
  onPress(byId("prove-paint"), () => useTool(true));
  onPress(byId("prove-colouring"), () => insertPaint("Colour the board as follows:"));
  onPress(byId("prove-tiling"), () => insertPaint("Here is a tiling:"));
  onPress(byId("prove-download"), download);
  onChangeElsewhere((name) => questions.length && name === draftOf(questions[at]) && open(at));

  return {
    load: (state) => (wanted = state),
    show,
    hide: () => (clearTimeout(pause), channel.cancel()),
  };
}
