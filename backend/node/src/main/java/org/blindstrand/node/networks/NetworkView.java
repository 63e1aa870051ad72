package org.blindstrand.node.networks;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.MembershipDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.NetworkPreviewDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A network as its owner sees it, or as a lab does before it joins. */
@Component
record NetworkView(
        ThisLab lab,
        NetworkMembers members,
        Memberships memberships,
        NetworkAgreements agreements,
        Partners partners,
        ColumnChoices choices,
        Clock clock) {
    private static final int DAYS_OF_WARNING = 30;

    LabNetworkDto describe(LabNetwork network) {
        Membership membership = memberships.find(network.id()).orElse(null);
        boolean takesPart = membership != null && !membership.hasEnded();
        boolean coordinates = network.isCoordinatedBy(lab.fingerprint());
        List<Member> listed = members.of(network.id());
        Map<String, NetworkAgreements.Status> met = agreements.in(network.id()).stream()
                .filter(agreement -> !agreement.isRevoked())
                .collect(Collectors.toMap(
                        NetworkAgreements.Status::partnerFingerprint, agreement -> agreement, (newer, _) -> newer));
        List<NetworkMemberDto> shown = listed.stream()
                .map(member -> describe(member, takesPart ? membership : null, met.get(member.key())))
                .toList();
        Optional<Member> self =
                listed.stream().filter(member -> member.is(lab.fingerprint())).findAny();
        List<Finding> found = new ArrayList<>(self.map(Reporters::findingsOn).orElse(List.of()));
        if (membership != null && takesPart) {
            lastDayNear(membership).ifPresent(found::add);
            found.addAll(membership.findings());
        }
        boolean reports = self.filter(Member::reportsClusters).isPresent();
        return new LabNetworkDto()
                .id(network.id())
                .name(network.name())
                .terms(new JsonTree((membership == null ? network.terms() : membership.terms()).toMap()))
                .coordinator(Json.convert(network.coordinator(), LabDto.class))
                .isCoordinator(coordinates)
                .invitation(coordinates ? network.invitation().reveal() : null)
                .state(stateOf(membership))
                .version(network.version())
                .signedAt(Instant.ofEpochMilli(network.version()).atOffset(ZoneOffset.UTC))
                .needsConsent(
                        shown.stream().anyMatch(member -> member.getState().equals("needs-consent")))
                .newLinks(agreements.countNewLinks(network.id()))
                .membership(
                        membership == null
                                ? null
                                : describe(membership).reportClusters(reports).shareColumns(choices.of(network.id())))
                .members(shown)
                .findings(FindingsView.data(found))
                .notices(FindingsView.notices(found))
                .createdAt(network.createdAt());
    }

    NetworkPreviewDto describe(NetworkJoining.Preview preview) {
        Roster roster = preview.signed().roster();
        return new NetworkPreviewDto()
                .id(preview.signed().id())
                .name(roster.name())
                .terms(new JsonTree(preview.terms().toMap()))
                .coordinator(Json.convert(preview.coordinator(), LabDto.class))
                .coordinatorStanding(
                        preview.signed().coordinator().equals(lab.fingerprint())
                                ? null
                                : Json.convert(partners.standing(preview.coordinator()), PartnerStandingDto.class))
                .version(roster.version())
                .members(roster.members().stream()
                        .map(entry -> new RosterEntryDto(
                                entry.name(), entry.fingerprint(), entry.url().toString()))
                        .toList())
                .findings(FindingsView.data(preview.findings()))
                .notices(FindingsView.notices(preview.findings()));
    }

    private String stateOf(@Nullable Membership membership) {
        if (membership == null) {
            return "not-joined";
        }
        return membership.hasEnded() || clock.instant().isBefore(membership.expiresAt())
                ? membership.state().code()
                : "expired";
    }

    /** Nobody runs the syncs by hand, so nobody would see them stop. */
    private Optional<Finding> lastDayNear(Membership membership) {
        Duration left = Duration.between(clock.instant(), membership.expiresAt());
        if (left.isNegative() || left.toDays() >= DAYS_OF_WARNING) {
            return Optional.empty();
        }
        return Optional.of(Finding.warning(
                "last-day-near",
                "expiresAt",
                "Your lab's last day in this network is less than " + DAYS_OF_WARNING
                        + " days away. Move it, or nothing more will be compared."));
    }

    private static MembershipDto describe(Membership membership) {
        return new MembershipDto()
                .datasetId(membership.dataset())
                .shareLinkedNames(membership.names() == NameSharing.LINKED)
                .partnerRecordsPerWeek(membership.limits().recordsPerWeek())
                .partnerFirstRecords(membership.firstRecords())
                .pauseAtLinks(membership.limits().pauseAtLinks())
                .expiresAt(membership.expiresAt().atOffset(ZoneOffset.UTC))
                .syncEveryHours(membership.schedule().everyHours())
                .nextSyncAt(membership.hasEnded() ? null : membership.schedule().nextAt())
                .lastQueryId(membership.schedule().lastQuery());
    }

    /** The membership is null unless this lab takes part. */
    private NetworkMemberDto describe(
            Member member, @Nullable Membership own, NetworkAgreements.@Nullable Status agreement) {
        Agreement.Refused refusal =
                member.refusal() != null || agreement == null ? member.refusal() : agreement.lastRefusal();
        String state = stateOf(member, own != null, agreement);
        var shown = new NetworkMemberDto()
                .name(member.entry().name())
                .fingerprint(member.key())
                .url(member.entry().url().toString())
                .state(state)
                .earlierFingerprint(state.equals("needs-consent") ? member.earlierFingerprint() : null)
                .lastReachedAt(lastReached(member, agreement))
                .firstRecords(member.firstRecords())
                .reportsClusters(member.reportsClusters())
                .reportedAt(member.reportedAt())
                .refusal(Json.convert(refusal, FailureDto.class));
        return agreement == null
                ? shown.bytes(0L).findings(List.of())
                : shown.agreementId(agreement.id())
                        .pairsLeft(agreements.pairsLeft(agreement.id(), own == null ? null : own.dataset()))
                        .bytes(agreement.bytes())
                        .findings(FindingsView.data(Stream.concat(
                                        largeStart(member, own, agreement).stream(), agreement.findings().stream())
                                .toList()));
    }

    /** A sync begins with a greeting, and retracts links only in the agreement's contact that follows. */
    private static @Nullable OffsetDateTime lastReached(Member member, NetworkAgreements.@Nullable Status agreement) {
        return Stream.of(member.lastReachedAt(), agreement == null ? null : agreement.lastContactAt())
                .filter(Objects::nonNull)
                .max(OffsetDateTime.timeLineOrder())
                .orElse(null);
    }

    private static Optional<Finding> largeStart(
            Member member, @Nullable Membership own, NetworkAgreements.Status agreement) {
        Integer stated = member.firstRecords();
        if (own == null || stated == null || stated <= Math.max(own.firstRecords(), agreement.recordsLetIn())) {
            return Optional.empty();
        }
        return Optional.of(Finding.warning(
                "large-start",
                "partnerFirstRecords",
                String.format(
                        Locale.ROOT,
                        "This member starts with %,d records, and your limit on first records is %,d. The rest come in at your weekly rate."
                                + " If you expect it to have so many, raise that limit to let them in at the next sync.",
                        stated,
                        own.firstRecords())));
    }

    private String stateOf(Member member, boolean takesPart, NetworkAgreements.@Nullable Status agreement) {
        if (member.is(lab.fingerprint())) {
            return "self";
        } else if (member.hasLeft()) {
            return "left";
        } else if (takesPart && !member.isConsented()) {
            return "needs-consent";
        } else if (agreement != null && agreement.isPausedForLinks()) {
            return "paused";
        }
        return switch (member.refusal() == null ? "" : member.refusal().code()) {
            case "member-not-joined" -> "not-joined";
            case "member-not-consented" -> "has-not-consented";
            case String code when agreement == null -> code.equals("agreement-paused") ? "paused-by-member" : "not-met";
            default -> agreement.isStoppedByPartner() ? "paused-by-member" : "active";
        };
    }
}
