"""Models take what the official pydantic ones take, and keep what a newer server sends."""

import copy
import io
import pickle
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import PurePosixPath
from typing import Any, ClassVar, get_type_hints

import attrs
import pydantic
import pytest

import opensandbox.models as m
from opensandbox.exceptions import InvalidArgumentException
from opensandbox_api.model import Model, field

INFO = {"id": "a", "status": {"state": "Running"}, "entrypoint": ["sh"], "createdAt": "2027-01-04T18:10:00Z"}
VOLUME = {"name": "v", "host": {"path": "/srv"}, "mountPath": "/data"}


class Job(Model):
    limit: ClassVar[int] = 3
    _private: int = 0

    src: str = field(alias="source")
    retry_count: int | None = None
    wait: timedelta = timedelta(0)
    keys: list[str] = field(factory=list)
    data: str | bytes | io.IOBase | None = None
    on_done: Callable[[], None] | None = None
    token: int | None = field(default=None, secret=True, convert=lambda text: int(text, 16))

    def _check(self):
        if len(self.keys) > self.limit:
            raise ValueError("too many keys")


def test_a_constructor_converts_what_people_type():
    stream = io.BytesIO()
    job = Job(source=PurePosixPath("/a"), retryCount="5", wait=1.5, keys=("k",), data=stream, on_done=print, token="ff")
    assert vars(job) == {
        "src": "/a",
        "retry_count": 5,
        "wait": timedelta(seconds=1.5),
        "keys": ["k"],
        "data": stream,
        "on_done": print,
        "token": 255,
    }
    assert Job(src="a", data=b"\xff").data == b"\xff"
    assert m.PVC(claim_name="c", create_if_not_exists="no").create_if_not_exists is False


@pytest.mark.parametrize(
    ("model", "values", "message"),
    [
        (Job, {}, "Job.src is required"),
        (Job, {"src": "a", "cwd": "/"}, "Job has no field 'cwd'"),
        (Job, {"src": "a", "source": "b"}, "Job.src is given twice"),
        (Job, {"src": 1}, "Job.src: expected str, got int"),
        (Job, {"src": "a", "retry_count": 1.5}, "Job.retry_count: expected int"),
        (Job, {"src": "a", "keys": "abc"}, "Job.keys: expected a list"),
        (Job, {"src": "a", "wait": None}, "Job.wait: expected timedelta, got None"),
        (Job, {"src": "a", "on_done": 1}, "Job.on_done: expected Callable"),
        (Job, {"src": "a", "keys": list("abcd")}, "Job: too many keys"),
        (m.SandboxFilter, {"metadata": {"n": 1}}, "metadata: at key 'n': expected str"),
        (m.SandboxFilter, {"page_size": 0}, "at least 1"),
        (m.SandboxImageSpec, {"image": " "}, "image: must not be blank"),
        (m.PlatformSpec, {"os": "mac", "arch": "arm64"}, "os: must be 'linux' or 'windows'"),
        (m.NetworkRule, {"action": "allow", "target": " "}, "a target, ports, or both"),
        (m.NetworkRule, {"action": "allow", "target": "a.example", "ports": [80]}, "IP address or CIDR"),
        (m.NetworkRule, {"action": "allow", "target": "10.0.0.0/255.0.0.0", "ports": [80]}, "IP address or CIDR"),
        (m.NetworkRule, {"action": "allow", "ports": [80, 80]}, "duplicates"),
        (m.NetworkRule, {"action": "allow", "ports": [0]}, "each item must be at least 1"),
        (m.Volume, {**VOLUME, "pvc": {"claimName": "c"}}, "exactly one of"),
        (m.Volume, {**VOLUME, "host": {"path": "srv"}}, "Volume.host: Host.path: must be an absolute path"),
        (m.ActivityProbe, {"port": 80, "path": "/a\n"}, "control characters"),
        (m.IdlePolicy, {"idle_timeout_seconds": 60}, "on_idle"),
        (m.LifecycleHook, {"command": [""]}, "program's name"),
        (m.SandboxLifecycle, {"periodic": [{"name": "a", "schedule": "@daily", "command": ["ls"]}] * 2}, "of its own"),
        (m.CredentialAuth, {"credential": "c", "name": "X-Key"}, "need a type"),
        (m.Credential, {"name": "c", "source": {"type": "exchange"}}, "endpoint is required"),
    ],
)
def test_a_mistake_is_refused_by_name(model, values, message):
    with pytest.raises(InvalidArgumentException, match=message) as caught:
        model(**values)
    assert str(caught.value).count("INVALID_ARGUMENT") == 1


