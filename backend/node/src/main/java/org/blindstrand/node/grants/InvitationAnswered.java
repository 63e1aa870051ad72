package org.blindstrand.node.grants;

import org.blindstrand.node.messages.Invitation;

/** Published in the transaction in which an account accepts, declines or joins. */
public record InvitationAnswered(Invitation invitation) {}
