package org.blindstrand.node.runs;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.Pairing;

/** An accepted comparison with its plan. It holds no symbols. */
record Run(AcceptedComparison comparison, Pairing pairing) {
    UUID id() {
        return comparison.id();
    }

    Role role() {
        return comparison.role();
    }

    static long pairsOf(Unit unit) {
        return (long) recordsOf(unit, Role.PROPOSER) * recordsOf(unit, Role.RESPONDER);
    }

    static int recordsOf(Unit unit, Role role) {
        return unit.to(role) - unit.from(role);
    }

    List<Unit> units() {
        return pairing.plan().units();
    }
}
