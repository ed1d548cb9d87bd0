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
from urllib.parse import parse_qs, urlsplit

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


def reply_line(custom_id, raw):
    """A line of a batch's output, as OpenAI writes it."""
    return {"custom_id": custom_id, "response": {"status_code": raw.status, "body": raw.body}, "error": None}


class BatchApi:
    """OpenAI's files and batches. A batch runs until `finish`, which has the server answer its requests.

    `faults` maps `upload`, `before start` or `after start` to a `Raw`, or a function that returns one, which is then
    the reply to the next such call. With `cap`, a batch that would queue more tokens is accepted, and then fails whole.
    """

    TOKENS_A_REQUEST = 8000
    cap, cap_message = None, "Enqueued token limit reached. Limit: {:,} enqueued tokens."

    def __init__(self, server):
        self.server, self.uploads, self.batches, self.faults = server, {}, {}, {}

    def post(self, path, body):
        if path == "/files":
            assert body["purpose"] == "batch"
            file_id = f"file-{len(self.uploads)}"
            self.uploads[file_id] = [json.loads(line) for line in body["file"].splitlines()]
            return self._fault("upload") or Raw(200, {"id": file_id})
        if fault := self._fault("before start"):
            return fault
        assert (body["endpoint"], body["completion_window"]) == ("/v1/chat/completions", "24h")
        batch = {**body, "id": f"batch_{len(self.batches)}", "status": "in_progress"}
        self.batches[batch["id"]] = batch
        reply = self._fault("after start") or Raw(200, dict(batch))
        if self.cap is not None and len(self.submitted("in_progress")) * self.TOKENS_A_REQUEST > self.cap:
            refusal = {"code": "token_limit_exceeded", "message": self.cap_message.format(self.cap)}
            batch.update(status="failed", errors={"data": [refusal]})
        return reply

    def get(self, path):
        url = urlsplit(path)
        if url.path != "/batches":
            batch = self.batches.get(url.path.rpartition("/")[2])
            return Raw(200, batch) if batch else error(404)
        # One to a page, so that a client must turn them.
        ids, after = list(reversed(self.batches)), parse_qs(url.query).get("after")
        rest = ids[ids.index(after[0]) + 1 :] if after else ids
        return Raw(200, {"data": [self.batches[name] for name in rest[:1]], "has_more": len(rest) > 1})

    def submitted(self, status=None):
        batches = (batch for batch in self.batches.values() if status in (None, batch["status"]))
        return [line for batch in batches for line in self.uploads[batch["input_file_id"]]]

    def finish(self, expire_after=None):
        """End every running batch. With `expire_after`, only so many of each one's requests are answered."""
        for batch in (each for each in self.batches.values() if each["status"] == "in_progress"):
            lines, files = self.uploads[batch["input_file_id"]], {}
            for line in lines[:expire_after]:
                raw = self.server.answer(Request("chat", line["url"], {}, line["body"]))
                files.setdefault("output" if raw.status == 200 else "error", []).append(
                    reply_line(line["custom_id"], raw)
                )
            for line in lines[len(lines[:expire_after]) :]:
                expired = {"code": "batch_expired", "message": "The window passed."}
                files.setdefault("error", []).append(
                    {"custom_id": line["custom_id"], "response": None, "error": expired}
                )
            for kind, replies in files.items():
                batch[f"{kind}_file_id"] = file_id = f"{kind}-{batch['id']}"
                self.server.file(
                    f"{file_id}/content", "".join(f"{json.dumps(x)}\n" for x in reversed(replies)).encode()
                )
            batch["status"] = "completed" if expire_after is None else "expired"

    def _fault(self, moment):
        fault = self.faults.pop(moment, None)
        return fault() if callable(fault) else fault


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
        self.batch_api = BatchApi(self)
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
        if self.path in ("/files", "/batches"):
            self._send(self.server.batch_api.post(self.path, body))
            return
        kind = next(kind for mark, kind in _KINDS.items() if mark in self.path)
        self._send(self.server.answer(Request(kind, self.path, self._headers(), body)))

    def do_GET(self):
        self.server.gets.append((self.path, self._headers()))
        if self.path.startswith("/batches"):
            self._send(self.server.batch_api.get(self.path))
            return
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
