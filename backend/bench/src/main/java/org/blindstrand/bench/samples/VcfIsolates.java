package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** For each isolate a packed VCF file, and a BED file of where it had no reads. At tuberculosis's length, it has 1,000 SNPs and about 50 gaps. */
public final class VcfIsolates extends Genomes {
    public VcfIsolates(long seed, int length, Families families) {
        super(seed, length, families, 4411, 20);
    }

    @Override
    public Path write(Path folder, int from, int to) throws IOException {
        for (int index = from; index < to; index++) {
            String name = Samples.name(index);
            Changes changes = changes(index);
            try (var out = new QuickGzip(Files.newOutputStream(folder.resolve(name + ".vcf.gz")))) {
                out.write(vcf(name, changes, random(index).split()).getBytes(US_ASCII));
            }
            Files.write(
                    folder.resolve(name + ".missing.bed"),
                    changes.gaps().stream()
                            .map(gap -> CONTIG + "\t" + gap.start() + "\t" + gap.end())
                            .toList());
        }
        return folder;
    }

    private String vcf(String name, Changes changes, SplittableRandom random) {
        var text = new StringBuilder("##fileformat=VCFv4.2\n##contig=<ID=" + CONTIG + ",length=" + reference.length()
                + ">\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t" + name + "\n");
        for (Snp snp : changes.snps()) {
            int depth = random.nextInt(30, 150);
            text.append(CONTIG + "\t" + (snp.site() + 1) + "\t.\t" + reference.charAt(snp.site()) + "\t" + snp.base()
                    + "\t225\tPASS\tDP=" + depth + ";MQ=60\tGT:DP:AD\t1/1:" + depth + ":0," + depth + "\n");
        }
        return text.toString();
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream file) throws IOException {
            super(file, 1 << 15);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
