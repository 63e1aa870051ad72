package org.blindstrand.node.guests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.URLEncoder;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.Mac;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.policy.NamedHelper;

/** The link with which a lab invites a guest. All of it but the page's address is in the fragment. */
public final class GuestUrl {
    private static final SecureRandom random = new SecureRandom();

    private final byte[] secret = new byte[32];
    private final Invitation invitation;
    private final NamedHelper helper;

    public GuestUrl(Invitation invitation, NamedHelper helper) {
        random.nextBytes(secret);
        this.invitation = invitation;
        this.helper = helper;
    }

    /** The text to hand over. It holds the secrets. */
    public String reveal() {
        return helper.page().toASCIIString() + "#v=1&invitation=" + invitation.reveal() + "&proposer="
                + invitation.proposer()
                + "&helper=" + URLEncoder.encode(helper.url().toASCIIString(), US_ASCII)
                + (helper.fingerprint() == null ? "" : "&key=" + helper.fingerprint())
                + "&secret=" + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
    }

    /** Of the ticket for this lab's node. The helper sees the invitation, but cannot make that ticket. */
    byte[] ticketHash() {
        Mac mac = Hashes.hmac(secret);
        return Hashes.sha256().digest(mac.doFinal(("blindstrand ticket " + invitation.proposer()).getBytes(US_ASCII)));
    }
}
