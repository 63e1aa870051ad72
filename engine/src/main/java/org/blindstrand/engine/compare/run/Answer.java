package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.blindstrand.engine.compare.terms.Output;

/**
 * One pair's outputs. Nothing else knows how they are laid out in a list.
 *
 * @param <T> the wires of an output, a share of it, or its number
 */
public record Answer<T>(SortedMap<Output, T> outputs) {
    static <T> Answer<T> of(Output output, T value) {
        return new Answer<>(new TreeMap<>(Map.of(output, value)));
    }

    /** Reads what {@link #flatten} wrote, if each pair has these outputs. */
    public static <T> List<Answer<T>> unflatten(List<T> flat, Set<Output> outputs) {
        List<Answer<T>> answers = new ArrayList<>();
        for (Iterator<T> next = flat.iterator(); next.hasNext(); ) {
            answers.add(new Answer<>(new TreeMap<>()));
            for (Output output : new TreeSet<>(outputs)) {
                answers.getLast().outputs.put(output, next.next());
            }
        }
        return answers;
    }

    static <T> List<T> flatten(Collection<Answer<T>> answers) {
        return answers.stream()
                .flatMap(answer -> answer.outputs.values().stream())
                .toList();
    }

    public Optional<T> get(Output output) {
        return Optional.ofNullable(outputs.get(output));
    }

    <U> Answer<U> map(Function<T, U> function) {
        SortedMap<Output, U> mapped = new TreeMap<>();
        outputs.forEach((output, value) -> mapped.put(output, function.apply(value)));
        return new Answer<>(mapped);
    }

    Answer<T> and(Output output, T value) {
        SortedMap<Output, T> more = new TreeMap<>(outputs);
        more.put(output, value);
        return new Answer<>(more);
    }

    /** A log must not show a result. */
    @Override
    public String toString() {
        return "Answer";
    }
}
