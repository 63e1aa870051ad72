package org.blindstrand.engine.mpc.circuit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.gates.SharedGates;

/**
 * Numbers of one range, or one party's XOR shares of them, in just the bits that can vary. The lowest bits of all come first, then
 * the next, as on a {@link Bus}. So 64 of them go to or from wires at once.
 */
public final class PackedNumbers {
    private static final int HEADING_BYTES = 3 * Long.BYTES + Integer.BYTES;

    private final Range range;
    private final long offset;
    private final int count;
    private final long[] words;

    // The range's own answers take too long to ask for each number.
    private final int width;
    private final long low;
    private final long high;
    private final long fixedBits;

    /** With all bits 0. */
    public PackedNumbers(Range range, int count) {
        this(range, 0, count);
    }

    /** @param offset is added to each member of the range, to give the number that it stands for */
    public PackedNumbers(Range range, long offset, int count) {
        this.range = range;
        this.offset = offset;
        this.count = count;
        width = range.width();
        words = new long[wordsFor(width, count)];
        low = range.low();
        high = range.high();
        fixedBits = range.decode(0);
    }

    public static PackedNumbers of(Range range, long[] numbers) {
        var packed = new PackedNumbers(range, numbers.length);
        System.arraycopy(planesOf(numbers, packed.width, numbers.length), 0, packed.words, 0, packed.words.length);
        return packed;
    }

    /** What {@link #send} takes for so many numbers. */
    public static long bytesFor(Range range, long count) {
        return Math.ceilDiv(Math.multiplyExact(count, range.width()), Long.SIZE) * Long.BYTES;
    }

    public Range range() {
        return range;
    }

    public int count() {
        return count;
    }

    /** Room for so many numbers like these. */
    public PackedNumbers resized(int otherCount) {
        return new PackedNumbers(range, offset, otherCount);
    }

    /** Bits that stand for no member of the range read as the nearest member. */
    public long get(int index) {
        return offset + Math.clamp(decode(bitsAt(index)), low, high);
    }

    public void set(int index, long number) {
        for (int bit = 0; bit < width; bit++) {
            put(words, (long) bit * count + index, (number - offset) >>> bit, 1);
        }
    }

    /** Turns a share of a number's varying bits into one of all 64. That is affine, so the proposer alone keeps the constant part. */
    public long widenedShare(int index, Role holder) {
        return decode(bitsAt(index)) ^ (holder == Role.PROPOSER ? 0 : fixedBits);
    }

    /** One bit of every number, 64 to a word. */
    public long[] plane(int bit) {
        long[] plane = new long[wordsFor(1, count)];
        Arrays.setAll(plane, word -> wordOf(bit, word * Long.SIZE));
        return plane;
    }

    /** The indexes of the numbers that are odd, ascending. */
    public IntStream odd() {
        if (width == 0) {
            return IntStream.range(0, (fixedBits & 1) == 1 ? count : 0);
        }
        return BitSet.valueOf(plane(0)).stream();
    }

    public List<Long> toList() {
        return IntStream.range(0, count).mapToObj(this::get).toList();
    }

    /** Takes this party's shares of wires of this range, as the numbers from an index on. The wires begin their vectors. */
    public void takeShares(SharedGates gates, Bus wires, int index, int lanes) {
        for (int bit = 0; bit < width; bit++) {
            for (int first = 0; first < lanes; first += Long.SIZE) {
                int size = Math.min(Long.SIZE, lanes - first);
                put(words, (long) bit * count + index + first, gates.shares(wires.vector(bit), first, size), size);
            }
        }
    }

    public void send(Link link) {
        link.sendWords(words, 0, words.length);
    }

    /**
     * Receives the other party's shares, and returns the numbers. Whether a spoilt share opens to an impossible number depends on the
     * result. So that is refused only if the sender is due the result anyway.
     */
    public PackedNumbers open(Link link, boolean senderIsDue) throws IOException {
        PackedNumbers opened = resized(count);
        link.receiveWords(opened.words, 0, words.length);
        Arrays.setAll(opened.words, i -> opened.words[i] ^ words[i]);
        if (wordAt(opened.words, (long) width * count) != 0 || (senderIsDue && !opened.areInRange())) {
            throw new IOException("the other side's share does not open to a possible result");
        }
        return opened;
    }

