package org.blindstrand.bench;

import java.util.Locale;
import java.util.Map;

/** What {@link NetworkRig} has measured. The targets are for the night, since the first sync happens once. */
record NetworkResult(
        String name,
        String title,
        Round firstSync,
        Round night,
        Round nightOfThree,
        Map<String, RowResult.Reading> figures)
        implements Measured {
    /** Work that grew in proportion to the partners would give 2. The margin is for noise. */
    private static final Map<Figure, Double> TARGETS =
            Map.of(Figure.GIGABYTES, 1.2, Figure.BYTES_TO_THREE_LABS, 1.05, Figure.CPU_TO_THREE_LABS, 1.25);

    /**
     * One sync by each member.
     *
     * @param bytes all that passed between the nodes, with TLS
     * @param cpuSecondsPerPartner of a node and its database, on average
     * @param links all that the network has afterwards
     */
    record Round(int labs, double seconds, long bytes, double cpuSecondsPerPartner, int links) {
        double bytesPerPair() {
            return 2.0 * bytes / (labs * (labs - 1));
        }

        String toText() {
            return String.format(
                    Locale.ROOT,
                    "%d labs: %,d bytes in %.1f s; %.2f s of a node's processor for each partner; %,d links%n",
                    labs,
                    bytes,
                    seconds,
                    cpuSecondsPerPartner,
                    links);
        }
    }

    static NetworkResult of(
            Organism organism, int records, int newRecords, Round firstSync, Round night, Round nightOfThree) {
        String title = String.format(
                Locale.ROOT,
                "a network whose labs each have %,d %s of length %,d, and %,d new ones a night",
                records,
                organism.name(),
                organism.length(),
                newRecords);
        Map<Figure, Double> values = Map.of(
                Figure.GIGABYTES, night.bytes / 1e9,
                Figure.BYTES_TO_THREE_LABS, night.bytesPerPair() / nightOfThree.bytesPerPair(),
                Figure.CPU_TO_THREE_LABS, night.cpuSecondsPerPartner / nightOfThree.cpuSecondsPerPartner);
        return new NetworkResult(
                NetworkRig.ROW, title, firstSync, night, nightOfThree, RowResult.readings(TARGETS, values));
    }

    @Override
    public String toText() {
        return "%s: %s%n  first sync of %s  night of %s  night of %s%s"
                .formatted(
                        name,
                        title,
                        firstSync.toText(),
                        night.toText(),
                        nightOfThree.toText(),
                        RowResult.figureLines(figures));
    }
}
