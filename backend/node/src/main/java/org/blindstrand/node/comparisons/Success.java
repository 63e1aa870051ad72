package org.blindstrand.node.comparisons;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Outcome;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.jspecify.annotations.Nullable;

/** How a comparison came out. A side that is due nothing has no result. */
public record Success(
        @Nullable Result result,
        Stats stats,
        @Nullable Receipt receipt,
        List<String> partnerRecordNames,
        @Nullable String maskedResult) {
    /** Release 1 stored no method. */
    public record Stats(
            long bytes,
            double seconds,
            String scheme,
            @Nullable String method) {}

    public static Success of(Outcome outcome, Method method, Duration time) {
        return new Success(
                outcome.result().map(Result::new).orElse(null),
                new Stats(
                        outcome.bytes(),
                        time.toMillis() / 1000.0,
                        outcome.scheme().toString(),
                        method.toString()),
                null,
                List.of(),
                outcome.maskedResult().isEmpty() ? null : encode(outcome.maskedResult()));
    }

    public Success withResult(Result same) {
        return new Success(
                same,
                stats,
                receipt == null ? null : new Receipt(receipt.signatures(), same),
                partnerRecordNames,
                maskedResult);
    }

    private static String encode(List<Long> words) {
        ByteBuffer bytes = ByteBuffer.allocate(words.size() * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.forEach(bytes::putLong);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
    }
}
