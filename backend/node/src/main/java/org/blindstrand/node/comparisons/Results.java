package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Revealed;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The only reader of stored results. How long a read takes depends on the result, which the partner may not be due. So no code may
 * come here while it holds a connection to a partner, or from a listener, whose commit a partner can see. {@code ResultTimingTest}
 * follows every call to hold that.
 */
@Component
public record Results(JdbcClient db, Vault vault, ResultPages pages) {
    /** Without what the partner added to it. Empty unless the comparison has succeeded. */
    public Optional<Success> success(UUID id) {
        return db.sql(
                        "select sealed_result, sealed_paged_pairs, stats, sealed_masked_result from comparisons where id = ? and state = 'succeeded'")
                .param(id)
                .query((row, _) -> new Success(
                        result(id, row),
                        Json.MAPPER.readValue(row.getString("stats"), Success.Stats.class),
                        null,
                        List.of(),
                        Sealed.MASKED_RESULT.open(vault, id, row).orElse(null)))
                .optional();
    }

    /** As the API gives it: a yes-or-no result has its noes too. Earlier releases stored them. */
    Optional<Result> withNoes(UUID id) {
        return of(id).flatMap(stored -> db.sql(
                        "select terms, cardinality(proposer_lengths), cardinality(responder_lengths) from comparisons where id = ?")
                .param(id)
                .query((row, _) -> stored.pairs().size() < (long) row.getInt(2) * row.getInt(3)
                                && JsonTree.parseTerms(row.getString(1)).revealed() == Revealed.WITHIN
                        ? new Result(new AllVerdicts(stored.pairs(), row.getInt(2), row.getInt(3)))
                        : stored)
                .optional());
    }

    /** As it is stored. Empty also if this lab is due none. */
    public Optional<Result> of(UUID id) {
        return success(id).map(Success::result);
    }

    /** Empty if the nodes have not both signed. */
    Optional<Receipt> receipt(UUID id) {
        return db.sql(
                        "select sealed_signatures, sealed_result, sealed_paged_pairs from comparisons where id = ? and sealed_signatures is not null")
                .param(id)
                .query((row, _) ->
                        new Receipt(Sealed.SIGNATURES.open(vault, id, row).orElseThrow(), result(id, row)))
                .optional();
    }

    private @Nullable Result result(UUID id, ResultSet row) throws SQLException {
        return Sealed.PAGED_PAIRS
                .open(vault, id, row)
                .map(pairs -> pages.read(id, pairs))
                .orElse(Sealed.RESULT.open(vault, id, row).orElse(null));
    }
}
