package org.blindstrand.formats.panels;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.panels.Panel.Kind;
import org.blindstrand.formats.placing.Nucleotides;

/** A reference genome. Its contigs lie end to end, in the order of its file. A single contig's name is no part of it. */
public final class ReferencePanel implements Panel {
    private static final String ONLY_CONTIG = "reference";

    /** A contig's place among all the bases. */
    record Span(int start, int length) {}

    private final Map<String, Span> contigs = new LinkedHashMap<>();
    private final Map<String, Span> byName = new HashMap<>();
    private final byte[] bases;

    /** Each contig's symbols, by its {@link ContigNames#inPanel}. */
    public ReferencePanel(SequencedMap<String, byte[]> named) {
        var all = new ByteArrayOutputStream();
        named.forEach((name, symbols) -> {
            byte[] plain = Nucleotides.of(symbols, false);
            var span = new Span(all.size(), plain.length);
            contigs.put(named.size() == 1 ? ONLY_CONTIG : name, span);
            byName.putIfAbsent(ContigNames.name(name), span);
            all.writeBytes(plain);
        });
        bases = all.toByteArray();
    }

    @Override
    public Kind kind() {
        return Kind.REFERENCE;
    }

    @Override
    public int size() {
        return bases.length;
    }

    @Override
    public String content() {
        var text = new StringBuilder();
        contigs.forEach((name, span) -> text.append('>')
                .append(name)
                .append('\n')
                .append(new String(bases, span.start(), span.length(), US_ASCII))
                .append('\n'));
        return text.toString();
    }

    /** How many are A, C, G or T. */
    public int called() {
        return Nucleotides.called(bases);
    }

    byte[] bases() {
        return bases;
    }

    int[] contigLengths() {
        return contigs.values().stream().mapToInt(Span::length).toArray();
    }

    boolean hasOneContig() {
        return contigs.size() == 1;
    }

    /** Finds a contig by its {@link ContigNames#name}. A reference of one contig matches any name. */
    Optional<Span> contig(String name) {
        return Optional.ofNullable(hasOneContig() ? contigs.get(ONLY_CONTIG) : byName.get(name));
    }
}
