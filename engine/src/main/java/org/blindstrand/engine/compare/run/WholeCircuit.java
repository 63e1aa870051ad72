package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.run.BackEnd;

/** A whole comparison as one circuit. Each record enters once, so a party cannot be one thing to one pair and another to the next. */
abstract sealed class WholeCircuit permits LabsCircuit, GuestsCircuit {
    final Grid grid;
    final ParsedTerms terms;

    /**
     * One party's part.
     *
     * @param bits gives its input bits under a salt, in the order in which the circuit takes them
     */
    record Entry(Function<byte[], Stream<byte[]>> bits, Reader reader) {}

    /** Turns the circuit's output bits into the numbers that a party keeps. */
    interface Reader {
        List<Long> read(byte[] bits) throws IOException;
    }

    WholeCircuit(Grid grid) {
        this.grid = grid;
        terms = grid.circuit.terms();
    }

    abstract Circuit circuit();

    abstract Entry entryOf(Role role, PartyInput input, SecureRandom random);

    byte[] inputBits(Role role, Entry entry, byte[] salt) {
        ByteBuffer all = ByteBuffer.allocate(circuit().inputs(role));
        entry.bits().apply(salt).forEachOrdered(all::put);
        if (all.hasRemaining()) {
            throw new IllegalStateException("the circuit takes more input bits than this party has");
        }
        return all.array();
    }

    static void requireRoom(long inputBits) {
        if (inputBits > BackEnd.MOST_HELD_INPUTS) {
            throw new InvalidInputException(
                    "with guests, or beyond semi-honest security, the records may have at most "
                            + BackEnd.MOST_HELD_INPUTS + " bits in all",
                    null,
                    "These records are too large for a comparison with a guest, or with protection against a lab that cheats. Pick fewer or shorter ones.");
        }
    }

    /** The strands of a lab's records. */
    List<List<InputRecord>> enter(Gates gates, Role lab) {
        return grid.records(grid.all(), lab, _ -> null).stream()
                .map(record -> grid.circuit.enter(gates, record))
                .toList();
    }

    /** The input bits that a lab's records take. */
    Stream<byte[]> bitsOfRecords(Role lab, PartyInput input, byte[] salt, SecureRandom random) {
        List<InputRecord> own = grid.records(
                grid.all(), lab, i -> new InputRecord.Own(input.records().get(i), salt, random));
        Function<Role, List<List<InputRecord>>> records =
                owner -> (owner == lab ? own : grid.records(grid.all(), owner, _ -> null))
                        .stream().map(List::of).toList();
        return grid.circuit
                .metric()
                .inputBits(
                        own, grid.circuit.pairsOf(cases(records.apply(Role.PROPOSER), records.apply(Role.RESPONDER))));
    }

    /** Every pair's outputs, row by row. */
    List<Scalar> outputs(Gates gates, List<List<InputRecord>> rows, List<List<InputRecord>> columns) {
        List<Answer<Scalar>> answers = grid.circuit.answers(gates, cases(rows, columns));
        if (terms.reveal().what() != Revealed.NEAREST) {
            return Answer.flatten(answers);
        }
        Selection selection = grid.selection();
        return Answer.flatten(selection.inTile(
                grid.all(),
                pairs ->
                        selection.choose(gates, pairs.stream().map(answers::get).toList())));
    }

    private List<PairsCircuit.Case> cases(List<List<InputRecord>> rows, List<List<InputRecord>> columns) {
        return grid.cases(grid.all(), grid.all().allPairs(), 0, rows, columns);
    }
}
