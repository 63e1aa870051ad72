package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.function.IOFunction;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.archives.Archive;
import org.blindstrand.formats.archives.FileNames;
import org.blindstrand.formats.calls.CallArchive;
import org.jspecify.annotations.Nullable;

/** A ZIP archive, in which each file is a sample that is named after it. */
public final class ZipReader {
    private final Intake intake;
    private final RecordNames names = new RecordNames();
    private final Notices notices = new Notices();
    private final Set<Integer> circular = new TreeSet<>();
    private @Nullable Format format;
    private @Nullable Reference reference;

    ZipReader(Intake intake) {
        this.intake = intake;
    }

    Listing read(InputStream in) throws IOException {
        try (Archive archive = Archive.open(in, intake.scratch, intake.maxBytes, intake.onGrowth)) {
            List<Archive.Entry> files = archive.files();
            if (files.isEmpty()) {
                throw new FormatException("The ZIP archive holds no sequence file.");
            } else if (CallArchive.holdsCalls(archive)) {
                return new CallArchive(intake, names).read(archive);
            }
            var segments = new Segments(files, intake);
            if (intake.options.samples() == null && segments.areSpread()) {
                return segments.read(names);
            }
            for (Archive.Entry file : files) {
                readSample(file);
            }
        }
        return new Listing(
                Objects.requireNonNull(format), names.finish(notices), notices.toList(), reference, circular);
    }

    /** Puts the file's name in front of any refusal. */
    public static <T> T within(Archive.Entry file, IOFunction<InputStream, T> reader) throws IOException {
        try (InputStream in = file.open()) {
            return reader.apply(in);
        } catch (FormatException.TooLarge | FormatException.CoverageUnknown e) {
            throw e;
        } catch (FormatException e) {
            throw new FormatException(RecordNames.whole(file.path()) + ": " + e.getMessage(), e.samples);
        }
    }

    public static void note(Notices notices, Archive.Entry file, Finding finding) {
        notices.addOneOf(
                finding.severity() == Finding.Severity.NOTE
                        ? "More notices about single files"
                        : "More warnings about single files",
                finding.withText(RecordNames.whole(file.path()) + ": " + finding.text()));
    }

    private void readSample(Archive.Entry entry) throws IOException {
        Listing file = within(entry, in -> {
            Listing read = SequenceFiles.readOne(in, intake, intake.options.samplesOr(Samples.FILES));
            requireLikeTheOthers(read);
            return read;
        });
        file.circular().forEach(index -> circular.add(names.size() + index));
        String path = RecordNames.whole(entry.path());
        for (String record : file.names()) {
            if (file.format() == Format.ALLELES) {
                names.addEither(record, FileNames.withFolders(path) + "/" + record);
            } else {
                String suffix = file.records().size() == 1 ? "" : "/" + record;
                names.addEither(FileNames.sample(path) + suffix, FileNames.withFolders(path) + suffix);
            }
        }
        file.findings().forEach(finding -> note(notices, entry, finding));
    }

    private void requireLikeTheOthers(Listing file) {
        format = format == null ? file.format() : format;
        if (!format.goesWith(file.format())) {
            throw new FormatException(
                    "An archive must hold either VCF files or sequences, and not both. Allele tables go with neither.");
        }
        reference = Reference.common(reference, file.reference());
    }
}
