package org.blindstrand.mutation;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.blindstrand.engine.mpc.crypto.Prg;

/** Finds each place where a generator is drawn from or handed on, and puts a {@link Constant} one there. */
final class Secrets {
    private static final String TEMPLATE = Constant.class.getName() + ".insteadOf(%s)";

    private Secrets() {}

    static Stream<Site> in(Source source) {
        return source.all(ExpressionTree.class)
                .flatMap(call -> operands(call)
                        .filter(operand -> isGenerator(source, operand))
                        // A generator that is made from another is constant once that one is.
                        .filter(generator -> operands(generator).noneMatch(inner -> isGenerator(source, inner)))
                        .map(generator -> new Site("constant", generator, call, TEMPLATE)));
    }

    /** The arguments of a call, and what it is called on. */
    private static Stream<? extends Tree> operands(Tree tree) {
        return switch (tree) {
            case NewClassTree call -> call.getArguments().stream();
            case MethodInvocationTree call -> {
                List<Tree> target = call.getMethodSelect() instanceof MemberSelectTree select
                        ? List.of(select.getExpression())
                        : List.of();
                yield Stream.concat(target.stream(), call.getArguments().stream());
            }
            default -> Stream.empty();
        };
    }

    private static boolean isGenerator(Source source, Tree tree) {
        return (source.hasType(tree, SecureRandom.class) || source.hasType(tree, Prg.class))
                && !(source.elementOf(tree) instanceof TypeElement);
    }
}
