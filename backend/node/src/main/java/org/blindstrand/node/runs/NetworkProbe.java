package org.blindstrand.node.runs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Measurement;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Networks;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Measures the network to a proposer before a plan is sent. The responder asks for bursts of zeros that grow, and times them.
 * No record takes part, so the measurement is as public as the network itself.
 */
@Component
public class NetworkProbe {
    private static final Logger log = LoggerFactory.getLogger(NetworkProbe.class);

    /** A shorter comparison could gain less than the probe takes. */
    private static final double LEAST_SECONDS = 0.5;

    private static final int PIECE_BYTES = 64 << 10;

    /** Bursts move in a run's own portions, or the processor would hide a fast network. */
    private static final int BUFFER_BYTES = 4 * PIECE_BYTES;

    private static final int MOST_BYTES = 512 << 20;
    private static final int PINGS = 3;

    /** Above this rate a new node measures its own compiler, so the probe goes on until that has caught up. */
    private static final int FAST_MEGABITS = 400;

    private static final long WARM_UP_NANOS = 800_000_000;
    private static final int LARGEST_BURST_PIECES = 256;
    private static final int MOST_AN_HOUR = 6;
    private static final Duration LONGEST = Duration.ofSeconds(10);

    /** A burst that passes more quickly may have fitted into buffers on the way. */
    private static final long SHORTEST_BURST_NANOS = 10_000_000;

    private final Cache<UUID, AtomicInteger> answeredByGrant = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();
    private final ProposerClient client;
    private final Networks networks;
    private final Planner planner;

    NetworkProbe(ProposerClient client, Networks networks, Planner planner) {
        this.client = client;
        this.networks = networks;
        this.planner = planner;
    }

    /**
     * Probes a new partner before anything is planned, so that the first preview is already priced for its network.
     *
     * @param likely must follow from the partner's offer alone, since the partner sees whether it is probed
     */
    public void meet(Invitation invitation, Supplier<Optional<Pairing>> likely) {
        if (networks.to(invitation.proposer().hex(), Role.RESPONDER).isEmpty()
                && likely.get().filter(NetworkProbe::mayGain).isPresent()) {
            probe(invitation);
        }
    }

    /**
     * Probes if that may pay, and then chooses again. Call it only once this lab's own checks have passed: whether it probes
     * depends on the lengths, which are private until they are sent.
     */
    public Pairing improve(Pairing chosen, Invitation invitation, Capabilities theirs) {
        String partner = invitation.proposer().hex();
        if (!mayGain(chosen) || !networks.needsProbe(partner) || !probe(invitation)) {
            return chosen;
        }
        try {
            Pairing better = planner.choose(
                    chosen.terms(), chosen.proposerLengths(), chosen.responderLengths(), partner, theirs);
            return better.isCoveredByConsentTo(chosen) ? better : chosen;
        } catch (Problem _) {
            return chosen;
        }
    }

    private static boolean mayGain(Pairing pairing) {
        return pairing.dependsOnNetwork() && pairing.plan().seconds() >= LEAST_SECONDS;
    }

    /** Returns whether the network was measured. */
    boolean probe(Invitation invitation) {
        String partner = invitation.proposer().hex();
        try {
            networks.note(partner, Role.RESPONDER, client.talkAndHold(invitation, connection -> {
                Wire.ask(connection, Request.of(invitation, new Request.Probe()), Reply.Ok.class);
                return Wire.within(LONGEST, connection, () -> measure(connection, System::nanoTime));
            }));
            return true;
        } catch (IOException e) {
            log.debug("The network to {} was not measured", partner, e);
            return false;
        }
    }

    /** The proposer's side, for a caller that has shown the secret of that open grant. */
    public void answer(UUID grant, PeerConnection connection) throws IOException {
        if (Objects.requireNonNull(answeredByGrant.get(grant, _ -> new AtomicInteger()))
                        .incrementAndGet()
                > MOST_AN_HOUR) {
            throw new RefusedException(Refusal.PARTNER_BUSY);
        }
        Wire.write(connection, new Reply.Ok());
        networks.note(
                connection.peer().hex(), Role.PROPOSER, Wire.within(LONGEST, connection, () -> sendBursts(connection)));
    }

    private static Measurement sendBursts(ByteChannel channel) throws IOException {
        ByteBuffer zeros = ByteBuffer.allocate(BUFFER_BYTES);
        int left = MOST_BYTES / PIECE_BYTES;
        for (int pieces = readCount(channel); pieces >= 0; pieces = readCount(channel)) {
            left -= Math.max(1, pieces);
            if (left < 0) {
                throw new RefusedException(Refusal.PROTOCOL_ERROR);
            }
            for (int due = burstBytes(pieces); due > 0; ) {
                due -= channel.write(zeros.clear().limit(Math.min(due, BUFFER_BYTES)));
            }
        }
        return Wire.read(channel, Measurement.class);
    }

    /** TCP needs several round trips to reach its rate, so the bursts grow until one takes that long. */
    static Measurement measure(ByteChannel channel, LongSupplier nanoTime) throws IOException {
        long roundTrip = Long.MAX_VALUE;
        for (int ping = 0; ping < PINGS; ping++) {
            roundTrip = Math.min(roundTrip, timeBurst(channel, 0, nanoTime));
        }
        long longBurst = Math.max(5 * SHORTEST_BURST_NANOS, 4 * roundTrip);
        long deadline = nanoTime.getAsLong() + Math.min(4 * longBurst, LONGEST.toNanos() / 4);
        double megabits = 0;
        int left = MOST_BYTES / PIECE_BYTES - PINGS;
        for (int pieces = 1;
                pieces <= left
                        && deadline + (megabits > FAST_MEGABITS ? WARM_UP_NANOS : 0) - nanoTime.getAsLong() > 0; ) {
            long nanos = timeBurst(channel, pieces, nanoTime) - roundTrip;
            megabits = Math.max(
                    megabits, 8e3 * pieces * PIECE_BYTES / Math.max(nanos, Math.max(roundTrip, SHORTEST_BURST_NANOS)));
            left -= pieces;
            pieces *= nanos < longBurst && 4 * pieces <= LARGEST_BURST_PIECES ? 4 : 1;
        }
        var found = new Measurement((int) Math.round(megabits), (int) Math.round(roundTrip / 1e6));
        writeCount(channel, -1);
        Wire.write(channel, found);
        return found;
    }

    private static long timeBurst(ByteChannel channel, int pieces, LongSupplier nanoTime) throws IOException {
        ByteBuffer sink = ByteBuffer.allocate(BUFFER_BYTES);
        long start = nanoTime.getAsLong();
        writeCount(channel, pieces);
        for (int due = burstBytes(pieces); due > 0; due -= sink.position()) {
            IOUtils.readFully(channel, sink.clear().limit(Math.min(due, BUFFER_BYTES)));
        }
        return nanoTime.getAsLong() - start;
    }

    /** A burst of no pieces is a ping. */
    private static int burstBytes(int pieces) {
        return Math.max(1, pieces * PIECE_BYTES);
    }

    private static void writeCount(ByteChannel channel, int pieces) throws IOException {
        Wire.writeBytes(
                channel, ByteBuffer.allocate(Integer.BYTES).putInt(pieces).array());
    }

    private static int readCount(ByteChannel channel) throws IOException {
        return ByteBuffer.wrap(Wire.readFully(channel, Integer.BYTES)).getInt();
    }
}
