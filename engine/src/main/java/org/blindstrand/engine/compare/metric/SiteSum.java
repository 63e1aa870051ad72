package org.blindstrand.engine.compare.metric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Sum;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/** Sums of small unsigned words over all sites of one or two sequences, in constant memory. */
public final class SiteSum {
    private final Kernel kernel;
    private final List<Features.Entrance> entrances;
    private final List<Range> addends = new ArrayList<>();

    public interface Addends {
        List<Word> of(KernelBuilder builder, List<Features> site);
    }

    /** The kernel has a port for each strand, and then one for each word. */
    public SiteSum(Abilities abilities, int strands, int symbols, Addends terms) {
        KernelBuilder builder = new KernelBuilder();
        List<Features> site = IntStream.range(0, strands)
                .mapToObj(port -> new Features(builder, abilities, port, symbols))
                .toList();
        for (Word word : terms.of(builder, site)) {
            addends.add(Range.upTo(word.range().high()));
            new Words(builder).write(strands + addends.size() - 1, word, addends.getLast());
        }
        kernel = builder.build();
        entrances = site.stream().map(Features::entrance).toList();
    }

    /** Adds up a table over one sequence. It is free if the table is the same for all symbols. */
    public static Scalar ofSymbols(Gates gates, Abilities abilities, InputRecord strand, List<Integer> table) {
        int least = Collections.min(table);
        Range excess = Range.upTo(Collections.max(table) - least);
        long base = (long) least * strand.length();
        if (excess.isConstant()) {
            return Scalar.constant(gates, base);
        }
        Addends term = (builder, site) -> List.of(new Word(
                excess, i -> site.getFirst().bit(symbol -> (((table.get(symbol) - least) >> i) & 1) == 1)));
        List<Scalar> total = new SiteSum(abilities, 1, table.size(), term).over(gates, List.of(strand));
        return Scalar.compute(gates, total, (words, sum) -> words.add(sum.getFirst(), words.constant(base)));
    }

    public Features.Entrance entrance(int strand) {
        return entrances.get(strand);
    }

    public List<Scalar> over(Gates gates, List<InputRecord> strands) {
        int length = strands.getFirst().length();
        int width = entrances.stream().mapToInt(Features.Entrance::width).sum();
        int chunk =
                strands.stream().mapToInt(strand -> strand.chunk(width)).max().orElseThrow();
        Bus.Slice[] ports = Stream.concat(
                        entrances.stream().map(Features.Entrance::width),
                        addends.stream().map(Range::width))
                .map(fields -> new Bus(gates, fields, chunk).at(0))
                .toArray(Bus.Slice[]::new);
        Routine routine = kernel.on(gates, chunk);
        List<Sum> sums =
                addends.stream().map(addend -> new Sum(gates, addend.high())).toList();
        gates.inChunks(length, chunk, (first, count) -> {
            for (int i = 0; i < strands.size(); i++) {
                strands.get(i).enter(gates, entrances.get(i), first, count, false, ports[i]);
            }
            routine.run(count, ports);
            for (int i = 0; i < sums.size(); i++) {
                sums.get(i).add(ports[strands.size() + i].bus(), count);
            }
        });
        return sums.stream().map(Sum::total).toList();
    }
}
