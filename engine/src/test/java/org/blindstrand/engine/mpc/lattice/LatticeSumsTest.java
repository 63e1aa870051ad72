package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class LatticeSumsTest {
    /** Symbols 4 and 5 are no bases. */
    private static final int UNKNOWN = 4;

    private static final byte[] SYMBOLS = {0, 1, 2, 3, UNKNOWN};

    private static final PairTable DISTANCE = new PairTable(6, (a, b) -> a < 4 && b < 4 && a != b ? 1 : 0);
    private static final PairTable SITES = new PairTable(6, (a, b) -> a < 4 && b < 4 ? 1 : 0);
    private static final PairTable HAMMING = new PairTable(6, (a, b) -> a == b ? 0 : 1);

    /** It is not symmetric, and takes a modulus of over 32 bits. */
    private static final PairTable WIDE = new PairTable(6, (a, b) -> a == 0 && b == 0 ? 3000 : 400 * a + 7 * b);

    private final Random random = new Random(1);

    /** The first records have one symbol throughout, which gives each total's extremes. */
    @ParameterizedTest
    @CsvSource({
        "PROPOSER, 3, 70, 1023",
        "RESPONDER, 5, 18, 2048",
        "PROPOSER, 2, 3, 40000",
        "RESPONDER, 2, 515, 3",
        "PROPOSER, 1, 1, 0"
    })
    void denseTotalsAreExact(Role encryptor, int rows, int columns, int sites) throws IOException {
        List<PairTable> tables = List.of(DISTANCE, SITES, HAMMING, WIDE, new PairTable(6, (a, _) -> a % 2));
        List<byte[]> ours = dense(rows, sites);
        List<byte[]> theirs = dense(columns, sites);
        var sums = new LatticeSums<>(Summands.dense(tables, sites), rows, columns, encryptor, 1000);

        assertTotals(Exchange.of(sums, ours, theirs, 1), tables, ours, theirs);
    }

    @ParameterizedTest
    @CsvSource({
        "PROPOSER, 6, 70, 5000, 16, true",
        "RESPONDER, 7, 6, 3000, 1023, false",
        "PROPOSER, 5, 5, 9, 9, true",
        "RESPONDER, 5, 4, 25000, 6, true"
    })
    void sparseTotalsAreExact(Role encryptor, int rows, int columns, int sites, int bound, boolean rotates)
            throws IOException {
        List<PairTable> tables = List.of(DISTANCE, SITES, HAMMING, WIDE);
        byte[] reference = bases(sites);
        List<byte[]> ours = near(reference, rows, bound, true);
        List<byte[]> theirs = near(reference, columns, bound, false);
        var sums = new LatticeSums<>(Summands.sparse(tables, sites, SYMBOLS, bound), rows, columns, encryptor, 1000);
        Exchange exchange = Exchange.of(sums, sparse(reference, ours, bound), sparse(reference, theirs, bound), 1);

        assertThat(sums.layout(3).rotates).isEqualTo(rotates);
        assertThat(sums.totals().getFirst().most()).isEqualTo(Math.min(sites, 2 * bound));
        assertTotals(exchange, tables, ours, theirs);
    }

    @Test
    void everyRecordTakesTheSameSteps() {
        byte[] reference = bases(5000);
        var vectors = new SparseVectors(DISTANCE, Role.PROPOSER, 5000, SYMBOLS, 100);
        var weights = new Weights(200);
        for (SparseRecord record : sparse(reference, near(reference, 12, 100, true), 100)) {
            weights.load(vectors, List.of(record), 0, vectors.sites());

            assertThat(weights.perRecord()).isEqualTo(104);
            assertThat(record.marks).hasSize(101);
        }
    }

    /** Decoys that were alike would meet in the cache, and so be quicker than some lab's records. */
    @Test
    void decoysAreUnlikeEachOther() {
        byte[] reference = bases(4000);
        List<byte[]> sparse = decoysOf(
                        new SparseVectors(DISTANCE, Role.PROPOSER, 4000, SYMBOLS, 100),
                        sparse(reference, List.of(reference), 100).getFirst())
                .stream()
                .map(SparseRecord::dense)
                .toList();

        assertThat(IntStream.range(0, 4000)
                        .filter(site -> sparse.stream().allMatch(one -> one[site] != reference[site])))
                .hasSizeLessThan(20);
        assertThat(decoysOf(new DenseVectors(DISTANCE, Role.PROPOSER, 4000, 1, 0xFF), reference))
                .map(ByteBuffer::wrap)
                .doesNotHaveDuplicates();
        assertThat(decoysOf(new AlleleVectors(500, new AlleleHashing(2, 4), new byte[16]), reference))
                .map(ByteBuffer::wrap)
                .doesNotHaveDuplicates();
    }

    private static <R> List<R> decoysOf(Vectors<R> vectors, R like) {
        var run = new Run(
                Role.RESPONDER, null, Exchange.random(Role.RESPONDER, 1), Signatures.NONE, new byte[1], _ -> {});
        return new Product<>(run, new Layout(vectors, 1, 2, 2), vectors, List.of(like, like), new byte[32], true)
                .decoys();
    }

    @Test
    void aRecordReadsBackAsItsGenome() {
        byte[] reference = bases(40_000);
        List<byte[]> genomes = near(reference, 20, 9, false);
        assertThat(sparse(reference, genomes, 9)).map(SparseRecord::dense).containsExactlyElementsOf(genomes);
    }

    @Test
    void aRecordThatDoesNotFitIsRefused() {
        var reference = new SparseRecord.Reference(new byte[20], SYMBOLS);
        int[] none = {};
        for (Supplier<SparseRecord> record : List.<Supplier<SparseRecord>>of(
                () -> new SparseRecord(reference, new int[] {1, 2}, new byte[2], new int[] {5, 6}, 3),
                () -> new SparseRecord(reference, new int[] {2, 1}, new byte[2], none, 3),
                () -> new SparseRecord(reference, new int[] {20}, new byte[1], none, 3),
                () -> new SparseRecord(reference, new int[] {-1}, new byte[1], none, 3),
                () -> new SparseRecord(reference, new int[] {3}, new byte[] {4}, none, 3),
                () -> new SparseRecord(reference, new int[] {4}, new byte[1], new int[] {4, 6}, 3),
                () -> new SparseRecord(reference, none, new byte[0], new int[] {4, 4}, 3),
                () -> new SparseRecord(reference, none, new byte[0], none, 4),
                () -> new SparseRecord(
                        new SparseRecord.Reference(new byte[19], SYMBOLS), none, new byte[0], none, 3))) {
            assertThatThrownBy(() -> new SparseVectors(DISTANCE, Role.PROPOSER, 20, SYMBOLS, 3).check(record.get()))
                    .hasMessageStartingWith("a record has");
        }
    }

    @Test
    void noModulusIsTooWideToBeSafe() {
        assertThat(Modulus.of(27, 1 << 28, 1L << 30).bits()).isEqualTo(48);
        assertThatThrownBy(() -> Modulus.of(28, 1, 1)).isInstanceOf(InvalidInputException.class);
    }

    @ParameterizedTest
    @CsvSource({"100, 100, 29903, 60000000", "10, 10000, 29903, 160000000"})
    void genomesCostBytesForEachRecord(int rows, int columns, int sites, long most) {
        var sums = new LatticeSums<>(
                Summands.dense(List.of(DISTANCE, SITES), sites), rows, columns, Role.PROPOSER, 2L * rows * columns);

        assertThat(sums.cost().bytes()).isLessThan(most);
    }

    private static void assertTotals(
            Exchange exchange, List<PairTable> tables, List<byte[]> rows, List<byte[]> columns) {
        for (int total = 0; total < tables.size(); total++) {
            for (int pair = 0; pair < rows.size() * columns.size(); pair++) {
                byte[] a = rows.get(pair / columns.size());
                byte[] b = columns.get(pair % columns.size());
                long expected = 0;
                for (int site = 0; site < a.length; site++) {
                    expected += tables.get(total).entry(a[site], b[site]);
                }
                assertThat(exchange.total(total, pair)).isEqualTo(expected);
            }
        }
    }

    private byte[] bases(int sites) {
        byte[] bases = new byte[sites];
        IntStream.range(0, sites).forEach(site -> bases[site] = (byte) random.nextInt(4));
        return bases;
    }

    private List<byte[]> dense(int count, int sites) {
        List<byte[]> records =
                Stream.generate(() -> new byte[sites]).limit(count).toList();
        for (int i = 0; i < count; i++) {
            for (int site = 0; site < sites; site++) {
                records.get(i)[site] = (byte) (i == count - 1 || i > 4 ? random.nextInt(6) : i);
            }
        }
        return records;
    }

    /** The reference, a record with no known site, one with all its differences at one end, and then random ones. */
    private List<byte[]> near(byte[] reference, int count, int bound, boolean atStart) {
        int sites = reference.length;
        List<byte[]> records = Stream.generate(reference::clone).limit(count).toList();
        Arrays.fill(records.get(1), (byte) UNKNOWN);
        for (int i = 0; i < bound; i++) {
            int site = atStart ? i : sites - 1 - i;
            records.get(2)[site] = (byte) (reference[site] ^ 1);
        }
        for (byte[] record : records.subList(3, count)) {
            for (int i = 0; i < bound / 3; i++) {
                int site = random.nextInt(sites);
                int symbol = random.nextInt(5);
                Arrays.fill(
                        record, site, Math.min(sites, site + (symbol == UNKNOWN ? 1 + random.nextInt(20) : 1)), (byte)
                                symbol);
            }
        }
        return records;
    }

    private static List<SparseRecord> sparse(byte[] reference, List<byte[]> records, int bound) {
        var shared = new SparseRecord.Reference(reference, SYMBOLS);
        List<SparseRecord> sparse = new ArrayList<>();
        for (byte[] record : records) {
            int[] sites = IntStream.range(0, record.length)
                    .filter(site -> record[site] != reference[site] && record[site] != UNKNOWN)
                    .toArray();
            byte[] symbols = new byte[sites.length];
            IntStream.range(0, sites.length).forEach(i -> symbols[i] = record[sites[i]]);
            int[] runs = IntStream.rangeClosed(0, record.length)
                    .filter(site -> (site > 0 && record[site - 1] == UNKNOWN)
                            != (site < record.length && record[site] == UNKNOWN))
                    .toArray();
            sparse.add(new SparseRecord(shared, sites, symbols, runs, bound));
        }
        return sparse;
    }
}
