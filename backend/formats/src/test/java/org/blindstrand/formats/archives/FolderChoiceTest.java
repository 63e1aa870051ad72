package org.blindstrand.formats.archives;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A path is marked with + if it is sent, with - if it is left out, and with a dot if it is passed over in silence. */
class FolderChoiceTest {
    @Test
    void bulkStaysBehind() {
        check("+run/a/contigs.fa -run/a/graph.gfa -run/a/R1.fastq.gz -run/a/A.BAM +run/core.fa -run/x.log.gz");
    }

    @Test
    void readsAreSentIfTheirChosenFolderHasNothingElse() {
        check("+reads/a.fq -reads/a.bam +drafts/b.fa -drafts/raw/b.fq");
    }

    @Test
    void snippysFoldersGiveTheirCallsAndTheirCoverage() {
        check("""
                +run/a/snps.vcf .run/a/snps.vcf.gz .run/a/snps.raw.vcf +run/a/snps.aligned.fa .run/a/snps.consensus.fa
                .run/a/snps.bed .run/a/snps.bam .run/a/ref.fa .run/a/reference/ref.fa .run/a/reference/genomes/ref.fa
                +run/b/b.vcf.gz .run/b/b.filt.vcf +run/b/b.aligned.fa.gz
                -run/core.vcf -run/core.full.aln +run/reference/c.vcf""");
    }

    @Test
    void aFolderIsNotSnippysWithOtherSamplesOrWithoutCalls() {
        check("+run/snps.vcf +run/other.vcf");
        check("+run/a.vcf +run/a.aligned.fa +run/b.vcf +run/b.aligned.fa");
        check("+run/a.aligned.fa +run/b.fa");
    }

    private static void check(String marked) {
        List<String> expected = List.of(marked.split("\\s+"));
        List<String> paths = expected.stream().map(path -> path.substring(1)).toList();

        FolderChoice choice = FolderChoice.among(paths);

        Stream<String> found = IntStream.range(0, paths.size())
                .mapToObj(place ->
                        (choice.sent().contains(place) ? "+" : choice.leftOut().contains(place) ? "-" : ".")
                                + paths.get(place));
        assertThat(found).containsExactlyElementsOf(expected);
    }
}