    /** What {@link #write} takes. It does not depend on the numbers. */
    public int storedBytes() {
        return Math.addExact(HEADING_BYTES, Math.multiplyExact(words.length, Long.BYTES));
    }

    public void write(ByteBuffer out) {
        out.putLong(low).putLong(high).putLong(offset).putInt(count);
        out.asLongBuffer().put(words);
        out.position(out.position() + words.length * Long.BYTES);
    }

    public static PackedNumbers read(ByteBuffer in) {
        var numbers = new PackedNumbers(new Range(in.getLong(), in.getLong()), in.getLong(), in.getInt());
        in.asLongBuffer().get(numbers.words);
        in.position(in.position() + numbers.words.length * Long.BYTES);
        return numbers;
    }

    /** The low bits of some numbers, laid out as in this class. */
    static long[] planesOf(long[] numbers, int width, int count) {
        long[] planes = new long[wordsFor(width, count)];
        long[] square = new long[Long.SIZE];
        for (int first = 0; first < count; first += Long.SIZE) {
            int size = Math.min(Long.SIZE, count - first);
            System.arraycopy(numbers, first, square, 0, size);
            transpose(square);
            for (int bit = 0; bit < width; bit++) {
                put(planes, (long) bit * count + first, square[bit], size);
            }
        }
        return planes;
    }

    private boolean areInRange() {
        long[] square = new long[Long.SIZE];
        for (int first = 0; first < count; first += Long.SIZE) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                square[bit] = bit < width ? wordOf(bit, first) : 0;
            }
            transpose(square);
            for (int lane = Math.min(Long.SIZE, count - first) - 1; lane >= 0; lane--) {
                long number = decode(square[lane]);
                if (number < low || number > high) {
                    return false;
                }
            }
        }
        return true;
    }

    private long decode(long bits) {
        return low < 0 && high >= 0 ? bits << -width >> -width : fixedBits | bits;
    }

    private long bitsAt(int index) {
        long bits = 0;
        for (int bit = 0; bit < width; bit++) {
            long place = (long) bit * count + index;
            bits |= ((words[(int) (place / Long.SIZE)] >>> place) & 1) << bit;
        }
        return bits;
    }

    /** One bit of up to 64 numbers from an index on. */
    private long wordOf(int bit, int first) {
        return wordAt(words, (long) bit * count + first) & (-1L >>> -Math.min(Long.SIZE, count - first));
    }

    private static int wordsFor(int width, int count) {
        return Math.toIntExact(Math.ceilDiv((long) width * count, Long.SIZE));
    }

    /** The 64 bits from any place on, with zeros past the end. */
    private static long wordAt(long[] words, long place) {
        int at = (int) (place / Long.SIZE);
        return (at < words.length ? words[at] >>> place : 0)
                | (at + 1 < words.length ? words[at + 1] << 1 << ~place : 0);
    }

    /** Writes from 1 to 64 low bits at any place. */
    private static void put(long[] words, long place, long bits, int size) {
        int at = (int) (place / Long.SIZE);
        long mask = -1L >>> -size;
        words[at] = (words[at] & ~(mask << place)) | ((bits & mask) << place);
        if (place % Long.SIZE + size > Long.SIZE) {
            words[at + 1] = (words[at + 1] & ~(mask >>> -place)) | ((bits & mask) >>> -place);
        }
    }

    /** Of 64 × 64 bits, by swapping ever smaller blocks (Warren: Hacker's Delight, section 7-3). */
    private static void transpose(long[] square) {
        long mask = 0xFFFF_FFFFL;
        for (int half = Integer.SIZE; half > 0; half /= 2, mask ^= mask << half) {
            for (int row = 0; row < Long.SIZE; row = (row + half + 1) & ~half) {
                long moved = ((square[row] >>> half) ^ square[row + half]) & mask;
                square[row] ^= moved << half;
                square[row + half] ^= moved;
            }
        }
    }
}
