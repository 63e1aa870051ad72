package org.blindstrand.formats.calls;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.blindstrand.formats.calls.SampleFields.FormatKey;
import org.jspecify.annotations.Nullable;

/** What a row says of the reads behind the current sample's call. Each caller has its own fields for that. */
record ReadSupport(VcfLine line, SampleFields fields, VcfHeader header) {
    private static final double LEAST_SHARE = 0.75;
    private static final double[] NONE = {};
    private static final List<FormatKey> SHARES =
            List.of(FormatKey.ALT_FREQ, FormatKey.VAF, FormatKey.AF, FormatKey.FREQ);
    private static final Pattern DECIMAL = Pattern.compile("\\d{0,20}\\.?\\d{1,30}([eE][-+]?\\d{1,3})?%?");

    /** Whether the row says that none of its samples has reads. */
    boolean rowHasNoReads() {
        return "0".equals(line.info("MinDP"))
                || "0".equals(line.info("MIN_DP"))
                || ("0".equals(line.info("DP")) && (header.samples().isEmpty() || !fields.has(FormatKey.DP)));
    }

    boolean hasNoReads() {
        String depth = fields.get(FormatKey.DP);
        if ("0".equals(depth) || "0".equals(fields.get(FormatKey.MIN_DP))) {
            return true;
        }
        String depths = depth == null ? fields.get(FormatKey.AD) : null;
        return depths != null && depths.contains(",") && Variant.consistsOf(depths, "0,");
    }

    /** False if the row does not say. */
    boolean isInFewReads(int allele, int alleles) {
        double share = header.samples().isEmpty() ? Double.NaN : ownShare(allele, alleles);
        return (Double.isNaN(share) ? shareInInfo(allele, alleles) : share) < LEAST_SHARE;
    }

    private double ownShare(int allele, int alleles) {
        double[] depths = numbers(fields.get(FormatKey.AD));
        if (depths.length != alleles) {
            depths = fields.has(FormatKey.RO)
                    ? numbers(fields.get(FormatKey.RO) + "," + fields.get(FormatKey.AO))
                    : numbers(fields.get(FormatKey.COV));
        }
        if (depths.length == alleles) {
            return depths[allele] / sum(depths);
        }
        for (FormatKey key : SHARES) {
            double[] shares = numbers(fields.get(key));
            if (shares.length == alleles - 1) {
                return shareOf(allele, shares);
            }
        }
        return Double.NaN;
    }

    private double shareInInfo(int allele, int alleles) {
        if (header.info() == VcfHeader.InfoScope.COHORT) {
            return Double.NaN;
        }
        double[] shares = numbers(line.info("ALT_FREQ"));
        if (shares.length == 0
                && header.info() == VcfHeader.InfoScope.SAMPLE_WITH_SHARES
                && line.info("AN") == null
                && line.info("AC") == null
                && line.info("NS") == null) {
            shares = numbers(line.info("AF"));
        }
        if (shares.length == alleles - 1) {
            return shareOf(allele, shares);
        }
        // Reads of REF on each strand, and then of ALT. More than the sample's own depth are a cohort's.
        double[] strands = numbers(line.info("DP4"));
        double[] depth = header.samples().isEmpty() ? NONE : numbers(fields.get(FormatKey.DP));
        if (strands.length != 4 || (depth.length == 1 && sum(strands) > depth[0])) {
            return Double.NaN;
        }
        return (allele == 0 ? strands[0] + strands[1] : strands[2] + strands[3]) / sum(strands);
    }

    private static double shareOf(int allele, double[] ofAlternates) {
        return allele == 0 ? 1 - sum(ofAlternates) : ofAlternates[allele - 1];
    }

    private static double sum(double[] numbers) {
        return numbers.length == 2
                ? numbers[0] + numbers[1]
                : DoubleStream.of(numbers).sum();
    }

    /** A missing value counts as 0. The result is empty if any other value is not a number. */
    private static double[] numbers(@Nullable String list) {
        if (list == null) {
            return NONE;
        }
        String[] each = list.split(",", 2000);
        double[] numbers = new double[each.length];
        Arrays.setAll(numbers, i -> number(each[i]));
        return Double.isNaN(sum(numbers)) ? NONE : numbers;
    }

    private static double number(String text) {
        int whole = text.equals(".") ? 0 : VcfLine.wholeNumber(text);
        if (whole >= 0) {
            return whole;
        } else if (!DECIMAL.matcher(text).matches()) {
            return Double.NaN;
        }
        return text.endsWith("%") ? Double.parseDouble(text.replace("%", "")) / 100 : Double.parseDouble(text);
    }
}
