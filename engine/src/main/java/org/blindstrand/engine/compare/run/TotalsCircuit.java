package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.TotalsFormula;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.run.Totals;

/** One kernel from the two shares of a pair's totals to what may come out. It gives the results that {@link PairsCircuit} gives. */
final class TotalsCircuit {
    /** Is given each output's wires for so many pairs, from the first on. */
    interface Results {
        void take(List<Bus> outputs, int first, int count);
    }

    /** Both shares of a total go in, the proposer's less a constant. */
    private record Entry(int total, long less) {}

    private final List<Totals.Total> totals;
    private final KernelBuilder builder = new KernelBuilder();
    private final Words words = new Words(builder);

    /** Each has two ports, and the outputs' ports follow. */
    private final List<Entry> entries = new ArrayList<>();

    private final List<Word> outputs = new ArrayList<>();
    private final List<Long> offsets = new ArrayList<>();
    private final Kernel kernel;

    TotalsCircuit(MetricCircuit metric, Reveal reveal, int length, List<Totals.Total> totals) {
        this.totals = totals;
        OptionalLong threshold = reveal.threshold(length, length);
        Totals.Total first = totals.getFirst();
        if (first.exactUpTo() < first.most() && (threshold.isEmpty() || -threshold.getAsLong() > first.exactUpTo())) {
            throw new IllegalArgumentException("these terms need a distance where it is not exact");
        }
        List<TotalsFormula.Total> shared = IntStream.range(0, totals.size())
                .<TotalsFormula.Total>mapToObj(Shared::new)
                .toList();
        if (threshold.isEmpty()) {
            score(metric, reveal, length, shared);
        } else {
            judge(metric.fromTotals(), reveal, length, shared);
        }
        if (reveal.sites() && reveal.what() != Revealed.LINKS) {
            output(shared.getLast().value(), 0);
        }
        for (int i = 0; i < outputs.size(); i++) {
            words.write(2 * entries.size() + i, outputs.get(i), outputs.get(i).range());
        }
        kernel = builder.build();
    }

    Kernel kernel() {
        return kernel;
    }

    List<Range> ranges() {
        return outputs.stream().map(Word::range).toList();
    }

    /** Room for each output of so many pairs. */
    List<PackedNumbers> room(int pairs) {
        return IntStream.range(0, outputs.size())
                .mapToObj(i -> new PackedNumbers(outputs.get(i).range(), offsets.get(i), pairs))
                .toList();
    }

    /** How many of a party's shares go in for each pair. */
    int entries() {
        return entries.size();
    }

    /** Runs the pairs in groups. Each party passes only its own shares. */
    void run(Gates gates, Map<Role, Totals.Shares> shares, int pairs, int group, Results results) {
        Routine routine = kernel.on(gates, Math.min(pairs, group));
        gates.inChunks(pairs, group, (first, count) -> {
            List<Bus> in = new ArrayList<>();
            for (Entry entry : entries) {
                for (Role owner : Role.values()) {
                    Totals.Shares own = shares.get(owner);
                    long[] numbers = own == null ? null : entering(own, owner, entry, first, count);
                    in.add(Bus.inputWords(
                            gates, owner, numbers, totals.get(entry.total()).shareBits(), count));
                }
            }
            List<Bus> out = ranges().stream()
                    .map(range -> new Bus(gates, range.width(), count))
                    .toList();
            routine.run(
                    count,
                    Stream.concat(in.stream(), out.stream())
                            .map(bus -> bus.at(0))
                            .toArray(Bus.Slice[]::new));
            results.take(out, first, count);
        });
    }

    private long[] entering(Totals.Shares own, Role owner, Entry entry, int first, int count) {
        long[] numbers = own.of(entry.total(), first, count);
        long less = owner == Role.PROPOSER
                ? entry.less() << totals.get(entry.total()).droppedBits()
                : 0;
        Arrays.setAll(numbers, i -> numbers[i] - less);
        return numbers;
    }

    /** A pair with too few sites gets a score that is never chosen as the nearest. */
    private void score(MetricCircuit metric, Reveal reveal, int length, List<TotalsFormula.Total> shared) {
        Word score = metric.fromTotals().score(words, shared, length);
        Bit enough = shared.getLast().atLeast(reveal.minSites());
        output(words.select(enough, score, words.constant(metric.noScore(length, length))), 0);
    }

    private void judge(TotalsFormula formula, Reveal reveal, int length, List<TotalsFormula.Total> shared) {
        long threshold = reveal.threshold(length, length).orElseThrow();
        TotalsFormula.Total sites = shared.getLast();
        TotalsFormula.Link link = reveal.what() == Revealed.LINKS ? formula.link(words, shared, threshold) : null;
        Bit close;
        if (reveal.fraction().isPresent() && reveal.minSites() > 0) {
            Word allowed = words.times(sites.value(), reveal.fraction().getAsInt());
            close = words.atLeast(allowed, words.times(shared.getFirst().value(), Reveal.WHOLE));
        } else {
            close = link == null ? formula.reaches(words, shared, threshold) : link.reaches();
        }
        Bit within = builder.and(close, sites.atLeast(reveal.minSites()));
        output(new Word(Range.upTo(1), _ -> within), 0);
        if (link != null) {
            output(onlyIf(within, link.margin()), link.least());
        }
        if (link != null && reveal.sites()) {
            long least = Math.min(reveal.minSites(), sites.range().high());
            output(onlyIf(within, new Word(Range.upTo(sites.range().high() - least), sites.less(least)::bit)), least);
        }
    }

    /** For a pair that is no link, every bit is 0. */
    private Word onlyIf(Bit within, Word value) {
        return new Word(value.range(), bit -> builder.and(within, value.bit(bit)));
    }

    private void output(Word word, long offset) {
        outputs.add(word);
        offsets.add(offset);
    }

    private final class Shared implements TotalsFormula.Total {
        private final int index;
        private final Totals.Total total;
        private final Map<Long, Word> entered = new HashMap<>();

        Shared(int index) {
            this.index = index;
            total = totals.get(index);
        }

        @Override
        public Range range() {
            return total.range();
        }

        @Override
        public Word less(long constant) {
            return entered.computeIfAbsent(constant, _ -> {
                int port = 2 * entries.size();
                entries.add(new Entry(index, constant));
                Range share = Range.unsigned(total.shareBits());
                Word sum = words.add(words.read(port, share), words.read(port + 1, share));
                return new Word(Range.unsigned(range().width()), bit -> sum.bit(total.droppedBits() + bit));
            });
        }

        /**
         * Less the constant, the totals below it wrap round to the top, and the others stay at the bottom. Any border between the two
         * will do, and the roundest takes the fewest ANDs.
         */
        @Override
        public Bit atLeast(long least) {
            if (least <= 0 || least > total.most()) {
                return Bit.of(least <= 0);
            }
            long lastAtBottom = total.most() - least;
            long firstAtTop = (1L << range().width()) - least;
            long border = firstAtTop & -Long.highestOneBit(firstAtTop ^ lastAtBottom);
            return words.atLeast(less(least), words.constant(border)).not();
        }
    }
}
