from datetime import date, datetime

import pytest
from test_nightly import REFERENCE, genome, write

from blindstrand import Refused


def shared(sharing):
    return [record["metadata"] for record in sharing["recipients"][0]["records"]]


def test_a_network_from_its_making_to_a_lab_leaving(holder, querier, tmp_path):
    (tmp_path / "reference.fa").write_text(REFERENCE)
    panel = holder.add_panel(tmp_path / "reference.fa", "reference")["id"]
    terms = {"metric": "snp-distance", "panel": panel, "reveal": {"what": "links", "threshold": 2}}
    north = holder.add_dataset(write(tmp_path / "n", {"n1": genome(90), "n2": genome(9, 19, 29)}), "north")[
        "id"
    ]
    south = querier.add_dataset(write(tmp_path / "s", {"s1": genome(90, 190)}), "south")["id"]
    roster = [holder.networks.own_entry(), querier.networks.own_entry()]
    made = holder.networks.make("flu", terms, roster[:1])
    network, invitation = made["id"], made["invitation"]
    own = {"terms": terms, "share_linked_names": True, "sync_every_hours": 0}

    holder.networks.join(invitation, north, coordinator_key=holder.key(), **own)
    grown = holder.networks.set_members(network, roster, version=made["version"])
    assert grown["needsConsent"]
    assert not holder.networks.consent(network, grown["version"])["needsConsent"]
    assert querier.networks.preview(invitation, south)["version"] == grown["version"]
    with pytest.raises(Refused, match="unexpected-partner"):
        querier.networks.join(invitation, south, coordinator_key=querier.key(), **own)
    querier.networks.join(invitation, south, coordinator_key=holder.key(), records_per_week=7, **own)

    assert querier.wait_for_query(querier.networks.sync(network)["id"])["state"] == "succeeded"
    assert [
        (link.record_name, link.partner_record_name, link.value) for link in holder.links(network_id=network)
    ] == [("n1", "s1", 1)]
    (link,) = querier.links(network_id=network)
    assert (
        link.partner_pseudonym
        == querier.call("GET", "/links", networkId=network)["items"][0]["partnerPseudonym"]
    )
    assert [member["state"] for member in querier.networks.get(network)["members"]] == ["active", "self"]

    (tmp_path / "table.csv").write_text("isolate;date;note\ns1;03/04/2021;private\n")
    with pytest.raises(Refused, match="date-order-unknown"):
        querier.metadata.add(south, tmp_path / "table.csv")
    assert querier.metadata.add(south, tmp_path / "table.csv", date_order="day-first")["matched"] == 1
    querier.networks.change(network, share_columns=["date"])
    assert shared(querier.networks.sharing(network)) == [{"date": "2021-04-03"}]
    assert shared(querier.networks.sharing(network, share_columns=[])) == [{}]
    assert len(shared(querier.networks.sharing(network, share_columns=["date", "note"]))[0]) == 2
    querier.metadata.delete_column(south, "note")
    assert querier.metadata.columns(south) == [{"name": "date", "kind": "date", "count": 1}]
    assert [row["metadata"] for row in querier.metadata.rows(south)] == [{"date": "2021-04-03"}]

    clusters = querier.clusters(network_id=network)
    (cluster,) = clusters.all(spanning=True)
    spoken = cluster["name"].replace("-", " ")
    assert clusters.label(spoken, "Käse", note="Rang the dairy")["label"] == "Käse"
    assert [edge["value"] for edge in clusters.get(spoken)["tree"]] == [1]
    changes = clusters.changes(datetime(2020, 1, 1))
    assert [(change["kind"], len(change["added"])) for change in changes["items"]] == [("new", 2)]
    assert not clusters.changes(changes["until"])["items"]
    report = clusters.report(date(2020, 1, 1), columns=["city", "ward"], notes=True)
    assert all(text in report for text in ("Käse", "Rang the dairy", "<th>city</th><th>ward</th>"))
    assert clusters.export("partitions", stricter=[0, 1]).split()[1:4] == [
        f"single-{n}x1.0" for n in range(3)
    ]
    assert not list(querier.clusters(network_id=network, threshold=0).all())

    paused = querier.networks.change(network, paused=True, pause_at_links=5, first_records=9)
    assert paused["state"] == "paused"
    assert (paused["membership"]["partnerRecordsPerWeek"], paused["membership"]["pauseAtLinks"]) == (7, 5)
    assert paused["membership"]["partnerFirstRecords"] == 9
    assert not paused["membership"]["reportClusters"]
    assert querier.networks.change(network, report_clusters=True)["membership"]["reportClusters"]
    assert querier.networks.sharing(network)["recipients"][-1]["role"] == "coordinator"
    assert querier.networks.sharing(network, report_clusters=False)["recipients"][-1]["role"] == "partner"
    querier.networks.leave(network)
    assert [each["state"] for each in querier.networks.all()] == ["left"]
    assert not list(querier.links(network_id=network))
