"""Egress policy and the credential vault.

What tests their effect needs OPEN_SANDBOX_TEST_ECHO_DOMAIN: a domain of your own, every name under which sandboxes can
resolve, and whose ports 80 and 443 answer with the request's headers.
"""

import os

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import SandboxApiException, SandboxStateException
from opensandbox.models.sandboxes import (
    Credential,
    CredentialBinding,
    CredentialProxyConfig,
    NetworkPolicy,
    NetworkRule,
)

from ..support.aio import together

pytestmark = pytest.mark.live


@pytest.fixture
def domain():
    return os.environ.get("OPEN_SANDBOX_TEST_ECHO_DOMAIN") or pytest.skip("OPEN_SANDBOX_TEST_ECHO_DOMAIN is not set")


def allowing(target):
    return NetworkPolicy(default_action="deny", egress=[NetworkRule(action="allow", target=target)])


async def rules(box):
    return {rule.target: rule.action for rule in (await box.get_egress_policy()).egress or []}


async def reaches(box, host):
    return (await box.commands.run(["curl", "-sm", "20", f"http://{host}/"])).exit_code == 0


@pytest.mark.recorded
async def test_rules_are_read_changed_and_enforced(create, domain):
    a, b = f"a.{domain}", f"b.{domain}"
    box = await create(network_policy=allowing(a))
    assert await box.get_egress_policy() == allowing(a)
    assert (await reaches(box, a), await reaches(box, b)) == (True, False)
    await box.patch_egress_rules([NetworkRule(action="allow", target=b), NetworkRule(action="deny", target=a)])
    assert await rules(box) == {a: "deny", b: "allow"}
    assert (await reaches(box, a), await reaches(box, b)) == (False, True)
    await box.delete_egress_rules([a, b])
    assert (await rules(box), await reaches(box, b)) == ({}, False)


async def test_forks_get_the_policy_as_it_is_now_from_any_handle(create, config, domain):
    a = f"a.{domain}"
    box = await create(network_policy=allowing(a), kill_on_exit=True)
    await box.patch_egress_rules([NetworkRule(action="deny", target=a)])

    async def forked(parent):
        child = await parent.fork(ready_timeout=90)
        try:
            return await rules(child), await reaches(child, a)
        finally:
            await child.destroy()

    async with await Sandbox.connect(box.id, connection_config=config) as other:
        assert await together(lambda: forked(box), lambda: forked(other)) == [({a: "deny"}, False)] * 2
    await box.pause()
    with pytest.raises(SandboxStateException):
        await box.fork()


async def test_a_sandbox_without_a_policy_says_so(box):
    for call in (box.get_egress_policy, box.credential_vault.get):
        with pytest.raises(SandboxApiException, match="network_policy"):
            await call()


@pytest.mark.recorded
async def test_the_vault_adds_a_secret_that_it_never_gives_back(create, domain):
    host = f"api.{domain}"
    box = await create(network_policy=allowing(host), credential_proxy=CredentialProxyConfig(enabled=True))
    vault, auth = box.credential_vault, {"type": "bearer", "credential": "token"}

    async def echoed():
        return (await box.commands.run(["curl", "-sSm", "20", f"https://{host}/"], check=True)).text

    made = await vault.create(
        credentials=[Credential(name="token", source={"value": "made-up-one"})],
        bindings=[CredentialBinding(name="api", match={"schemes": ["https"], "hosts": [host]}, auth=auth)],
    )
    assert "Bearer made-up-one" in await echoed()
    assert await vault.get() == made
    assert await vault.list_credentials() == [await vault.get_credential("token")] == made.credentials
    assert await vault.list_bindings() == [await vault.get_binding("api")] == made.bindings
    assert "made-up" not in made.model_dump_json() + (await box.commands.run("env")).text

    change = {"replace": [{"name": "token", "source": {"value": "made-up-two"}}]}
    assert (await vault.patch(expected_revision=made.revision, credentials=change)).revision > made.revision
    assert "Bearer made-up-two" in await echoed()
    with pytest.raises(SandboxApiException, match="evision") as refusal:
        await vault.patch(expected_revision=made.revision, credentials=change)
    assert refusal.value.status == 409

    await vault.delete()
    with pytest.raises(SandboxApiException) as refusal:
        await vault.get()
    assert refusal.value.kind == "not_found"
