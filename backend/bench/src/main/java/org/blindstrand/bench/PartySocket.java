package org.blindstrand.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Base64;
import org.blindstrand.cli.ParentJvm;
import org.blindstrand.engine.Ed25519Signatures;
import org.blindstrand.engine.Signatures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;

/** A child process's socket to the other party, and the proposer's key. */
record PartySocket(SocketChannel socket, Signatures key) implements AutoCloseable {
    /** What the responder is told. The key is in Base64. */
    record Listening(int port, String publicKey) {}

    /** The proposer, who is told of nobody, picks a port and reports it. From here on the process ends with its parent. */
    static PartySocket open(ParentJvm parent, @Nullable Listening proposer) throws IOException {
        Thread.ofPlatform().daemon().start(() -> {
            parent.awaitDismissal();
            System.exit(ExitCode.OK);
        });
        PartySocket link = proposer == null
                ? accept(parent)
                : new PartySocket(
                        SocketChannel.open(loopback(proposer.port())),
                        Ed25519Signatures.verifying(Base64.getDecoder().decode(proposer.publicKey())));
        link.socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
        return link;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private static PartySocket accept(ParentJvm parent) throws IOException {
        Ed25519Signatures key = Ed25519Signatures.generate();
        try (ServerSocketChannel server = ServerSocketChannel.open().bind(loopback(0))) {
            parent.send(new Listening(
                    server.socket().getLocalPort(), Base64.getEncoder().encodeToString(key.publicKey())));
            return new PartySocket(server.accept(), key);
        }
    }

    private static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }
}
