package org.blindstrand.cli.client;

import org.blindstrand.node.api.DeliveryDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether an invitation goes straight to the partner's inbox. */
public final class DeliveryOptions {
    @Option(
            names = "--deliver",
            description = "Put the invitation into the partner's inbox. Its node must have confirmed your key.")
    private boolean delivers;

    @Option(
            names = "--deliver-to",
            paramLabel = "URL",
            description = "The same, with the address of a node that yours has never called.")
    private @Nullable String address;

    /** Delivers the invitation if the user asked for that, and returns whether it did. */
    public boolean deliver(OwnNode node, @Nullable String invitation) {
        if (invitation == null || (!delivers && address == null)) {
            return false;
        }
        node.inbox().deliverInvitation(new DeliveryDto(invitation).address(address));
        Terminal.say("The invitation is in the other lab's inbox.");
        return true;
    }
}
