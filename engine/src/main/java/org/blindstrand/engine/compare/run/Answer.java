package org.blindstrand.engine.compare.run;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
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

    static <T> List<T> flatten(Collection<Answer<T>> answers) {
        return answers.stream()
                .flatMap(answer -> answer.outputs.values().stream())
                .toList();
    }

    public Optional<T> get(Output output) {
        return Optional.ofNullable(outputs.get(output));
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
