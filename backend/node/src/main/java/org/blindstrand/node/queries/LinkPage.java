package org.blindstrand.node.queries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.PairResult;
import org.jspecify.annotations.Nullable;

/**
 * The links of one comparison, packed, by this lab's record and then the partner's. It never changes: withdrawals and names are
 * looked up when it is read.
 */
public final class LinkPage {
    private static final int INTS_A_LINK = 4;
    private static final int NONE = -1;

    /** For each link: the number of this lab's record, the partner's index in the comparison, which of the values it has, and the sites. */
    private final int[] links;

    private final List<BigDecimal> values;

    private LinkPage(int[] links, List<BigDecimal> values) {
        this.links = links;
        this.values = values;
    }

    static LinkPage of(Stream<PairResult> pairs, ToIntFunction<PairResult> record, ToIntFunction<PairResult> partner) {
        Map<String, Integer> values = new LinkedHashMap<>();
        int[] links = pairs.map(pair -> new int[] {
                    record.applyAsInt(pair),
                    partner.applyAsInt(pair),
                    pair.value() == null
                            ? NONE
                            : values.computeIfAbsent(pair.value().toString(), _ -> values.size()),
                    Objects.requireNonNullElse(pair.sites(), NONE)
                })
                .sorted(Arrays::compare)
                .flatMapToInt(Arrays::stream)
                .toArray();
        return new LinkPage(links, values.keySet().stream().map(BigDecimal::new).toList());
    }

    static LinkPage parse(byte[] bytes) {
        var buffer = ByteBuffer.wrap(bytes);
        int[] links = new int[buffer.getInt()];
        buffer.asIntBuffer().get(links);
        int text = Integer.BYTES * (1 + links.length);
        return new LinkPage(
                links,
                new String(bytes, text, bytes.length - text, UTF_8)
                        .lines()
                        .map(BigDecimal::new)
                        .toList());
    }

    byte[] bytes() {
        byte[] text = values.stream()
                .map(BigDecimal::toString)
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
        var buffer = ByteBuffer.allocate(Integer.BYTES * (1 + links.length) + text.length)
                .putInt(links.length);
        buffer.asIntBuffer().put(links);
        return buffer.put(buffer.capacity() - text.length, text).array();
    }

    int size() {
        return links.length / INTS_A_LINK;
    }

    /** The index in this lab's dataset. */
    public int record(int link) {
        return links[INTS_A_LINK * link];
    }

    int partnerIndex(int link) {
        return links[INTS_A_LINK * link + 1];
    }

    public @Nullable BigDecimal value(int link) {
        int value = links[INTS_A_LINK * link + 2];
        return value == NONE ? null : values.get(value);
    }

    @Nullable
    Integer sites(int link) {
        int sites = links[INTS_A_LINK * link + 3];
        return sites == NONE ? null : sites;
    }
}
