import io

import vcr

from opensandbox import Sandbox


async def test_vcrpy_records_and_replays_the_default_transport(server, settings, tmp_path):
    sandbox_id = server.add()["id"]
    for mode in ("all", "none"):
        with vcr.use_cassette(tmp_path / "cassette.yaml", record_mode=mode):
            async with await Sandbox.connect(sandbox_id, connection_config=settings()) as box:
                await box.files.write_file("/f", io.BytesIO(b"streamed"))
                assert (await box.files.read_file("/f"), (await box.commands.run("echo a")).text) == ("/f", "a")
    (upload,) = server.sent("upload_files")
    assert b"streamed" in upload["body"]
