package org.blindstrand.node.comparisons;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;

/** A result as tab-separated values that are safe to open in a spreadsheet. */
final class ResultTableView {
    private static final Pattern FORMULA = Pattern.compile("\\h*[=+\\-@＝＋－＠]");

    // Some spreadsheets also split at commas and semicolons, and so would find a formula inside a name.
    private static final Pattern NEEDS_QUOTES = Pattern.compile("\"|[,;]" + FORMULA.pattern());

    private final ComparisonDto comparison;
    private final List<PairResultDto> pairs;
    private final String metric;
    private final Map<?, ?> reveal;

    ResultTableView(ComparisonDto comparison) {
        ResultDto result = comparison.getResult();
        if (result == null) {
            throw new Problem(
                    ErrorCode.NO_RESULT,
                    comparison.getState() == ComparisonStateDto.SUCCEEDED
                            ? "The terms give the result to the other lab alone."
                            : "The comparison is `" + comparison.getState() + "`, so it has no result.");
        }
        this.comparison = comparison;
        this.pairs = result.getPairs();
        this.metric = String.valueOf(comparison.getTerms().fields().get("metric"));
        this.reveal = comparison.getTerms().fields().get("reveal") instanceof Map<?, ?> given ? given : Map.of();
    }

    String byPair() {
        String kind = isLinks() ? "value" : String.valueOf(reveal.get("what"));
        String sites = reveal.get("sites") instanceof Boolean shown && shown ? "\tsites" : "";
        var table = new StringBuilder("proposer\tresponder\tmetric\t" + kind + sites + "\n");
        for (PairResultDto pair : pairs) {
            table.append(String.join(
                            "\t",
                            name(RoleDto.PROPOSER, pair.getProposer()),
                            name(RoleDto.RESPONDER, pair.getResponder()),
                            metric,
                            answer(pair, "true", "false")))
                    .append(pair.getSites() == null ? "" : "\t" + pair.getSites())
                    .append('\n');
        }
        return table.toString();
    }

    /** Yes is 1 and no is 0, so that every cell is a number. A pair that is no link is NA, since 0 would be a value. */
    String asMatrix() {
        String[][] cells = new String
                [Objects.requireNonNull(comparison.getProposerLengths()).size()]
                [Objects.requireNonNull(comparison.getResponderLengths()).size()];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, isLinks() ? "NA" : "0"));
        pairs.forEach(pair -> cells[pair.getProposer()][pair.getResponder()] = answer(pair, "1", "0"));
        var table = new StringBuilder(metric);
        for (int column = 0; column < cells[0].length; column++) {
            table.append('\t').append(name(RoleDto.RESPONDER, column));
        }
        for (int row = 0; row < cells.length; row++) {
            table.append('\n').append(name(RoleDto.PROPOSER, row)).append('\t').append(String.join("\t", cells[row]));
        }
        return table.append('\n').toString();
    }

    private boolean isLinks() {
        return "links".equals(reveal.get("what"));
    }

    private String name(RoleDto side, int index) {
        List<String> names =
                side == comparison.getRole() ? comparison.getRecordNames() : comparison.getPartnerRecordNames();
        return names != null && index < names.size() ? asText(names.get(index)) : "record " + (index + 1);
    }

    private static String asText(String name) {
        String line = PlainText.printable(name);
        String text = FORMULA.matcher(line).lookingAt() ? "'" + line : line;
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    /** A pair with neither a value nor a verdict is one of the nearest. */
    private static String answer(PairResultDto pair, String yes, String no) {
        BigDecimal value = pair.getValue();
        if (value != null) {
            return value.toPlainString();
        }
        return Objects.requireNonNullElse(pair.getWithin(), true) ? yes : no;
    }
}
