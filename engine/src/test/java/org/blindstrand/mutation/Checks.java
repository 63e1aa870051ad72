package org.blindstrand.mutation;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import org.blindstrand.engine.InvalidInputException;

/** Finds each condition of each check, and makes it always pass. It is still worked out, as it may read from the link. */
final class Checks {
    /** In a file that speaks of these, a returned boolean is taken for the verdict on one. */
    private static final Pattern PROOFS = Pattern.compile("signature|proof", Pattern.CASE_INSENSITIVE);

    private Checks() {}

    static Stream<Site> in(Source source) {
        Stream<Site> guards = source.all(IfTree.class)
                .filter(branch -> refuses(source, branch.getThenStatement()))
                .flatMap(guard -> conditions(source, guard.getCondition(), false));
        if (!PROOFS.matcher(source.text()).find()) {
            return guards;
        }
        Stream<Site> verdicts = source.all(ReturnTree.class)
                .map(ReturnTree::getExpression)
                .filter(value -> value != null && source.hasType(value, boolean.class))
                .flatMap(verdict -> conditions(source, verdict, true));
        return Stream.concat(guards, verdicts);
    }

    /** Refusals of the caller's own terms and files are left out. The few that guard the other party are named mutants. */
    private static boolean refuses(Source source, StatementTree branch) {
        return branch instanceof BlockTree block
                && !block.getStatements().isEmpty()
                && block.getStatements().getLast() instanceof ThrowTree refusal
                && !source.hasType(refusal.getExpression(), InvalidInputException.class);
    }

    /** Splits a condition into the parts that must each have the passing value. */
    private static Stream<Site> conditions(Source source, ExpressionTree condition, boolean passing) {
        Tree.Kind joint = passing ? Tree.Kind.CONDITIONAL_AND : Tree.Kind.CONDITIONAL_OR;
        return switch (condition) {
            case LiteralTree _ -> Stream.empty();
            case ParenthesizedTree inner -> conditions(source, inner.getExpression(), passing);
            case UnaryTree not -> conditions(source, not.getExpression(), !passing);
            case BinaryTree both
            when both.getKind() == joint ->
                Stream.of(both.getLeftOperand(), both.getRightOperand())
                        .flatMap(part -> conditions(source, part, passing));
            default -> {
                List<Site> parts = Source.walk(condition)
                        .filter(IdentifierTree.class::isInstance)
                        .map(source::elementOf)
                        .filter(name -> name != null && name.getKind() == ElementKind.LOCAL_VARIABLE)
                        .distinct()
                        .flatMap(variable -> gatheredIn(source, variable))
                        .toList();
                yield parts.isEmpty()
                        ? Stream.of(new Site(
                                "unchecked", condition, condition, passing ? "((%s) || true)" : "((%s) && false)"))
                        : parts.stream();
            }
        };
    }

    /** What a variable gathers with {@code &=} or {@code |=}, and what it starts from. */
    private static Stream<Site> gatheredIn(Source source, Element variable) {
        List<CompoundAssignmentTree> steps = source.all(CompoundAssignmentTree.class)
                .filter(step -> step.getKind() == Tree.Kind.AND_ASSIGNMENT || step.getKind() == Tree.Kind.OR_ASSIGNMENT)
                .filter(step -> variable.equals(source.elementOf(step.getVariable())))
                .toList();
        if (steps.isEmpty()) {
            return Stream.empty();
        }
        boolean passing = steps.getFirst().getKind() == Tree.Kind.AND_ASSIGNMENT;
        Stream<ExpressionTree> start = source.all(VariableTree.class)
                .filter(declared -> variable.equals(source.elementOf(declared)))
                .map(VariableTree::getInitializer);
        return Stream.concat(start, steps.stream().map(CompoundAssignmentTree::getExpression))
                .filter(part -> part != null && !(part instanceof LiteralTree))
                .flatMap(part -> source.hasType(part, boolean.class)
                        ? conditions(source, part, passing)
                        : Stream.of(new Site("unchecked", part, part, passing ? "((%s) | -1)" : "((%s) & 0)")));
    }
}
