"""A stand-in for the image vendors and the judge, which the real SDKs can talk to. Its scores are made up."""

import base64
import json
import re
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.samples import RUBRIC, image_bytes

_KINDS = {"/images/": "openai", ":generateContent": "google", "/chat/": "chat", "/v1/flux": "bfl"}


@dataclass
class Request:
    """One paid request. `kind` is openai, google, bfl or chat."""

    kind: str
    path: str
    headers: dict
    body: dict

    @property
    def texts(self):
        if self.kind == "google":
            return [part["text"] for part in self.body["contents"][0]["parts"] if "text" in part]
        if self.kind == "chat":
            return [part["text"] for part in self.body["messages"][1]["content"] if part["type"] == "text"]
        return [self.body["prompt"]]

    @property
    def prompt(self):
        return self.texts[0]

    @property
    def images(self):
        if self.kind == "chat":
            sent = [part["image_url"]["url"] for part in self.body["messages"][1]["content"] if "image_url" in part]
        elif self.kind == "google":
            sent = [part["inlineData"]["data"] for part in self.body["contents"][0]["parts"] if "inlineData" in part]
        else:
            sent = [self.body[key] for key in ("image", "input_image") if key in self.body]
        return [x if isinstance(x, bytes) else base64.urlsafe_b64decode(x.rpartition(",")[2]) for x in sent]

    @property
    def case_id(self):
        return re.search(r'"case_id": "([^"]+)"', self.prompt)[1]


@dataclass
class Raw:
    """A reply as it goes over the wire. A status of None closes the connection instead."""

    status: int | None
    body: object = b""
    headers: dict = field(default_factory=dict)


def error(status, code="error", message="Something went wrong.", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw(status, {"error": {"code": code, "message": message}}, headers)


def completion(content, finish_reason="stop", refusal=None, model="judge-2026-01-01"):
    text = content if isinstance(content, str | None) else json.dumps(content)
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"content": text, "refusal": refusal}}
    return Raw(200, {"model": model, "choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}})


def verdict_for(request, score=8, **scores):
    """The least that is complete: a score for each dimension that the request says applies."""
    applies = re.search("Dimensions that apply: (.*)", request.prompt)[1].split()
    body = {"scores": {}, "diagnostic_subscores": {}}
    for dimension in (each for each in RUBRIC.dimensions if each.id in applies):
        body[dimension.section][dimension.key] = {"score": scores.get(dimension.id, score), "reason": "Seen."}
    return body


def checks_for(request, failing=()):
    numbers = request.body["response_format"]["json_schema"]["schema"]["required"]
    return {number: {"detail": "Seen.", "passed": int(number) not in failing} for number in numbers}


class ModelServer(ThreadingHTTPServer):
    """Answers each request with the next of `script`, and then with `default`.

    An answer is `"ok"`, `"refuse"`, `"hang"` (until `release`, then ok), an image's bytes, a `Raw`, or a function of
    the request that returns one of those.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.default = deque(), "ok"
        self.requests, self.gets, self.pages = [], [], {}
        self.release, self.changed = threading.Event(), threading.Condition()

    def wait_for(self, count):
        with self.changed:
            assert self.changed.wait_for(lambda: len(self.requests) >= count, 300), "too few requests came"

    def answer(self, request):
        with self.changed:
            self.requests.append(request)
            number, answer = len(self.requests), self.script.popleft() if self.script else self.default
            self.changed.notify_all()
        answer = answer(request) if callable(answer) else answer
        if answer == "hang":
            self.release.wait()
        if isinstance(answer, Raw):
            return answer
        if answer == "refuse":
            return self._refusal(request, number)
        if request.kind == "chat":
            return completion(checks_for(request) if "Statements:" in request.prompt else verdict_for(request))
        return self._image(request, number, answer if isinstance(answer, bytes) else image_bytes(number))

    def task(self, number, *states):
        """A BFL task whose polls give these answers in turn, and then the last again."""
        self.pages[f"/poll/{number}"] = deque(x if isinstance(x, Raw) else Raw(200, x) for x in states)
        return Raw(200, {"id": str(number), "polling_url": f"{self.url}/poll/{number}"})

    def file(self, name, data):
        self.pages[f"/files/{name}"] = deque([Raw(200, data)])
        return f"{self.url}/files/{name}"

    def _image(self, request, number, image):
        encoded = base64.b64encode(image).decode()
        if request.kind == "bfl":
            return self.task(number, {"status": "Ready", "result": {"sample": self.file(number, image)}})
        if request.kind == "openai":
            return Raw(200, {"created": 1, "data": [{"b64_json": encoded}]})
        content = {"role": "model", "parts": [{"inlineData": {"mimeType": "image/png", "data": encoded}}]}
        return Raw(200, {"candidates": [{"content": content, "finishReason": "STOP"}], "modelVersion": "gemini-001"})

    def _refusal(self, request, number):
        if request.kind == "bfl":
            return self.task(number, {"status": "Content Moderated"})
        return {
            "openai": error(400, "moderation_blocked", "Rejected by the safety system."),
            "google": Raw(200, {"candidates": [{"finishReason": "IMAGE_SAFETY"}]}),
            "chat": completion(None, refusal="I cannot help with that."),
        }[request.kind]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length, content_type = int(self.headers["Content-Length"]), self.headers["Content-Type"]
        if len(data := self.rfile.read(length)) < length:
            return  # the client was killed
        body = _form(content_type, data) if content_type.startswith("multipart") else json.loads(data)
        kind = next(kind for mark, kind in _KINDS.items() if mark in self.path)
        self._send(self.server.answer(Request(kind, self.path, self._headers(), body)))

    def do_GET(self):
        self.server.gets.append((self.path, self._headers()))
        answers = self.server.pages.get(self.path, [error(404)])
        self._send(answers.popleft() if len(answers) > 1 else answers[0])

    def _headers(self):
        return {name.lower(): value for name, value in self.headers.items()}

    def _send(self, raw):
        if raw.status is None:
            return
        body = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        with suppress(ConnectionError):
            self.send_response(raw.status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **raw.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def _form(content_type, data):
    parts = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + data).get_payload()
    fields = {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}
    return {name: value if name == "image" else value.decode() for name, value in fields.items()}


@contextmanager
def model_server():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.release.set()
            server.shutdown()
