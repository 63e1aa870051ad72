from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from ._fields import Json, Terms, codes, expectation, limits, titles, tried_sharing


class Member(NamedTuple):
    """A lab on a roster. Its node is reached at `url`, which may be a mailbox at a relay."""

    name: str
    key: str
    url: str


class Networks:
    """A node's networks, as `node.networks`. Unless it says otherwise, a method returns the network.

    Wherever `version` appears, it is that of the roster which you have read. If there is a later one,
    the node refuses with `changed-meanwhile`.
    """

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def own_entry(self) -> Member:
        """What a coordinator needs to put this lab on a roster."""
        node = self._send("GET", "/node")
        return Member(node["name"], node["fingerprint"], node["peerUrl"])

    def make(
        self, name: str, terms: Terms, members: Iterable[Member], *, acknowledge: Sequence[str] = ()
    ) -> Json:
        """Makes a network that this node coordinates. Its `invitation` goes to all members."""
        return self._send(
            "POST",
            "/networks",
            name=name,
            terms=terms,
            members=_roster(members),
            acknowledge=codes(acknowledge),
        )

    def set_members(self, network_id: str, members: Iterable[Member], *, version: int | None = None) -> Json:
        """Replaces the whole roster. A lab that is left out is removed, and its links go."""
        return self._send("PUT", f"/networks/{network_id}/members", members=_roster(members), version=version)

    def preview(self, invitation: str, dataset_id: str | None = None) -> Json:
        """Returns the terms, the roster and the findings. Nothing is joined."""
        return self._send("POST", "/networks/preview", invitation=invitation, datasetId=dataset_id)

    def join(
        self,
        invitation: str,
        dataset_id: str,
        *,
        coordinator_key: str,
        terms: Terms,
        version: int | None = None,
        share_linked_names: bool = False,
        share_columns: Sequence[str] | None = None,
        report_clusters: bool = False,
        sync_every_hours: int | None = None,
        first_records: int | None = None,
        records_per_week: int | None = None,
        pause_at_links: int | None = None,
        expires_at: datetime | None = None,
        acknowledge: Sequence[str] = (),
    ) -> Json:
        """Joins if the network has this coordinator and these terms, and consents to its roster.

        The node then syncs by itself. `sync_every_hours` is 24 unless it is given, and 0 for never.
        Up to `first_records` of the records that a member starts with count against no week.
        `share_columns` gives each member that metadata of your records which link with its own.
        `report_clusters` gives the coordinator your part of the clusters that span reporting members.
        """
        return self._send(
            "POST",
            "/networks/join",
            invitation=invitation,
            datasetId=dataset_id,
            expect=expectation(coordinator_key, terms, None),
            version=version,
            shareLinkedNames=share_linked_names,
            shareColumns=titles(share_columns),
            reportClusters=report_clusters,
            syncEveryHours=sync_every_hours,
            partnerFirstRecords=first_records,
            acknowledge=codes(acknowledge),
            **limits(records_per_week, pause_at_links, expires_at),
        )

    def all(self) -> list[Json]:
        """Those that you coordinate or have joined, newest first."""
        return list(self._send("GET", "/networks")["items"])

    def get(self, network_id: str) -> Json:
        """Its `members` say how you stand with each."""
        return self._send("GET", f"/networks/{network_id}")

    def sync(self, network_id: str) -> Json:
        """Begins to compare what is new with every other member. Returns a query for `wait_for_query`."""
        return self._send("POST", f"/networks/{network_id}/sync")

    def consent(self, network_id: str, version: int) -> Json:
        """Lets the members whose state is `needs-consent` meet your records."""
        return self._send("POST", f"/networks/{network_id}/consent", version=version)

    def change(
        self,
        network_id: str,
        *,
        paused: bool | None = None,
        share_columns: Sequence[str] | None = None,
        report_clusters: bool | None = None,
        sync_every_hours: int | None = None,
        first_records: int | None = None,
        records_per_week: int | None = None,
        pause_at_links: int | None = None,
        expires_at: datetime | None = None,
    ) -> Json:
        """Pauses or resumes, or moves your schedule or your limits, which hold for each member apart."""
        return self._send(
            "PATCH",
            f"/networks/{network_id}",
            paused=paused,
            shareColumns=titles(share_columns),
            reportClusters=report_clusters,
            syncEveryHours=sync_every_hours,
            partnerFirstRecords=first_records,
            **limits(records_per_week, pause_at_links, expires_at),
        )

    def sharing(
        self,
        network_id: str,
        *,
        share_columns: Sequence[str] | None = None,
        share_linked_names: bool | None = None,
        report_clusters: bool | None = None,
    ) -> Json:
        """The names and metadata that go to each of its `recipients`. The arguments only try a choice."""
        tried = tried_sharing(share_columns, share_linked_names) | {"reportClusters": report_clusters}
        return dict(self._call("GET", f"/networks/{network_id}/sharing", None, **tried))

    def resume_member(self, network_id: str, key: str) -> Json:
        """Goes on with a member that your node has paused for many links."""
        return self._send("POST", f"/networks/{network_id}/members/{key}/resume")

    def leave(self, network_id: str) -> Json:
        """Your links in the network go, here and at the other members."""
        return self._send("POST", f"/networks/{network_id}/leave")

    def _send(self, method: str, route: str, **fields: Any) -> Json:
        return dict(self._call(method, route, fields or None))


def _roster(members: Iterable[Member]) -> list[Json]:
    return [{"name": name, "fingerprint": key, "url": url} for name, key, url in members]
