"""What a request for one of the site's files is answered with. There are no sockets here."""

import io
import re
from email.message import Message
from http import HTTPStatus
from http.client import HTTPException, parse_headers
from typing import NamedTuple
from urllib.parse import unquote

from bubble_pop.net.site_files import INDEX, File, Site, cache_control, content_type

END_OF_HEAD = b"\r\n\r\n"
FIRST_LINE = re.compile(rb"([A-Z]+) /([!-~]*) HTTP/1\.([01])")
ENCODINGS = {"br": ".br", "gzip": ".gz"}  # best first
REFUSED = re.compile(r"q=0(\.0*)?")
RANGE = re.compile(r"bytes=([0-9]{0,15})-([0-9]{0,15})")


class Request(NamedTuple):
    method: str
    name: str
    headers: Message
    is_last: bool  # on its connection

    @property
    def wants_websocket(self) -> bool:
        return "websocket" in str(self.headers.get("Upgrade", "")).lower()


class Answer(NamedTuple):
    status: HTTPStatus
    headers: dict[str, str]
    text: bytes = b""
    file: File | None = None
    part: range = range(0)  # of the file

    def head(self, is_last: bool) -> bytes:
        headers = self.headers | {"X-Content-Type-Options": "nosniff"}
        if self.status != HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(self.text) + len(self.part))
        if is_last:
            headers["Connection"] = "close"
        lines = [f"HTTP/1.1 {self.status.value} {self.status.phrase}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join(lines).encode() + END_OF_HEAD


def read(head: bytes) -> Request | None:
    line, _break, rest = head.partition(b"\r\n")
    if not (found := FIRST_LINE.fullmatch(line)):
        return None
    try:
        headers = parse_headers(io.BytesIO(rest))
    except HTTPException:
        return None
    method, target, minor = (part.decode() for part in found.groups())
    # A body is never read, so nothing after one can be taken for a request.
    has_body = "Transfer-Encoding" in headers or "Content-Length" in headers
    is_last = has_body or minor == "0" or "close" in str(headers.get("Connection", "")).lower()
    return Request(method, unquote(target.partition("?")[0]) or INDEX, headers, is_last)


def refusal(status: HTTPStatus, words: str = "", more: dict[str, str] | None = None) -> Answer:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return Answer(status, headers | (more or {}), f"{words or status.phrase}\n".encode())


def _accepted(header: str) -> set[str]:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _mark, weight in offers if not REFUSED.fullmatch(weight)}


def _part(header: str, size: int) -> range | None:
    """Safari plays no sound from a server that ignores this. None stands for the whole file."""
    if not (found := RANGE.fullmatch(header)) or not any(found.groups()):
        return None
    first, last = found.groups()
    if not first:
        return range(max(0, size - int(last)), size)
    return range(int(first), min(size, int(last) + 1) if last else size)


def answer(site: Site, request: Request) -> Answer:
    def asked(header: str) -> str:
        return str(request.headers.get(header, ""))

    name = request.name
    if request.method not in ("GET", "HEAD"):
        return refusal(HTTPStatus.METHOD_NOT_ALLOWED, more={"Allow": "GET, HEAD"})
    if not (file := site.get(name)):
        return refusal(HTTPStatus.NOT_FOUND)
    headers = {
        "Content-Type": content_type(name),
        "Cache-Control": cache_control(name),
        "Vary": "Accept-Encoding",
        "Accept-Ranges": "bytes",
    }
    accepted = _accepted(asked("Accept-Encoding"))
    for encoding, suffix in ENCODINGS.items():
        if encoding in accepted and name + suffix in site:
            file, headers["Content-Encoding"] = site[name + suffix], encoding
            break
    headers["ETag"] = tag = f'"{file.modified:x}-{file.size:x}"'
    if tag in asked("If-None-Match"):
        return Answer(HTTPStatus.NOT_MODIFIED, headers)
    part = _part(asked("Range"), file.size) if asked("If-Range") in ("", tag) else None
    if part is None:
        return Answer(HTTPStatus.OK, headers, file=file, part=range(file.size))
    if not part:
        whole = {"Content-Range": f"bytes */{file.size}"}
        return refusal(HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, more=whole)
    headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{file.size}"
    return Answer(HTTPStatus.PARTIAL_CONTENT, headers, file=file, part=part)
