"""What the runtime cannot do, it says."""

import os
import sys

import pytest

from opensandbox.local import diagnose, main

from .harness import launch


def refusal(**options):
    process, line = launch("--owner", os.getpid(), **options)
    assert process.wait(30) == 1
    return line["error"]


def test_this_machine_passes():
    assert diagnose() is None


def test_without_bubblewrap(tmp_path):
    assert "apt install bubblewrap" in refusal(env={"PATH": str(tmp_path)})


def test_without_user_namespaces():
    prefix = ["bwrap", "--unshare-user", "--disable-userns", "--uid", "1000", "--dev-bind", "/", "/"]
    assert "user namespaces" in refusal(prefix=prefix)


def test_off_linux(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "needs Linux" in diagnose()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("IMAGES", "ubuntu", "NAME=host"),
        ("IMAGES", "mine=/no/such/root", "not a directory"),
        ("IMAGES", "mine=/", "mine=host"),
        ("VOLUMES", "/no/such/volume", "not a directory"),
        ("NETWORK", "yes", "'host' or 'none'"),
    ],
)
def test_bad_settings(name, value, cause):
    assert cause in refusal(env={f"OPEN_SANDBOX_LOCAL_{name}": value})


def test_a_port_that_is_taken(runtime, capsys):
    assert main(["--port", str(runtime.http.base_url.port)]) == 1
    assert "already in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"networkPolicy": {"egress": [{"action": "allow", "target": "example.test"}]}}, "API_NOT_SUPPORTED"),
        ({"credentialProxy": {"enabled": True}}, "API_NOT_SUPPORTED"),
        ({"templateId": "one"}, "API_NOT_SUPPORTED"),
        ({"extensions": {"poolRef": "one"}}, "API_NOT_SUPPORTED"),
        ({"platform": {"os": "windows", "arch": "amd64"}}, "API_NOT_SUPPORTED"),
        ({"resourceLimits": {"gpu": "1"}}, "API_NOT_SUPPORTED"),
        ({"volumes": [{"name": "v", "mountPath": "/v", "pvc": {"claimName": "c"}}]}, "API_NOT_SUPPORTED"),
        ({"resourceLimits": {"memory": "lots"}}, "INVALID_PARAMETER"),
        ({"timeout": 5}, "INVALID_PARAMETER"),
        ({"image": None}, "INVALID_PARAMETER"),
        ({"env": {"A=B": "c"}}, "INVALID_PARAMETER"),
        ({"metadata": {"a b": "c"}}, "INVALID_METADATA_LABEL"),
    ],
)
def test_creates(runtime, fields, code):
    response = runtime.post(**fields)
    assert (response.status_code, response.json()["code"]) == (400, f"SANDBOX::{code}")
    assert runtime.process.children() == []


def test_routes(runtime, box):
    own = f"/sandboxes/{box.id}"
    for method, path in [
        ("GET", "/templates"),
        ("PUT", f"{own}/networkpolicy"),
        ("GET", f"{own}/credential-vault/bindings"),
        ("GET", f"{own}/endpoints/80?expires=2000000000"),
        ("PATCH", f"{own}/proxy/18080/policy"),
        ("POST", f"{own}/proxy/44772/v1/isolated/session"),
        ("GET", f"{own}/proxy/44772/v1/filesystem/1000/1000/files/info"),
        ("POST", f"{own}/proxy/44772/code/context"),
    ]:
        response = runtime.http.request(method, path, json={"language": "java"})
        assert (response.status_code, response.json()["code"]) == (400, "SANDBOX::API_NOT_SUPPORTED"), path
