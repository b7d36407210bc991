"""However a stream is cut into pieces, a command gives the same result."""

import json

import httpx
from hypothesis import given, settings
from hypothesis import strategies as st

from opensandbox import SandboxSync
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import SandboxException

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
texts = st.text(st.sampled_from('a \n\r"\\\0\x85\u2028é𝄞') | st.characters(codec="utf-8"), max_size=12)
outputs = st.lists(st.tuples(st.sampled_from(["stdout", "stderr"]), texts), max_size=8)
framings = st.sampled_from(["{}\n\n", "{}\n", "data: {}\n\n", "event: x\r\ndata:{}\r\n\r\n", ": note\n\n{}\r\n\r\n"])
cuts = st.sets(st.integers(1, 600), max_size=40) | st.just(range(1, 3000))


def events_of(body, cuts):
    """A socket would merge the pieces as it pleases, so a transport hands them over."""
    edges = [0, *sorted(cut for cut in cuts if cut < len(body)), len(body)]

    def answer(request):
        if request.method != "POST":
            return httpx.Response(200, json={"endpoint": "127.0.0.1:1"})
        return httpx.Response(200, content=map(lambda start, end: body[start:end], edges, edges[1:]))

    config = ConnectionConfigSync(domain="127.0.0.1:1", transport=httpx.MockTransport(answer))
    events = []
    try:
        for event in SandboxSync.connect("id", config).commands.stream("x"):
            events.append((event.type, event.text))
    except SandboxException as e:
        events.append(type(e))
    return events


@seeded
@given(outputs, framings, st.booleans(), cuts)
def test_any_chunking_gives_the_events_that_were_sent(output, framing, escaped, cuts):
    sent = [("init", "id"), *output, ("execution_complete", None)]
    frames = [json.dumps({"type": kind, "text": text}, ensure_ascii=escaped) for kind, text in sent]
    assert events_of("".join(map(framing.format, frames)).encode(), cuts) == sent


parts = [b"\n", b"\r", b"\n\n", b"data:", b":", b" ", b"{", b"}", b'"type":"stdout"', b'{"type":"stdout","text":"a"}']
parts += [b'{"type":"new"}', b'{"code":"X"}', b'{"type":"execution_complete"}']


@seeded
@given(st.lists(st.sampled_from(parts) | st.binary(max_size=3), max_size=14).map(b"".join), cuts)
def test_any_chunking_of_any_bytes_gives_the_same_events_and_failure(body, cuts):
    assert events_of(body, cuts) == events_of(body, ())
