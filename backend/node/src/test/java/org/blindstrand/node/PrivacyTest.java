package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;
import static org.blindstrand.node.TwoLabs.bases;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.OperatorAccess;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.receipts.ReceiptSigner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class PrivacyTest {
    private static final String OURS = bases(21, 60);
    private static final String THEIRS = bases(22, 60);

    @Test
    void noSequenceOrSecretIsLoggedOrStoredInClear(CapturedOutput output) throws IOException {
        LoggingSystem logging = ALPHA.bean(LoggingSystem.class);
        logging.setLogLevel(LoggingSystem.ROOT_LOGGER_NAME, LogLevel.DEBUG);
        String link = ALPHA.bean(OperatorAccess.class).newSignInLink().toString();
        JsonNode proposed;
        JsonNode accepted;
        try {
            proposed = ALPHA.propose(">alpha-patient\n" + OURS, Map.of());
            BETA.accept(invitation(proposed), ">beta-patient\n" + THEIRS + "E").expectProblem(422, "invalid-symbol");
            accepted = BETA.accept(invitation(proposed), ">beta-patient\n" + THEIRS)
                    .expect(201);
            ALPHA.ended(proposed, "succeeded");
            BETA.ended(accepted, "succeeded");
        } finally {
            logging.setLogLevel(LoggingSystem.ROOT_LOGGER_NAME, LogLevel.WARN);
        }

        String logs = output.getAll() + Files.readString(ALPHA.folder.resolve("postgres.log")) + TestDatabase.log(BETA);
        String alphaRows = allRows(ALPHA);
        String betaRows = allRows(BETA);
        String everything = logs + alphaRows + betaRows;
        assertThat(Traces.ofBases(OURS, everything)).isEmpty();
        assertThat(Traces.ofBases(THEIRS, everything)).isEmpty();
        for (String secret : List.of(
                invitation(proposed).substring(0, 60),
                Invitation.parse(invitation(proposed)).secret(),
                ALPHA.token,
                BETA.token,
                link.substring(link.indexOf('=') + 1))) {
            assertThat(Traces.ofSecret(secret, everything)).isEmpty();
        }
        assertThat(logs).contains("DEBUG").doesNotContain("-patient");
        assertThat(alphaRows + betaRows).contains(TestNode.id(proposed)).doesNotContain("-patient");
    }

    /** {@link TracesTest} has every form. This shows that a row of bytes reaches the search in one of them. */
    @Test
    void theSearchFindsCodesInARow() {
        byte[] codes = new byte[OURS.length()];
        IntStream.range(0, codes.length).forEach(i -> codes[i] = (byte) "ACGT".indexOf(OURS.charAt(i)));

        String row = ALPHA.db()
                .sql("select t::text from (select ?::bytea) t")
                .param(codes)
                .query(String.class)
                .single();

        assertThat(Traces.ofBases(OURS, row)).contains("codes in hex");
    }

    @Test
    void aResponderReceivesNoNameNoticeOrSymbols() throws IOException {
        JsonNode proposed = ALPHA.propose(">alpha-patient\n--" + OURS, Map.of());
        Invitation invitation = Invitation.parse(invitation(proposed));
        var received = new ByteArrayOutputStream();
        try (var preview = new Recorder(dial(invitation), received);
                var accept = new Recorder(dial(invitation), received);
                var run = new Recorder(dial(invitation), received);
                var end = new Recorder(dial(invitation), received)) {
            Wire.ask(preview, Request.of(invitation, new Request.Preview()), Reply.Offered.class);
            Wire.ask(accept, Request.of(invitation, Acceptances.of(proposed, List.of(60))), Reply.Ok.class);
            Wire.ask(run, Request.of(invitation, new Request.Compute(0)), Reply.Ok.class);
            Terms terms = Terms.parse(Map.of());
            Outcome outcome = Party.run(
                    Plan.of(terms, new int[] {60}, new int[] {60}),
                    Role.RESPONDER,
                    List.of(terms.encode(THEIRS.getBytes(US_ASCII))),
                    run,
                    Duration.ofMinutes(1),
                    (_, _) -> {});
            Wire.ask(end, Request.of(invitation, new Request.Conclude()), Reply.Ok.class);
            var facts = new Facts(
                    invitation.comparisonId(),
                    new Lab("Alpha lab", ALPHA.fingerprint()),
                    new Lab("Beta lab", BETA.fingerprint()),
                    terms.canonical(),
                    List.of(60),
                    List.of(60));
            ReceiptSigner signer = BETA.bean(ReceiptSigner.class);
            signer.send(
                    end,
                    signer.sign(
                            Role.RESPONDER,
                            facts,
                            Success.of(outcome, Method.GARBLING, Duration.ZERO).result()),
                    true);
            assertThat(signer.receive(end).role()).isEqualTo(Role.PROPOSER);
            RecordNames.send(end, List.of());
            assertThat(RecordNames.receive(end, 1)).isEmpty();
        }

        ALPHA.ended(proposed, "succeeded");
        assertThat(Traces.ofBases(OURS, received.toString(ISO_8859_1))).isEmpty();
        assertThat(received.toString(ISO_8859_1))
                .contains("Alpha lab")
                .doesNotContain(
                        "patient",
                        "dropped",
                        OURS.substring(0, 12),
                        proposed.get("datasetId").asString());
    }

    private static PeerConnection dial(Invitation invitation) throws IOException {
        return BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer());
    }

    private static String allRows(TestNode node) {
        var rows = new StringBuilder();
        for (String table : node.db()
                .sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()) {
            rows.append(node.db()
                    .sql("select t::text from " + table + " t")
                    .query(String.class)
                    .list());
        }
        return rows.toString();
    }

    private record Recorder(ByteChannel channel, ByteArrayOutputStream received) implements ByteChannel {
        @Override
        public int read(ByteBuffer into) throws IOException {
            int start = into.position();
            int count = channel.read(into);
            for (int i = 0; i < count; i++) {
                received.write(into.get(start + i));
            }
            return count;
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            return channel.write(from);
        }

        @Override
        public boolean isOpen() {
            return channel.isOpen();
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }
}