def test_secrets_stay_out_of_reprs_and_errors():
    with pytest.raises(InvalidArgumentException) as caught:
        Job(src="a", token="hunter2")
    shown = [
        caught.value,
        m.SandboxImageSpec("i", auth={"username": "u", "password": "hunter2"}),
        m.Credential(name="c", source={"value": "hunter2"}),
        m.OSSFS(bucket="b", endpoint="e", access_key_id="i", access_key_secret="hunter2"),
        m.SandboxEndpoint(endpoint="e", headers={"X-Token": "hunter2"}),
    ]
    assert "hunter2" not in repr(shown)


def test_a_request_has_wire_names_and_leaves_out_what_was_not_given():
    request = m.CreateSandboxRequest(
        image=m.SandboxImageSpec("ubuntu"),
        env={},
        lifecycle={"periodic": []},
        network_policy={"egress": [{"action": "allow", "target": " a.example "}]},
        volumes=[VOLUME],
    )
    assert request.to_dict() == {
        "image": {"uri": "ubuntu"},
        "networkPolicy": {"defaultAction": "deny", "egress": [{"action": "allow", "target": "a.example"}]},
        "volumes": [{**VOLUME, "readOnly": False}],
    }
    assert m.Credential(name="c", source={"value": "v"}).to_dict()["source"] == {"type": "inline", "value": "v"}
    assert m.RenewSandboxRequest(expires_at="2027-01-01T00:00").to_dict() == {"expiresAt": "2027-01-01T00:00:00+00:00"}


def test_what_a_newer_server_sends_is_kept():
    info = m.SandboxInfo.from_dict(
        INFO
        | {"createdAt": "2027-01-04T18:10:00.204686329Z", "expiresAt": None, "entrypoint": None, "gpu": {"count": 1}}
        | {"platform": {"os": "plan9", "arch": "riscv"}, "image": {"uri": "i", "auth": {"username": "u"}}}
    )
    assert info.created_at == datetime(2027, 1, 4, 18, 10, 0, 204686, UTC)
    assert (info.platform.os, info.expires_at, info.entrypoint, info.metadata) == ("plan9", None, [], {})
    assert info.image == m.SandboxImageSpec("i")
    assert info.model_extra == {"gpu": {"count": 1}}
    assert info.to_dict()["gpu"] == {"count": 1}


@pytest.mark.parametrize("data", [[], {}, INFO | {"status": "Running"}, INFO | {"createdAt": "soon"}, INFO | {"id": 1}])
def test_a_wrong_shape_from_a_server_is_not_blamed_on_the_caller(data):
    with pytest.raises((ValueError, TypeError), match="SandboxInfo") as caught:
        m.SandboxInfo.from_dict(data)
    assert not isinstance(caught.value, InvalidArgumentException)


def test_a_model_survives_every_round_trip():
    info = m.SandboxInfo.from_dict(INFO)
    assert info == m.SandboxInfo.from_dict(info.to_dict())
    assert info == m.SandboxInfo.model_validate(info.model_dump())
    assert info == m.SandboxInfo.model_validate_json(info.model_dump_json(by_alias=True))
    assert info == pickle.loads(pickle.dumps(info)) == copy.deepcopy(info) == attrs.evolve(info)
    assert Job.model_validate_json(Job(src="a", wait=90).model_dump_json()).wait == timedelta(seconds=90)


