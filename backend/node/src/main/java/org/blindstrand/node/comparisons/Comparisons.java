package org.blindstrand.node.comparisons;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PlanDto;
import org.blindstrand.node.api.ProgressDto;
import org.blindstrand.node.api.ReceiptSignatureDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.node.events.ComparisonEvents;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads comparisons. {@link Transitions} changes them. */
@Component
public class Comparisons {
    private static final String SELECT =
            "select c.*, g.sealed_link from comparisons c left join guest_parts g on g.comparison_id = c.id where ";

    /** A peer can make this node read these as often as it likes, so it could time the reading of a result among them. */
    private static final String SELECT_FOR_PEERS = """
            select id, owner_id, role, state, terms, sealed_invitation, invited_fingerprint, expires_at, dataset_id, selection,
                record_names, share_names, partner_fingerprint, proposer_lengths, facts, suite
            from comparisons where id = ? and\s""";

    /** In case the event was lost in an outage. */
    private static final Duration RECHECK = Duration.ofSeconds(3);

    private final JdbcClient db;
    private final Vault vault;
    private final ComparisonEvents events;
    private final Partners partners;

    Comparisons(JdbcClient db, Vault vault, ComparisonEvents events, Partners partners) {
        this.db = db;
        this.vault = vault;
        this.events = events;
        this.partners = partners;
    }

    public Optional<Proposal> findProposal(UUID id) {
        return db.sql(SELECT_FOR_PEERS + "role = 'proposer'")
                .param(id)
                .query((row, _) -> new Proposal(
                        id,
                        row.getObject("owner_id", UUID.class),
                        ComparisonStateDto.fromValue(row.getString("state")),
                        row.getObject("dataset_id", UUID.class),
                        row.getString("terms"),
                        Columns.integers(row, "proposer_lengths"),
                        parsedInvitation(row),
                        row.getObject("expires_at", OffsetDateTime.class).toInstant(),
                        row.getString("invited_fingerprint"),
                        row.getString("partner_fingerprint"),
                        suite(row)))
                .optional();
    }

    public ComparisonDto get(UUID owner, UUID id) {
        ComparisonDto comparison = db.sql(SELECT + "c.owner_id = ? and c.id = ?")
                .params(owner, id)
                .query((row, _) -> describe(row))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
        LabDto partner = comparison.getPartner();
        PartnerStandingDto then = comparison.getPartnerStanding();
        return partner == null || then == null
                ? comparison
                : comparison.partnerStanding(partners.standingSince(partner, then));
    }

    /** Empty if this lab brings its whole dataset, or none. */
    public Optional<SelectionDto> selection(UUID id) {
        return db.sql("select selection::text from comparisons where id = ? and selection is not null")
                .param(id)
                .query(String.class)
                .optional()
                .map(text -> Json.MAPPER.readValue(text, SelectionDto.class));
    }

    public Optional<AcceptedComparison> findAccepted(UUID id) {
        return db.sql(SELECT_FOR_PEERS + "facts is not null")
                .param(id)
                .query((row, _) -> comparison(row))
                .optional();
    }

    public long countRunning() {
        return db.sql("select count(*) from comparisons where state = 'running'")
                .query(Long.class)
                .single();
    }

