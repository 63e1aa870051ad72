package org.blindstrand.node.agreements;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.DifferenceBound;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Checks records against a grant's terms, and lays them onto its panel. */
@Component
record RecordChecks(Planner planner, Datasets datasets) {
    private static final Set<ErrorCode> OF_RECORDS =
            EnumSet.of(ErrorCode.DATASET_UNFIT, ErrorCode.INVALID_SYMBOL, ErrorCode.COVERAGE_UNKNOWN);

    /** Gives each record a verdict, by halving a batch that fails. It throws only if the node is too busy. */
    Verdicts each(Grant grant, UUID dataset, List<Integer> numbers) {
        List<OwnRecords> fit = new ArrayList<>();
        List<Verdicts.Unfit> unfit = new ArrayList<>();
        Deque<List<Integer>> toCheck = new ArrayDeque<>(List.of(numbers));
        while (!toCheck.isEmpty() && unfit.size() <= Verdicts.MOST_LEFT_OUT) {
            List<Integer> some = toCheck.pop();
            try {
                fit.add(all(grant, dataset, some));
            } catch (Problem problem) {
                if (problem.code().mayPass()) {
                    throw problem;
                } else if (problem.code() == ErrorCode.INVALID_SELECTION) {
                    throw CheckedCollections.changedMeanwhile();
                } else if (!OF_RECORDS.contains(problem.code()) || (some.size() > 1 && problem.isAbout("samples"))) {
                    return Verdicts.allUnfit(dataset, numbers, problem.code(), problem.text());
                } else if (some.size() == 1) {
                    unfit.add(new Verdicts.Unfit(some.getFirst(), problem.code(), problem.text()));
                } else {
                    toCheck.push(some.subList(some.size() / 2, some.size()));
                    toCheck.push(some.subList(0, some.size() / 2));
                }
            }
        }
        if (fit.isEmpty() || unfit.size() > Verdicts.MOST_LEFT_OUT) {
            return Verdicts.allUnfit(
                    dataset, numbers, unfit.getFirst().code(), unfit.getFirst().text());
        }
        var together = new OwnRecords(
                dataset,
                fit.getFirst().datasetName(),
                new Selection(joined(fit, OwnRecords::indexes), null, null),
                joined(fit, OwnRecords::names),
                joined(fit, OwnRecords::lengths),
                joined(fit, OwnRecords::findings).stream().distinct().toList());
        return new Verdicts(together, unfit);
    }

    /** Throws a {@link Problem} unless all fit. A blocking finding passes only if the owner acknowledged it at consent. */
    OwnRecords all(Grant grant, UUID dataset, List<Integer> numbers) {
        OwnRecords checked = planner.inspect(
                grant.owner(), dataset, new Selection(numbers, null, null), grant.terms(), grant.role());
        OwnRecords own = checked.withFindings(
                checked.findings().stream().map(DifferenceBound::underAgreement).toList());
        grant.limits().acknowledged().blocking(own.findings()).stream()
                .findFirst()
                .ifPresent(finding -> {
                    throw Problem.of(ErrorCode.DATASET_UNFIT, finding);
                });
        return own;
    }

    /** The numbers of those of the checked records that take part, but can have no true match. */
    BitSet blind(UUID owner, Terms terms, OwnRecords checked) {
        var blind = new BitSet();
        if (checked.findings().stream().anyMatch(CheckedRecords::mayTellOfBlind)
                && !checked.lengths().isEmpty()) {
            // Only a proposer's check refuses such records.
            datasets.check(
                            owner,
                            checked.datasetId(),
                            new Selection(checked.indexes(), null, null),
                            terms,
                            Role.RESPONDER)
                    .blind()
                    .forEach(blind::set);
        }
        return blind;
    }

    private static <T> List<T> joined(List<OwnRecords> parts, Function<OwnRecords, List<T>> field) {
        return parts.stream().flatMap(part -> field.apply(part).stream()).toList();
    }
}
