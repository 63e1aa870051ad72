package org.blindstrand.engine.mpc.products;

import java.util.Arrays;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Run;

/**
 * One party's run of one table's {@link Shape}. A transfer's two keys are hashed into pads p₀ and p₁. The sender keeps −p₀ and sends
 * p₀ + v − p₁ for its value v. The receiver adds that to its pad if it chose 1, and so has p₀ plus its choice times v.
 */
final class ProductRun {
    static final int BATCH = 256;

    private final Shape shape;
    private final Lanes lanes;
    private final Link link;
    private final boolean sends;
    private final Transfers transfers;
    private final long[] delta = new long[2 * BATCH];
    private final TweakableHash hash;
    private final List<byte[]> own;

    /** A round's transfers: the products, by record, site and class; and then the lifts, by block, record and lane. */
    private final long[] rows;

    private final byte[] choices;

    /** For the sender: the lanes of each site and class of the chunk. */
    private final long[] values;

    /** The shares of each block's and record's lanes, until they are lifted. */
    private final long[] blockSums;

    /** The same with a lane to an entry, in the order of the lifts. */
    private final int[] unlifted;

    /** By the receiver's record and then the sender's. */
    private final long[] totals;

    private final long[] zeroKeys = new long[2 * BATCH];
    private final long[] oneKeys = new long[2 * BATCH];
    private final long[] pads = new long[2 * BATCH];
    private final long[] corrections = new long[2 * BATCH];
    private final int[] valueAt = new int[BATCH];
    private final int[] sumAt = new int[BATCH];

    ProductRun(Shape shape, Run run, Transfers transfers, long[] offset, TweakableHash hash, List<byte[]> own) {
        this.shape = shape;
        this.transfers = transfers;
        this.hash = hash;
        this.own = own;
        lanes = shape.lanes;
        link = run.link();
        sends = run.role() == shape.sender;

        Arrays.setAll(delta, i -> offset[i % 2]);
        int sites = Math.min(shape.sites, shape.chunkSites);
        choices = new byte[shape.products(sites) + shape.lifts(sites)];
        rows = new long[2 * choices.length];
        values = new long[sends ? sites * shape.entries.length * shape.words : 0];
        blockSums = new long[shape.blocks(sites) * shape.receivers * shape.words];
        unlifted = new int[shape.lifts(sites)];
        totals = new long[shape.receivers * shape.senders];
    }

    /** Row by row of the proposer's records. */
    long[] shares() {
        for (int first = 0, lifts = 0; first < shape.sites || lifts > 0; ) {
            int sites = Math.min(shape.chunkSites, shape.sites - first);
            int products = shape.products(sites);
            if (sends) {
                pack(first, sites);
            } else {
                choose(first, sites, lifts);
            }
            transfers.prepare(rows, products + lifts);
            transfers.choose(choices, rows, products + lifts);
            for (int done = 0; done < lifts; done += BATCH) {
                lift(products, done, Math.min(BATCH, lifts - done));
            }
            for (int done = 0; done < products; done += BATCH) {
                multiply(sites, done, Math.min(BATCH, products - done));
            }
            link.flush();
            lifts = unpack(sites);
            first += sites;
        }
        long[] byRow = new long[totals.length];
        Arrays.setAll(
                byRow,
                pair -> totals[
                        shape.sender == Role.RESPONDER
                                ? pair
                                : pair % shape.receivers * shape.senders + pair / shape.receivers]);
        return byRow;
    }

    private void pack(int first, int sites) {
        Arrays.fill(values, 0);
        int stride = shape.entries.length * shape.words;
        for (int record = 0; record < shape.senders; record++) {
            byte[] symbols = own.get(record);
            int shift = record % lanes.perWord() * lanes.bits();
            for (int which = 0; which < shape.entries.length; which++) {
                int[] entries = shape.entries[which];
                int at = which * shape.words + record / lanes.perWord();
                for (int site = 0; site < sites; site++) {
                    values[at + site * stride] |= (long) entries[symbols[first + site] & 0xFF] << shift;
                }
            }
        }
    }

    private void choose(int first, int sites, int lifts) {
        int next = 0;
        for (byte[] symbols : own) {
            for (int site = first; site < first + sites; site++) {
                int chosen = shape.classOf[symbols[site] & 0xFF] + 1;
                for (int which = 1; which <= shape.entries.length; which++) {
                    // A comparison could become a branch, whose time would follow the symbols.
                    choices[next++] = (byte) (((chosen ^ which) - 1) >>> 31);
                }
            }
        }
        for (int i = 0; i < lifts; i++) {
            choices[next++] = (byte) (unlifted[i] >>> (lanes.bits() - 1));
        }
    }

