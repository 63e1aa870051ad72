package org.blindstrand.engine.mpc.products;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Pins;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("security")
class TableSumsTest {
    private static final List<PairTable> TABLES = List.of(
            new PairTable(4, (a, b) -> a == 3 || b == 3 ? 0 : (a - b) * (a - b)),
            new PairTable(4, (a, b) -> a > b ? 1 : 0));

    /** The longest records take several chunks. */
    @ParameterizedTest
    @CsvSource({
        "EXTENDED, 3, 1, 1, 0",
        "EXTENDED, 8, 70, 3, 500",
        "SILENT, 4, 5, 33, 97",
        "EXTENDED, 5, 2, 2, 1",
        "SILENT, 3, 40, 41, 1300"
    })
    void theSharesAddUpAndCostWhatWasPlanned(Transfers.Kind kind, int laneBits, int rows, int columns, int sites)
            throws Exception {
        Random random = new Random(sites);
        var sums = new TableSums(TABLES, rows, columns, sites, laneBits, kind);
        List<byte[]> ours = records(rows, sites, () -> random.nextInt(4));
        List<byte[]> theirs = records(columns, sites, () -> random.nextInt(4));
        Map<Role, long[][]> shares = new ConcurrentHashMap<>();
        Map<Role, byte[]> sent = run(sums, ours, theirs, shares);

        for (int which = 0; which < TABLES.size(); which++) {
            PairTable table = TABLES.get(which);
            for (int pair = 0; pair < rows * columns; pair++) {
                byte[] a = ours.get(pair / columns);
                byte[] b = theirs.get(pair % columns);
                long joined = shares.get(Role.PROPOSER)[which][pair] + shares.get(Role.RESPONDER)[which][pair];
                assertThat(joined & ((1L << sums.totals().get(which).shareBits()) - 1))
                        .isEqualTo(IntStream.range(0, sites)
                                .map(site -> table.entry(a[site], b[site]))
                                .sum());
            }
        }
        assertThat(sent.get(Role.PROPOSER)).hasSize((int) sums.cost().fromProposer());
        assertThat(sent.get(Role.RESPONDER)).hasSize((int) sums.cost().fromResponder());
    }

    /** The records are all alike, so any trace of them would be a bias or a repeat. Lanes of 4 bits fill their words. */
    @ParameterizedTest
    @EnumSource
    void allThatASideSeesIsUniform(Transfers.Kind kind) throws Exception {
        var sums = new TableSums(TABLES.subList(1, 2), 64, 32, 300, 4, kind);
        for (int symbol : new int[] {0, 2}) {
            Map<Role, long[][]> shares = new ConcurrentHashMap<>();
            Map<Role, byte[]> sent = run(sums, records(64, 300, () -> symbol), records(32, 300, () -> 1), shares);

            for (Role role : Role.values()) {
                Views.assertEndsUniform(sent.get(role), role == Role.PROPOSER ? 1_000_000 : 14_000);
                int width = sums.totals().getLast().shareBits();
                for (int bit = 0; bit < width; bit++) {
                    int place = bit;
                    assertThat(LongStream.of(shares.get(role)[0])
                                    .map(share -> (share >>> place) & 1)
                                    .sum())
                            .isBetween(870L, 1178L);
                }
            }
        }
    }

    /** If one pad served two words, or two transfers, their corrections would be equal here. */
    @Test
    void noPadServesTwice() throws Exception {
        var sums = new TableSums(TABLES.subList(1, 2), 64, 2, 300, 4, Transfers.Kind.EXTENDED);
        byte[] sent = run(sums, records(64, 300, () -> 2), records(2, 300, () -> 1), new ConcurrentHashMap<>())
                .get(Role.PROPOSER);

        assertThat(IntStream.rangeClosed(0, sent.length - Long.BYTES).mapToObj(at -> Bytes.get(sent, at)))
                .doesNotHaveDuplicates();
    }

    /** The offset is all that is drawn a word at a time. It shows only in the sender's choices among the base transfers. */
    @Test
    void theOffsetComesFromTheSendersGenerator() throws IOException {
        assertThat(sentWithWordsOf(2)).isEqualTo(sentWithWordsOf(2)).isNotEqualTo(sentWithWordsOf(4));
    }

    private static byte[] sentWithWordsOf(long word) throws IOException {
        var sums = new TableSums(TABLES, 1, 1, 1, 4, Transfers.Kind.EXTENDED);
        return Views.sent((role, channel) -> {
                    SecureRandom seeded = Pins.seeded(role.name());
                    var random = new SecureRandom() {
                        @Override
                        public void nextBytes(byte[] bytes) {
                            seeded.nextBytes(bytes);
                        }

                        @Override
                        public long nextLong() {
                            return word;
                        }
                    };
                    try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                        sums.shares(
                                new Run(role, link, random, Signatures.NONE, new byte[1], _ -> {}),
                                records(1, 1, () -> 0));
                        link.flush();
                    }
                })
                .get(Role.PROPOSER);
    }

    private static Map<Role, byte[]> run(
            TableSums sums, List<byte[]> ours, List<byte[]> theirs, Map<Role, long[][]> shares) throws IOException {
        return Views.sent((role, channel) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var run = new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[1], _ -> {});
                Totals.Shares own = sums.shares(run, role == Role.PROPOSER ? ours : theirs);
                shares.put(
                        role,
                        IntStream.range(0, sums.tables().size())
                                .mapToObj(total -> own.of(total, 0, ours.size() * theirs.size()))
                                .toArray(long[][]::new));
                link.flush();
            }
        });
    }

    private static List<byte[]> records(int count, int sites, IntSupplier symbol) {
        return Stream.generate(() -> {
                    byte[] record = new byte[sites];
                    IntStream.range(0, sites).forEach(site -> record[site] = (byte) symbol.getAsInt());
                    return record;
                })
                .limit(count)
                .toList();
    }
}
