"""PrairieLearn: the external grader's results for one submission."""

import os
from dataclasses import replace
from functools import partial

from tilecheck.api.autograders import jobs, sealed
from tilecheck.api.autograders.sealed import Json, Sealed
from tilecheck.api.feedback import screen, views, wording
from tilecheck.api.feedback.images import sketch_images
from tilecheck.api.grades import Grade
from tilecheck.errors import Unreadable
from tilecheck.grading.marks import Mark
from tilecheck.grading.papers import mark_paper
from tilecheck.grading.questions import Paper, Question

_MOST_ERRORS = 5


def answer_file(number: int) -> str:
    """The file that the editor under this question saves."""
    return f"answer-{number}.txt"


def script() -> bytes:
    unpack = (
        "library=$(mktemp -d) || exit 0\n"
        "trap 'rm -rf \"$library\"' EXIT\n"
        'python3 -I -S -m zipfile -e "$home/tests/lib.zip" "$library"'
    )
    return jobs.script("grade", _failed(jobs.NOT_STARTED), unpack, __name__)


def main(home: str) -> None:
    assignment = sealed.read_sealed(os.path.join(home, "tests", sealed.FILE))
    jobs.run(home, assignment.timeout, partial(_mark, assignment, home), _failed)


def _mark(assignment: Sealed, home: str) -> Json:
    if not (work := jobs.handed_in(os.path.join(home, "student"))):
        return _ungradable([jobs.NOTHING])
    paper = _paper(assignment, home)
    editors = [answer_file(number) for number, _ in enumerate(paper.questions, 1)]
    if all(name in editors for name, _ in work):
        filled = {name: data for name, data in work if isinstance(data, Unreadable) or data.strip()}
        if not filled:
            return _ungradable(["Every answer is empty."])
        marks = tuple(
            mark_paper(replace(paper, questions=(question,)), [(name, filled[name])])[0]
            if name in filled
            else Mark("incomplete", 0.0, "There is no answer.")
            for name, question in zip(editors, paper.questions, strict=True)
        )
    else:  # the teacher has changed the question to take uploads
        marks = mark_paper(paper, work)
    grade = Grade(paper, marks)
    jobs.tell_the_teacher(grade)
    if all(map(views.is_unmarked, marks)):
        return _ungradable([mark.summary for mark in marks])
    return _results(grade)


def _paper(assignment: Sealed, home: str) -> Paper:
    """The boards that server.py drew for the student.

    They go by name and not by number, so a new build can never swap a board unseen.
    """
    params: object = None
    if any(len(question["variants"]) > 1 for question in assignment.questions):
        path = os.path.join(home, "data", "data.json")
        params = jobs.read_json(path, "the record of your boards").get("params")
    drawn = params if isinstance(params, dict) else {}
    questions: list[Question] = []
    for number, question in enumerate(assignment.questions, 1):
        variants = question["variants"]
        if len(variants) > 1:
            variants = [each for each in variants if each["name"] == drawn.get(f"board{number}")]
        if not variants:
            raise Unreadable(f"question {number}", "it has changed since your board was drawn", "")
        questions.append(sealed.unseal(question, variants[0]))
    return Paper(tuple(questions), assignment.title, assignment.feedback)


def _results(grade: Grade) -> Json:
    view = views.view_of(grade.paper, grade.marks)
    results: Json = {"gradable": True, "score": grade.score}
    if view.total is None:
        return results | {"message": "Your work has been received."}
    notes = [wording.PROVISIONAL] * (grade.status == "review") + [wording.HELD_BACK[view.level]]
    room = jobs.ROOM // len(view.answers)
    tests = [_test(answer, room) for answer in view.answers]
    return results | {"message": "\n".join(filter(None, notes)), "tests": tests}


def _test(answer: views.Answer, room: int) -> Json:
    """PrairieLearn escapes each of these strings. Pictures get the room that the words leave."""
    result = answer.result
    output = jobs.clipped(screen.answer_lines(answer, jobs.PAGE, most_pictures=0), room)
    room -= jobs.size(output)
    images = []
    sketches = [(line.line, sketch) for line in answer.mark.lines for sketch in line.sketches]
    for line, sketch in sketches[: wording.MOST_PICTURES]:
        drawn, caption = sketch_images(sketch)
        for each in drawn:
            image = {"label": f"Line {line}: {caption}", "url": each.url()}
            if (room := room - jobs.size(image)) >= 0:
                images.append(image)
    return {
        "name": f"Question {answer.question.id}: {wording.STATUSES[result.status]}",
        "points": result.points,
        "max_points": result.worth,
        "output": output,
        "images": images,
    }


def _ungradable(reasons: list[str]) -> Json:
    """This costs the student no attempt."""
    errors = [wording.harmless(reason[:1000]) for reason in dict.fromkeys(reasons)]
    return {"gradable": False, "format_errors": errors[:_MOST_ERRORS]}


def _failed(reason: str) -> Json:
    return _ungradable([f"{reason} Your work is not marked. If this goes on, tell your teacher."])
