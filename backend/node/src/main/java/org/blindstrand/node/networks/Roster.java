package org.blindstrand.node.networks;

import java.net.URI;
import java.security.SignatureException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.Signed;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.PlainText;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/**
 * What a coordinator signs. The network's id is a hash of the signer's key, the nonce, the name and the terms. So no other key can sign
 * a roster for that id, and the coordinator cannot change the terms.
 *
 * @param terms canonical JSON
 * @param version the time of signing in epoch milliseconds, so that it still grows after the coordinator has restored a backup
 */
record Roster(
        UUID nonce,
        String name,
        String terms,
        String coordinatorName,
        URI coordinatorUrl,
        long version,
        List<Entry> members) {
    static final String TYPE = "blindstrand-roster";
    static final int MOST_MEMBERS = 200;

    /** It fits into a request that anybody may send. */
    static final int MOST_CHARACTERS = 240_000;

    private static final int LONGEST_URL = 500;
    private static final long YEAR_3000 = 32_503_680_000_000L;

    /** @param since the version that first listed the key. A key that is removed and listed again is a newcomer. */
    record Entry(String name, String fingerprint, URI url, long since) {
        Entry {
            require(PlainText.isName(name) && isAddress(url));
            require(new Fingerprint(fingerprint).hex().equals(fingerprint));
        }

        Lab lab() {
            return new Lab(name, fingerprint);
        }
    }

    /** A roster whose signature holds. */
    record Verified(Roster roster, Fingerprint coordinator, String text) {
        UUID id() {
            return Hashes.id("blindstrand network 1", coordinator, roster.nonce, roster.name, roster.terms);
        }
    }

    Roster {
        Objects.requireNonNull(nonce);
        Objects.requireNonNull(terms);
        members = List.copyOf(members);
        require(PlainText.isName(name) && PlainText.isName(coordinatorName) && isAddress(coordinatorUrl));
        require(version > 0 && version < YEAR_3000 && members.size() <= MOST_MEMBERS);
        require(members.stream().map(Entry::fingerprint).distinct().count() == members.size());
        require(members.stream().map(Entry::name).distinct().count() == members.size());
    }

    /** Refuses all but a well-formed roster that this network's coordinator has signed. */
    static Verified verify(UUID network, String text) throws RefusedException {
        try {
            require(text.length() <= MOST_CHARACTERS);
            Signed signed = Signed.verify(TYPE, text);
            // A later release may add a field.
            Roster roster = Json.MAPPER
                    .readerFor(Roster.class)
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(signed.text());
            require(roster != null);
            var verified = new Verified(roster, signed.signer(), text);
            require(verified.id().equals(network));
            return verified;
        } catch (SignatureException | JacksonException | IllegalArgumentException _) {
            throw new RefusedException(Refusal.ROSTER_INVALID);
        }
    }

    Verified signedBy(Identity coordinator) {
        return new Verified(
                this, coordinator.fingerprint(), coordinator.sign(TYPE, Json.MAPPER.writeValueAsString(this)));
    }

    Optional<Entry> entryOf(Fingerprint key) {
        return members.stream()
                .filter(entry -> entry.fingerprint().equals(key.hex()))
                .findAny();
    }

    private static boolean isAddress(URI url) {
        return ThisLab.isNodeAddress(url) && url.toString().length() <= LONGEST_URL;
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("This is no roster");
        }
    }
}
