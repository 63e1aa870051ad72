package org.blindstrand.node.comparisons;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.PairResult;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.ReceiptDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.SchemeDto;
import org.blindstrand.node.api.StatsDto;
import org.jspecify.annotations.Nullable;

/** How a comparison came out. A side that is due nothing has no result. */
public record Success(
        @Nullable ResultDto result,
        StatsDto stats,
        @Nullable ReceiptDto receipt,
        List<String> partnerRecordNames,
        @Nullable String maskedResult) {
    public static Success of(Outcome outcome, Duration time) {
        return new Success(
                outcome.result()
                        .map(pairs -> new ResultDto(
                                pairs.stream().map(Success::describe).toList()))
                        .orElse(null),
                new StatsDto(
                        outcome.bytes(),
                        time.toMillis() / 1000.0,
                        SchemeDto.fromValue(outcome.scheme().toString())),
                null,
                List.of(),
                outcome.maskedResult().isEmpty() ? null : encode(outcome.maskedResult()));
    }

    private static String encode(List<Long> words) {
        ByteBuffer bytes = ByteBuffer.allocate(words.size() * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.forEach(bytes::putLong);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
    }

    private static PairResultDto describe(PairResult pair) {
        return new PairResultDto(pair.proposer(), pair.responder())
                .value(pair.value())
                .within(pair.within())
                .sites(pair.sites());
    }
}
