package org.blindstrand.node.comparisons;

import org.blindstrand.node.web.Coded;

/** A comparison is invited or running until it ends in one of the other states, which it then keeps. */
public enum ComparisonState implements Coded {
    INVITED,
    RUNNING,
    SUCCEEDED,
    FAILED,
    DECLINED,
    CANCELLED,
    EXPIRED;

    public boolean hasEnded() {
        return this != INVITED && this != RUNNING;
    }
}
