import json
import os
import random
import re
import subprocess
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import urllib3
import yaml
from openapi_schema_validator import OAS30Validator

from blindstrand import Node

ROOT = Path(__file__).resolve().parents[3]
SPEC = yaml.safe_load((ROOT / "api-spec/openapi.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def labs(tmp_path_factory):
    """The addresses and tokens of the built jar's demo."""
    folder = tmp_path_factory.mktemp("demo")
    java = Path(os.environ["JAVA_HOME"], "bin/java") if "JAVA_HOME" in os.environ else "java"
    # Outgoing connections get ports from 32768 up, so none takes these while the nodes start.
    port = random.randrange(10_000, 20_000)
    command = [
        java,
        "-jar",
        ROOT / "backend/target/blindstrand.jar",
        "demo",
        "--data-dir",
        folder / "data",
        "--port",
        str(port),
    ]
    log = folder / "demo.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as demo:
        try:
            deadline = time.monotonic() + 420
            while not (folder / "data/demo.json").exists():
                assert demo.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield json.loads((folder / "data/demo.json").read_text())["labs"]
        finally:
            demo.terminate()


@pytest.fixture
def holder(labs):
    return Node(labs[0]["url"], labs[0]["token"])


@pytest.fixture
def querier(labs):
    return Node(labs[1]["url"], labs[1]["token"])


@pytest.fixture(autouse=True)
def requests_follow_the_spec(monkeypatch):
    send = urllib3.PoolManager.request

    def checked(pool, method, url, body=None, **options):
        check_request(method, url, body)
        return send(pool, method, url, body=body, **options)

    monkeypatch.setattr(urllib3.PoolManager, "request", checked)


def check_request(method, url, body):
    parts = urlsplit(url)
    path = parts.path.removeprefix("/api/v1")
    routes = [route for route in SPEC["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path)]
    assert routes, f"{path} is not in the spec"
    operation = SPEC["paths"][path if path in routes else routes[0]][method.lower()]
    known = {resolve(parameter)["name"] for parameter in operation.get("parameters", [])}
    assert set(parse_qs(parts.query)) <= known
    if isinstance(body, bytes):
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        fields = json.loads(body)
        assert set(fields) <= set(resolve(schema)["properties"])
        OAS30Validator({**resolve(schema), "components": SPEC["components"]}).validate(fields)


def resolve(item):
    if "$ref" not in item:
        return item
    *_, section, name = item["$ref"].split("/")
    return SPEC["components"][section][name]
