package org.blindstrand.node.comparisons;

import java.util.List;
import org.blindstrand.engine.PairResult;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.receipts.PackedPairs;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.RequestBodies;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.module.SimpleModule;

/** The result in a receipt that is sent to be checked. Its pairs are packed as they arrive, as there can be millions. */
final class SentResultView extends ResultDto {
    private final PackedPairs packed = new PackedPairs();

    private SentResultView() {
        super(List.of());
    }

    Result whole() {
        return new Result(packed);
    }

    @Component("largeBodies")
    static final class Readers extends SimpleModule {
        private static final long serialVersionUID = 1L;

        Readers() {
            addDeserializer(ResultDto.class, new Reader());
        }
    }

    private static final class Reader extends ValueDeserializer<ResultDto> {
        /** Each pair lets the body be longer by its own bytes, up to so many. That leaves room for indentation. */
        private static final int MOST_PAIR_BYTES = 256;

        @Override
        public ResultDto deserialize(JsonParser json, DeserializationContext context) {
            var result = new SentResultView();
            boolean hasPairs = false;
            require(json.hasToken(JsonToken.START_OBJECT));
            for (String field = json.nextName(); field != null; field = json.nextName()) {
                JsonToken value = json.nextToken();
                switch (field) {
                    case "pairs" -> {
                        require(value == JsonToken.START_ARRAY);
                        readPairs(json, context, result.packed);
                        hasPairs = true;
                    }
                    case "total", "next" -> require(value.isScalarValue());
                    default -> throw UnrecognizedPropertyException.from(json, ResultDto.class, field, List.of());
                }
            }
            require(hasPairs);
            return result;
        }

        private static void readPairs(JsonParser json, DeserializationContext context, PackedPairs pairs) {
            long before = json.currentLocation().getByteOffset();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                PairResultDto pair =
                        json.hasToken(JsonToken.START_OBJECT) ? context.readValue(json, PairResultDto.class) : null;
                if (pair == null) {
                    throw neverSigned();
                } else if (pairs.size() == PackedPairs.MOST) {
                    throw new Problem(
                            ErrorCode.TOO_LARGE,
                            "This node checks receipts of up to " + PackedPairs.MOST
                                    + " pairs. A node with a larger heap checks more.");
                } else if (pair.getProposer() == null || pair.getResponder() == null) {
                    throw Problem.invalidRequest(
                            "`result.pairs[" + pairs.size() + "]` needs a `proposer` and a `responder`.");
                }
                try {
                    pairs.add(new PairResult(
                            pair.getProposer(),
                            pair.getResponder(),
                            pair.getValue(),
                            pair.getWithin(),
                            pair.getSites()));
                } catch (ArithmeticException _) {
                    throw neverSigned();
                }
                long after = json.currentLocation().getByteOffset();
                RequestBodies.allowMore(Math.min(MOST_PAIR_BYTES, after - before));
                before = after;
            }
        }

        private static Problem neverSigned() {
            return new Problem(ErrorCode.INVALID_RECEIPT, "The result is not the one that a node signed.");
        }

        private static void require(boolean isWellFormed) {
            if (!isWellFormed) {
                throw Problem.invalidRequest("`result` is malformed.");
            }
        }
    }
}
