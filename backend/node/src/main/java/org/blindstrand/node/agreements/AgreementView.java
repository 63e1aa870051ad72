package org.blindstrand.node.agreements;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.AgreementPreviewDto;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Proposer;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** An agreement as its owner sees it, or as a querier does before it joins. */
@Component
record AgreementView(
        AgreementUses uses,
        Links links,
        Partners partners,
        Planner planner,
        Agreements agreements,
        Ledger ledger,
        Joining joining,
        ColumnChoices choices,
        Clock clock) {
    AgreementDto describe(Agreement agreement) {
        Grant grant = agreement.grant();
        boolean holds = agreement.isHeldHere();
        Agreement.State state = agreement.state(clock.instant());
        Budget budget = agreements.budget(agreement);
        AgreementUses.Totals totals = uses.totals(agreement.id());
        List<Finding> found =
                new ArrayList<>(state == Agreement.State.REVOKED ? List.of() : ofToday(agreement, budget));
        found.addAll(agreement.findings().reversed());
        Agreement.Refused refused = agreement.contact().refused();
        Instant partnersLastDay = agreement.partnerSide().expiresAt();
        boolean isOpen = holds && agreement.partnerName() == null && state != Agreement.State.REVOKED;
        return new AgreementDto()
                .id(agreement.id())
                .side(holds ? "holder" : "querier")
                .state(state.code())
                .stoppedByPartner(agreement.isStoppedByPartner(clock.instant()))
                .networkId(agreement.network())
                .lastContactAt(agreement.contact().at())
                .lastRefusal(refused == null ? null : new FailureDto(refused.code(), refused.detail()))
                .pairsLeft(agreements.pairsLeft(agreement))
                .noLinks(whyNoLinks(grant))
                .label(agreement.label())
                .terms(new JsonTree(grant.terms().toMap()))
                .partnerFingerprint(agreement.partner().fingerprint())
                .partnerName(agreement.partnerName())
                .partnerStanding(agreement.partnerName() == null ? null : standing(agreement.partner()))
                .invitation(isOpen ? grant.invitation().reveal() : null)
                .datasetId(grant.collection() instanceof Grant.Growing own ? own.dataset() : null)
                .records(agreement.records())
                .partnerRecordsPerWeek(grant.limits().recordsPerWeek())
                .pauseAtLinks(grant.limits().pauseAtLinks())
                .partnerRecordsThisWeek(ledger.rate(grant).thisWeek())
                .partnerLimitPerWeek(holds ? null : agreement.holder().recordsPerWeek())
                .partnerExpiresAt(partnersLastDay == null ? null : partnersLastDay.atOffset(ZoneOffset.UTC))
                .waitingPartnerRecords(agreement.waiting().partnerRecords())
                .waitingOwnRecords(agreement.waiting().ownRecords())
                .limitBits(Budget.shown(budget.limit()))
                .spentBits(budget.spent())
                .comparisons(totals.comparisons())
                .pairs(totals.pairs())
                .lastUsedAt(totals.lastUsedAt())
                .newLinks(links.countNew(grant))
                .shareNames(agreement.names() == NameSharing.ALL)
                .shareLinkedNames(agreement.names() == NameSharing.LINKED)
                .shareColumns(choices.of(agreement.id()))
                .findings(FindingsView.data(found))
                .notices(FindingsView.notices(found))
                .createdAt(agreement.createdAt().atOffset(ZoneOffset.UTC))
                .expiresAt(grant.expiresAt().atOffset(ZoneOffset.UTC));
    }

    AgreementPreviewDto preview(UUID owner, HolderClient.Status status) {
        CheckedOffer offer = status.offer();
        List<Finding> found = joining.findingsOn(offer, owner);
        return new AgreementPreviewDto()
                .terms(new JsonTree(offer.terms().toMap()))
                .holder(Json.convert(offer.proposer(), LabDto.class))
                .partnerStanding(standing(offer.proposer()))
                .records(status.places().offered())
                .partnerLimitPerWeek(status.reply().recordsPerWeek())
                .limitBits(Budget.shown(status.reply().limitBits()))
                .bitsPerRecord(planner.price(
                                offer.terms(), offer.lengths(), Proposer.likelyAnswer(offer.terms(), offer.lengths()))
                        .map(Pairing::bitsRevealed)
                        .orElse(null))
                .expiresAt(
                        Instant.ofEpochMilli(status.reply().expiresAtMillis()).atOffset(ZoneOffset.UTC))
                .findings(FindingsView.data(found))
                .notices(FindingsView.notices(found));
    }

    /** What follows from how the agreement stands, and goes when that changes. */
    private static List<Finding> ofToday(Agreement agreement, Budget budget) {
        List<Finding> found = new ArrayList<>(agreement.waiting().findings());
        if (budget.isNearLimit(agreement.lastBits())) {
            found.add(Finding.warning(
                    "limit-near",
                    "limitBits",
                    String.format(
                            Locale.ROOT,
                            "The limit is near. Queries have used %,d of %,d bits, and the latest asked for %,d. %s",
                            budget.spent(),
                            budget.limit(),
                            agreement.lastBits(),
                            agreement.isHeldHere()
                                    ? "Raise the limit if they are to go on."
                                    : "Ask the holder to raise it.")));
        }
        Instant partnersLastDay = agreement.partnerSide().expiresAt();
        if (partnersLastDay != null && partnersLastDay.isAfter(agreement.grant().expiresAt())) {
            found.add(Finding.note(
                    "later-last-day",
                    "expiresAt",
                    "The partner's last day is later than yours. The agreement ends on yours, unless you move it."));
        } else if (agreement.isHeldHere()
                && partnersLastDay != null
                && partnersLastDay.isBefore(agreement.grant().expiresAt())) {
            found.add(
                    Finding.note(
                            "earlier-last-day",
                            null,
                            "The partner's last day is earlier than yours. The agreement ends on that day, unless the partner moves it."));
        }
        return found;
    }

    private PartnerStandingDto standing(Lab partner) {
        return Json.convert(partners.standing(partner), PartnerStandingDto.class);
    }

    private static @Nullable String whyNoLinks(Grant grant) {
        Terms terms = grant.terms();
        if (!terms.isDue(grant.role())) {
            return "not-due";
        }
        return terms.hasThreshold() || terms.nearestAmong().isPresent() ? null : "every-value";
    }
}
