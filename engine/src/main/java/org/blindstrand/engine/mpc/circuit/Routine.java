package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** A {@link Kernel} with its registers on one back end. Short runs can be queued, so that they share a batch of gates. */
public final class Routine {
    private final Kernel kernel;
    private final Gates gates;
    private final List<Wires> registers = new ArrayList<>();
    private final int capacity;

    /** So many records of each port, from an index on. */
    @SuppressWarnings("ArrayRecordComponent") // Spans are never compared.
    private record Span(Bus.Slice[] ports, int first, int count) {}

    /** What makes up the next batch. */
    private final List<Span> spans = new ArrayList<>();

    private int lanes;

    /** The first record that {@link #queue} has not yet added. */
    private int next;

    Routine(Kernel kernel, Gates gates, int capacity) {
        this.kernel = kernel;
        this.gates = gates;
        this.capacity = capacity;
    }

    /** Runs the kernel on that many consecutive records of each port. */
    public void run(long records, Bus.Slice... from) {
        queue(records, from);
        flush();
    }

    /** Like {@link #run}, but the last records may wait for {@link #flush}. Until then they must be left alone. */
    public void queue(long records, Bus.Slice... from) {
        next = 0;
        int toFill = lanes == 0 ? 0 : (int) Math.min(capacity - lanes, records);
        add(from, toFill);
        if (records - toFill >= capacity) {
            gates.repeat((records - toFill) / capacity, () -> add(from, capacity));
        }
        add(from, (int) ((records - toFill) % capacity));
    }

    public void flush() {
        if (lanes > 0) {
            gates.runOrCount(this::runBatch, () -> gates.count(kernel.tally(lanes, 1, lanes)));
        }
        spans.clear();
        lanes = 0;
    }

    private void runBatch() {
        Kernel.Order order = kernel.orderFor(gates);
        while (registers.size() < order.registers()) {
            registers.add(gates.allocate(capacity));
        }
        for (Kernel.Step step : order.steps()) {
            Gate gate = step.gate();
            if (gate == null) {
                load(step.a(), step.b(), registers.get(step.out()));
            } else {
                gate.apply(gates, registers.get(step.a()), registers.get(step.b()), registers.get(step.out()), lanes);
            }
        }
        for (Kernel.Store store : order.stores()) {
            store(registers.get(store.register()), store.port(), store.field());
        }
    }

    private void add(Bus.Slice[] from, int count) {
        if (count > 0) {
            spans.add(new Span(from, next, count));
            lanes += count;
            next += count;
        }
        if (lanes == capacity) {
            flush();
        }
    }

    private void load(int port, int field, Wires register) {
        for (int i = 0, lane = 0; i < spans.size(); lane += spans.get(i++).count) {
            Span span = spans.get(i);
            Bus.Slice slice = span.ports[port];
            slice.bus().vector(field).copyTo(slice.index() + span.first, register, lane, span.count);
        }
    }

    private void store(Wires register, int port, int field) {
        for (int i = 0, lane = 0; i < spans.size(); lane += spans.get(i++).count) {
            Span span = spans.get(i);
            Bus.Slice slice = span.ports[port];
            register.copyTo(lane, slice.bus().vector(field), slice.index() + span.first, span.count);
        }
    }
}
