package org.blindstrand.formats.calls;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Intake;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.samples.VariantCalls;
import org.jspecify.annotations.Nullable;

/** The samples of one file, or of a file for each chromosome, on their way to the intake and within its limits. */
final class CohortBuilder implements Closeable {
    /** Rows are copied when they are packed, and their variants are indexed. */
    private static final int COPIES = 4;

    private List<String> names;
    private final Intake intake;
    private @Nullable CallsBuilder open;
    private final Map<String, Part> partOfContig = new HashMap<>();

    /** @param names empty for those of its only source */
    CohortBuilder(List<String> names, Intake intake) {
        this.names = names;
        this.intake = intake;
    }

    /** The source's samples must be among the cohort's. The others have no call in its rows. */
    void read(CallSource source) throws IOException {
        names = names.isEmpty() ? source.samples() : names;
        open = open == null ? new CallsBuilder(names.size(), intake.scratch) : open;
        source.readInto(new Part(source.samples(), open));
    }

    void finish(CoverageFiles beside, Notices notices, BiConsumer<String, VariantCalls> use) throws IOException {
        CallsBuilder builder = Objects.requireNonNull(open);
        beside.lengths().forEach((contig, length) -> {
            builder.addContig(contig);
            builder.addLengths(length > 0 ? Map.of(contig, length) : Map.of());
        });
        var next = names.iterator();
        builder.finish(beside.coverage(), column -> {
            CarriedVariants variants = column.variants();
            notices.count("Records that carry no variant", variants.size() == 0 ? 1 : 0);
            notices.count("Duplicate variants, counted once", variants.duplicates());
            notices.count("Calls left out, as they failed their sample's filter (FT)", variants.filtered());
            use.accept(next.next(), VariantCalls.of(column, variants));
        });
    }

    @Override
    public void close() throws IOException {
        if (open != null) {
            open.close();
        }
    }

    /** Takes the rows of one source. */
    final class Part {
        /** Of each of the source's samples in the cohort, or null if they are the same. */
        private final int @Nullable [] places;

        private final CallsBuilder builder;
        private final char[] all = new char[names.size()];
        private String lastContig = "";

        private Part(List<String> samples, CallsBuilder builder) {
            this.builder = builder;
            places = samples.equals(names) ? null : placesOf(samples);
            Arrays.fill(all, (char) Call.NO_CALL);
        }

        private int[] placesOf(List<String> samples) {
            Map<String, Integer> indexes = new HashMap<>();
            IntStream.range(0, names.size()).forEach(i -> indexes.put(names.get(i), i));
            int[] found = samples.stream()
                    .mapToInt(name -> indexes.getOrDefault(name, -1))
                    .toArray();
            if (indexes.size() < names.size() || IntStream.of(found).distinct().count() < found.length) {
                throw new FormatException(
                        "Two samples have one name, so the files of the chromosomes cannot be joined by name.");
            }
            return found;
        }

        char code(Call call) {
            return builder.code(call);
        }

        Call call(char code) {
            return builder.call(code);
        }

        void addLengths(Map<String, Integer> lengths) {
            builder.addLengths(lengths);
        }

        @SuppressWarnings("ReferenceEquality") // Each source has its own.
        void add(VariantRow row, char[] codes) throws IOException {
            if (!row.contig().equals(lastContig) && partOfContig.computeIfAbsent(row.contig(), _ -> this) != this) {
                throw new FormatException("Another file has the same samples, and also has rows on the contig "
                        + row.contig() + ". Join the files with bcftools concat, or give the samples other names.");
            }
            lastContig = row.contig();
            for (int i = 0; places != null && i < places.length; i++) {
                all[places[i]] = codes[i];
            }
            builder.add(row, places == null ? codes : all);
            if (builder.sharedBytes() > (long) SequenceFiles.MAX_MEBIBYTES << 20) {
                throw tooLarge("The file's sites and alleles take", SequenceFiles.MAX_MEBIBYTES);
            } else if (builder.callBytes() > (long) SequenceFiles.MAX_STREAMED_MEBIBYTES << 20) {
                throw tooLarge("The file's calls take", SequenceFiles.MAX_STREAMED_MEBIBYTES);
            }
            intake.holdsOnly(COPIES * builder.sharedBytes() + Math.min(builder.callBytes(), CallMatrix.MEMORY));
        }

        private static FormatException tooLarge(String subject, int mebibytes) {
            return new FormatException.TooLarge(subject + " more than the limit of " + mebibytes
                    + " MiB. Keep the sites that you will compare, as with bcftools view -T or plink --extract.");
        }
    }
}
