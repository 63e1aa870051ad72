package org.blindstrand.node.web;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** Lists that are too long to hold, and so make each item when it is asked for. */
public final class Views {
    private Views() {}

    public static <T> List<T> of(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** It holds the page that was read last, so read it in order and on one thread. All pages but the last are full. */
    public static <T> List<T> ofPages(int size, int pageSize, IntFunction<List<T>> page) {
        Map<Integer, List<T>> last = new HashMap<>();
        return of(size, index -> {
            last.keySet().removeIf(number -> number != index / pageSize);
            return last.computeIfAbsent(index / pageSize, page::apply).get(index % pageSize);
        });
    }
}
