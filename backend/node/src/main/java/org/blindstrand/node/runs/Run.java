package org.blindstrand.node.runs;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.Agreed;
import org.blindstrand.node.comparisons.Pairing;

/** An accepted comparison with its plan. It holds no symbols. */
record Run(Agreed agreed, Pairing pairing) {
    UUID id() {
        return agreed.id();
    }

    Role role() {
        return agreed.role();
    }

    List<Unit> units() {
        return pairing.plan().units();
    }
}
