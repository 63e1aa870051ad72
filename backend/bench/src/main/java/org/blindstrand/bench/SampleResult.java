package org.blindstrand.bench;

import java.util.Locale;
import java.util.Map;

/** What was measured for a {@link SampleRow}, in the shape that {@code --json} prints. */
record SampleResult(
        String name,
        String title,
        int records,
        int length,
        boolean onOneCore,
        double seconds,
        long bytes,
        Cost upload,
        Cost laying,
        Map<String, RowResult.Reading> figures)
        implements Measured {
    /** @param bytes by which the database's tables and indexes grew */
    record Cost(double seconds, double nodeCpuSeconds, double databaseCpuSeconds, long bytes) {
        Cost minus(Cost earlier) {
            return new Cost(
                    seconds - earlier.seconds,
                    nodeCpuSeconds - earlier.nodeCpuSeconds,
                    databaseCpuSeconds - earlier.databaseCpuSeconds,
                    bytes - earlier.bytes);
        }

        String toText(String step) {
            return String.format(
                    Locale.ROOT,
                    "  %-26s %8.2f   s; CPU of the node %.2f s, of its database %.2f s; %,d bytes stored%n",
                    step,
                    seconds,
                    nodeCpuSeconds,
                    databaseCpuSeconds,
                    bytes);
        }
    }

    static SampleResult of(SampleRow row, boolean onOneCore, Cost upload, Cost laying) {
        double seconds = upload.seconds() + laying.seconds();
        long bytes = upload.bytes() + laying.bytes();
        Map<Figure, Double> values = Map.of(
                Figure.SECONDS,
                seconds,
                Figure.UPLOAD_SECONDS,
                upload.seconds(),
                Figure.STORED_GIGABYTES,
                bytes / 1e9,
                Figure.LAID_BYTES,
                (double) laying.bytes() / row.records());
        return new SampleResult(
                row.name(),
                row.title(),
                row.records(),
                row.length(),
                onOneCore,
                seconds,
                bytes,
                upload,
                laying,
                RowResult.readings(row.targets(), values));
    }

    @Override
    public String toText() {
        return String.format(
                        Locale.ROOT,
                        "%s: %s; length %,d, records %,d, on %s%n",
                        name,
                        title,
                        length,
                        records,
                        onOneCore ? "one core" : "all cores")
                + upload.toText("upload")
                + laying.toText("laying")
                + RowResult.figureLines(figures);
    }
}
