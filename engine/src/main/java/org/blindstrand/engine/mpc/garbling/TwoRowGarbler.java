package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.jspecify.annotations.Nullable;

/** The garbler of {@link TwoRow}. A wire holds its key for 0, then its key for 1. */
final class TwoRowGarbler implements SharedGates {
    private final Link link;
    private final Prg random;
    private final BaseOt.Sender transfers;
    private final TwoRowPads rows = new TwoRowPads();

    /** The pad of the row for two input values, and the point at which it stands. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(int point, long[] pad) {
        Row(TwoRowPads rows, long[] first, long[] second) {
            this(TwoRow.row(first, second) + 1, rows.pad(first, second));
        }
    }

    TwoRowGarbler(Link link, SecureRandom secureRandom) {
        this.link = link;
        random = Prg.seededBy(secureRandom);
        transfers = new BaseOt.Sender(secureRandom);
        link.send(transfers.offer());
    }

    @Override
    public Wires allocate(int count) {
        return new WordWires(count, 2 * TwoRow.KEY_WORDS);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        for (int i = 0; i < count; i++) {
            draw(out, i);
            if (owner == GARBLER) {
                link.send(TwoRow.encode(key(out, i, Objects.requireNonNull(bits)[i])));
            }
        }
        for (int first = 0; first < count && owner == EVALUATOR; first += TwoRow.TRANSFERS_AT_ONCE) {
            int batch = Math.min(TwoRow.TRANSFERS_AT_ONCE, count - first);
            byte[][][] masks = transfers.keys(link.receive(batch * BaseOt.POINT_BYTES));
            for (int i = 0; i < 2 * batch; i++) {
                link.send(TwoRow.masked(TwoRow.encode(key(out, first + i / 2, i % 2)), masks[i % 2][i / 2]));
            }
        }
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            draw(out, lane);
            link.send(TwoRow.encode(key(out, lane, value ? 1 : 0)));
        }
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            set(out, lane, key(a, lane, 1), key(a, lane, 0), key(a, lane, 1)[TwoRow.COLOUR]);
        }
    }

    /** §5.2: a line through the two rows of each output value. Their values at one point go out in the order of the colours. */
    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            Row[] table = table(a, b, lane);
            long colour = random.next(1)[0] & 1;
            long[][] sent = new long[2][];
            sent[(int) colour] = through(TwoRow.FIRST_POINT, table[0], table[3]);
            sent[(int) colour ^ 1] = through(TwoRow.FIRST_POINT, table[1], table[2]);
            send(sent[0], sent[1], table, 0b0110, colour);
            set(out, lane, through(0, table[0], table[3]), through(0, table[1], table[2]), colour);
        }
    }

    /** §5.1: a parabola through the three rows that give 0, and another through the fourth that meets it at two points. */
    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            Row[] table = table(a, b, lane);
            Row[] zeros = Arrays.copyOf(table, 3);
            long colour = random.next(1)[0] & 1;
            Row first = new Row(TwoRow.FIRST_POINT, through(TwoRow.FIRST_POINT, zeros));
            Row second = new Row(TwoRow.SECOND_POINT, through(TwoRow.SECOND_POINT, zeros));
            send(first.pad(), second.pad(), table, 0b1000, colour);
            set(out, lane, through(0, zeros), through(0, table[3], first, second), colour);
        }
    }

    @Override
    public boolean share(Wires wires, int index) {
        return key(wires, index, 0)[TwoRow.COLOUR] == 1;
    }

    /** In the order of the true values 00, 01, 10, 11. */
    private Row[] table(Wires a, Wires b, int lane) {
        rows.nextGate();
        Row[] table = new Row[4];
        Arrays.setAll(table, values -> new Row(rows, key(a, lane, values / 2), key(b, lane, values % 2)));
        return table;
    }

    private void send(long[] first, long[] second, Row[] table, int truthTable, long colourOfZero) {
        long colours = 0;
        for (int values = 0; values < table.length; values++) {
            long colour = colourOfZero ^ ((truthTable >> values) & 1);
            colours |= (colour ^ table[values].pad()[TwoRow.COLOUR]) << (table[values].point() - 1);
        }
        link.sendWords(first, 0, 2);
        link.sendWords(second, 0, 2);
        link.send(new byte[] {(byte) colours});
    }

    private void draw(Wires out, int lane) {
        long[] zero = TwoRow.decode(random.next(TwoRow.KEY_BYTES));
        set(out, lane, zero, TwoRow.decode(random.next(TwoRow.KEY_BYTES)), zero[TwoRow.COLOUR]);
    }

    private static long[] through(int x, Row... table) {
        return Gf128.interpolate(
                x,
                Stream.of(table).mapToInt(Row::point).toArray(),
                Stream.of(table).map(Row::pad).toArray(long[][]::new));
    }

    private static long[] key(Wires wires, int lane, int value) {
        return TwoRow.keyAt(wires, 2 * lane + value);
    }

    private static void set(Wires out, int lane, long[] zero, long[] one, long colourOfZero) {
        TwoRow.put(new long[] {zero[0], zero[1], colourOfZero}, out, 2 * lane);
        TwoRow.put(new long[] {one[0], one[1], colourOfZero ^ 1}, out, 2 * lane + 1);
    }
}
