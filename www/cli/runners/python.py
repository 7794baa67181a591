"""Runs beside a Python solution, and speaks www/solutions/protocol.ts on its standard streams."""

from __future__ import annotations

import contextlib
import inspect
import io
import json
import numbers
import os
import sys
import traceback
import types
from typing import Any

MAX_PRINTED = 1000


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)


def threw(error: BaseException, path: str) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, message = [error.lineno], error.msg
    reply = {"type": "threw", "name": type(error).__name__, "message": message[:300]}
    return {**reply, "line": lines[-1]} if lines else reply


def load(path: str) -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102
    return vars(module)


def mentions(code: types.CodeType) -> set[str]:
    inner = [mentions(it) for it in code.co_consts if isinstance(it, types.CodeType)]
    return set(code.co_names).union(*inner)


def candidates(scope: dict[str, Any], names: list[str], path: str) -> list[str]:
    """The function with the challenge's name, or else those that no other one calls."""
    for name in names:
        if callable(scope.get(name)):
            return [name]
    functions = {name: inspect.unwrap(it) for name, it in scope.items() if callable(it)}
    own = {
        name: mentions(it.__code__) - {name}
        for name, it in functions.items()
        if inspect.isfunction(it)
        and it.__code__.co_filename == path
        and inspect.signature(it).parameters
    }
    called = set[str]().union(*own.values())
    return [name for name in own if name not in called] or list(own)


def call(solution: Any, question: dict[str, Any], path: str) -> dict[str, Any]:
    try:
        value = solution(*question.values())
        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            return {"type": "number", "text": json.dumps(float(value))}
        return {"type": "other", "text": repr(value)[:40]}
    except (Exception, SystemExit) as error:  # noqa: BLE001
        return threw(error, path)


def main(path: str, *names: str) -> None:
    # The solution gets streams of its own, so that whatever it reads or prints is harmless.
    questions, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(reply: dict[str, Any]) -> None:
        print(json.dumps(reply), file=replies, flush=True)

    try:
        scope = load(path)
    except (Exception, SystemExit) as error:  # noqa: BLE001
        return send(threw(error, path))
    found = candidates(scope, list(names), path)
    if len(found) != 1:
        return send({"type": "unclear", "names": found})
    send({"type": "ready", "name": found[0]})
    for line in questions:
        with contextlib.redirect_stdout(Printed()) as printed:
            reply = call(scope[found[0]], json.loads(line), path)
        send({**reply, "printed": printed.getvalue().rstrip()})


main(*sys.argv[1:])
