package org.blindstrand.cli.client;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.AgreementPreviewDto;
import org.blindstrand.node.api.BandChoiceDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.LargestAnswerDto;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PlanDto;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.web.Amounts;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Tsv;
import org.blindstrand.node.web.Views;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The node's replies as lines for people. */
public final class Wording {
    public static final String NO_LINK = "No pair is within the threshold.";

    private Wording() {}

    /** What someone should know before accepting. */
    static List<String> offer(PreviewDto preview) {
        JsonNode terms = Json.MAPPER.valueToTree(preview.getTerms());
        List<String> lines = new ArrayList<>(partner(preview.getProposer(), preview.getPartnerStanding()));
        lines.add("Terms:       " + terms);
        lines.add("They bring:  " + records(preview.getProposerLengths()));
        lines.add("You learn:   " + learnt(terms, "proposer"));
        lines.add("They learn:  " + learnt(terms, "responder")
                + "; your node's name and key; how many records you bring, and their lengths");
        if (preview.getPlan() != null) {
            lines.addAll(plan(preview.getPlan()));
        }
        if (preview.getDisclosure() != null) {
            lines.add("Disclosure:  " + disclosure(preview.getDisclosure()));
        }
        lines.addAll(FindingLines.of(preview.getFindings()));
        return lines;
    }

    /** What someone should know before joining. */
    public static List<String> agreement(AgreementPreviewDto preview) {
        JsonNode terms = Json.MAPPER.valueToTree(preview.getTerms());
        List<String> lines = new ArrayList<>(partner(preview.getHolder(), preview.getPartnerStanding()));
        lines.add("Terms:       " + terms);
        lines.add("They offer:  " + preview.getRecords() + " records today, until "
                + preview.getExpiresAt().toLocalDate());
        lines.add("You learn:   " + learnt(terms, "proposer"));
        lines.add("They learn:  " + learnt(terms, "responder")
                + "; when you query, with how many records, and their lengths");
        lines.add("They take:   " + preview.getPartnerLimitPerWeek() + " new records of yours a week");
        if (preview.getLimitBits() != null) {
            lines.add("Their limit: " + preview.getLimitBits() + " bits"
                    + (preview.getBitsPerRecord() == null
                            ? ""
                            : ", of which a record of yours takes " + preview.getBitsPerRecord()));
        }
        lines.addAll(FindingLines.of(preview.getFindings()));
        return lines;
    }

    /** The limits that a lab has set itself under an agreement. */
    public static String limits(AgreementDto agreement) {
        return limits(
                "the partner",
                agreement.getPartnerRecordsPerWeek(),
                agreement.getPauseAtLinks(),
                agreement.getExpiresAt(),
                "agreements");
    }

    /** Why an agreement gives this lab no links whatever the records are, so that an empty table is not read as "none are close". */
    public static Optional<String> noLinks(AgreementDto agreement) {
        return Optional.ofNullable(agreement.getNoLinks())
                .map(
                        why -> agreement.getId()
                                + (why.equals("not-due")
                                        ? ": Only the other lab learns the results, so you are not told whether there are links."
                                        : ": The terms reveal every value, so they give no links. `result` prints a comparison's values."));
    }

    static String limits(
            String whose, Integer recordsPerWeek, Integer pauseAtLinks, OffsetDateTime end, String command) {
        return String.format(
                Locale.ROOT,
                "Your limits: %,d new records of %s a week, and a pause once a record of yours has gained more than %,d links,"
                        + " until %s. `%s change` moves them.",
                recordsPerWeek,
                whose,
                pauseAtLinks,
                end.toLocalDate(),
                command);
    }

    /** The ways to align long sequences, each with its cost and the options that choose it. */
    public static List<String> bands(EstimateDto estimate) {
        return Objects.requireNonNullElse(estimate.getBands(), List.<BandChoiceDto>of()).stream()
                .map(band -> switch (band.getChoice()) {
                    case "threshold" ->
                        "Threshold:   " + traffic(band.getPlan()) + " with --reveal links --threshold "
                                + Json.MAPPER.valueToTree(band.getTerms()).at("/reveal/threshold")
                                + ". A pair beyond it gets no value.";
                    case "widening" ->
                        "Widening:    " + traffic(band.getPlan())
                                + " with --band auto. The traffic shows an observer roughly how alike the sequences are.";
                    default ->
                        "Fixed band:  " + traffic(band.getPlan())
                                + " with --band fixed, the default. The traffic shows nothing of the result.";
                })
                .toList();
    }

