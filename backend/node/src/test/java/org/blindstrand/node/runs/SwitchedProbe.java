package org.blindstrand.node.runs;

import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.partners.Networks;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;

/** What a probe finds depends on the machine. So a node in a test plans for the usual network, until the test turns probes on. */
@Component
@Primary
public class SwitchedProbe extends NetworkProbe {
    private volatile boolean isOn;

    SwitchedProbe(ProposerClient client, Networks networks, Planner planner) {
        super(client, networks, planner);
    }

    public void turn(boolean on) {
        isOn = on;
    }

    @Override
    boolean probe(Invitation invitation) {
        return isOn && super.probe(invitation);
    }
}
