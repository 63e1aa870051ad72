package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.cli.client.Acknowledgements;
import org.blindstrand.cli.client.DeliveryOptions;
import org.blindstrand.cli.client.ExpectOptions;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.OwnSideOptions;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.Wording;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.AgreementChangeDto;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.AgreementOfferDto;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.JoinRequestDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "agreements", description = "Offer, join and stop standing agreements.")
public final class AgreementsCommand {
    private static final List<Column<AgreementDto>> COLUMNS = List.of(
            new Column<>("id", AgreementDto::getId),
            new Column<>("label", AgreementDto::getLabel),
            new Column<>("side", AgreementDto::getSide),
            new Column<>("state", AgreementDto::getState),
            new Column<>("partner", AgreementDto::getPartnerName),
            new Column<>("partner_key", AgreementDto::getPartnerFingerprint),
            new Column<>("records", AgreementDto::getRecords),
            new Column<>("spent_bits", AgreementDto::getSpentBits),
            new Column<>("limit_bits", AgreementDto::getLimitBits),
            new Column<>("new_links", AgreementDto::getNewLinks),
            new Column<>("expires", AgreementDto::getExpiresAt),
            new Column<>("invitation", AgreementDto::getInvitation),
            new Column<>("records_per_week", AgreementDto::getPartnerRecordsPerWeek),
            new Column<>("records_this_week", AgreementDto::getPartnerRecordsThisWeek),
            new Column<>("pause_at_links", AgreementDto::getPauseAtLinks),
            new Column<>("waiting_partner_records", AgreementDto::getWaitingPartnerRecords),
            new Column<>("waiting_own_records", AgreementDto::getWaitingOwnRecords),
            new Column<>("stopped_by_partner", AgreementDto::getStoppedByPartner),
            new Column<>("last_reached", AgreementDto::getLastContactAt),
            new Column<>("pairs_left", AgreementDto::getPairsLeft));

    private static final String WHICH = "An agreement, by its id or its label.";
    private static final String LIMIT =
            "The holder's limit on what all queries together may reveal. At first there is none.";

    @Command(
            description =
                    "Let one partner query a dataset, with nobody at your side. It lasts a year, unless --until says otherwise.")
    void offer(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Option(
                            names = "--partner-key",
                            paramLabel = "FINGERPRINT",
                            required = true,
                            description = "The only key that may query.")
                    String key,
            @Option(names = "--limit-bits", paramLabel = "BITS", description = LIMIT) @Nullable Long limit,
            @Mixin LimitOptions limits,
            @Mixin PanelOptions terms,
            @Mixin OwnSideOptions own,
            @Mixin ColumnOptions columns,
            @Mixin DeliveryOptions delivery,
            @Mixin Acknowledgements acknowledgements,
            @Mixin Client client)
            throws IOException, InterruptedException {
        OwnNode node = client.connect();
        var offer = own.setOn(limits.setOn(new AgreementOfferDto(Names.dataset(node, dataset), key)))
                .terms(new JsonTree(terms.read(node)))
                .shareColumns(columns.titles())
                .limitBits(limit);
        AgreementDto offered = acknowledgements.send(
                new Terminal(), true, codes -> node.agreements().offerAgreement(offer.acknowledge(codes)));
        Terminal.say(Wording.limits(offered));
        confirm(node, offered, columns);
        Terminal.say(offered.getFindings());
        client.print(COLUMNS, List.of(offered));
        delivery.deliver(node, offered.getInvitation());
    }

    @Command(description = "Read an agreement's terms, and join it.")
    int join(
            @Parameters(paramLabel = "INVITATION", description = Terminal.INVITATION_HELP) String argument,
            @Option(names = "--yes", description = "Join without being asked. It acknowledges no finding.") boolean yes,
            @Mixin ExpectOptions expected,
            @Mixin LimitOptions limits,
            @Mixin Acknowledgements acknowledgements,
            @Mixin OwnSideOptions own,
            @Mixin ColumnOptions columns,
            @Mixin Client client)
            throws IOException, InterruptedException {
        OwnNode node = client.connect();
        var terminal = new Terminal();
        var request = own.setOn(limits.setOn(new JoinRequestDto(terminal.readInvitation(argument))))
                .shareColumns(columns.titles())
                .expect(expected.read());
        Wording.agreement(node.agreements().previewAgreement(request)).forEach(Terminal::say);
        if (!yes && !terminal.confirm("Join?")) {
            Terminal.say("Not joined. The invitation stays open.");
            return ExitCode.SOFTWARE;
        }
        AgreementDto joined = acknowledgements.send(
                terminal, !yes, codes -> node.agreements().joinAgreement(request.acknowledge(codes)));
        Terminal.say(Wording.limits(joined));
        confirm(node, joined, columns);
        client.print(COLUMNS, List.of(joined));
        return ExitCode.OK;
    }

    @Command(description = "List your agreements, newest first.")
    void list(@Mixin Client client) throws IOException {
        print(client, client.connect().agreements().listAgreements().getItems());
    }

    @Command(description = "Move your own limits or your last day, or choose the columns that you share.")
    void change(
            @Parameters(paramLabel = "AGREEMENT", description = WHICH) String agreement,
            @Option(names = "--limit-bits", paramLabel = "BITS", description = LIMIT) @Nullable Long limit,
            @Mixin LimitOptions limits,
            @Mixin ColumnOptions columns,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        var change = limits.setOn(new AgreementChangeDto()).limitBits(limit).shareColumns(columns.titles());
        AgreementDto changed = node.agreements().changeAgreement(Names.agreement(node, agreement), change);
        confirm(node, changed, columns);
        print(client, List.of(changed));
    }

    @Command(description = SharingPreview.HELP)
    void sharing(
            @Parameters(paramLabel = "AGREEMENT", description = WHICH) String agreement,
            @Mixin SharingPreview tried,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.agreement(node, agreement);
        SharingPreview.print(
                client,
                node.agreementSharing()
                        .getAgreementSharing(id, tried.columns(), tried.shareLinkedNames, SharingPreview.MOST_RECORDS));
    }

    @Command(description = "Stop its running comparisons, and allow none until you resume it.")
    void pause(@Parameters(paramLabel = "AGREEMENT", description = WHICH) String agreement, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        print(client, List.of(node.agreements().pauseAgreement(Names.agreement(node, agreement))));
    }

    @Command(description = "End your own pause.")
    void resume(@Parameters(paramLabel = "AGREEMENT", description = WHICH) String agreement, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        print(client, List.of(node.agreements().resumeAgreement(Names.agreement(node, agreement))));
    }

    @Command(description = "Stop its running comparisons, and end it for good.")
    void revoke(@Parameters(paramLabel = "AGREEMENT", description = WHICH) String agreement, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        print(client, List.of(node.agreements().revokeAgreement(Names.agreement(node, agreement))));
    }

    private static void confirm(OwnNode node, AgreementDto agreement, ColumnOptions columns) {
        if (columns.titles() != null) {
            SharingPreview.confirm(node.agreementSharing().getAgreementSharing(agreement.getId(), null, null, 0));
        }
    }

    private static void print(Client client, List<AgreementDto> agreements) {
        for (AgreementDto agreement : agreements) {
            FailureDto refusal = agreement.getLastRefusal();
            if (refusal != null) {
                Terminal.say(agreement.getId() + ": The latest query was refused. " + refusal.getDetail());
            }
            FindingLines.cautions(agreement.getFindings())
                    .forEach(line -> Terminal.say(agreement.getId() + ": " + line));
        }
        client.print(COLUMNS, agreements);
    }
}