    /** What someone should know before sending an invitation. */
    public static List<String> estimate(EstimateDto estimate) {
        List<String> lines = new ArrayList<>();
        LargestAnswerDto largest = estimate.getLargestAnswer();
        if (largest != null) {
            lines.add("Priced for:  an answer of "
                    + records(Collections.nCopies(largest.getRecords(), largest.getLength()))
                    + (largest.getLengthAssumed() ? " (assumed, as the terms have no maxLength)" : ""));
            if (largest.getPlan() != null) {
                lines.addAll(plan(largest.getPlan()));
            }
            lines.add("Disclosure:  " + disclosure(largest.getDisclosure()));
        }
        lines.addAll(bands(estimate));
        lines.addAll(FindingLines.of(estimate.getFindings()));
        return lines;
    }

    /** One line for a single pair, and otherwise a table with tabs. A pair that is no link is missing from the result. */
    public static List<String> answer(ComparisonDto comparison) {
        if (comparison.getResult() == null) {
            return List.of();
        }
        Object metric = comparison.getTerms().fields().get("metric");
        List<PairResultDto> pairs = comparison.getResult().getPairs();
        if (isOne(comparison.getProposerLengths()) && isOne(comparison.getResponderLengths())) {
            return List.of(metric + ": " + (pairs.isEmpty() ? "beyond the threshold" : verdict(pairs.getFirst())));
        }
        return Views.of(
                1 + pairs.size(),
                line -> line == 0 ? "proposer\tresponder\t" + metric : row(comparison, pairs.get(line - 1)));
    }

    private static String row(ComparisonDto comparison, PairResultDto pair) {
        return String.join(
                "\t",
                name(comparison, RoleDto.PROPOSER, pair.getProposer()),
                name(comparison, RoleDto.RESPONDER, pair.getResponder()),
                verdict(pair));
    }

    private static String verdict(PairResultDto pair) {
        BigDecimal value = pair.getValue();
        Boolean within = pair.getWithin();
        String sites = pair.getSites() == null ? "" : " (" + pair.getSites() + " sites compared)";
        if (value != null) {
            return value.toPlainString() + sites;
        }
        return within == null ? "nearest" : (within ? "within" : "beyond") + " the threshold" + sites;
    }

    public static List<String> ending(ComparisonDto comparison) {
        List<String> lines = new ArrayList<>();
        if (comparison.getRole() == RoleDto.PROPOSER && comparison.getPartner() != null) {
            lines.addAll(partner(comparison.getPartner(), comparison.getPartnerStanding()));
        }
        String ending = "Comparison " + comparison.getId() + ": " + comparison.getState() + ".";
        if (comparison.getError() != null) {
            ending += " " + comparison.getError().getDetail() + " ("
                    + comparison.getError().getCode() + ")";
        } else if (comparison.getStats() != null) {
            ending += String.format(
                    Locale.ROOT,
                    " The nodes exchanged %s in %.2f s.%s",
                    Amounts.bytes(comparison.getStats().getBytes()),
                    comparison.getStats().getSeconds(),
                    comparison.getResult() == null ? " The terms give the result to the other lab alone." : "");
        }
        lines.add(ending);
        if (comparison.getResult() != null && comparison.getResult().getPairs().isEmpty()) {
            lines.add(NO_LINK);
        }
        return lines;
    }

    private static String disclosure(DisclosureDto disclosure) {
        String limit = disclosure.getLimitBits() == null ? "no limit" : "a limit of " + disclosure.getLimitBits();
        return "at most " + disclosure.getBits() + " bits about your dataset, after " + disclosure.getSpentBits()
                + " so far, " + (disclosure.getAllowed() ? "with " : "which passes ") + limit;
    }

