import json
import socket
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import IO, Any
from urllib.parse import urlencode

import urllib3
from urllib3.connection import HTTPConnection

from . import _progress
from ._errors import Finding, Refused, Unreachable

_TIMEOUT = urllib3.Timeout(connect=10, read=300)
# An upload or a laying may take hours, and urllib3 holds the sending to its limit for connecting.
# So a POST has no limit, and the system's probes find a node that has gone.
_UNLIMITED = urllib3.Timeout(connect=None, read=None)
_PROBING = [*HTTPConnection.default_socket_options, (socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)]


class Connection:
    """Makes each request safe to repeat, and repeats it while the node is away or busy."""

    def __init__(self, url: str, token: str, retries: int) -> None:
        self._base = url.rstrip("/") + "/api/v1"
        self._authorization = {"Authorization": f"Bearer {token}"}
        self._pool = urllib3.PoolManager(socket_options=_PROBING, maxsize=2)
        await_work = self._await_work_under_way

        class AfterWork(urllib3.Retry):
            def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
                super().sleep(response)
                if self.history[-1].method == "POST":
                    await_work()

        self._retry = AfterWork(
            total=retries,
            # A refused certificate does not mend by itself.
            other=0,
            allowed_methods=None,
            status_forcelist=(429, 502, 503, 504),
            raise_on_status=False,
            backoff_factor=0.5,
            backoff_max=15,
        )

    def send(
        self, method: str, route: str, body: Mapping[str, Any] | IO[bytes] | None, query: Mapping[str, Any]
    ) -> Any:
        headers = dict(self._authorization)
        if method == "POST":
            headers["Idempotency-Key"] = str(uuid.uuid4())
        content: bytes | IO[bytes] | None
        if isinstance(body, Mapping):
            headers["Content-Type"] = "application/json"
            content = json.dumps(_given(body)).encode()
        else:
            headers["Content-Type"] = "application/octet-stream"
            content = body
        spelt = {name: json.dumps(v) if isinstance(v, bool) else v for name, v in _given(query).items()}
        url = self._base + route + (f"?{urlencode(spelt, doseq=True)}" if spelt else "")
        stream = content if content and not isinstance(content, bytes) and content.seekable() else None
        with (
            _progress.shown(self._under_way, stream.tell if stream else None)
            if method == "POST"
            else nullcontext()
        ):
            retry = self._retry
            while True:
                try:
                    return _read(self._request(method, url, content, headers))
                except Refused as refusal:
                    # An earlier try is still being answered.
                    if refusal.code != "idempotency-key-in-flight" or not retry.total:
                        raise
                retry = retry.increment(method, url)
                retry.sleep()
                if stream:
                    stream.seek(0)

    def pages(self, route: str, field: str = "items", by: str = "cursor", **query: Any) -> Iterator[Any]:
        """A whole list, a page at a time. Each page's `next` goes back as the parameter `by`."""
        position = None
        while True:
            page = self.send("GET", route, None, {**query, by: position})
            yield from page[field]
            position = page.get("next")
            if position is None:
                return

    def _request(
        self, method: str, url: str, content: bytes | IO[bytes] | None, headers: Mapping[str, str]
    ) -> urllib3.BaseHTTPResponse:
        timeout = _UNLIMITED if method == "POST" else _TIMEOUT
        try:
            # The token must go to this address alone, so no redirect is followed.
            return self._pool.request(
                method,
                url,
                body=content,
                headers=headers,
                retries=self._retry,
                redirect=False,
                timeout=timeout,
            )
        except urllib3.exceptions.HTTPError as e:
            if "CERTIFICATE_VERIFY_FAILED" in str(e):
                raise Unreachable(
                    f"The certificate at {self._base} is not trusted. Put a private authority's certificate"
                    " in a file, and name that in SSL_CERT_FILE."
                ) from e
            raise Unreachable(f"No node answers at {self._base}.") from e

    def _await_work_under_way(self) -> None:
        """The node works on after a proxy has cut a request, so an early repeat would be cut too."""
        awaited = {work["id"] for work in self._under_way()}
        while awaited:
            time.sleep(_progress.PAUSE_SECONDS)
            awaited &= {work["id"] for work in self._under_way()}

    def _under_way(self) -> _progress.Work:
        try:
            reply = self._pool.request(
                "GET", f"{self._base}/preparations", headers=self._authorization, retries=False, timeout=10
            )
        except urllib3.exceptions.HTTPError:
            return []
        is_listed = reply.status == 200 and reply.headers.get("Content-Type", "").startswith(
            "application/json"
        )
        return list(reply.json()["items"]) if is_listed else []


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _read(reply: urllib3.BaseHTTPResponse) -> Any:
    kind = reply.headers.get("Content-Type", "")
    if kind.startswith("application/problem+json"):
        problem = reply.json()
        findings = [
            Finding(one["code"], one["severity"], one.get("field"), one["text"])
            for one in problem["findings"]
        ]
        raise Refused(reply.status, problem["code"], problem["detail"], findings, problem.get("comparisonId"))
    if not 200 <= reply.status < 300:
        raise Refused(
            reply.status, "not-a-node", f"The answer had status {reply.status}, and was not a node's."
        )
    return reply.json() if kind.startswith("application/json") else reply.data.decode()
