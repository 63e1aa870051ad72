package org.blindstrand.engine.mpc.channel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class LinkTest {
    /** The options make certain what otherwise depends on when the JIT gets to a method. */
    @Test
    void aShortMessageKeepsItsBytesWhenCompiledCodeIsGivenUp() throws IOException {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xbatch",
                        "-XX:CompileCommand=quiet",
                        "-XX:CompileCommand=inline,*.Link::receive",
                        "-XX:CompileCommand=dontinline,*.Link::require",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Lengths.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(jvm.inputReader().readLine()).isEqualTo("10".repeat(16));
    }

    /** Each message's bytes all say how long it is. */
    static final class Lengths implements ByteChannel {
        private static long sink;

        static void main() {
            try (Link link = new Link(new Lengths(), Duration.ofDays(1), false, _ -> {})) {
                for (int run = 0; run < 20_000; run++) {
                    firstMessage(link, 9, 5);
                }
                System.out.println(firstMessage(link, 9, -1));
            }
        }

        /** The JIT never sees the loop end, so it leaves the last line to the interpreter. */
        private static String firstMessage(Link link, int later, int breakOff) {
            byte[] first = link.receive(16);
            for (int i = 0; i < later; i++) {
                byte[][] two = {link.receive(32), link.receive(32)};
                sink += Arrays.hashCode(two[i & 1]);
                if (i == breakOff) {
                    return Long.toString(sink);
                }
            }
            return HexFormat.of().formatHex(first);
        }

        @Override
        public int read(ByteBuffer target) {
            int count = target.remaining();
            while (target.hasRemaining()) {
                target.put((byte) count);
            }
            return count;
        }

        @Override
        public int write(ByteBuffer source) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
