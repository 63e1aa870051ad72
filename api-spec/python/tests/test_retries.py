import contextlib
import socket
import threading
from urllib.parse import urlsplit

import pytest

from blindstrand import Node, Unreachable


@contextlib.contextmanager
def losing_the_first_reply(node_url):
    """A proxy that lets the node carry out the first request, and then hangs up."""
    target = urlsplit(node_url)
    callers = []

    def copy(source, sink):
        with contextlib.suppress(OSError):
            while chunk := source.recv(65536):
                sink.sendall(chunk)

    def serve(server):
        with contextlib.suppress(OSError):
            while True:
                caller = server.accept()[0]
                callers.append(caller)
                node = socket.create_connection((target.hostname, target.port))
                threading.Thread(target=copy, args=(caller, node), daemon=True).start()
                if len(callers) == 1:
                    node.recv(1)
                    caller.shutdown(socket.SHUT_RDWR)
                else:
                    threading.Thread(target=copy, args=(node, caller), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, args=(server,), daemon=True).start()
        yield f"http://127.0.0.1:{server.getsockname()[1]}", callers


def test_an_append_whose_reply_was_lost_takes_effect_once(labs, holder, tmp_path):
    for name in ("a", "b"):
        (tmp_path / f"{name}.fa").write_text(f">{name}\nACGT\n")
    dataset = holder.add_dataset(tmp_path / "a.fa", "appended once")

    with losing_the_first_reply(labs[0]["url"]) as (url, callers):
        Node(url, labs[0]["token"]).append(dataset["id"], tmp_path / "b.fa")

    assert len(callers) > 1
    assert [record["name"] for record in holder.dataset("appended once")["records"]] == ["a", "b"]


def test_a_node_that_stays_away_is_named_and_the_token_is_not():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match=r"127\.0\.0\.1") as failure:
            Node(f"http://127.0.0.1:{unused.getsockname()[1]}", "the-token", retries=1).key()
    assert "the-token" not in f"{failure.value} {failure.value.__cause__}"