    private void multiply(int sites, int first, int count) {
        int classes = shape.entries.length;
        for (int i = 0; i < count; i++) {
            int record = (first + i) / (sites * classes);
            int inRecord = first + i - record * sites * classes;
            valueAt[i] = inRecord * shape.words;
            sumAt[i] = (inRecord / (classes * shape.blockSites) * shape.receivers + record) * shape.words;
        }
        loadKeys(first, count);
        for (int word = 0; word < shape.words; word += 2) {
            hashKeys(count);
            for (int half = 0; half < Math.min(2, shape.words - word); half++) {
                if (sends) {
                    sendLanes(word + half, half, count);
                } else {
                    receiveLanes(first, word + half, half, count);
                }
            }
        }
    }

    private void sendLanes(int word, int half, int count) {
        byte[] out = link.outgoing();
        int at = link.reserve(count * Long.BYTES);
        for (int i = 0; i < count; i++) {
            long pad = pads[2 * i + half];
            long correction = lanes.subtract(lanes.add(pad, values[valueAt[i] + word]), corrections[2 * i + half]);
            Bytes.put(out, at + i * Long.BYTES, correction);
            blockSums[sumAt[i] + word] = lanes.subtract(blockSums[sumAt[i] + word], pad);
        }
    }

    private void receiveLanes(int first, int word, int half, int count) {
        byte[] in = link.incoming();
        int at = link.require(count * Long.BYTES);
        for (int i = 0; i < count; i++) {
            long share = lanes.add(pads[2 * i + half], Bytes.get(in, at + i * Long.BYTES) & -choices[first + i]);
            blockSums[sumAt[i] + word] = lanes.add(blockSums[sumAt[i] + word], share);
        }
    }

    /** Returns how many lifts the chunk takes. */
    private int unpack(int sites) {
        int next = 0;
        for (int sum = 0; sum < shape.blocks(sites) * shape.receivers; sum++) {
            for (int word = 0, left = shape.senders; left > 0; word++) {
                long packed = blockSums[sum * shape.words + word];
                for (int lane = 0; lane < lanes.perWord() && left > 0; lane++, left--) {
                    unlifted[next++] = (int) (packed >>> (lane * lanes.bits())) & ((1 << lanes.bits()) - 1);
                }
            }
        }
        Arrays.fill(blockSums, 0);
        return next;
    }

    /** A block's two shares wrap exactly if either has its top bit set. With s the sender's and r the receiver's, that is s + r·(1 − s). */
    private void lift(int products, int first, int count) {
        loadKeys(products + first, count);
        hashKeys(count);
        int size = shape.liftBytes;
        byte[] buffer = sends ? link.outgoing() : link.incoming();
        int at = sends ? link.reserve(count * size) : link.require(count * size);
        for (int i = 0, pair = first % totals.length; i < count; i++, pair = pair + 1 == totals.length ? 0 : pair + 1) {
            long share = unlifted[first + i];
            long top = share >>> (lanes.bits() - 1);
            long wraps;
            if (sends) {
                long correction = pads[2 * i] + (1 - top) - corrections[2 * i];
                for (int part = 0; part < size; part++) {
                    buffer[at++] = (byte) (correction >>> (part * Byte.SIZE));
                }
                wraps = top - pads[2 * i];
            } else {
                long correction = 0;
                for (int part = 0; part < size; part++) {
                    correction |= Byte.toUnsignedLong(buffer[at++]) << (part * Byte.SIZE);
                }
                wraps = pads[2 * i] + (correction & -top);
            }
            totals[pair] += share - (wraps << lanes.bits());
        }
    }

    private void loadKeys(int first, int count) {
        System.arraycopy(rows, 2 * first, zeroKeys, 0, 2 * count);
        for (int i = 0; i < 2 * count; i++) {
            oneKeys[i] = zeroKeys[i] ^ delta[i];
        }
    }

    /** Each call has new tweaks, and so stretches the same keys further. The sender's other pads go into the corrections. */
    private void hashKeys(int count) {
        hash.begin(count);
        hash.hash(zeroKeys, pads, count);
        if (sends) {
            hash.hash(oneKeys, corrections, count);
        }
    }
}
