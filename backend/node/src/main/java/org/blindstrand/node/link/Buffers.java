package org.blindstrand.node.link;

import java.nio.ByteBuffer;

final class Buffers {
    private Buffers() {}

    /** Moves as many bytes as fit. */
    static void transfer(ByteBuffer source, ByteBuffer target) {
        int count = Math.min(source.remaining(), target.remaining());
        target.put(target.position(), source, source.position(), count);
        source.position(source.position() + count);
        target.position(target.position() + count);
    }
}
