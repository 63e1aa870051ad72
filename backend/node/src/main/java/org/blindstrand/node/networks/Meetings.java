package org.blindstrand.node.networks;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.agreements.MemberRecords;
import org.blindstrand.node.agreements.Members;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The calling side of a sync's part: it meets the member and, if this lab holds their agreement, has the member query. */
@Component
record Meetings(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Pairs pairs,
        MemberClient client,
        RosterChecks rosterChecks,
        AskedQueries asked,
        NetworkAgreements agreements,
        MemberRecords records,
        Partners partners)
        implements Members {
    private static final String WHOM = "this member";

    @Override
    public UUID agreementWith(Query query, Lab member) {
        String key = member.fingerprint();
        // The other nodes must not be able to time this.
        records.check(consented(query, key).membership().sideIn(networkOf(query)), query.records());
        // Otherwise each member's sync would have half of the network call the coordinator.
        if (!asked.has(query.id())) {
            rosterChecks.await(networkOf(query), query.id());
        }
        call(consented(query, key), node -> {
            client.greet(node);
            return node;
        });
        // The greeting may have brought a roster without the member.
        Pairs.Consented wanted = consented(query, key);
        UUID id = wanted.pair().id();
        boolean holds = wanted.pair().isHeldBy(lab.fingerprint());
        var meet = new Request.Meet(
                id, holds ? null : records.countForQuery(wanted.membership().sideIn(wanted.network())));
        call(wanted, node -> Wire.as(Reply.Ok.class, client.ask(node, meet)));
        if (holds) {
            pairs.hold(wanted);
        } else if (agreements.find(id).isEmpty()) {
            NetworkAgreements.Offered offered = call(wanted, _ -> agreements.read(wanted.invitation(), member));
            members.noteFirstRecords(wanted.network().id(), wanted.other().entry(), offered.records());
            pairs.open(wanted, offered.store());
        }
        pairs.letInFirstRecords(wanted);
        members.setRefusal(wanted.network().id(), key, null);
        return id;
    }

    @Override
    public Optional<List<Finding>> askToQuery(Query query, UUID agreement) {
        Pairs.Consented wanted =
                consented(query, agreements.find(agreement).orElseThrow().partnerFingerprint());
        boolean hasEnded = call(wanted, node -> switch (client.ask(node, new Request.QueryNow(agreement, query.id()))) {
            case Reply.Queued _ -> false;
            case Reply reply -> {
                Wire.as(Reply.Ok.class, reply);
                yield true;
            }
        });
        members.setRefusal(wanted.network().id(), wanted.other().key(), null);
        return hasEnded ? Optional.of(agreements.findingsOfHolder(agreement)) : Optional.empty();
    }

    private LabNetwork networkOf(Query query) {
        return networks.find(Objects.requireNonNull(query.network())).orElseThrow();
    }

    private Pairs.Consented consented(Query query, String key) {
        partners.requireTrusted(key);
        return pairs.with(networkOf(query), key);
    }

    /** Notes a refusal for the network's page. */
    private <T> T call(Pairs.Consented wanted, Invitations.Use<T> call) {
        UUID id = wanted.network().id();
        try {
            return MemberClient.explain(WHOM, MemberClient.nodeOf(wanted.network(), wanted.other()), call);
        } catch (Problem problem) {
            // The member's node passes this lab's own pause back.
            boolean isOwnPause = problem.code() == ErrorCode.AGREEMENT_PAUSED
                    && agreements
                            .find(wanted.pair().id())
                            .filter(met -> !met.isStoppedByPartner())
                            .isPresent();
            members.setRefusal(id, wanted.other().key(), isOwnPause ? null : problem);
            if (problem.code() == ErrorCode.MEMBER_LEFT) {
                pairs.noteLeft(id, wanted.other());
            } else if (problem.code() == ErrorCode.MEMBER_NOT_JOINED) {
                members.noteReached(id, wanted.other().key());
            }
            throw problem;
        }
    }
}
