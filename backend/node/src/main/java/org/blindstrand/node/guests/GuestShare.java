package org.blindstrand.node.guests;

/**
 * What a guest gives the node that acts for it.
 *
 * @param envelope the guest's share for this node, which fits the briefing
 * @param forOtherNode the guest's envelope for the other node, which this one cannot open
 */
public record GuestShare(Guest guest, Briefing briefing, Envelope envelope, String forOtherNode) {}
