package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.ot.BaseOt;

/** What the garbler signs about one circuit: the transfer of its seed in full, and a hash of each later message. */
final class Transcript {
    /** In the order in which they are sent. */
    enum Part {
        SEED_COMMITMENT(EVALUATOR, Sha256.BYTES),
        SEED_OFFER(GARBLER, BaseOt.POINT_BYTES),
        SEED_REPLY(EVALUATOR, BaseOt.POINT_BYTES),
        SEED_AND_WITNESS(GARBLER, 2 * Prg.SEED_BYTES),
        OFFER(EVALUATOR, Sha256.BYTES),
        REPLIES(GARBLER, Sha256.BYTES),
        CORRECTIONS(EVALUATOR, Sha256.BYTES),
        CHALLENGE(GARBLER, Sha256.BYTES),
        PROOF(EVALUATOR, Sha256.BYTES),
        STREAM(GARBLER, Sha256.BYTES);

        final Role sender;
        final int bytes;

        Part(Role sender, int bytes) {
            this.sender = sender;
            this.bytes = bytes;
        }
    }

    private final Map<Part, byte[]> parts = new EnumMap<>(Part.class);

    static Transcript read(ByteBuffer in) {
        Transcript transcript = new Transcript();
        for (Part part : Part.values()) {
            in.get(transcript.put(part, new byte[part.bytes]));
        }
        return transcript;
    }

    /** What is signed. The plan's digest fixes the circuit. */
    static byte[] digest(byte[] plan, List<Transcript> all) {
        return Sha256.of("blindstrand covert statement", plan, bytesOf(all));
    }

    static byte[] bytesOf(List<Transcript> all) {
        var out = new ByteArrayOutputStream();
        all.forEach(transcript -> transcript.parts.values().forEach(out::writeBytes));
        return out.toByteArray();
    }

    byte[] put(Part part, byte[] value) {
        parts.put(part, value);
        return value;
    }

    byte[] putHashOf(Part part, byte[] message) {
        put(part, Sha256.of("blindstrand covert message", message));
        return message;
    }

    byte[] get(Part part) {
        return Objects.requireNonNull(parts.get(part));
    }

    /** The garbler's seed or its witness, under the key that was transferred. */
    byte[] unseal(byte[] key, boolean witness) {
        int at = witness ? Prg.SEED_BYTES : 0;
        return pad(Arrays.copyOfRange(get(Part.SEED_AND_WITNESS), at, at + Prg.SEED_BYTES), key);
    }

    static byte[] pad(byte[] secret, byte[] key) {
        byte[] padded = new byte[secret.length];
        for (int i = 0; i < padded.length; i++) {
            padded[i] = (byte) (secret[i] ^ key[i]);
        }
        return padded;
    }

    /** Who first departed from an honest run, of which some parts are known. */
    Optional<Role> firstToDepartFrom(Transcript honest) {
        return honest.parts.keySet().stream()
                .filter(part -> !Arrays.equals(get(part), honest.get(part)))
                .findFirst()
                .map(part -> part.sender);
    }
}
