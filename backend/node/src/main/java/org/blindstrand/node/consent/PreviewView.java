package org.blindstrand.node.consent;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.DisclosuresView;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells a responder what an offer asks, and what it would cost and reveal with one of its datasets. */
@Component
record PreviewView(
        CoverageView coverage,
        ThisLab lab,
        Planner planner,
        DisclosuresView disclosures,
        Findings findings,
        Partners partners) {

    PreviewDto describe(UUID owner, CheckedOffer offer, @Nullable UUID datasetId, @Nullable Selection selection) {
        partners.notePreview(owner, offer.proposer());
        var preview = new PreviewDto(
                        new JsonTree(offer.terms().toMap()),
                        Json.convert(offer.proposer(), LabDto.class),
                        offer.lengths(),
                        offer.invitation().expiresAt().atOffset(ZoneOffset.UTC))
                .partnerStanding(Json.convert(partners.standing(offer.proposer()), PartnerStandingDto.class))
                .suite(Plan.PROTOCOL_VERSION);
        OwnRecords own =
                datasetId == null ? null : planner.inspect(owner, datasetId, selection, offer.terms(), Role.RESPONDER);
        Pairing pairing = null;
        if (own != null) {
            pairing = planner.choose(
                    offer.terms(),
                    offer.lengths(),
                    own.lengths(),
                    offer.proposer().fingerprint(),
                    offer.capabilities());
            preview.plan(ComparisonView.describe(pairing.terms(), pairing.plan()))
                    .responderLengths(own.lengths())
                    .coverage(coverage.describe(owner, own, offer.terms()))
                    .disclosure(disclosures.preview(owner, own.datasetId(), pairing.bitsRevealed()));
        }
        List<Finding> found = new ArrayList<>(findings.of(
                new Findings.Consent(owner, Role.RESPONDER, offer.terms(), own, offer.lengths(), false), pairing));
        if (offer.invitation().proposer().equals(lab.fingerprint())) {
            found.add(
                    Finding.warning(
                            "own-node",
                            "invitation",
                            "This invitation was made on your own node. Answering it here uses it up, so leave it if it is meant for another lab."));
        }
        return preview.findings(FindingsView.data(found)).notices(FindingsView.notices(found));
    }
}
