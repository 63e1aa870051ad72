package org.blindstrand.node.comparisons;

import java.time.Duration;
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
 * @param minRate the bytes a second below which a run is given up
 * @param shutdownGrace how long units may go on once the node is told to stop
 */
@ConfigurationProperties("blindstrand.runs")
public record RunSettings(
        @Nullable Integer capacity,
        @DefaultValue("200") int queue,
        @DefaultValue("20TB") DataSize maxBytes,
        @DefaultValue("2m") Duration patience,
        @DefaultValue("16KB") DataSize minRate,
        @DefaultValue("5s") Duration shutdownGrace) {
    /** Each unit holds a peer connection, and one address gets 32 of them. */
    private static final int MAX_CAPACITY = 20;

    public RunSettings {
        require(capacity == null || (capacity >= 1 && capacity <= MAX_CAPACITY), "capacity", "1 to " + MAX_CAPACITY);
        require(queue >= 1, "queue", "1 or more");
        require(maxBytes.toBytes() > 0, "max-bytes", "above 0");
        // The link itself gives up after two minutes.
        require(patience.toSeconds() >= 5 && patience.toSeconds() <= 120, "patience", "5s to 2m");
        require(!shutdownGrace.isNegative(), "shutdown-grace", "0 or more");
    }

    public int slots() {
        return capacity == null ? Math.min(Runtime.getRuntime().availableProcessors(), MAX_CAPACITY) : capacity;
    }

    /** Half of the heap. The rest is for requests, uploads and the framework. */
    public long heapBytes() {
        return Runtime.getRuntime().maxMemory() / 2;
    }

    private static void require(boolean holds, String name, String range) {
        Assert.isTrue(holds, "blindstrand.runs." + name + " must be " + range);
    }
}