    private static List<String> partner(LabDto lab, @Nullable PartnerStandingDto standing) {
        return lab("Partner:     ", lab, standing);
    }

    static List<String> lab(String heading, LabDto lab, @Nullable PartnerStandingDto standing) {
        List<String> lines = new ArrayList<>(List.of(heading + lab.getName(), "Their key:   " + lab.getFingerprint()));
        if (standing != null) {
            lines.add(
                    switch (standing.getStatus()) {
                        case NEW -> "             This key is new to your node. Check it with the other lab.";
                        case KNOWN -> "             Your node has met this key before.";
                        case KEY_CHANGED ->
                            "WARNING:     THE KEY HAS CHANGED. This name had the key "
                                    + standing.getEarlierFingerprint()
                                    + ". Someone may be posing as that lab: check with them.";
                    });
        }
        if (standing != null && standing.getReplacedBy() != null) {
            lines.add("WARNING:     THIS KEY HAS BEEN REPLACED by " + standing.getReplacedBy()
                    + ". It may now be in other hands: check with that lab.");
        }
        if (standing != null && standing.getDistrustedAt() != null) {
            lines.add("WARNING:     YOUR NODE DISTRUSTS THIS KEY, and refuses new comparisons with it.");
        }
        if (standing != null && standing.getCheatedAt() != null) {
            lines.add("WARNING:     YOUR NODE CAUGHT THIS KEY CHEATING, on "
                    + standing.getCheatedAt().toLocalDate() + ".");
        }
        return lines;
    }

    static String learnt(JsonNode terms, String otherSide) {
        String metric = terms.path("metric").asString();
        if (terms.at("/reveal/to").asString().equals(otherSide)) {
            return "no result";
        }
        JsonNode reveal = terms.path("reveal");
        String learnt = switch (reveal.path("what").asString()) {
            case "within" -> "for each pair, whether its " + metric + " is within " + threshold(reveal);
            case "links" ->
                "which pairs are within " + threshold(reveal) + ", and the exact " + metric + " of each of those";
            case "nearest" ->
                String.format(
                        reveal.has("among")
                                ? "for each of the responder's records, which %s of the proposer's are nearest by %s"
                                : "for each of the proposer's records, which %s of the responder's are nearest by %s",
                        reveal.path("k"),
                        metric);
            default -> "each pair's exact " + metric;
        };
        return learnt + (reveal.path("sites").asBoolean(false) ? ", and how many sites were compared" : "");
    }

    private static String threshold(JsonNode reveal) {
        String threshold = reveal.has("fraction")
                ? "the fraction " + reveal.path("fraction") + " of the length compared"
                : "the threshold " + reveal.path("threshold");
        return threshold + (reveal.has("minSites") ? " on at least " + reveal.path("minSites") + " sites" : "");
    }

    private static boolean isOne(@Nullable List<Integer> lengths) {
        return lengths != null && lengths.size() == 1;
    }

    private static List<String> plan(PlanDto plan) {
        String traffic = "Traffic:     " + traffic(plan);
        return plan.getReason() == null ? List.of(traffic) : List.of(traffic, "Method:      " + plan.getReason());
    }

    private static String records(List<Integer> lengths) {
        IntSummaryStatistics range =
                lengths.stream().mapToInt(Integer::intValue).summaryStatistics();
        return lengths.size() + (lengths.size() == 1 ? " record" : " records") + " of length " + range.getMin()
                + (range.getMin() == range.getMax() ? "" : " to " + range.getMax());
    }

    public static String traffic(PlanDto plan) {
        return Amounts.bytes(plan.getMinBytes())
                + (plan.getMinBytes().equals(plan.getMaxBytes()) ? "" : " to " + Amounts.bytes(plan.getMaxBytes()));
    }

    private static String name(ComparisonDto comparison, RoleDto side, int index) {
        List<String> names =
                side == comparison.getRole() ? comparison.getRecordNames() : comparison.getPartnerRecordNames();
        return names != null && index < names.size() && !names.get(index).isEmpty()
                ? Tsv.text(names.get(index))
                : "record " + (index + 1);
    }
}
