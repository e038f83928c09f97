"""Answers every failed request with the library's own JSON for an error."""

import json
import logging
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

import huescues as hc


class Error(BaseModel):
    """Why a request failed. Programs read the code, and people the message."""

    type: Literal["error"]
    code: str
    message: str
    violations: list[dict[str, str]]


RESPONSES: dict[int | str, dict[str, Any]] = {
    409: {"model": Error, "description": "The request is malformed, or the game refuses it."},
    "4XX": {"model": Error, "description": "No token (401), not the host (403), no room (404)."},
    500: {"model": Error, "description": "The room is damaged, or a house rule failed."},
}


def answer_in_json(app: FastAPI) -> None:
    """Take over an app's handling of errors."""
    for kind in (hc.HuesCuesError, KeyError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refuse)


def _refuse(request: Request, error: Exception) -> Response:
    status, headers = 409, None
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            error = hc.IllegalActionError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
        case HTTPException():
            status, headers, error = error.status_code, error.headers, hc.SetupError(error.detail)
        case KeyError() if error.args == (request.path_params.get("key"),):
            status, error = 404, hc.SetupError("There is no such room.")
        case hc.RecordError() | hc.PluginError() | KeyError():  # Their text may hold a secret.
            logging.error("A request failed.", exc_info=error)
            kind = hc.RecordError if isinstance(error, hc.RecordError) else hc.HuesCuesError
            status, error = 500, kind("This room cannot be served.")
    # As ASCII, since a message may quote a lone surrogate, which UTF-8 cannot hold.
    return Response(json.dumps(hc.to_json(error)), status, headers, "application/json")