def test_dump_and_copy_options():
    volume = m.Volume(**VOLUME)
    assert volume.model_fields_set == {"name", "host", "mount_path"}
    assert volume.model_dump(by_alias=True, exclude_unset=True) == VOLUME
    assert volume.model_dump(include={"name", "host"}, exclude={"host": {"path"}}) == {"name": "v", "host": {}}
    assert volume.model_dump(exclude_none=True).keys() == {"name", "host", "mount_path", "read_only"}
    changed = volume.model_copy(update={"read_only": True}, deep=True)
    assert (changed.read_only, volume.read_only, changed.host is volume.host) == (True, False, False)
    assert changed != volume


def test_an_instance_made_without_the_constructor_has_its_defaults():
    job = object.__new__(Job)
    job.src = "a"
    job.keys.append("k")
    assert job == Job(src="a", keys=["k"])
    assert Job(src="b").keys == []


def test_a_model_can_be_a_field_of_a_pydantic_model():
    class Settings(pydantic.BaseModel):
        volumes: list[m.Volume]
        image: m.SandboxImageSpec | None = None

    settings = Settings(volumes=[VOLUME], image=m.SandboxImageSpec("i"))
    assert settings.volumes == [m.Volume(**VOLUME)]
    assert Settings.model_validate_json(settings.model_dump_json()) == settings
    assert "mountPath" in Settings.model_json_schema()["properties"]["volumes"]["items"]["required"]
    with pytest.raises(pydantic.ValidationError, match="mount_path is required"):
        Settings(volumes=[{"name": "v"}])


def test_a_dump_by_alias_has_the_official_keys():
    info = m.SandboxInfo.from_dict({**INFO, "image": {"uri": "i"}}).model_dump(by_alias=True, exclude_none=True)
    assert list(info) == ["id", "status", "entrypoint", "created_at", "image", "metadata"]
    assert info["image"] == {"image": "i"}
    assert m.NetworkPolicy().model_dump(by_alias=True) == {"defaultAction": "deny", "egress": None}
    assert "name" in m.ExecutionError(ename="E", evalue="1", timestamp=0).model_dump(by_alias=True)


def test_pydantic_dumps_a_model_whose_type_was_not_declared():
    dumped = pydantic.TypeAdapter(Any).dump_json({"move": m.MoveEntry(src="/a", dest="/b")}, by_alias=True)
    assert dumped == b'{"move":{"source":"/a","destination":"/b"}}'
    assert m.MoveEntry.model_json_schema()["required"] == ["source", "destination"]


def test_a_schema_can_be_made_from_a_models_annotations():
    """MCP servers do this to a tool's result type."""
    hints = get_type_hints(m.SandboxEndpoint)
    fields = {name: (kind, getattr(m.SandboxEndpoint, name, ...)) for name, kind in hints.items()}
    mirror = pydantic.create_model("Mirror", **fields)
    assert mirror.model_json_schema()["required"] == ["endpoint", "headers"]
    endpoint = m.SandboxEndpoint(endpoint="host:1")
    assert mirror.model_validate(endpoint, from_attributes=True).model_dump() == endpoint.model_dump()


def test_every_exported_name_exists_and_every_annotation_resolves():
    exported = [getattr(m, name) for name in m.__all__]
    generated = [model for model in exported if model.__module__.startswith("opensandbox_api")]
    assert m.SandboxInfo in generated
    for model in generated:
        assert "Any" not in {getattr(f.annotation, "__name__", "") for f in model.model_fields.values()}
    assert m.TemplatePhase.values() == {"Pending", "Building", "Succeeded", "Failed"}


def test_a_model_can_be_built_without_checks():
    volume = m.Volume.model_construct(mountPath="relative")
    assert (volume.mount_path, volume.read_only, hasattr(volume, "name")) == ("relative", False, False)


def test_pydantic_1_s_names_work():
    policy = m.NetworkPolicy.parse_obj({"defaultAction": "allow"})
    assert policy.dict(exclude_none=True) == {"default_action": "allow"}
    assert m.NetworkPolicy.parse_raw(policy.json()) == policy.copy() == policy
