package org.blindstrand.node.comparisons;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.blindstrand.node.receipts.PackedPairs;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.lang.Contract;

/** An encrypted column of a comparison, and the form that it is stored in. A value opens only in its own row and column. */
public final class Sealed<T> {
    public static final Sealed<Notes> NOTES = json("sealed_notes", Notes.class);
    public static final Sealed<String> DATASET_NAME = json("sealed_dataset_name", String.class);
    public static final Sealed<List<String>> OWN_NAMES = list("sealed_own_names", String[].class);
    public static final Sealed<List<String>> PARTNER_NAMES = list("sealed_partner_names", String[].class);
    public static final Sealed<Result> RESULT = pairs("sealed_result", "sealed_result");
    public static final Sealed<String> MASKED_RESULT = json("sealed_masked_result", String.class);
    public static final Sealed<Receipt.Signature> SIGNATURE = json("sealed_signature", Receipt.Signature.class);
    public static final Sealed<List<Receipt.Signature>> SIGNATURES =
            list("sealed_signatures", Receipt.Signature[].class);
    public static final Sealed<Integer> PAGED_PAIRS = new Sealed<>(
            "sealed_paged_pairs",
            "sealed_paged_pairs",
            count -> ByteBuffer.allocate(Integer.BYTES).putInt(count).array(),
            bytes -> ByteBuffer.wrap(bytes).getInt());

    /** A ciphertext's length would otherwise tell a yes from a no, and count the links. */
    private static final int LEAST_PAIRS = 32;

    private final String column;
    private final String place;
    private final Function<T, byte[]> encoder;
    private final Function<byte[], T> decoder;

    private Sealed(String column, String place, Function<T, byte[]> encoder, Function<byte[], T> decoder) {
        this.column = column;
        this.place = place;
        this.encoder = encoder;
        this.decoder = decoder;
    }

    public static Sealed<Result> page(int number) {
        return pairs("sealed_page", "page " + number);
    }

    @Contract("_, _, !null -> !null")
    public byte @Nullable [] seal(Vault vault, UUID comparison, @Nullable T value) {
        return value == null ? null : vault.seal(Vault.place(comparison, place), encoder.apply(value));
    }

    public Optional<T> open(Vault vault, UUID comparison, ResultSet row) throws SQLException {
        return Optional.ofNullable(row.getBytes(column))
                .map(bytes -> decoder.apply(vault.open(Vault.place(comparison, place), bytes)));
    }

    private static <T> Sealed<T> json(String column, Class<T> type) {
        return new Sealed<>(
                column, column, Json.MAPPER::writeValueAsBytes, bytes -> Json.MAPPER.readValue(bytes, type));
    }

    private static <T> Sealed<List<T>> list(String column, Class<T[]> type) {
        return new Sealed<>(
                column, column, Json.MAPPER::writeValueAsBytes, bytes -> List.of(Json.MAPPER.readValue(bytes, type)));
    }

    /** Each pair takes the same bytes, so neither the size nor the time to store it follows its value. */
    private static Sealed<Result> pairs(String column, String place) {
        return new Sealed<>(
                column,
                place,
                result -> PackedPairs.toBytes(
                        result.pairs(), roomFor(result.pairs().size())),
                bytes -> new Result(PackedPairs.fromBytes(bytes)));
    }

    /** The next power of two, but no more than a page has. */
    private static int roomFor(int pairs) {
        int power = Integer.highestOneBit(2 * Math.max(LEAST_PAIRS, pairs) - 1);
        return Math.max(pairs, Math.min(power, Result.PAGE));
    }
}
