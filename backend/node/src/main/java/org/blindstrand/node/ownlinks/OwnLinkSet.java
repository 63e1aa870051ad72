package org.blindstrand.node.ownlinks;

import java.util.List;
import org.blindstrand.engine.LinkFinder;
import org.blindstrand.engine.LinkFinder.Link;

/**
 * The minimum spanning forest of the links among a dataset's records, the closest link first. Single linkage over these gives the same
 * clusters as over all the links, at the terms' threshold and at every stricter one. Immutable.
 */
public final class OwnLinkSet {
    private final String version;
    private final int[] firsts;
    private final int[] seconds;
    private final double[] values;
    private final int[] sites;

    OwnLinkSet(String version, List<Link> links) {
        this.version = version;
        firsts = links.stream().mapToInt(Link::first).toArray();
        seconds = links.stream().mapToInt(Link::second).toArray();
        values = links.stream().mapToDouble(Link::value).toArray();
        sites = links.stream().mapToInt(Link::sites).toArray();
    }

    /** What {@link OwnLinks#version} gave when these were the links. */
    public String version() {
        return version;
    }

    public int size() {
        return firsts.length;
    }

    /** The lower of its records' indexes in the dataset. */
    public int first(int link) {
        return firsts[link];
    }

    public int second(int link) {
        return seconds[link];
    }

    public double value(int link) {
        return values[link];
    }

    /** How many sites were compared, or {@link LinkFinder#NO_SITES}. */
    public int sites(int link) {
        return sites[link];
    }
}
