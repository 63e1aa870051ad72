import math
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from ._clusters import Clusters
from ._errors import Failed, Refused
from ._fields import Json, Names, Terms, expectation, limits, own_side, titles, tried_sharing
from ._files import File, Files, as_one_file
from ._http import Connection
from ._metadata import Metadata
from ._networks import Networks
from ._rows import Link, Pair, link_of, pair_of

Samples = Literal["files", "records"]

# Proxies cut a request that is silent for a minute.
_POLL_SECONDS = 30


class Node:
    """Your lab's own node. The address and the token default to BLINDSTRAND_URL and BLINDSTRAND_TOKEN.

    Wherever `share_names` appears, it says which of your records' names the other lab gets.
    `share_columns` names the metadata that it gets of your linked records, and `[]` takes that back.
    `acknowledge` lists the codes of the blocking findings to go on despite.
    `record_limit` says how many of a dataset's first records the reply lists. The most is 100,000.
    """

    def __init__(self, url: str | None = None, token: str | None = None, *, retries: int = 12) -> None:
        token = (token or os.environ.get("BLINDSTRAND_TOKEN", "")).strip()
        if not token or not token.isprintable():
            raise ValueError("Give an API token of your node, or set BLINDSTRAND_TOKEN.")
        url = url or os.environ.get("BLINDSTRAND_URL", "http://127.0.0.1:8080")
        self._connection = Connection(url, token, retries)
        self._pages = self._connection.pages
        self.metadata = Metadata(self._connection)
        self.networks = Networks(self.call)

    def call(self, method: str, route: str, body: Mapping[str, Any] | None = None, **query: Any) -> Any:
        """Any route of the API, such as `call("GET", "/partners")`. A field that is None is left out."""
        return self._connection.send(method, route, body, query)

    def key(self) -> str:
        """The fingerprint of this node's key, which a partner needs in order to offer an agreement."""
        return str(self.call("GET", "/node")["fingerprint"])

    def add_dataset(
        self,
        files: Files,
        name: str,
        *,
        absent: Literal["reference"] | None = None,
        samples: Samples | None = None,
        retention_days: int | None = None,
        record_limit: int | None = None,
    ) -> Json:
        """Stores a file, several, a folder's samples or PLINK's files by their prefix as a new dataset.

        `samples` says whether a file's records are one sample's contigs (`files`) or a sample each.
        The node withdraws each record `retention_days` after it was added.
        """
        query = {"name": name, "absent": absent, "samples": samples, "retentionDays": retention_days}
        return self._upload("/datasets", files, recordLimit=record_limit, **query)

    def append(
        self,
        dataset_id: str,
        files: Files,
        *,
        existing: Literal["replace"] | None = None,
        absent: Literal["reference"] | None = None,
        samples: Samples | None = None,
        record_limit: int | None = None,
    ) -> Json:
        """Skips the records that the dataset has. The reply's `appended` counts them.

        A different record with a known name is refused as `record-exists`, unless `existing` is `replace`.
        """
        query = {"existing": existing, "absent": absent, "samples": samples}
        return self._upload(f"/datasets/{dataset_id}/records", files, recordLimit=record_limit, **query)

    def replace_record(
        self,
        dataset_id: str,
        name: str,
        file: File,
        *,
        absent: Literal["reference"] | None = None,
        samples: Samples | None = None,
        record_limit: int | None = None,
    ) -> Json:
        """The file's only sample replaces the record, and takes its name."""
        query = {"replaces": self.record(dataset_id, name)["index"], "absent": absent, "samples": samples}
        return self._upload(f"/datasets/{dataset_id}/records", file, recordLimit=record_limit, **query)

    def withdraw(self, dataset_id: str, *names: str, record_limit: int | None = None) -> Json:
        """Erases these records, all or none, and has their links retracted. It cannot be taken back."""
        body = self.call("POST", f"/datasets/{dataset_id}/lookups", {"names": names})
        return dict(self.call("POST", f"/datasets/{dataset_id}/withdrawals", body, recordLimit=record_limit))

    def rename_record(self, dataset_id: str, name: str, new_name: str) -> Json:
        index = self.record(dataset_id, name)["index"]
        return dict(self.call("PATCH", f"/datasets/{dataset_id}/records/{index}", {"name": new_name}))

    def record(self, dataset_id: str, name: str) -> Json:
        """Raises KeyError if no record has exactly this name."""
        found = self.call("GET", f"/datasets/{dataset_id}/records", name=name)["items"]
        if not found:
            raise KeyError(name)
        return dict(found[0])

    def records(self, dataset_id: str) -> Iterator[Json]:
        """All of a dataset's records, a page at a time."""
        return self._pages(f"/datasets/{dataset_id}/records", by="from", limit=10_000)

    def change_dataset(
        self,
        dataset_id: str,
        *,
        name: str | None = None,
        retention_days: int | None = None,
        absent: Literal["reference"] | None = None,
    ) -> Json:
        """Records older than `retention_days` are withdrawn at once, and 0 lifts the period.

        `absent` says for good that the sites which its VCF files lack have the reference's base.
        """
        change = {"name": name, "retentionDays": retention_days, "absent": absent}
        return dict(self.call("PATCH", f"/datasets/{dataset_id}", change))

    def dataset(self, name: str, *, record_limit: int | None = None) -> Json:
        """Raises KeyError if no dataset has this name, and ValueError if several do."""
        listed = self._pages("/datasets", q=name, recordLimit=0)
        found = [item for item in listed if item["name"] == name]
        if len(found) > 1:
            raise ValueError(f"More than one dataset has the name {name}.")
        if not found:
            raise KeyError(name)
        return dict(self.call("GET", f"/datasets/{found[0]['id']}", recordLimit=record_limit))

    def disclosures(self, dataset_id: str, index: int) -> Iterator[Json]:
        """What was disclosed about one record, to whom and when, newest first. It may have been withdrawn."""
        return self._pages(f"/datasets/{dataset_id}/records/{index}/disclosures", limit=200)

    def add_panel(self, file: File, kind: Literal["reference", "mask", "sites", "loci"]) -> Json:
        with open(file, "rb") as content:
            query = {"kind": kind, "name": os.path.basename(file)}
            return dict(self._connection.send("POST", "/panels", content, query))

    def plan(
        self, dataset_id: str, terms: Terms, *, standing: bool = False, their_records: int | None = None
    ) -> Json:
        """What a proposal would cost and reveal, or with `standing` an agreement. Nothing is sent.

        With `their_records`, `total` prices the whole job, however many comparisons it takes.
        """
        return self._post(
            "/plans", datasetId=dataset_id, terms=terms, standing=standing, responderRecords=their_records
        )

    def propose(
        self,
        dataset_id: str,
        terms: Terms,
        *,
        partner_key: str | None = None,
        share_names: Names = "none",
        label: str | None = None,
        acknowledge: Sequence[str] = (),
    ) -> Json:
        """Returns the comparison, whose `invitation` goes to the other lab."""
        fields = own_side(share_names, label, acknowledge)
        return self._post(
            "/comparisons", datasetId=dataset_id, terms=terms, responderFingerprint=partner_key, **fields
        )

    def accept(
        self,
        invitation: str,
        dataset_id: str,
        *,
        partner_key: str,
        terms: Terms,
        max_records: int | None = None,
        share_names: Names = "none",
        label: str | None = None,
        acknowledge: Sequence[str] = (),
    ) -> Json:
        """Nobody reads the invitation, so the node refuses one with another key, other terms or more records.

        If you have accepted it before with this dataset, it returns that comparison.
        """
        try:
            return self._post(
                "/invitations/accept",
                invitation=invitation,
                datasetId=dataset_id,
                expect=expectation(partner_key, terms, max_records),
                **own_side(share_names, label, acknowledge),
            )
        except Refused as refusal:
            if refusal.comparison_id is None:
                raise
            earlier: Json = self.call("GET", f"/comparisons/{refusal.comparison_id}")
            if earlier.get("datasetId") != dataset_id:
                raise
            return earlier

    def wait(self, comparison_id: str, timeout: float = math.inf) -> Json:
        """Returns the comparison once it has succeeded. Raises Failed, or TimeoutError while it goes on."""
        comparison = self._poll(f"/comparisons/{comparison_id}", timeout)
        if not _has_ended(comparison):
            raise TimeoutError(f"Comparison {comparison_id} is still {comparison['state']}.")
        if comparison["state"] != "succeeded":
            error = comparison.get("error", {"code": comparison["state"], "detail": "It has no result."})
            raise Failed(error["code"], error["detail"])
        return comparison

    def pairs(self, comparison_id: str) -> Iterator[Pair]:
        """Waits for the comparison, and then reads its result a page at a time."""
        comparison = self.wait(comparison_id)
        return (
            pair_of(comparison, pair) for pair in self._pages(f"/comparisons/{comparison_id}/pairs", "pairs")
        )

    def cancel(self, comparison_id: str) -> Json:
        return self._post(f"/comparisons/{comparison_id}/cancel")

    def offer(
        self,
        dataset_id: str,
        terms: Terms,
        *,
        partner_key: str,
        records_per_week: int | None = None,
        pause_at_links: int | None = None,
        limit_bits: int | None = None,
        expires_at: datetime | None = None,
        share_names: Names = "none",
        share_columns: Sequence[str] | None = None,
        label: str | None = None,
        acknowledge: Sequence[str] = (),
    ) -> Json:
        """Returns the agreement, whose `invitation` goes to the partner."""
        return self._post(
            "/agreements",
            datasetId=dataset_id,
            terms=terms,
            partnerFingerprint=partner_key,
            limitBits=limit_bits,
            shareColumns=titles(share_columns),
            **limits(records_per_week, pause_at_links, expires_at),
            **own_side(share_names, label, acknowledge),
        )

    def join(
        self,
        invitation: str,
        *,
        partner_key: str,
        terms: Terms,
        max_records: int | None = None,
        records_per_week: int | None = None,
        pause_at_links: int | None = None,
        expires_at: datetime | None = None,
        share_names: Names = "none",
        share_columns: Sequence[str] | None = None,
        label: str | None = None,
        acknowledge: Sequence[str] = (),
    ) -> Json:
        """Joins an agreement, if it has this key and these terms, and offers no more records today."""
        return self._post(
            "/agreements/join",
            shareColumns=titles(share_columns),
            invitation=invitation,
            expect=expectation(partner_key, terms, max_records),
            **limits(records_per_week, pause_at_links, expires_at),
            **own_side(share_names, label, acknowledge),
        )

    def change_agreement(
        self,
        agreement_id: str,
        *,
        records_per_week: int | None = None,
        pause_at_links: int | None = None,
        limit_bits: int | None = None,
        expires_at: datetime | None = None,
        share_columns: Sequence[str] | None = None,
    ) -> Json:
        """Moves your own limits. Only the holder has `limit_bits`."""
        change = {"limitBits": limit_bits, **limits(records_per_week, pause_at_links, expires_at)}
        change["shareColumns"] = titles(share_columns)
        return dict(self.call("PATCH", f"/agreements/{agreement_id}", change))

    def sharing(
        self,
        agreement_id: str,
        *,
        share_columns: Sequence[str] | None = None,
        share_linked_names: bool | None = None,
    ) -> Json:
        """The names and metadata that go to the partner. The arguments only try a choice."""
        tried = tried_sharing(share_columns, share_linked_names)
        return dict(self.call("GET", f"/agreements/{agreement_id}/sharing", None, **tried))

    def joined_agreements(self) -> list[Json]:
        """Those to query under. One that its holder has paused is among them, as the pause may be over."""
        return [
            agreement
            for agreement in self._pages("/agreements")
            if agreement["side"] == "querier"
            and (
                agreement["state"] == "active"
                or (agreement["state"] == "paused" and agreement["stoppedByPartner"])
            )
        ]

    def query(
        self,
        dataset_id: str,
        agreement_ids: Sequence[str],
        *,
        records: Sequence[int] | None = None,
        only_new: bool = True,
        label: str | None = None,
    ) -> Json:
        """Begins to compare the dataset under each of the agreements, and returns at once."""
        return self._post(
            "/queries",
            datasetId=dataset_id,
            agreementIds=list(agreement_ids),
            records=None if records is None else list(records),
            onlyNew=only_new,
            label=label,
        )

    def wait_for_query(self, query_id: str, timeout: float = math.inf) -> Json:
        """Returns the query when it has ended or the time is up. Its `parts` say how each partner's went.

        If its state is `partial`, its links are good, and its findings say why some pairs are not covered.
        """
        return self._poll(f"/queries/{query_id}", timeout)

    def links(
        self,
        *,
        dataset_id: str | None = None,
        agreement_id: str | None = None,
        query_id: str | None = None,
        network_id: str | None = None,
    ) -> Iterator[Link]:
        """The links of all partners, oldest first."""
        found = self._pages(
            "/links",
            datasetId=dataset_id,
            agreementId=agreement_id,
            queryId=query_id,
            networkId=network_id,
        )
        return map(link_of, found)

    def clusters(
        self,
        *,
        network_id: str | None = None,
        agreement_id: str | None = None,
        comparison_id: str | None = None,
        dataset_id: str | None = None,
        threshold: float | None = None,
        view: Literal["own", "network"] | None = None,
    ) -> Clusters:
        """Give one id. `threshold` may be stricter than the agreed one.

        A coordinator that is also a member gets what the members have reported with `view="network"`.
        """
        scope = {
            "networkId": network_id,
            "agreementId": agreement_id,
            "comparisonId": comparison_id,
            "datasetId": dataset_id,
            "threshold": threshold,
            "view": view,
        }
        return Clusters(self.call, self._pages, scope)

    def _post(self, route: str, **fields: Any) -> Json:
        return dict(self.call("POST", route, fields or None))

    def _upload(self, route: str, files: Files, **query: Any) -> Json:
        with as_one_file(files, self.call) as (content, name):
            return dict(self._connection.send("POST", route, content, {**query, "fileName": name}))

    def _poll(self, route: str, timeout: float) -> Json:
        deadline = time.monotonic() + timeout
        while True:
            left = max(0.0, deadline - time.monotonic())
            found: Json = self.call("GET", route, wait=math.ceil(min(left, _POLL_SECONDS)))
            if _has_ended(found) or time.monotonic() >= deadline:
                return found
            # A node with too many waiting callers answers at once.
            time.sleep(0.2)


def _has_ended(found: Json) -> bool:
    return found["state"] not in ("invited", "running")