    public boolean isRunning(UUID id) {
        return db.sql("select exists (select from comparisons where id = ? and state = 'running')")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** Whether it is running, or has succeeded without a receipt. */
    public boolean awaitsReceipt(UUID id) {
        return db.sql(
                        "select exists (select from comparisons where id = ? and state in ('running', 'succeeded') and receipt is null)")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** This node's own for the receipt, once it has been made. */
    public Optional<ReceiptSignatureDto> signature(UUID id) {
        return db.sql("select signature::text from comparisons where id = ? and state in ('running', 'succeeded')")
                .param(id)
                .query(String.class)
                .optional()
                .map(text -> Json.MAPPER.readValue(text, ReceiptSignatureDto.class));
    }

    /** Without what the partner added to it. */
    public Optional<Success> success(UUID id) {
        return db.sql("select result, stats, masked_result from comparisons where id = ? and state = 'succeeded'")
                .param(id)
                .query((row, _) -> new Success(
                        json(row, "result", ResultDto.class),
                        Objects.requireNonNull(json(row, "stats", StatsDto.class)),
                        null,
                        List.of(),
                        row.getString("masked_result")))
                .optional();
    }

    public Optional<Ending> ending(UUID id) {
        return db.sql("select error_code from comparisons where id = ? and error_code is not null")
                .param(id)
                .query((row, _) -> Ending.ofCode(row.getString("error_code")))
                .optional();
    }

    /** The comparison as soon as it has ended, or as it stands when patience runs out. */
    public ComparisonDto awaitEnd(UUID owner, UUID id, Duration patience) {
        var ended = new CountDownLatch(1);
        try (var _ = events.subscribe(owner, event -> {
            if (event.getComparisonId().equals(id) && isFinal(event.getState())) {
                ended.countDown();
            }
        })) {
            long deadline = System.nanoTime() + patience.toNanos();
            do {
                ComparisonDto comparison = get(owner, id);
                if (deadline - System.nanoTime() <= 0 || isFinal(comparison.getState())) {
                    return comparison;
                }
            } while (!ended.await(Math.min(deadline - System.nanoTime(), RECHECK.toNanos()), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return get(owner, id);
    }

    private static boolean isFinal(ComparisonStateDto state) {
        return state != ComparisonStateDto.INVITED && state != ComparisonStateDto.RUNNING;
    }

    private ComparisonDto describe(ResultSet row) throws SQLException {
        var state = ComparisonStateDto.fromValue(row.getString("state"));
        String partner = row.getString("partner_fingerprint");
        String error = row.getString("error_code");
        List<Integer> responderLengths = Columns.integers(row, "responder_lengths");
        List<String> recordNames = Columns.texts(row, "record_names");
        List<String> partnerNames = Columns.texts(row, "partner_record_names");
        byte[] link = row.getBytes("sealed_link");
        return new ComparisonDto(
                        row.getObject("id", UUID.class),
                        RoleDto.fromValue(row.getString("role")),
                        state,
                        Json.MAPPER.readValue(row.getString("terms"), JsonTree.class),
                        progress(row),
                        row.getObject("created_at", OffsetDateTime.class))
                .datasetId(row.getObject("dataset_id", UUID.class))
                .datasetName(row.getString("dataset_name"))
                .selection(json(row, "selection", SelectionDto.class))
                .recordNames(recordNames.isEmpty() ? null : recordNames)
                .shareNames(row.getBoolean("share_names"))
                .partnerRecordNames(partnerNames.isEmpty() ? null : partnerNames)
                .partnerStanding(json(row, "partner_standing", PartnerStandingDto.class))
                .hasReceipt(row.getString("receipt") != null)
                .partner(partner == null ? null : new LabDto(row.getString("partner_name"), partner))
                .proposerLengths(Columns.integers(row, "proposer_lengths"))
                .responderLengths(responderLengths.isEmpty() ? null : responderLengths)
                .suite(row.getString("facts") == null ? null : row.getInt("suite"))
                .hasEvidence(row.getBytes("evidence") != null)
                .invitation(state == ComparisonStateDto.INVITED && link == null ? invitation(row) : null)
                .guestLink(
                        state == ComparisonStateDto.INVITED && link != null
                                ? new String(vault.open(row.getObject("id", UUID.class), link), US_ASCII)
                                : null)
                .plan(json(row, "plan", PlanDto.class))
                .result(json(row, "result", ResultDto.class))
                .stats(json(row, "stats", StatsDto.class))
                .error(error == null ? null : new FailureDto(error, row.getString("error_detail")))
                .notices(Columns.texts(row, "notices"))
                .expiresAt(row.getObject("expires_at", OffsetDateTime.class));
    }

    private AcceptedComparison comparison(ResultSet row) throws SQLException {
        return new AcceptedComparison(
                row.getObject("id", UUID.class),
                row.getObject("owner_id", UUID.class),
                Role.valueOf(row.getString("role").toUpperCase(Locale.ROOT)),
                row.getObject("dataset_id", UUID.class),
                json(row, "selection", SelectionDto.class),
                row.getBoolean("share_names") ? Columns.texts(row, "record_names") : List.of(),
                Objects.requireNonNull(json(row, "facts", Facts.class)),
                suite(row),
                parsedInvitation(row));
    }

    private static Suite suite(ResultSet row) throws SQLException {
        return Suite.of(row.getInt("suite"))
                .orElseThrow(() -> new IllegalStateException("A newer release agreed to this comparison"));
    }

    private Invitation parsedInvitation(ResultSet row) throws SQLException {
        try {
            return Invitation.parse(invitation(row));
        } catch (RefusedException e) {
            throw new IllegalStateException("Only whole invitations are stored", e);
        }
    }

    static ProgressDto progress(ResultSet row) throws SQLException {
        boolean running = row.getString("state").equals("running");
        return new ProgressDto(row.getLong("bytes"), row.getLong("total_bytes"))
                .stage(running ? ProgressDto.StageEnum.fromValue(row.getString("stage")) : null);
    }

    private String invitation(ResultSet row) throws SQLException {
        return new String(vault.open(row.getObject("id", UUID.class), row.getBytes("sealed_invitation")), US_ASCII);
    }

    private static <T> @Nullable T json(ResultSet row, String column, Class<T> type) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : Json.MAPPER.readValue(text, type);
    }
}
