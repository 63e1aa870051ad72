package org.blindstrand.engine.mpc.gates;

import java.util.Map;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Supplies input bits to a back end, for a {@link Circuit}, which knows none. */
public record FedGates(Gates inner, Map<Role, InputBits> inputs) implements Gates {
    @Override
    public void input(Role owner, byte @Nullable [] unused, Wires out, int count) {
        InputBits bits = inputs.get(owner);
        inner.input(owner, bits == null ? null : bits.next(count), out, count);
    }

    @Override
    public int lanes() {
        return inner.lanes();
    }

    @Override
    public Wires allocate(int count) {
        return inner.allocate(count);
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        inner.constant(value, out, lanes);
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        inner.not(a, out, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        inner.xor(a, b, out, lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        inner.and(a, b, out, lanes);
    }

    @Override
    public boolean inLayers() {
        return inner.inLayers();
    }
}
