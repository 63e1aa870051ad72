package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Intake;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Listing;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.RecordNames;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.ZipReader;
import org.blindstrand.formats.archives.Archive;
import org.blindstrand.formats.archives.Archive.Entry;
import org.blindstrand.formats.archives.FileNames;
import org.blindstrand.formats.calls.CallFiles.Role;
import org.jspecify.annotations.Nullable;

/** Reads an archive of VCF files with their coverage, of snippy's folders, or of PLINK's files. */
public final class CallArchive {
    /** Among more files than this, only those that are named after a chromosome can be joined. */
    private static final int MOST_LOOKED_INTO = 200;

    private final Intake intake;
    private final EntryTexts texts;
    private final RecordNames names;
    private final Notices notices = new Notices();
    private @Nullable Reference reference;

    public CallArchive(Intake intake, RecordNames names) {
        this.intake = intake;
        texts = new EntryTexts(intake);
        this.names = names;
    }

    public static boolean holdsCalls(Archive archive) {
        return CallFiles.anyIn(archive);
    }

    public Listing read(Archive archive) throws IOException {
        for (ChromosomeFiles.Group group : groups(CallFiles.in(archive, notices))) {
            read(group);
        }
        return new Listing(Format.VCF, names.finish(notices), notices.toList(), reference, Set.of());
    }

    private List<ChromosomeFiles.Group> groups(List<CallFiles> sets) throws IOException {
        var chromosomes = new ChromosomeFiles();
        for (CallFiles set : sets) {
            if (sets.size() == 1
                    || (sets.size() > MOST_LOOKED_INTO && !ChromosomeFiles.mayNameChromosome(set.stem()))) {
                chromosomes.addAlone(set);
            } else if (set.isPlink()) {
                PlinkReader plink = plink(set, new Notices());
                chromosomes.add(set, plink.samples(), plink.firstContig());
            } else {
                readVcf(set, new Notices(), vcf -> chromosomes.add(set, vcf.samples(), vcf.firstContig()));
            }
            if (chromosomes.samples() > SequenceFiles.MAX_RECORDS) {
                throw new FormatException.TooLarge(
                        "A dataset holds at most " + Question.number(SequenceFiles.MAX_RECORDS) + " records.");
            }
            intake.holdsOnly(0);
        }
        return chromosomes.groups();
    }

    private void read(ChromosomeFiles.Group group) throws IOException {
        CallFiles first = group.parts.getFirst();
        var own = new Notices();
        var coverage = new CoverageFiles();
        int withCoverage = 0;
        for (CallFiles part : group.parts) {
            withCoverage += readCoverage(part, coverage) ? 1 : 0;
        }
        if (withCoverage > 0 && withCoverage < group.parts.size()) {
            throw new FormatException(RecordNames.whole(first.stem())
                    + ": only some of the chromosomes' files have their coverage beside them. Give it for each.");
        } else if (group.parts.size() > 1) {
            notices.count("Files of chromosomes, joined by their samples' names", group.parts.size());
        }
        try (var cohort = new CohortBuilder(group.samples(), intake)) {
            for (CallFiles part : group.parts) {
                if (part.isPlink()) {
                    cohort.read(plink(part, own));
                } else {
                    readVcf(part, own, vcf -> {
                        reference = Reference.common(reference, vcf.reference());
                        cohort.read(vcf);
                    });
                }
            }
            cohort.finish(coverage, own, (sample, calls) -> {
                name(group, RecordNames.whole(sample), calls.header() != null);
                intake.add(calls);
            });
        }
        Entry shown = first.get(first.isPlink() ? Role.BIM : Role.VCF);
        own.toList().forEach(finding -> ZipReader.note(notices, shown, finding));
    }

    /** A VCF file names its samples, and its path does if several files have one name. */
    private void name(ChromosomeFiles.Group group, String sample, boolean isOneOfSeveral) {
        CallFiles first = group.parts.getFirst();
        String path = RecordNames.whole(first.samplePath());
        String file = FileNames.sample(path);
        if (first.isPlink() || group.parts.size() > 1) {
            names.addEither(sample, file + "/" + sample);
        } else {
            String suffix = isOneOfSeveral ? "/" + sample : "";
            names.addEither(file + suffix, path + suffix);
        }
    }

    private PlinkReader plink(CallFiles set, Notices own) throws IOException {
        return new PlinkReader(set.get(Role.BED), set.get(Role.BIM), set.get(Role.FAM), texts, own);
    }

    private void readVcf(CallFiles set, Notices own, IOConsumer<VcfReader> use) throws IOException {
        read(set.get(Role.VCF), lines -> {
            if (!lines.peek().matches("\"?#.*")) {
                throw new FormatException(
                        "An archive must hold either VCF files or sequences, and this is no VCF file.");
            }
            use.accept(new VcfReader(lines, own));
        });
    }

    private boolean readCoverage(CallFiles set, CoverageFiles coverage) throws IOException {
        Entry aligned = set.find(Role.ALIGNED);
        if (aligned != null) {
            read(aligned, coverage::readAlignment);
        }
        boolean hasCovered = readBed(set.find(Role.COVERED), coverage::readCovered);
        boolean hasMissing = readBed(set.find(Role.MISSING), coverage::readMissing);
        return hasCovered || hasMissing || aligned != null;
    }

    /** An empty BED file is valid, and has no interval. */
    private boolean readBed(@Nullable Entry bed, IOConsumer<@Nullable Lines> use) throws IOException {
        if (bed != null && bed.size() == 0) {
            use.accept(null);
        } else if (bed != null) {
            read(bed, lines -> use.accept(lines));
        }
        return bed != null;
    }

    private void read(Entry file, IOConsumer<Lines> use) throws IOException {
        var _ = texts.read(file, lines -> {
            use.accept(lines);
            return true;
        });
    }
}
