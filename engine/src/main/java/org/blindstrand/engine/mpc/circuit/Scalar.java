package org.blindstrand.engine.mpc.circuit;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.SharedGates;

/**
 * A {@link Word} on live wires, such as a total. Each operation builds a kernel, so they suit final steps.
 *
 * @param lanes how many like words lie side by side. The operands of a formula must have as many, or be constants.
 */
public record Scalar(Bus.Slice wires, Range range, int lanes) {
    public Scalar(Bus.Slice wires, Range range) {
        this(wires, range, 1);
    }

    public interface Formula {
        Word apply(Words words, List<Word> operands);
    }

    public static Scalar constant(Gates gates, long value) {
        return new Scalar(new Bus(gates, 0, 1).at(0), Range.of(value));
    }

    public static Scalar compute(Gates gates, List<Scalar> operands, Formula formula) {
        KernelBuilder kernel = new KernelBuilder();
        Words words = new Words(kernel);
        int resultPort = operands.size();
        Word result = formula.apply(
                words,
                IntStream.range(0, resultPort)
                        .mapToObj(port -> words.read(port, operands.get(port).range()))
                        .toList());
        words.write(resultPort, result, result.range());
        int lanes = lanesOf(operands);
        Bus.Slice wires = new Bus(gates, result.range().width(), lanes).at(0);
        Stream<Bus.Slice> ports = Stream.concat(operands.stream().map(Scalar::wires), Stream.of(wires));
        kernel.build().run(gates, lanes, ports.toArray(Bus.Slice[]::new));
        return new Scalar(wires, result.range(), lanes);
    }

    /** The same, for a formula that follows from its name. */
    public static Scalar compute(Gates gates, Object name, List<Scalar> operands, Formula formula) {
        return gates.remembering(
                List.of(
                        name,
                        lanesOf(operands),
                        operands.stream().map(Scalar::range).toList()),
                () -> compute(gates, operands, formula));
    }

    public static Scalar max(Gates gates, List<Scalar> operands) {
        return compute(
                gates,
                "max",
                operands,
                (words, values) -> values.stream().reduce(words::max).orElseThrow());
    }

    public Scalar lane(int lane) {
        return new Scalar(wires.bus().at(wires.index() + lane), range);
    }

    /** This party's shares of the varying bits, lowest first. */
    public long share(SharedGates gates) {
        long share = 0;
        for (int i = 0; i < range.width(); i++) {
            share |= gates.share(wires.bus().vector(i), wires.index()) ? 1L << i : 0;
        }
        return share;
    }

    private static int lanesOf(List<Scalar> operands) {
        return operands.stream().mapToInt(Scalar::lanes).max().orElse(1);
    }
}
