package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.archives.Archive;
import org.blindstrand.formats.archives.FileNames;
import org.blindstrand.formats.archives.SegmentLabel;
import org.blindstrand.formats.archives.Spool;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;

/** An archive of a segmented virus whose files are not its isolates. The records are joined by their isolates' names. */
final class Segments {
    /** The longest segment. Influenza's has about 2,400 bases, and a bunyavirus's about 12,000. */
    private static final int LONGEST = 20_000;

    private static final int RECORDS_SAMPLED = 50;

    /** Where a record lies in the spool. */
    private record Piece(int segment, long start, int length) {}

    private record Isolate(String name, List<Piece> pieces) {}

    /** Ends the reading of a file of which only the start is needed. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final List<Archive.Entry> files;
    private final Intake intake;
    private final Notices notices = new Notices();
    private final Map<String, Isolate> isolates = new LinkedHashMap<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final boolean arePathsIsolates;
    private Format format = Format.FASTA;

    Segments(List<Archive.Entry> files, Intake intake) {
        this.files = files;
        this.intake = intake;
        arePathsIsolates = groups() > 1;
    }

    /** Whether the files are named after segments, or the first holds one segment of several isolates. */
    boolean areSpread() throws IOException {
        List<String> titles = firstTitles();
        if (titles.isEmpty()) {
            return false;
        } else if (files.stream().allMatch(file -> label(file).isPresent())) {
            long segments = files.stream()
                    .map(file -> label(file).orElseThrow().segment())
                    .distinct()
                    .count();
            if (segments > 1 && 2 * groups() <= files.size()) {
                return true;
            }
        }
        List<SegmentLabel> labels = titles.stream()
                .flatMap(title -> SegmentLabel.ofTitle(title, 0).stream())
                .filter(label -> !label.isolate().isEmpty())
                .toList();
        return labels.size() == titles.size()
                && labels.stream().map(SegmentLabel::key).distinct().count() > 1
                && labels.stream().map(SegmentLabel::segment).distinct().count() < labels.size();
    }

    private long groups() {
        return files.stream()
                .flatMap(file -> label(file).stream())
                .map(SegmentLabel::key)
                .distinct()
                .count();
    }

    private static Optional<SegmentLabel> label(Archive.Entry file) {
        return SegmentLabel.ofPath(FileNames.withFolders(RecordNames.whole(file.path())));
    }

    /** Empty unless the first file begins with short sequences. */
    private List<String> firstTitles() throws IOException {
        var names = new RecordNames();
        List<Boolean> areShort = new ArrayList<>();
        try {
            parse(files.getFirst(), names, intake.divertedTo(sample -> {
                areShort.add(sample instanceof Assembly && sample.length() <= LONGEST);
                if (!areShort.getLast() || areShort.size() == RECORDS_SAMPLED) {
                    throw new Enough();
                }
            }));
        } catch (Enough _) {
            // The titles that were read before the fault are enough to decide.
        }
        return areShort.contains(false) ? List.of() : names.titles();
    }

    private static Listing parse(Archive.Entry file, RecordNames names, Intake into) throws IOException {
        return ZipReader.within(
                file,
                (InputStream in) -> SequenceFiles.readLines(
                        in, into, lines -> SequenceFiles.parse(lines, names, into, Samples.RECORDS)));
    }

    Listing read(RecordNames names) throws IOException {
        try (var spool = new Spool(intake.scratch)) {
            Intake spooled = intake.divertedTo(into(spool));
            for (Archive.Entry file : files) {
                var records = new RecordNames();
                pieces.clear();
                Listing listing = parse(file, records, spooled);
                format = listing.format();
                listing.findings().stream()
                        .filter(finding -> !finding.text().contains("duplicate"))
                        .forEach(finding -> ZipReader.note(notices, file, finding));
                for (int i = 0; i < pieces.size(); i++) {
                    join(file, records.titles().get(i), pieces.get(i));
                }
            }
            noteJoining();
            for (Map.Entry<String, Isolate> isolate : isolates.entrySet()) {
                String name = isolate.getValue().name();
                names.addEither(name, isolate.getKey().startsWith("EPI_") ? name + "|" + isolate.getKey() : name);
                intake.add(assemble(isolate.getValue(), spool));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return new Listing(format, names.finish(notices), notices.toList(), null, Set.of());
    }

    private Consumer<Sample> into(Spool spool) {
        return sample -> {
            if (!(sample instanceof Assembly) || sample.length() > LONGEST) {
                throw new FormatException("The other files hold the segments of a virus, and this one does not.");
            }
            pieces.add(new Piece(0, spool.size(), sample.length()));
            try {
                spool.write(ByteBuffer.wrap(sample.symbols()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private void join(Archive.Entry file, String title, Piece piece) {
        Optional<SegmentLabel> byPath = label(file);
        SegmentLabel label = byPath.filter(_ -> arePathsIsolates && pieces.size() == 1)
                .or(() -> SegmentLabel.ofTitle(
                        title, byPath.map(SegmentLabel::segment).orElse(0)))
                .filter(found -> !found.isolate().isEmpty())
                .or(() -> byPath.filter(_ -> pieces.size() == 1))
                .orElseThrow(
                        () -> refusal(file, "the title " + title + " does not name both an isolate and a segment"));
        String name = label.isolate().isEmpty() ? "isolate" : label.isolate();
        List<Piece> joined = isolates.computeIfAbsent(label.key(), _ -> new Isolate(name, new ArrayList<>()))
                .pieces();
        if (joined.stream().anyMatch(other -> other.segment() == label.segment())) {
            throw refusal(file, name + " has segment " + label.segmentName() + " twice");
        }
        joined.add(new Piece(label.segment(), piece.start(), piece.length()));
    }

    private static FormatException refusal(Archive.Entry file, String cause) {
        return new FormatException(
                RecordNames.whole(file.path()) + ": Segments are joined by their isolates' names, but " + cause
                        + ". Mend the titles, or upload with samples=files or samples=records.",
                ReadOptions.Samples.FILES);
    }

    private void noteJoining() {
        long segments = isolates.values().stream()
                .flatMap(isolate -> isolate.pieces().stream().map(Piece::segment))
                .distinct()
                .count();
        if (segments > 1
                && isolates.values().stream()
                        .allMatch(isolate -> isolate.pieces().size() == 1)) {
            throw new FormatException(
                    "The archive holds the segments of a virus, but no isolate's name is on two of them."
                            + " Give an isolate one name on all its segments, or upload with samples=records.",
                    ReadOptions.Samples.RECORDS);
        }
        notices.count("Isolates whose segments were joined by name", isolates.size());
        for (Isolate isolate : isolates.values()) {
            if (isolate.pieces().size() < segments) {
                notices.addOneOf(
                        "More isolates that lack a segment",
                        Finding.warning(
                                "segments-missing",
                                null,
                                isolate.name() + " has " + isolate.pieces().size() + " of " + segments
                                        + " segments. The others count as unknown."));
            }
        }
    }

    /** In the order of the segments, so that the ledger knows the isolate however its files are ordered. */
    private static Assembly assemble(Isolate isolate, Spool spool) throws IOException {
        isolate.pieces().sort(Comparator.comparingInt(Piece::segment));
        List<byte[]> contigs = new ArrayList<>();
        for (Piece piece : isolate.pieces()) {
            var bases = ByteBuffer.allocate(piece.length());
            spool.position(piece.start()).read(bases);
            contigs.add(bases.array());
        }
        return new Assembly(contigs);
    }
}
