package org.blindstrand.engine.mpc.circuit;

import java.util.Arrays;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** A {@link Kernel} with its registers on one back end. Short runs can be queued, so that they share a batch of gates. */
public final class Routine {
    private final Kernel kernel;
    private final Gates gates;
    private final Wires[] registers;
    private final int capacity;

    // The stretches of records that make up the next batch.
    private final Bus.Slice[][] ports;
    private final int[] firsts;
    private final int[] counts;
    private int stretches;
    private int lanes;

    /** The first record that {@link #queue} has not yet added. */
    private int next;

    Routine(Kernel kernel, Gates gates, int capacity) {
        this.kernel = kernel;
        this.gates = gates;
        this.capacity = capacity;
        registers = new Wires[kernel.registers];
        Arrays.setAll(registers, i -> gates.allocate(capacity));
        ports = new Bus.Slice[capacity][];
        firsts = new int[capacity];
        counts = new int[capacity];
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
        if (lanes == 0) {
            return;
        }
        for (Kernel.Step step : kernel.steps) {
            Gate gate = step.gate();
            if (gate == null) {
                load(step.a(), step.b(), registers[step.out()]);
            } else {
                gate.apply(gates, registers[step.a()], registers[step.b()], registers[step.out()], lanes);
            }
        }
        for (Kernel.Store store : kernel.stores) {
            store(registers[store.register()], store.port(), store.field());
        }
        stretches = 0;
        lanes = 0;
    }

    private void add(Bus.Slice[] from, int count) {
        if (count > 0) {
            ports[stretches] = from;
            firsts[stretches] = next;
            counts[stretches++] = count;
            lanes += count;
            next += count;
        }
        if (lanes == capacity) {
            flush();
        }
    }

    private void load(int port, int field, Wires register) {
        for (int i = 0, lane = 0; i < stretches; lane += counts[i++]) {
            Bus.Slice slice = ports[i][port];
            slice.bus().vector(field).copyTo(slice.index() + firsts[i], register, lane, counts[i]);
        }
    }

    private void store(Wires register, int port, int field) {
        for (int i = 0, lane = 0; i < stretches; lane += counts[i++]) {
            Bus.Slice slice = ports[i][port];
            register.copyTo(lane, slice.bus().vector(field), slice.index() + firsts[i], counts[i]);
        }
    }
}
