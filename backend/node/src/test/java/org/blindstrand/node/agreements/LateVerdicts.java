package org.blindstrand.node.agreements;

import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.blindstrand.node.web.ErrorCode;

/** Plays a check that began before a withdrawal, and ends after it. */
public final class LateVerdicts {
    private LateVerdicts() {}

    public static void store(Function<Class<?>, Object> beans, UUID dataset, int record) {
        var collections = (CheckedCollections) beans.apply(CheckedCollections.class);
        collections.add(
                UUID.randomUUID(),
                Verdicts.allUnfit(dataset, List.of(record), ErrorCode.TOO_LARGE, "It has a name."),
                new BitSet());
    }
}
