package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel reads about one party's symbol. The kernel asks for functions of the symbol as it is built; each becomes
 * a field of a port, which the owner works out in the clear and enters once for each symbol, not once for each cell.
 */
public final class Features {
    private static final int BITS = 0;
    private static final int KNOWN = 1;
    private static final int OUT = 2;

    private final KernelBuilder kernel;
    private final int port;
    private final int symbols;
    private final boolean hasKnownGates;

    /** Turns what the owner entered into the port's fields. */
    private final KernelBuilder entry = new KernelBuilder();

    private final List<BitSet> enteredBits = new ArrayList<>();
    private final Map<BitSet, Bit> bitFields = new HashMap<>();
    private int knownField = KernelBuilder.NONE;

    /** The symbol's code, if the features are worked out from it in the circuit. */
    private final @Nullable List<Bit> code;

    public Features(KernelBuilder kernel, Abilities abilities, int port, int symbols) {
        this.code = !abilities.trustsInputs() ? Codes.read(entry, BITS, symbols) : null;
        hasKnownGates = abilities.knownGates();
        this.kernel = kernel;
        this.port = port;
        this.symbols = symbols;
    }

    public Bit bit(IntPredicate function) {
        boolean inverted = function.test(0);
        BitSet table = tabulate(symbol -> function.test(symbol) != inverted);
        if (table.isEmpty()) {
            return Bit.of(inverted);
        }
        return bitFields
                .computeIfAbsent(table, key -> {
                    entry.writeBit(OUT, enterBit(key));
                    return kernel.readBit(port);
                })
                .invertedIf(inverted);
    }

    /** {@code bit AND function(symbol)} for half the price of an AND. The symbol must be the garbler's. */
    Bit and(Bit bit, IntPredicate function) {
        BitSet table = tabulate(function);
        if (!hasKnownGates || bit.isConstant() || table.isEmpty() || table.cardinality() == symbols) {
            return kernel.and(bit, bit(function));
        }
        byte[] bits = new byte[symbols];
        table.stream().forEach(symbol -> bits[symbol] = 1);
        return new Bit(kernel.add(Gate.andKnown(bits), kernel.nodeOf(bit), known()), false);
    }

    /** Whether the circuit's depth costs more than its size. */
    boolean paysForDepth() {
        return !hasKnownGates && code == null;
    }

    /** The node of the symbol itself, which must be the garbler's. */
    int known() {
        if (knownField == KernelBuilder.NONE) {
            entry.write(OUT, entry.read(KNOWN));
            knownField = kernel.read(port);
        }
        return knownField;
    }

    /** The node of a function of the symbol on an arithmetic label. */
    int number(IntUnaryOperator function, Range range) {
        Word word = new Word(range, i -> enterBit(tabulate(symbol -> ((function.applyAsInt(symbol) >> i) & 1) == 1)));
        Residues residues = new Residues(entry);
        residues.write(OUT, residues.fromWord(word), range);
        return kernel.read(port);
    }

    /** Call this once the kernel has asked for all it needs. */
    public Entrance entrance() {
        return new Entrance(List.copyOf(enteredBits), knownField != KernelBuilder.NONE, entry.build());
    }

    private Bit enterBit(BitSet table) {
        if (code != null) {
            return Codes.apply(entry, code, symbols, table::get);
        }
        enteredBits.add(table);
        return entry.readBit(BITS);
    }

    private BitSet tabulate(IntPredicate function) {
        BitSet table = new BitSet();
        IntStream.range(0, symbols).filter(function).forEach(table::set);
        return table;
    }

    /** Brings symbols into the circuit. */
    public static final class Entrance {
        private final List<BitSet> bitTables;
        private final boolean needsKnown;
        private final Kernel toFields;

        private Entrance(List<BitSet> bitTables, boolean needsKnown, Kernel toFields) {
            this.bitTables = bitTables;
            this.needsKnown = needsKnown;
            this.toFields = toFields;
        }

        /** The number of fields in the port. */
        public int width() {
            return toFields.width(OUT);
        }

        /** A party that is not the owner passes no symbols. */
        public void enter(Gates gates, Role owner, byte @Nullable [] symbols, int count, Bus.Slice target) {
            Bus bits =
                    Bus.input(gates, owner, symbols == null ? null : bitsOf(symbols, count), bitTables.size(), count);
            Bus known = new Bus(gates, needsKnown ? 1 : 0, count);
            if (needsKnown) {
                gates.known().inputKnown(symbols, known.vector(0), count);
            }
            toFields.run(gates, count, bits.at(0), known.at(0), target);
        }

        /** For {@link Abilities#GUARDED}. */
        public void decode(Gates gates, Bus.Slice codes, int count, Bus.Slice target) {
            toFields.run(gates, count, codes, codes, target);
        }

        private byte[] bitsOf(byte[] symbols, int count) {
            byte[] bits = new byte[count * bitTables.size()];
            byte[] bitOf = new byte[1 << Byte.SIZE];
            for (int field = 0; field < bitTables.size(); field++) {
                for (int symbol = 0; symbol < bitOf.length; symbol++) {
                    bitOf[symbol] = (byte) (bitTables.get(field).get(symbol) ? 1 : 0);
                }
                for (int i = 0; i < count; i++) {
                    bits[field * count + i] = bitOf[Byte.toUnsignedInt(symbols[i])];
                }
            }
            return bits;
        }
    }
}
