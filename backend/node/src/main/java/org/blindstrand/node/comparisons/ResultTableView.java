package org.blindstrand.node.comparisons;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.graphs.UnionFind;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.Tsv;

/** A result as tab-separated values that are safe to open in a spreadsheet. */
final class ResultTableView {
    private final ComparisonDto comparison;
    private final List<PairResult> pairs;
    private final int rows;
    private final int columns;
    private final Terms terms;

    ResultTableView(ComparisonDto comparison, Result result) {
        this.comparison = comparison;
        this.pairs = result.pairs();
        this.rows = Objects.requireNonNull(comparison.getProposerLengths()).size();
        this.columns = Objects.requireNonNull(comparison.getResponderLengths()).size();
        this.terms = Terms.parse(comparison.getTerms().fields());
    }

    void writePairs(Writer table) throws IOException {
        String sites = terms.revealsSites() ? "\tsites" : "";
        table.write("proposer\tresponder\tmetric\t" + kind() + sites + "\n");
        List<String> proposers = names(RoleDto.PROPOSER, rows);
        List<String> responders = names(RoleDto.RESPONDER, columns);
        for (PairResult pair : pairs) {
            table.write(String.join(
                    "\t",
                    proposers.get(pair.proposer()),
                    responders.get(pair.responder()),
                    terms.metric(),
                    answer(pair)));
            table.write(pair.sites() == null ? "\n" : "\t" + pair.sites() + "\n");
        }
    }

    /** Only values are numbers, and only they stand under the metric's name, so that no verdict reads as a distance. */
    void writeMatrix(Writer table) throws IOException {
        boolean hasValues = kind().equals("value");
        table.write((hasValues ? terms.metric() : kind()) + "\t" + String.join("\t", names(RoleDto.RESPONDER, columns))
                + "\n");
        int next = 0;
        for (int row = 0; row < rows; row++) {
            String[] cells = new String[columns];
            Arrays.fill(cells, hasValues ? "NA" : "false");
            while (next < pairs.size() && pairs.get(next).proposer() == row) {
                PairResult pair = pairs.get(next++);
                cells[pair.responder()] = answer(pair);
            }
            table.write(name(RoleDto.PROPOSER, row) + "\t" + String.join("\t", cells) + "\n");
        }
    }

    /** Throws a {@link Problem}, before it writes anything, unless the terms have a threshold. */
    void writeClusters(Writer table, String ownLab) throws IOException {
        if (!terms.hasThreshold()) {
            throw new Problem(
                    ErrorCode.NO_RESULT, "Clusters need a threshold: terms with `reveal.what` as `links` or `within`.");
        }
        // The proposer's records are numbered first, and then the responder's.
        var clusters = new UnionFind(rows + columns);
        new Result(pairs).links().forEach(pair -> clusters.join(pair.proposer(), rows + pair.responder()));
        String partner = Objects.requireNonNull(comparison.getPartner()).getName();
        table.write("cluster\tlab\trecord\n");
        int number = 0;
        for (int[] cluster : clusters.sets()) {
            number++;
            for (int record : cluster) {
                RoleDto side = record < rows ? RoleDto.PROPOSER : RoleDto.RESPONDER;
                String lab = Tsv.text(side == comparison.getRole() ? ownLab : partner);
                table.write(number + "\t" + lab + "\t" + name(side, record < rows ? record : record - rows) + "\n");
            }
        }
    }

    /** What a pair's answer is: its value, or whether it is within the threshold or among the nearest. */
    private String kind() {
        return isLinks() ? "value" : Coded.of(terms.revealed());
    }

    private boolean isLinks() {
        return terms.revealed() == Revealed.LINKS;
    }

    private List<String> names(RoleDto side, int count) {
        return IntStream.range(0, count).mapToObj(index -> name(side, index)).toList();
    }

    private String name(RoleDto side, int index) {
        List<String> names =
                side == comparison.getRole() ? comparison.getRecordNames() : comparison.getPartnerRecordNames();
        return names != null && index < names.size() && !names.get(index).isEmpty()
                ? Tsv.text(names.get(index))
                : "record " + (index + 1);
    }

    /** A pair with neither a value nor a verdict is one of the nearest. */
    private static String answer(PairResult pair) {
        BigDecimal value = pair.value();
        if (value != null) {
            return value.toPlainString();
        }
        return String.valueOf(Objects.requireNonNullElse(pair.within(), true));
    }
}
