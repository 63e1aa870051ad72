import json
import os
import re
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen
from urllib.parse import parse_qs, urlsplit

import pytest
import urllib3
import yaml
from openapi_schema_validator import OAS30Validator

from blindstrand import Node

ROOT = Path(__file__).resolve().parents[3]
SPEC = yaml.load((ROOT / "api-spec/openapi.yaml").read_bytes(), yaml.CSafeLoader)


@pytest.fixture(scope="session")
def labs(tmp_path_factory):
    """The addresses and tokens of two nodes of the built jar, which stop at the end of their input."""
    folder = tmp_path_factory.mktemp("labs")
    java = Path(os.environ["JAVA_HOME"], "bin/java") if "JAVA_HOME" in os.environ else "java"
    # As in the Java tests, only the engine and the ciphers run long enough to repay the optimising compiler.
    options = ["-XX:+UnlockDiagnosticVMOptions", f"-XX:CompilerDirectivesFile={ROOT}/backend/test-jit.json"]
    options += ["-XX:+UseSerialGC", "-Xmx1g"]
    command = [java, *options, "-jar", ROOT / "backend/target/blindstrand.jar", "child-node"]
    # With these variables they could open a real lab's database.
    environment = {k: v for k, v in os.environ.items() if not re.match("(?i)SPRING|SERVER|BLINDSTRAND", k)}
    log = folder / "nodes.log"
    with log.open("w") as errors, ExitStack() as running:
        nodes = []
        for name in ("Lab A", "Lab B"):
            node = Popen(command, stdin=PIPE, stdout=PIPE, stderr=errors, env=environment, text=True)
            nodes.append(running.enter_context(node))
            settings = {"name": name, "dataDir": str(folder / name), "port": 0, "more": {}}
            print(json.dumps(settings), file=node.stdin, flush=True)
        ready = [next((line for line in node.stdout if line.startswith("{")), None) for node in nodes]
        assert all(ready), log.read_text()
        yield [json.loads(line) for line in ready]
        for node in nodes:
            node.stdin.close()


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
