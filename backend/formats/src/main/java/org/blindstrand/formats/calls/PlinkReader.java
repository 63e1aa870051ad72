package org.blindstrand.formats.calls;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.archives.Archive.Entry;

/** Reads PLINK's .bed file, with the sites of its .bim and the people of its .fam. */
final class PlinkReader implements CallSource {
    private static final byte[] MAGIC = {0x6C, 0x1B, 0x01};
    private static final int LONGEST_NAME = 200;

    /** PLINK's two bits stand for two of the first allele, a missing call, one of each, and two of the second. */
    private static final char[] CODES = {2, Call.NO_CALL, 1, 0};

    private final Entry bed;
    private final Entry bim;
    private final EntryTexts texts;
    private final Notices notices;
    private final List<String> people;

    PlinkReader(Entry bed, Entry bim, Entry fam, EntryTexts texts, Notices notices) throws IOException {
        this.bed = bed;
        this.bim = bim;
        this.texts = texts;
        this.notices = notices;
        people = texts.read(fam, PlinkReader::people);
    }

    /** By their own ids, or with their families' if those are not distinct. */
    private static List<String> people(Lines lines) throws IOException {
        List<String> families = new ArrayList<>();
        List<String> own = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            String[] cells = line.split("\\s+", 7);
            if (cells.length < 5 || cells[0].length() + cells[1].length() > LONGEST_NAME) {
                throw lines.refusal("a line of a .fam file has a family, a person, two parents, a sex and a phenotype");
            } else if (own.size() == SequenceFiles.MAX_RECORDS) {
                throw lines.refusal("the file has more than the limit of " + Question.number(SequenceFiles.MAX_RECORDS)
                        + " people");
            }
            families.add(cells[0] + "_" + cells[1]);
            own.add(cells[1]);
        }
        if (own.isEmpty()) {
            throw new FormatException("The file names nobody.");
        }
        return new HashSet<>(own).size() == own.size() ? own : families;
    }

    @Override
    public List<String> samples() {
        return people;
    }

    String firstContig() throws IOException {
        return texts.read(bim, lines -> lines.peek().split("\\s", 2)[0]);
    }

    @Override
    public void readInto(CohortBuilder.Part cohort) throws IOException {
        try (InputStream calls = new BufferedInputStream(bed.open(), 1 << 16)) {
            if (!Arrays.equals(calls.readNBytes(MAGIC.length), MAGIC)) {
                throw EntryTexts.refusal(
                        bed, "This is no .bed file of PLINK 1.9 or 2. Write it again with --make-bed.");
            }
            int usable = texts.read(bim, lines -> readSites(lines, calls, cohort));
            if (calls.read() >= 0) {
                throw EntryTexts.refusal(bim, otherSize("more"));
            } else if (usable == 0) {
                throw EntryTexts.refusal(bim, "No site has a position, and alleles of A, C, G and T.");
            }
        }
    }

    private int readSites(Lines lines, InputStream calls, CohortBuilder.Part cohort) throws IOException {
        byte[] packed = new byte[Math.ceilDiv(people.size(), 4)];
        char[] codes = new char[people.size()];
        int usable = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            Optional<VariantRow> row = BimLine.of(line)
                    .orElseThrow(() -> lines.refusal(
                            "a line of a .bim file has a chromosome, an id, a distance, a position and two alleles"))
                    .row();
            if (calls.readNBytes(packed, 0, packed.length) < packed.length) {
                throw new FormatException(otherSize("fewer"));
            } else if (row.isEmpty()) {
                notices.count("Sites dropped, as they have no position or their alleles are not bases");
                continue;
            }
            for (int person = 0; person < codes.length; person++) {
                codes[person] = CODES[packed[person >> 2] >> (2 * (person & 3)) & 3];
            }
            cohort.add(row.get(), codes);
            usable++;
        }
        return usable;
    }

    private static String otherSize(String comparison) {
        return "The .bed file has " + comparison
                + " calls than the .bim and .fam files need. One was changed or cut short; write all three again with --make-bed.";
    }
}
