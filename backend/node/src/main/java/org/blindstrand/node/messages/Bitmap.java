package org.blindstrand.node.messages;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Base64;
import java.util.BitSet;

/** A set of numbers as base64 of a bit for each, lowest first. */
public record Bitmap(@JsonValue String base64) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Bitmap {
        Base64.getDecoder().decode(base64);
    }

    public static Bitmap of(BitSet bits) {
        return new Bitmap(Base64.getEncoder().encodeToString(bits.toByteArray()));
    }

    public BitSet bits() {
        return BitSet.valueOf(Base64.getDecoder().decode(base64));
    }
}
