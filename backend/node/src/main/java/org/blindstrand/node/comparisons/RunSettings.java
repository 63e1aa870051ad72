package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;
import org.springframework.util.unit.DataSize;

/**
 * What a node gives to its runs.
 *
 * @param capacity how many units a replica dials for at once, and how many it answers; left out, one for each core
 * @param queue how many comparisons may be running or waiting
 * @param maxBytes the most that one run may move
 * @param patience how long a partner may be silent
 * @param absence how much longer a comparison that can resume then waits for its partner
 * @param memory the heap that a replica's units share; left out, a part of the whole
 * @param minRate the bytes a second below which a run is given up
 * @param shutdownGrace how long units may go on once the node is told to stop
 */
@ConfigurationProperties("blindstrand.runs")
public record RunSettings(
        @Nullable Integer capacity,
        @DefaultValue("200") int queue,
        @DefaultValue("20TB") DataSize maxBytes,
        @DefaultValue("2m") Duration patience,
        @DefaultValue("24h") Duration absence,
        @Nullable DataSize memory,
        @DefaultValue("16KB") DataSize minRate,
        @DefaultValue("5s") Duration shutdownGrace) {
    /** Each unit holds a peer connection, and one address gets 32 of them. */
    private static final int MAX_CAPACITY = 20;

    /** What requests, uploads and the framework have in the smallest supported heap, of 512 MB. */
    private static final long HEAP_FOR_THE_REST = 256L << 20;

    private static final Duration LONGEST_CALL_INTERVAL = Duration.ofSeconds(10);

    public RunSettings {
        require(capacity == null || (capacity >= 1 && capacity <= MAX_CAPACITY), "capacity", "1 to " + MAX_CAPACITY);
        require(queue >= 1, "queue", "1 or more");
        require(maxBytes.toBytes() > 0, "max-bytes", "above 0");
        // The link itself gives up after two minutes.
        require(patience.toSeconds() >= 5 && patience.toSeconds() <= 120, "patience", "5s to 2m");
        require(!absence.isNegative() && absence.toDays() <= 30, "absence", "0 to 30d");
        require(
                memory == null
                        || (memory.toBytes() > 0
                                && memory.toBytes() < Runtime.getRuntime().maxMemory()),
                "memory",
                "above 0 and below the size of the heap");
        require(!shutdownGrace.isNegative(), "shutdown-grace", "0 or more");
    }

    public int slots() {
        return capacity == null ? Math.min(Runtime.getRuntime().availableProcessors(), MAX_CAPACITY) : capacity;
    }

    /** How long a comparison that can resume goes without its partner, or without progress, before it fails. */
    public Duration longestWait() {
        return patience.plus(absence);
    }

    /** How often a responder calls a proposer that it has not heard from. */
    public Duration callInterval() {
        return Collections.min(List.of(patience.dividedBy(4), LONGEST_CALL_INTERVAL));
    }

    public long heapBytes() {
        return memory == null ? partForRuns(Runtime.getRuntime().maxMemory()) : memory.toBytes();
    }

    /** The rest does not grow with the heap, but the garbage collector needs room in proportion. */
    static long partForRuns(long heap) {
        return Math.clamp(heap - HEAP_FOR_THE_REST, heap / 2, heap / 4 * 3);
    }

    private static void require(boolean holds, String name, String range) {
        Assert.isTrue(holds, "blindstrand.runs." + name + " must be " + range);
    }
}
