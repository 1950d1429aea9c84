"""Feedback as JSON."""

from typing import Any

from tilecheck.api.feedback import wording
from tilecheck.api.feedback.views import Answer, View


def details(view: View) -> dict[str, Any]:
    """`lines` has the lines of all the answers, each with its question."""
    return {
        "title": view.title,
        "student": view.student,
        "feedback": view.level,
        "lines": [
            {
                "line": line.line,
                "verdict": line.verdict,
                "message": line.message,
                "question": answer.question.id,
                "text": line.text,
                "mistakes": list(line.mistakes),
                "counterexamples": [sketch.caption for sketch in line.sketches],
            }
            for answer in view.answers
            for line in answer.mark.lines
        ],
        "questions": [_question(answer) for answer in view.answers],
    }


def _question(answer: Answer) -> dict[str, Any]:
    mark, result = answer.mark, answer.result
    return {
        "id": answer.question.id,
        "status": result.status,
        "score": result.score,
        "points": result.points,
        "worth": result.worth,
        "summary": mark.summary,
        "parts": [
            {
                "name": part.name,
                "points": round(part.earned * result.worth, 4),
                "worth": round(part.worth * result.worth, 4),
            }
            for part in mark.parts
        ],
        "mistakes": [{"id": key, "name": wording.mistake(key)} for key in mark.mistakes],
        "methods": list(mark.methods),
    }
