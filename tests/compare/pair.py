"""The official SDK and this one, each in a process of its own, and what it means for them to agree."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from email import message_from_bytes
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

HERE = Path(__file__).parent
OFFICIAL = HERE.parents[1] / ".bench/official/bin/python"

FRAMING = {"host", "connection", "content-length", "transfer-encoding", "accept", "accept-encoding", "cache-control"}
ONLY_THEIRS = {"open-sandbox-client-ip"}
CREATE_TAG = "opensandbox-sdk-create"
PROBES = {"report_metrics", "ping", "get_sandbox", "get_endpoint", "get_files_info"}
"""What either SDK may send unasked. These count only where a test says that they are the point of the call."""


class Sdk:
    def __init__(self, python, flavour):
        command = [python, "-I", "-W", "ignore", HERE / "evaluate.py", flavour]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __call__(self, source):
        print(json.dumps(source), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


class Pair:
    def __init__(self, server, flavour):
        self.server, self.official, self.ours = server, Sdk(OFFICIAL, flavour), Sdk(sys.executable, flavour)
        homes = [sdk("opensandbox.__file__")["result"] for sdk in (self.official, self.ours)]
        assert [".bench" in home for home in homes] == [True, False]

    def close(self):
        for sdk in (self.official, self.ours):
            sdk.process.communicate()

    def run(self, source, counting=(), **answers):
        """What each SDK gave and sent, the official one first. `answers` replace an operation's next answers."""
        outcomes = []
        for sdk in (self.official, self.ours):
            for operation, queue in answers.items():
                self.server.next(operation, *queue)
            self.server.requests.clear()
            outcome = sdk(source)
            self.server._next.clear()
            kept = [r for r in self.server.requests if r["operation"] in counting or r["operation"] not in PROBES]
            assert all(request["operation"] != "unknown" for request in kept), kept
            outcomes.append(outcome | {"sent": [meaning(request) for request in kept]})
        return outcomes

    def prepare(self, source):
        assert [outcome.get("text") for outcome in self.run(source)] == [None, None]

    def same(self, source, counting=(), raises=False, **answers):
        theirs, ours = self.run(source, counting, **answers)
        assert ("text" in theirs, "text" in ours) == (raises, raises), (theirs.get("text"), ours.get("text"))
        assert ours["sent"] == theirs["sent"]
        assert cut_to(theirs["result"], ours["result"]) == theirs["result"]
        return theirs


def cut_to(theirs, ours):
    """Our result, less the fields that only our models have, and the base classes that only our exceptions have."""
    if isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        return [cut_to(*pair) for pair in zip(theirs, ours, strict=True)]
    if not (isinstance(theirs, dict) and isinstance(ours, dict)):
        return ours
    if "raised" in theirs and set(theirs["raised"]) <= set(ours.get("raised", ())):
        return ours | {"raised": theirs["raised"]}
    return {key: cut_to(theirs.get(key), ours[key]) for key in ours if key in theirs or "class" not in theirs}


def meaning(request):
    """A request as its server reads it."""
    url, headers = urlsplit(request["path"]), dict(request["headers"])
    kind, body = headers.pop("content-type", ""), request["body"]
    if kind.startswith("multipart/"):
        parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload()
        body = [(part.get_param("name", header="content-disposition"), part.get_payload(decode=True)) for part in parts]
        body = [_data(json.loads(content)) if name == "metadata" else content for name, content in body]
    elif body:
        assert kind == "application/json"
        body = _data(json.loads(body), request["operation"] == "patch_metadata")
    return {
        "operation": request["operation"],
        "path": [unquote(segment) for segment in url.path.split("/")],
        "query": sorted(pair for pair in parse_qsl(url.query) if pair not in _DEFAULT_PARAMETERS),
        "headers": {name: value for name, value in headers.items() if name not in FRAMING | ONLY_THEIRS},
        "body": body or None,
    }


_DEFAULT_PARAMETERS = {("dropEstablished", "false"), ("verbose", "false")}
"""The values that servers assume for a parameter that is left out."""


def _data(value, nulls_count=False):
    """JSON less its nulls and what a server assumes anyway. An expiry becomes minutes from now."""
    if isinstance(value, list):
        return [_data(item) for item in value]
    if not isinstance(value, dict) or nulls_count:
        return value
    if "expiresAt" in value:
        return round((datetime.fromisoformat(value["expiresAt"]) - datetime.now(UTC)).total_seconds() / 60)
    found = {key: _data(item) for key, item in value.items() if key != CREATE_TAG}
    return {key: item for key, item in found.items() if item is not None and _ASSUMED.get(key) != item}


_ASSUMED = {"env": {}, "metadata": {}, "extensions": {}, "secureAccess": False}
