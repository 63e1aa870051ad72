package org.blindstrand.engine.compare.alleles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Encoder;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Sum;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.gates.Gates;

/** The number of loci at which two profiles have different calls, by comparing hashes of the calls. */
record AlleleDifferences(boolean countsSites) implements MetricCircuit {
    /** So many loci are compared at a time. */
    private static final int CHUNK = 1024;

    private static final Map<Integer, Kernel> KERNELS = new ConcurrentHashMap<>();

    @Override
    public Encoder encoder() {
        return new Calls();
    }

    @Override
    public MetricCircuit countingSites() {
        return new AlleleDifferences(true);
    }

    @Override
    public Optional<Matcher<?>> matcher(Matcher.Threshold threshold) {
        return Optional.of(new AlleleMatcher(threshold));
    }

    @Override
    public List<InputRecord> enter(Gates gates, Abilities abilities, InputRecord record) {
        byte[] bits = record.own().map(_ -> bitsOf(record)).orElse(null);
        Bus codes = Bus.input(gates, record.owner(), bits, width(record.length()), record.length());
        return List.of(InputRecord.ofCodes(record.owner(), record.length(), codes));
    }

    @Override
    public long keptWires(Abilities abilities, Role owner, int length) {
        return abilities.layered() ? 0 : (long) length * width(length);
    }

    @Override
    public long liveWires(Abilities abilities, Band band) {
        return 3L * band.rows() * width(band.rows());
    }

    @Override
    public Stream<byte[]> inputBits(List<InputRecord> own, List<Pair> pairs) {
        return own.stream().map(AlleleDifferences::bitsOf);
    }

    @Override
    public List<Score> scores(Gates gates, Abilities abilities, List<Pair> pairs) {
        return pairs.stream().map(pair -> score(gates, pair)).toList();
    }

    @Override
    public Range scoreRange(int rows, int columns) {
        return new Range(-rows, 0);
    }

    private Score score(Gates gates, Pair pair) {
        int loci = pair.rows().length();
        Routine compare =
                KERNELS.computeIfAbsent(width(loci), AlleleDifferences::kernel).on(gates, CHUNK);
        Bus found = new Bus(gates, 2, CHUNK);
        List<Sum> sums = Stream.generate(() -> new Sum(gates, 1))
                .limit(countsSites ? 2 : 1)
                .toList();
        gates.inChunks(loci, CHUNK, (first, count) -> {
            compare.run(
                    count, pair.rows().codes().at(first), pair.columns().codes().at(first), found.at(0));
            IntStream.range(0, sums.size()).forEach(i -> sums.get(i).add(found.field(i), count));
        });
        return Score.ofDistance(gates, sums.stream().map(Sum::total).toList());
    }

    /** A bit for the call, and enough of its hash that some locus of a pair collides with a chance of at most 2⁻⁴¹. */
    private static int width(int loci) {
        return 1 + 41 + Range.upTo(Math.max(0, loci - 1)).width();
    }

    private static byte[] bitsOf(InputRecord record) {
        byte[] codes = record.own().orElseThrow().codes();
        return Bus.bitsOf(locus -> Bytes.get(codes, locus * Long.BYTES), width(record.length()), record.length());
    }

    /** Port 2 gets whether the locus differs, and then whether it is compared at all. */
    private static Kernel kernel(int width) {
        KernelBuilder kernel = new KernelBuilder();
        Words words = new Words(kernel);
        Bit compared = kernel.and(kernel.readBit(0), kernel.readBit(1));
        Range hashes = Range.unsigned(width - 1);
        kernel.writeBit(
                2,
                kernel.and(
                        compared,
                        words.equal(words.read(0, hashes), words.read(1, hashes))
                                .not()));
        kernel.writeBit(2, compared);
        return kernel.build();
    }
}
