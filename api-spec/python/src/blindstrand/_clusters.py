from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from typing import Any, Literal
from urllib.parse import quote

from ._fields import Json

Status = Literal["open", "watching", "closed"]


class Clusters:
    """The clusters of one network, agreement, comparison or dataset, from `node.clusters(...)`.

    Wherever `name` appears, any name that the cluster has or had will do.
    `spanning` keeps the clusters that span labs.
    `since` is a time, or a day that begins at midnight UTC. It is a week ago unless it is given.
    """

    def __init__(self, call: Callable[..., Any], pages: Callable[..., Iterator[Json]], scope: Json) -> None:
        self._call = call
        self._pages = pages
        self._scope = scope

    def all(
        self, *, spanning: bool = False, status: Status | None = None, search: str | None = None
    ) -> Iterator[Json]:
        """The latest change comes first. Each cluster lists up to 10,000 members, and `get` lists all."""
        return self._pages("/clusters", spanning=spanning, status=status, q=search, **self._scope)

    def get(self, name: str) -> Json:
        """With its `members`, its spanning `tree` and its `history`."""
        return dict(self._get(_route(name)))

    def label(
        self, name: str, label: str | None = None, *, note: str | None = None, status: Status | None = None
    ) -> Json:
        """What is not given stays as it is. An empty label or note is erased."""
        edit = {"label": label, "note": note, "status": status}
        return dict(self._call("PATCH", _route(name), edit, **self._scope))

    def changes(self, since: date | str | None = None, *, spanning: bool = False) -> Json:
        """Its `items` are the new, merged and grown clusters. Its `until` is the next call's `since`."""
        return dict(self._get("/cluster-changes", since=_iso(since), spanning=spanning))

    def report(
        self,
        since: date | str | None = None,
        *,
        spanning: bool = False,
        columns: Sequence[str] | None = None,
        notes: bool = False,
    ) -> str:
        """The same changes as the text of one HTML file.

        It shows your `notes`, and `columns` of metadata that you do not share, only if you ask.
        """
        chosen = None if columns is None else columns or ""
        return str(
            self._get(
                "/cluster-changes.html", since=_iso(since), spanning=spanning, columns=chosen, notes=notes
            )
        )

    def export(
        self,
        table: Literal["partitions", "nodes", "links"],
        *,
        name: str | None = None,
        spanning: bool = False,
        stricter: Sequence[float] = (),
    ) -> str:
        """TSV for ReporTree and MicrobeTrace. `partitions` gets a column for each `stricter` threshold."""
        if table not in ("partitions", "nodes", "links") or (stricter and table != "partitions"):
            raise ValueError("table must be partitions, nodes or links, and only partitions takes stricter.")
        return str(self._get(f"/clusters/{table}.tsv", cluster=name, spanning=spanning, stricter=stricter))

    def _get(self, route: str, **query: Any) -> Any:
        return self._call("GET", route, **query, **self._scope)


def _route(name: str) -> str:
    return "/clusters/" + quote(name, safe="")


def _iso(since: date | str | None) -> str | None:
    if isinstance(since, datetime):
        return (since if since.tzinfo else since.astimezone()).isoformat()
    return since.isoformat() if isinstance(since, date) else since
