package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.malicious.Simultaneous;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerServer;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.receipts.CovertSignatures;
import org.blindstrand.node.receipts.Facts;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.ReflectionUtils;

/**
 * A proposer with a key of its own, which says what the test tells it to. The browser tests compile it against the jar
 * alone, so it uses no test library.
 */
final class DishonestProposer implements AutoCloseable {
    static final String RECORD = "ACGTACGT";

    final Identity identity;
    final Invitation invitation;
    final AtomicInteger runs = new AtomicInteger();

    /** What it offers. It may change its mind. */
    volatile Terms terms;

    /** What it does when it is asked for its signature. */
    volatile Play conclusion = (_, _) -> {};

    volatile Reply toAcceptance = new Reply.Ok();

    private final PeerServer server;
    private final Play play;

    /** A play that ends in any other way hangs up. */
    private volatile boolean hasComputed;

    interface Play {
        void run(DishonestProposer self, PeerConnection connection) throws IOException;
    }

    DishonestProposer(String security, Play play) throws Exception {
        this(Map.of("security", security), play);
    }

    DishonestProposer(Map<String, ?> json, Play play) throws Exception {
        this.play = play;
        terms = Terms.parse(json);
        Path folder = Files.createTempDirectory("blindstrand-cheat");
        identity = Identity.loadOrCreate(folder.resolve("identity.pem"));
        FileSystemUtils.deleteRecursively(folder);
        server = new PeerServer(identity, this::serve);
        invitation = new Invitation(
                server.url(),
                UUID.randomUUID(),
                identity.fingerprint(),
                "00".repeat(16),
                offer().hash(),
                Instant.now().plusSeconds(600));
    }

    /** Prints an invitation to a covert run in which it cheats, and serves until its input is closed. */
    public static void main(String[] args) throws Exception {
        try (var cheat = new DishonestProposer("covert", DishonestProposer::garbleAnotherFunction)) {
            System.out.println(cheat.invitation.reveal());
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }

    /** For a preview after the first has been accepted. */
    String anotherInvitation() {
        return new Invitation(
                        invitation.address(),
                        UUID.randomUUID(),
                        invitation.proposer(),
                        invitation.secret(),
                        invitation.offerHash(),
                        invitation.expiresAt())
                .reveal();
    }

    Plan plan() {
        return Plan.of(terms, new int[] {RECORD.length()}, new int[] {RECORD.length()});
    }

    /** Signs covert circuits that all invert the result's lowest bit. */
    void garbleAnotherFunction(PeerConnection connection) throws IOException {
        Object whole = ((List<?>) call(call(plan(), "layout"), "units")).getFirst();
        Circuit agreed = (Circuit) call(field(whole, "circuit"), "circuit");
        var other = new Circuit(
                gates -> {
                    Wires outputs = agreed.run(gates);
                    gates.not(outputs, outputs, 1);
                    return outputs;
                },
                agreed.tally(),
                agreed.outputs(),
                agreed.recipients());
        var facts = new Facts(
                invitation.comparisonId(),
                new Lab("", ""),
                new Lab("", connection.peer().hex()),
                "",
                List.of(),
                List.of());
        try (Link link = new Link(connection, Duration.ofMinutes(1), false, _ -> {})) {
            byte[] greeting = link.receive(36);
            link.send(greeting);
            new Simultaneous(Role.PROPOSER, link, Prg.seededBy(new SecureRandom())).toss();
            var run = new Run(
                    Role.PROPOSER,
                    link,
                    new SecureRandom(),
                    new CovertSignatures(facts, identity),
                    (byte[]) call(whole, "digest"),
                    _ -> {});
            new Covert(4).run(other, InputBits.of(new byte[agreed.inputs(Role.PROPOSER)]), run);
        } catch (UncheckedIOException _) {
            // The victim has hung up.
        }
    }

    /** Follows the protocol, but zeroes bytes all over each large write. */
    void spoilLargeMessages(PeerConnection connection) throws IOException {
        ByteChannel spoiling = new ByteChannel() {
            @Override
            public int write(ByteBuffer data) throws IOException {
                if (data.remaining() > 10_000) {
                    new SecureRandom().ints(5000, data.position(), data.limit()).forEach(at -> data.put(at, (byte) 0));
                }
                return connection.write(data);
            }

            @Override
            public int read(ByteBuffer target) throws IOException {
                return connection.read(target);
            }

            @Override
            public boolean isOpen() {
                return connection.isOpen();
            }

            @Override
            public void close() {
                connection.close();
            }
        };
        followTheProtocol(spoiling);
    }

    void followTheProtocol(ByteChannel channel) throws IOException {
        Party.run(
                plan(),
                Role.PROPOSER,
                List.of(terms.encode(RECORD.getBytes(US_ASCII))),
                channel,
                Duration.ofMinutes(1),
                (_, _) -> {});
        hasComputed = true;
    }

    /** The engine keeps a plan's circuit to itself. */
    private static Object call(Object target, String name) {
        Method method = Objects.requireNonNull(ReflectionUtils.findMethod(target.getClass(), name));
        ReflectionUtils.makeAccessible(method);
        return Objects.requireNonNull(ReflectionUtils.invokeMethod(method, target));
    }

    private static Object field(Object target, String name) {
        Field field = Objects.requireNonNull(ReflectionUtils.findField(target.getClass(), name));
        ReflectionUtils.makeAccessible(field);
        return Objects.requireNonNull(ReflectionUtils.getField(field, target));
    }

    private Offer offer() {
        return new Offer(
                "Dishonest lab " + identity.fingerprint().hex().substring(0, 8),
                terms.canonical(),
                List.of(RECORD.length()));
    }

    private void serve(PeerConnection connection) throws IOException {
        Request.Action action;
        do {
            action = Wire.read(connection, Request.class).action();
            answer(action, connection);
        } while (action instanceof Request.Compute ? hasComputed : !(action instanceof Request.Conclude));
    }

    private void answer(Request.Action action, PeerConnection connection) throws IOException {
        if (action instanceof Request.Accept) {
            Wire.write(connection, toAcceptance);
            return;
        }
        Wire.write(
                connection,
                action instanceof Request.Preview
                        ? new Reply.Offered(
                                offer(),
                                null,
                                new Capabilities(List.of("garbling"), List.of("lpn"), Long.MAX_VALUE, Long.MAX_VALUE))
                        : new Reply.Ok());
        if (action instanceof Request.Conclude) {
            conclusion.run(this, connection);
        } else if (action instanceof Request.Compute && runs.incrementAndGet() == 1) {
            play.run(this, connection);
        } else if (action instanceof Request.Compute && connection.read(ByteBuffer.allocate(1)) < 0) {
            runs.decrementAndGet(); // The other side asked, and did not begin.
        }
    }

    @Override
    public void close() throws Exception {
        server.close();
    }
}
