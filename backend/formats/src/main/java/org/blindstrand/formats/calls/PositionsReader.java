package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.PanelFiles;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.panels.MaskPanel;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.formats.panels.SitesPanel;
import org.blindstrand.formats.panels.SitesPanel.Site;
import org.jspecify.annotations.Nullable;

/** Reads the positions of a mask or of a panel of sites. It keeps nothing of a VCF file's samples. */
public final class PositionsReader {
    private static final Pattern VCF = Pattern.compile("(?i)\"?(##fileformat=VCF|#CHROM\\W++POS\\W++ID).*");
    private static final Pattern HEADING =
            Pattern.compile("(?i)\"?#.*|\"?(chrom(osome)?|chr|contig|seq\\w*)\"?[\\s,;:]+\"?[a-z].*|[\\t,;]*");
    private static final Pattern SITE = Pattern.compile("\"?(\\S{1,1000}):([\\d,.]+):(\\w+)[:>](\\w+)\"?");
    private static final int LONGEST_SITE = 4000;
    private static final int LONGEST_ALLELE = 1000;

    /** A list of the variants of fewer samples than this would reveal too much about each sample. */
    private static final int CROWD = 10;

    private static final int TELLING_SITES = 100;

    private final Lines lines;
    private final Notices unheard = new Notices();
    private long characters;
    private int entries;

    public PositionsReader(Lines lines) {
        this.lines = lines;
    }

    public MaskPanel mask() throws IOException {
        List<Interval> all = new ArrayList<>();
        if (!isVcf()) {
            var bed = new BedReader(lines);
            for (Interval next = bed.next(); next != null; next = bed.next()) {
                all.add(new Interval(kept(next.contig(), 0), next.start(), next.end()));
            }
            return new MaskPanel(all);
        }
        List<Interval> marked = new ArrayList<>();
        var row = new VcfLine(lines, VcfHeader.read(lines, unheard));
        while (advance(row)) {
            List<String> alleles = row.uncheckedAlleles();
            if (row.position() == 0 || alleles.getFirst().isEmpty()) {
                throw row.refusal("a row of a mask needs a position from 1, and a REF");
            }
            all.add(new Interval(kept(row.contig(), 0), row.position() - 1, row.last(alleles)));
            if ((";" + row.cell(VcfLine.FILTER) + ";").contains(";mask;")) {
                marked.add(all.getLast());
            }
        }
        return new MaskPanel(marked.isEmpty() ? all : marked);
    }

    public SitesPanel sites() throws IOException {
        if (isVcf()) {
            return sitesOfVcf();
        }
        String first = lines.peek();
        String assembly = first.startsWith(SitesPanel.ASSEMBLY) ? first.substring(SitesPanel.ASSEMBLY.length()) : "";
        List<Site> sites = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            Optional<BimLine> bim = line.startsWith("#") ? Optional.empty() : BimLine.of(line);
            if (bim.isPresent()) {
                bim.get()
                        .row()
                        .flatMap(row -> site(row.contig(), row.position(), row.alleles()))
                        .ifPresent(sites::add);
            } else if (!HEADING.matcher(line).matches()) {
                sites.add(site(line));
            }
        }
        return panel(Reference.of(assembly), sites);
    }

    private SitesPanel sitesOfVcf() throws IOException {
        VcfHeader header = VcfHeader.read(lines, unheard);
        var row = new VcfLine(lines, header);
        List<Site> sites = new ArrayList<>();
        boolean allCarried = header.samples().size() < CROWD;
        while (advance(row)) {
            List<String> alleles = row.uncheckedAlleles();
            alleles.removeIf(VariantRow::isNoAllele);
            Optional<Site> site = site(row.contig(), row.position(), alleles);
            site.ifPresent(sites::add);
            allCarried = allCarried
                    && (site.isEmpty()
                            || IntStream.range(VcfLine.FORMAT + 1, header.columns())
                                    .anyMatch(cell ->
                                            row.cell(cell).split(":", 2)[0].contains("1")));
        }
        if (allCarried && sites.size() >= TELLING_SITES) {
            throw new FormatException(
                    "The file lists just the variants that its few samples carry, so a panel of its sites would make them public."
                            + " Use a published list of common sites.");
        }
        return panel(header.reference(), sites);
    }

    private static SitesPanel panel(@Nullable Reference declared, List<Site> sites) {
        return new SitesPanel(declared != null && declared.isPublic() ? declared.name() : "", sites);
    }

    private boolean isVcf() throws IOException {
        return VCF.matcher(lines.peek()).matches();
    }

    private boolean advance(VcfLine row) throws IOException {
        String line = lines.next();
        while (line != null && line.startsWith("#")) {
            line = lines.next();
        }
        if (line != null) {
            row.split(line);
        }
        return line != null;
    }

    private Site site(String line) {
        Matcher parts = SITE.matcher(line);
        boolean isJoined = line.length() <= LONGEST_SITE && parts.matches();
        PositionCells cells = isJoined
                ? new PositionCells(List.of(parts.group(1), parts.group(2), parts.group(3), parts.group(4)), false)
                : PositionCells.of(
                        line.replace('>', line.contains("\t") ? '\t' : ' ')
                                .replace(':', line.contains("\t") ? '\t' : ' '),
                        lines);
        List<String> alleles =
                List.of(cells.get(2).toUpperCase(Locale.ROOT), cells.get(3).toUpperCase(Locale.ROOT));
        Optional<Site> site = cells.isNumeric(1) && cells.get(0).matches("\\S{1,1000}")
                ? site(isJoined ? cells.get(0) : contigOf(cells), cells.position(1, lines), alleles)
                : Optional.empty();
        return site.orElseThrow(() -> lines.refusal(
                "a site is written as contig:position:ref:alt, with two different alleles of A, C, G and T"));
    }

    /** A spreadsheet may have formatted a chromosome as it does any number. */
    private static String contigOf(PositionCells cells) {
        return cells.get(0).replaceFirst("^(\\d{1,2})\\.0+$", "$1");
    }

    /** Empty unless it has two different plain alleles. */
    private Optional<Site> site(String contig, int position, List<String> alleles) {
        if (alleles.size() != 2
                || alleles.getFirst().equals(alleles.getLast())
                || !alleles.stream().allMatch(allele -> allele.length() <= LONGEST_ALLELE && Variant.isPlain(allele))) {
            return Optional.empty();
        }
        String name =
                kept(contig, alleles.getFirst().length() + alleles.getLast().length());
        return Optional.of(new Site(name, position, alleles.getFirst(), alleles.getLast()));
    }

    /** Counts an entry against the limits, and spells its contig. */
    private String kept(String contig, int moreCharacters) {
        characters += contig.length() + moreCharacters;
        if (++entries > Panel.MAX_ENTRIES || characters > Panel.MAX_BYTES) {
            throw PanelFiles.tooLarge();
        }
        return ContigNames.inPanel(contig);
    }
}
