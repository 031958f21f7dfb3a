"""Responses: JSON in the command line's shapes, files to save, and refusals."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from pyrules.errors import InputError, KnowledgeBaseError, Problem
from pyrules.render.data import JSON_FORMAT
from pyrules.results import plain
from pyrules.web.limits import ADVICE, LARGEST_UPLOAD

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def answer(status: int = 200, /, **content: Any) -> Response:
    body = json.dumps({"format": JSON_FORMAT, **content}, separators=(",", ":"))
    return Response(body, status, mimetype="application/json")


def attachment(content: str | bytes, name: str, media_type: str) -> Response:
    body = content.encode("utf-8", "replace") if isinstance(content, str) else content
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(body, headers=disposition, mimetype=media_type)


def problem_data(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [{**plain(each), "text": str(each)} for each in dict.fromkeys(problems)]


def install(app: Flask) -> None:
    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        status = 500 if isinstance(error, KnowledgeBaseError) else 400
        return answer(status, problems=problem_data(error.problems))

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> Response:
        message = error.description or error.name
        if message == RequestEntityTooLarge.description:
            message = f"This is over the limit of {LARGEST_UPLOAD // 1_000_000} MB. {ADVICE}"
        response = answer(error.code or 500, problems=problem_data([Problem(message)]))
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
        return response
